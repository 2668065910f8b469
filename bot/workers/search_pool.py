"""Computer players search for their moves in worker processes, so that the event loop never waits for them."""

import asyncio
import logging
import math
import pickle
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date
from threading import Event
from typing import Any, TypeAlias, cast

from bot.faults import report_trace
from bot.workers.process import Worker
from bot.workers.search_worker import SearchResult, advise, review, seek_puzzle, think
from games import Match
from games.computer.hints import Hint
from games.computer.turning_point import Assessment
from games.engine import Game, Level, Mind
from games.puzzles import Puzzle

log = logging.getLogger(__name__)

OVERRUN_SECONDS = 8.0
"""Room beyond the budget for a new worker to start and load a game's data."""
RACING_SHARE = 0.1
REVIEW_SHARE = 0.5

Job: TypeAlias = tuple[Any, ...]
Queue: TypeAlias = deque[asyncio.Future[None]]


class SearchFailed(Exception):
    """The worker died, hung or raised an error, which has been logged."""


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
        self._urgent: Queue = deque()
        self._others: Queue = deque()
        self._background: Queue = deque()
        self._stopped = False

    async def think(self, match: Match, seat: int, level: Level, racing: bool = False) -> str | None:
        """A move, whatever becomes of the worker. Only the seat's view leaves this process."""
        job = (think, match.game, match.seen_by(seat), seat, level, match.now)
        queue = self._urgent if racing or _is_timed(match) else self._others
        result = await self._run(job, queue, f"thinking in {match.info.id}", racing)
        return cast("str | None", result.answer) if result else any_move(match, seat)

    async def hint(self, match: Match, seat: int) -> Hint:
        """Only the seat's view leaves this process. Raises SearchFailed, as do the two below."""
        job = (advise, match.game, match.seen_by(seat), seat, match.now)
        queue = self._urgent if _is_timed(match) else self._others
        return cast("Hint", _answer_of(await self._run(job, queue, f"giving a hint in {match.info.id}")))

    async def assess(self, game: Game[Any], state: Any, side: int, thoroughly: bool) -> Assessment:
        """A position from a finished game. This waits until no other search does."""
        job = (review, game, state, side, REVIEW_SHARE if thoroughly else 0.0)
        return cast("Assessment", _answer_of(await self._run(job, self._background, "reviewing a game")))

    async def puzzle(self, day: date, is_awaited: bool = True) -> Puzzle:
        """Each batch of positions is a job of its own, so that computers' moves go in between."""
        batch, queue = 0, self._others if is_awaited else self._background
        while not (found := _answer_of(await self._run((seek_puzzle, day, batch), queue, "making a puzzle"))):
            batch += 1
        return cast("Puzzle", found)

    async def _run(self, job: Job, queue: Queue, doing: str, racing: bool = False) -> SearchResult | None:
        # A worker may die through no fault of its job, which therefore gets a second try.
        for _ in range(2 if self._size else 1):
            async with self._slot(queue):
                search = self._in_worker if self._size else self._in_thread
                result = await search((*job, self._budget(racing)), 2 * self._seconds + OVERRUN_SECONDS)
            if result and result.fault:
                report_trace(result.fault, doing)
                break
            if result:
                return result
        return None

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
    async def _slot(self, queue: Queue) -> AsyncIterator[None]:
        """Like a semaphore, except that an urgent job goes first and cuts short the searches under way."""
        queue.append(turn := asyncio.get_running_loop().create_future())
        self._hand_out_slots()
        if queue is self._urgent and not turn.done():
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
        while self._free_slots and (queue := self._urgent or self._others or self._background):
            if not (turn := queue.popleft()).cancelled():
                self._free_slots -= 1
                turn.set_result(None)

    async def _in_worker(self, job: Job, overrun: float) -> SearchResult | None:
        if self._stopped:
            return None
        answer = await self._idle_worker().ask(pickle.dumps(job), overrun)
        return SearchResult(*pickle.loads(answer)) if answer else None

    async def _in_thread(self, job: Job, overrun: float) -> SearchResult | None:
        self._hurry_thread.clear()
        work, *arguments = job
        try:
            return SearchResult(
                await asyncio.wait_for(asyncio.to_thread(work, self._hurry_thread, *arguments), overrun)
            )
        except TimeoutError:
            log.warning("A computer player thought for too long, so any move is made")
            return None

    def _idle_worker(self) -> Worker:
        """A new one is started only when all the others are busy."""
        self._workers = [worker for worker in self._workers if not worker.has_ended]
        if all(worker.jobs for worker in self._workers):
            self._workers.append(Worker("bot.workers.search_worker", self._tuned))
        return next(worker for worker in self._workers if not worker.jobs)


def _is_timed(match: Match) -> bool:
    """Against a game's own clock, as with a stone in the air, a late move is a lost one."""
    return match.game.tempo(match.state).own_clock


def _answer_of(result: SearchResult | None) -> Any:
    if result is None:
        raise SearchFailed
    return result.answer


def any_move(match: Match, seat: int) -> str | None:
    return Mind("easy").chance.pick(match.moves(seat)) if seat in match.waiting_for() else None
