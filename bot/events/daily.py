"""The daily puzzle: today's, and each person's tries and streak. A person has one record for all servers."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from cachetools import FIFOCache
from pydantic import BaseModel

from bot.tasks import Tasks
from bot.workers.search_pool import SearchFailed, SearchPool
from games.puzzles import Attempt, Puzzle
from storage.solvers import Solvers

ONE_DAY = timedelta(days=1)
MADE_AHEAD_SECONDS = 600.0
"""Finding a puzzle may take seconds. So if anyone asks for today's, tomorrow's is made this long before midnight."""


class Solver(BaseModel):
    day: date = date.min
    """Of the puzzle that `tries` and `shared` are about."""
    tries: list[str] = []
    shared: bool = False
    last_solved: date | None = None
    streak: int = 0
    """Days in a row with the puzzle solved, up to `last_solved`."""
    best_streak: int = 0
    solved: int = 0


@dataclass(frozen=True, slots=True)
class Progress:
    """Where one person stands with one day's puzzle."""

    day: date
    ends_at: float
    solver: Solver
    puzzle: Puzzle

    @property
    def attempt(self) -> Attempt:
        return Attempt.after(self.puzzle, self.solver.tries)

    @property
    def streak(self) -> int:
        """Yesterday's streak stands for as long as today's puzzle can still be solved."""
        may_go_on = self.solver.last_solved == self.day - ONE_DAY and not self.attempt.is_over
        return self.solver.streak if may_go_on or self.solver.last_solved == self.day else 0

    @property
    def stamp(self) -> str:
        """Changes with each try, so that a double tap counts once."""
        return f"{self.day}.{len(self.solver.tries)}"

    def is_day_of(self, stamp: str) -> bool:
        return stamp.startswith(f"{self.day}.")


class DailyPuzzles:
    """Every `now` is Discord's time, which all processes agree on."""

    def __init__(self, rows: Solvers, searches: SearchPool, tasks: Tasks, timezone: str) -> None:
        self._rows, self._searches, self._tasks, self._zone = rows, searches, tasks, ZoneInfo(timezone)
        self._made: FIFOCache[date, Puzzle] = FIFOCache(3)
        """Around midnight, yesterday's, today's and tomorrow's may all be wanted."""
        self._making = asyncio.Lock()
        self._coming = date.min

    async def progress(self, user_id: int, now: float) -> Progress:
        return (await self._load(user_id, now))[1]

    async def try_move(self, user_id: int, now: float, stamp: str, move: str) -> Progress:
        """A stale stamp, or a move that is not on offer, changes nothing."""

        def play(progress: Progress) -> bool:
            solver, before = progress.solver, progress.attempt
            if stamp != progress.stamp or (attempt := before.then(move)) is before:
                return False
            if attempt.is_solved:
                solver.streak, solver.last_solved = progress.streak + 1, progress.day
                solver.best_streak = max(solver.best_streak, solver.streak)
                solver.solved += 1
            solver.tries.append(move)
            return True

        return (await self._change(user_id, now, play))[0]

    async def set_shared(self, user_id: int, now: float, shared: bool) -> bool:
        """Returns whether that changed anything, so that of two taps only one posts the result."""

        def mark(progress: Progress) -> bool:
            was, progress.solver.shared = progress.solver.shared, shared
            return was != shared

        return (await self._change(user_id, now, mark))[1]

    async def _change(self, user_id: int, now: float, change: Callable[[Progress], bool]) -> tuple[Progress, bool]:
        """`change` alters the solver, and says whether it did. It is made again if another tap was saved first."""
        while True:
            version, progress = await self._load(user_id, now)
            if not change(progress):
                return progress, False
            if await self._rows.save(user_id, version + 1, now, progress.solver.model_dump_json()):
                return progress, True

    async def _load(self, user_id: int, now: float) -> tuple[int, Progress]:
        version, body = await self._rows.get(user_id) or (0, "{}")
        solver = Solver.model_validate_json(body)
        # A tap from before midnight may arrive after one from the new day, whose tries it must not wipe.
        day = max(datetime.fromtimestamp(now, self._zone).date(), solver.day)
        if solver.day != day:
            solver.day, solver.tries, solver.shared = day, [], False
        ends_at = datetime.combine(day + ONE_DAY, time(), self._zone).timestamp()
        puzzle, tomorrow = await self._puzzle(day), day + ONE_DAY
        if tomorrow > self._coming:
            self._coming = tomorrow
            self._tasks.later("puzzle", ends_at - now - MADE_AHEAD_SECONDS, lambda: self._make_ahead(tomorrow))
        return version, Progress(day, ends_at, solver, puzzle)

    async def _puzzle(self, day: date) -> Puzzle:
        async with self._making:
            if day not in self._made:
                self._made[day] = await self._searches.puzzle(day)
            return self._made[day]

    async def _make_ahead(self, day: date) -> None:
        """Without the lock, which would keep people from today's puzzle meanwhile."""
        with suppress(SearchFailed):
            self._made[day] = await self._searches.puzzle(day, is_awaited=False)
