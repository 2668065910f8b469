"""Computer players think in helper processes, so that the event loop never waits for them."""

import asyncio
import logging
import pickle

from bot.helpers.hiring import Helper
from bot.tables.tasks import report_trace
from bot.tables.thinking import Thought, think
from games import Match
from games.engine import Level, Mind

log = logging.getLogger(__name__)

QUEUE_PER_WORKER = 6
OVERRUN_SECONDS = 8.0
"""Room beyond the budget for a new worker to start and load a game's data."""


class Thinkers:
    def __init__(self, workers: int, seconds: float) -> None:
        self._workers, self._seconds = workers, seconds
        self._helpers: list[Helper] = []
        self._in_threads = 0

    async def think(self, match: Match, seat: int, level: Level, hurry: bool = False) -> str | None:
        """A move within the budget, whatever becomes of the worker. Only the seat's view leaves this process."""
        job = (match.game, match.seen_by(seat), seat, level, match.now)
        helper = self._least_busy()
        queue = helper.jobs if helper else self._in_threads
        if queue >= QUEUE_PER_WORKER:
            return await asyncio.to_thread(think, *job, 0.0)
        # Each waiting job halves the next one's time, so a whole queue clears in twice the budget.
        seconds = self._seconds / 2**queue / (10 if hurry else 1)
        overrun = 2 * self._seconds + OVERRUN_SECONDS
        if helper is None:
            self._in_threads += 1
            try:
                return await asyncio.wait_for(asyncio.to_thread(think, *job, seconds), overrun)
            except TimeoutError:
                log.warning("A computer player thought for too long, so any move is made")
            finally:
                self._in_threads -= 1
        elif answer := await helper.ask(pickle.dumps((*job, seconds)), overrun):
            thought = Thought(*pickle.loads(answer))
            if not thought.fault:
                return thought.move
            report_trace(thought.fault, f"thinking in {match.info.id}")
        return any_move(match, seat)

    def warm_up(self) -> None:
        """Start a worker now, so that a computer's first move does not wait for one."""
        if not self._helpers:
            self._least_busy()

    async def stop(self) -> None:
        helpers, self._helpers = self._helpers, []
        await asyncio.gather(*(helper.dismiss() for helper in helpers))

    def _least_busy(self) -> Helper | None:
        """Another is started only while all are busy."""
        self._helpers = [helper for helper in self._helpers if not helper.has_ended]
        if len(self._helpers) < self._workers and all(helper.jobs for helper in self._helpers):
            self._helpers.append(Helper("bot.tables.thinking"))
        return min(self._helpers, key=lambda helper: helper.jobs, default=None)


def any_move(match: Match, seat: int) -> str | None:
    return Mind("easy").chance.pick(match.moves(seat)) if seat in match.waiting_for() else None
