"""Computer players search for their moves in worker processes, so that the event loop never waits for them."""

import asyncio
import logging
import pickle

from bot.faults import report_trace
from bot.workers.process import Worker
from bot.workers.search_worker import SearchResult, think
from games import Match
from games.engine import Level, Mind

log = logging.getLogger(__name__)

QUEUE_PER_WORKER = 6
OVERRUN_SECONDS = 8.0
"""Room beyond the budget for a new worker to start and load a game's data."""


class SearchPool:
    def __init__(self, workers: int, seconds: float, tuned: bool = False) -> None:
        """With no workers, searches run in threads. `seconds` is the time for one search."""
        self._size, self._seconds, self._tuned = workers, seconds, tuned
        self._workers: list[Worker] = []
        self._in_threads = 0

    async def think(self, match: Match, seat: int, level: Level, racing: bool = False) -> str | None:
        """A move within the budget, whatever becomes of the worker. Only the seat's view leaves this process."""
        job = (match.game, match.seen_by(seat), seat, level, match.now)
        worker = self._least_busy()
        queue = worker.jobs if worker else self._in_threads
        if queue >= QUEUE_PER_WORKER:
            return await asyncio.to_thread(think, *job, 0.0)
        # Each waiting job halves the next one's time, so a whole queue clears in twice the budget.
        seconds = self._seconds / 2**queue / (10 if racing else 1)
        overrun = 2 * self._seconds + OVERRUN_SECONDS
        if worker is None:
            self._in_threads += 1
            try:
                return await asyncio.wait_for(asyncio.to_thread(think, *job, seconds), overrun)
            except TimeoutError:
                log.warning("A computer player thought for too long, so any move is made")
            finally:
                self._in_threads -= 1
        elif answer := await worker.ask(pickle.dumps((*job, seconds)), overrun):
            result = SearchResult(*pickle.loads(answer))
            if not result.fault:
                return result.move
            report_trace(result.fault, f"thinking in {match.info.id}")
        return any_move(match, seat)

    def warm_up(self) -> None:
        """Start a worker now, so that a computer's first move does not wait for one."""
        if not self._workers:
            self._least_busy()

    async def stop(self) -> None:
        workers, self._workers = self._workers, []
        await asyncio.gather(*(worker.stop() for worker in workers))

    def _least_busy(self) -> Worker | None:
        """The worker with the fewest jobs. A new one is started only when all the others are busy."""
        self._workers = [worker for worker in self._workers if not worker.has_ended]
        if len(self._workers) < self._size and all(worker.jobs for worker in self._workers):
            self._workers.append(Worker("bot.workers.search_worker", self._tuned))
        return min(self._workers, key=lambda worker: worker.jobs, default=None)


def any_move(match: Match, seat: int) -> str | None:
    return Mind("easy").chance.pick(match.moves(seat)) if seat in match.waiting_for() else None
