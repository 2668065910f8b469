"""Background tasks and timers, kept in one place so that stopping the bot stops them all."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Hashable, Iterable
from contextvars import Context
from typing import Any, TypeVar

from bot.faults import log_failure

T = TypeVar("T")


async def unhurried(items: Iterable[T]) -> AsyncIterator[T]:
    """Lets other tasks run after every few items, so that a loop over thousands holds up no tap."""
    for count, item in enumerate(items, start=1):
        yield item
        if count % 20 == 0:
            await asyncio.sleep(0)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._timers: dict[Hashable, asyncio.TimerHandle] = {}
        self._stopped = False
        self.context: Context | None = None
        """If set, background work runs in this context instead of its caller's. The demo's simulator needs that."""

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self._stopped:
            work.close()
            return
        task = asyncio.create_task(work, context=self.context and self.context.copy())
        self._running.add(task)
        task.add_done_callback(self._finished)

    def later(self, key: Hashable, seconds: float, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Start `work` after a delay, in place of any timer with the same key."""

        def fire() -> None:
            self._timers.pop(key, None)
            self.spawn(work())

        self.cancel(key)
        if not self._stopped:
            loop = asyncio.get_running_loop()
            self._timers[key] = loop.call_later(max(0.0, seconds), fire, context=self.context)

    def is_set(self, key: Hashable) -> bool:
        return key in self._timers

    def cancel(self, key: Hashable) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()

    async def stop(self, grace_seconds: float = 3.0) -> None:
        """Cancel the timers at once, and the tasks that have not finished within the grace period."""
        self._stopped = True
        for key in list(self._timers):
            self.cancel(key)
        if self._running:
            _, unfinished = await asyncio.wait(self._running, timeout=grace_seconds)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_failure(error, "working in the background")
