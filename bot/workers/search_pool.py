"""Computer players search for their moves in worker processes, so that the event loop never waits for them."""

import asyncio
import logging
import math
import pickle
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from threading import Event
from typing import Any

from bot.faults import report_trace
from bot.workers.process import Worker
from bot.workers.search_worker import SearchResult, think
from games import Match
from games.engine import Level, Mind

log = logging.getLogger(__name__)

OVERRUN_SECONDS = 8.0
"""Room beyond the budget for a new worker to start and load a game's data."""
RACING_SHARE = 0.1


class SearchPool:
    """Jobs queue here, and a worker is given one at a time.

    So waiting never counts against a job's time, and a worker that fails takes no other job with it.
    """

    def __init__(self, workers: int, seconds: float, tuned: bool = False) -> None:
        """With no workers, searches run in a thread. `seconds` is the time for one search."""
        self._size, self._seconds, self._tuned = workers, seconds, tuned
        self._workers: list[Worker] = []
        self._hurry_thread = Event()
        self._slots = self._free_slots = max(1, workers)
        self._urgent: deque[asyncio.Future[None]] = deque()
        self._others: deque[asyncio.Future[None]] = deque()
        self._stopped = False

    async def think(self, match: Match, seat: int, level: Level, racing: bool = False) -> str | None:
        """A move, whatever becomes of the worker. Only the seat's view leaves this process."""
        job = (match.game, match.seen_by(seat), seat, level, match.now)
        # Against a game's own clock, as with a stone in the air, a late move is a lost one.
        urgent = racing or match.game.tempo(match.state).own_clock
        # A worker may die through no fault of its job, which therefore gets a second try.
        for _ in range(2 if self._size else 1):
            async with self._slot(urgent):
                search = self._in_worker if self._size else self._in_thread
                result = await search((*job, self._budget(racing)), 2 * self._seconds + OVERRUN_SECONDS)
            if result and result.fault:
                report_trace(result.fault, f"thinking in {match.info.id}")
                break
            if result:
                return result.move
        return any_move(match, seat)

    def warm_up(self) -> None:
        """Start a worker now, so that a computer's first move does not wait for one."""
        if self._size and not self._workers and not self._stopped:
            self._idle_worker()

    async def stop(self) -> None:
        self._stopped = True
        workers, self._workers = self._workers, []
        await asyncio.gather(*(worker.stop() for worker in workers))

    def _budget(self, racing: bool) -> float:
        """Each job waiting for a worker halves the time. Even with none left, a level does its floor of work."""
        if self._urgent:
            return 0.0
        return self._seconds * (RACING_SHARE if racing else 1) * math.exp2(-len(self._others) / self._slots)

    @asynccontextmanager
    async def _slot(self, urgent: bool) -> AsyncIterator[None]:
        """Like a semaphore, except that an urgent job goes first and cuts short the searches under way."""
        queue = self._urgent if urgent else self._others
        queue.append(turn := asyncio.get_running_loop().create_future())
        self._hand_out_slots()
        if urgent and not turn.done():
            self._hurry_thread.set()
            for worker in self._workers:
                worker.hurry()
        try:
            await turn
            yield
        finally:
            if not turn.cancelled():
                self._free_slots += 1
                self._hand_out_slots()

    def _hand_out_slots(self) -> None:
        while self._free_slots and (queue := self._urgent or self._others):
            if not (turn := queue.popleft()).cancelled():
                self._free_slots -= 1
                turn.set_result(None)

    async def _in_worker(self, job: tuple[Any, ...], overrun: float) -> SearchResult | None:
        if self._stopped:
            return None
        answer = await self._idle_worker().ask(pickle.dumps(job), overrun)
        return SearchResult(*pickle.loads(answer)) if answer else None

    async def _in_thread(self, job: tuple[Any, ...], overrun: float) -> SearchResult | None:
        self._hurry_thread.clear()
        try:
            return SearchResult(await asyncio.wait_for(asyncio.to_thread(think, self._hurry_thread, *job), overrun))
        except TimeoutError:
            log.warning("A computer player thought for too long, so any move is made")
            return None

    def _idle_worker(self) -> Worker:
        """A new one is started only when all the others are busy."""
        self._workers = [worker for worker in self._workers if not worker.has_ended]
        if all(worker.jobs for worker in self._workers):
            self._workers.append(Worker("bot.workers.search_worker", self._tuned))
        return next(worker for worker in self._workers if not worker.jobs)


def any_move(match: Match, seat: int) -> str | None:
    return Mind("easy").chance.pick(match.moves(seat)) if seat in match.waiting_for() else None
