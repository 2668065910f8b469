"""Putting contested taps in the order in which they were made, whatever order they arrived in."""

import asyncio
import heapq
from collections.abc import Awaitable, Callable
from itertools import count
from typing import Any, TypeVar

T = TypeVar("T")


class Gate:
    """One table's gate. Each action waits out the window, and then every earlier one goes before it."""

    def __init__(self) -> None:
        self._waiting: list[tuple[float, int, Callable[[], Awaitable[Any]], asyncio.Future[Any]]] = []
        self._arrivals = count()
        self._one_at_a_time = asyncio.Lock()

    @property
    def is_empty(self) -> bool:
        return not self._waiting

    async def in_order(self, made_at: float, window: float, action: Callable[[], Awaitable[T]]) -> T:
        mine: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (made_at, next(self._arrivals), action, mine))
        await asyncio.sleep(window)
        async with self._one_at_a_time:
            while not mine.done():
                await self._do_the_earliest()
        try:
            return mine.result()
        finally:
            del mine  # An error holds the frames that it passed through, so they must not hold it in turn.

    async def _do_the_earliest(self) -> None:
        _, _, earliest, result = heapq.heappop(self._waiting)
        try:
            result.set_result(await earliest())
        except Exception as error:
            result.set_exception(error)
            del result
