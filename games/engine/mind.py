"""What a computer player thinks with: a level, a budget and its own chance."""

import time
from collections.abc import Callable
from typing import Literal, TypeAlias, TypeVar

from games.engine.chance import QuickChance
from games.engine.step import Rehearsal
from games.engine.text import Text

T = TypeVar("T")
Level: TypeAlias = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")
FLOOR = (100, 200, 600)
"""The work that each level does however little time it has, where a unit is a position tried."""


class Mind:
    """Search stops after `seconds`, or once `hurried` says so, but never before the level's floor of work is done.

    With `effort`, it stops after that many units of work instead, even below the floor, and so repeats exactly.
    """

    def __init__(
        self,
        level: Level,
        seed: int | None = None,
        seconds: float = 1.0,
        effort: int | None = None,
        now: float = 0.0,
        hurried: Callable[[], bool] = lambda: False,
    ) -> None:
        self.level = level
        self.chance = QuickChance(seed)
        self.step = Rehearsal(self.chance, now)
        """Pass this to the rules when trying moves out."""
        self.value: float | None = None
        """A search may leave here what the position is worth to the mover. A forced win or loss is infinite."""
        self.games_imagined = 0
        """How often a search has played its moves out. A hint may give this or `value` as its reason."""
        self.reason: Text | None = None
        """Why the move was chosen, in a few words that a hint passes on. Only a `hard` player's are read."""
        self.is_advising = False
        """The move is for a hint, so it must have none of the slips that make a computer beatable."""
        self._effort, self._hurried = effort, hurried
        self._until = time.perf_counter() + seconds
        self._work, self._floor = 0, self.by_level(*FLOOR)

    def by_level(self, easy: T, normal: T, hard: T) -> T:
        return {"easy": easy, "normal": normal, "hard": hard}[self.level]

    def because(self, reason: Text, move: T) -> T:
        """Leave the reason for a move, and return the move."""
        self.reason = reason
        return move

    def set_floor(self, easy: int, normal: int, hard: int) -> None:
        """The least work from here on, for a search whose units cost much more or less than a position."""
        self._floor = self._work + self.by_level(easy, normal, hard)

    def tired(self, work: int = 1) -> bool:
        """Count some work, about one unit for each position tried, and say whether to stop."""
        self._work += work
        if self._effort is not None:
            return self._work > self._effort
        return self._work > self._floor and (time.perf_counter() >= self._until or self._hurried())
