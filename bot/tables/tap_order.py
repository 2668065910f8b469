"""Playing contested taps in the order in which they were made, whatever order they arrived in."""

import asyncio
import heapq
from collections.abc import Awaitable, Callable
from itertools import count
from typing import Any, TypeVar

T = TypeVar("T")


class TapQueue:
    """One table's waiting taps. Each waits for a short window, and then runs after every tap that was made earlier."""

    def __init__(self) -> None:
        self._waiting: list[tuple[float, int, Callable[[], Awaitable[Any]], asyncio.Future[Any]]] = []
        self._arrivals = count()
        self._lock = asyncio.Lock()

    @property
    def is_empty(self) -> bool:
        return not self._waiting

    async def in_order(self, made_at: float, window: float, play: Callable[[], Awaitable[T]]) -> T:
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (made_at, next(self._arrivals), play, result))
        await asyncio.sleep(window)
        async with self._lock:
            while not result.done():
                await self._play_earliest()
        return result.result()

    async def _play_earliest(self) -> None:
        _, _, play, result = heapq.heappop(self._waiting)
        try:
            result.set_result(await play())
        except Exception as error:
            result.set_exception(error)
