"""Worker processes in which computer players think, so that the event loop never waits for them."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from games import Match
from games.computer import decide
from games.engine import Game, Level, Mind

log = logging.getLogger(__name__)

QUEUE_PER_WORKER = 6
OVERRUN_SECONDS = 8.0
"""Room beyond the budget for a new worker to start and load a game's data."""


class Thinkers:
    def __init__(self, workers: int, seconds: float) -> None:
        self._workers, self._seconds = workers, seconds
        self._pool: ProcessPoolExecutor | None = None
        self._busy = 0

    async def think(self, match: Match, seat: int, level: Level, hurry: bool = False) -> str | None:
        """A move within the budget, whatever becomes of the worker. Only the seat's view leaves this process."""
        job = (match.game, match.seen_by(seat), seat, level, match.now)
        queue = self._busy / max(1, self._workers)
        if queue >= QUEUE_PER_WORKER:
            return await asyncio.to_thread(_think, *job, 0.0)
        # Each waiting job halves the next one's time, so a whole queue clears in twice the budget.
        seconds = self._seconds / 2**queue / (10 if hurry else 1)
        self._busy += 1
        pool = self._ready_pool()
        try:
            thought = asyncio.get_running_loop().run_in_executor(pool, _think, *job, seconds)
            return await asyncio.wait_for(thought, 2 * self._seconds + OVERRUN_SECONDS)
        except (BrokenProcessPool, TimeoutError) as error:
            log.warning("A computer player's worker failed (%s), so it is replaced", type(error).__name__)
            if pool is self._pool:
                self.stop()
            return any_move(match, seat)
        finally:
            self._busy -= 1

    def warm_up(self) -> None:
        """Start a worker now, so that a computer's first move does not wait for one."""
        if self._pool is None and (pool := self._ready_pool()):
            pool.submit(int)

    def stop(self) -> None:
        if pool := self._pool:
            self._pool = None
            for worker in list((pool._processes or {}).values()):
                worker.kill()
            pool.shutdown(wait=False)

    def _ready_pool(self) -> ProcessPoolExecutor | None:
        if self._workers and self._pool is None:
            self._pool = ProcessPoolExecutor(self._workers, multiprocessing.get_context("spawn"), _follow_parent)
        return self._pool


def any_move(match: Match, seat: int) -> str | None:
    return Mind("easy").chance.pick(match.moves(seat)) if seat in match.waiting_for() else None


def _think(game: Game[Any], view: Any, seat: int, level: Level, now: float, seconds: float) -> str | None:
    return decide(game, view, seat, Mind(level, seconds=seconds, now=now))


def _follow_parent() -> None:
    """End with the bot even if it is killed, and yield the processor to it while it lives."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=watch, daemon=True).start()
