"""Work in the background, and faults in it."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine, Hashable
from contextvars import Context
from typing import Any

from bot import metrics
from bot.faults import trace_of
from storage import Unavailable

log = logging.getLogger(__name__)


def report(error: BaseException, doing: str) -> str:
    """Log a bug under a new id."""
    return report_trace(trace_of(error), doing, error)


def report_trace(trace: str, doing: str, error: BaseException | None = None) -> str:
    """For a bug in a helper process there is only the trace."""
    fault_id = secrets.token_hex(4)
    metrics.FAULTS.inc()
    log.error("Fault %s while %s: %s", fault_id, doing, trace, extra={"fault": error})
    return fault_id


def log_failure(error: BaseException, doing: str) -> None:
    """A database out of reach is no bug."""
    if isinstance(error, Unavailable):
        log.warning("%s", error)
    else:
        report(error, doing)


class Tasks:
    """Owns every task and timer, so that stopping the bot stops them all."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._timers: dict[Hashable, asyncio.TimerHandle] = {}
        self._stopped = False
        self.context: Context | None = None
        """Where background work runs, if not in the context of whoever starts it."""

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self._stopped:
            work.close()
            return
        task = asyncio.create_task(work, context=self.context and self.context.copy())
        self._running.add(task)
        task.add_done_callback(self._finished)

    def later(self, key: Hashable, seconds: float, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Replaces any timer with the same key."""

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

    async def stop(self, patience: float = 3.0) -> None:
        """Give what is under way a moment to finish."""
        self._stopped = True
        for key in list(self._timers):
            self.cancel(key)
        if self._running:
            _, unfinished = await asyncio.wait(self._running, timeout=patience)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_failure(error, "working in the background")
