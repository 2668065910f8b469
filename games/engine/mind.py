"""What a computer player thinks with: a level, a budget and its own chance."""

import time
from typing import Literal, TypeAlias, TypeVar

from games.engine.chance import QuickChance
from games.engine.step import Rehearsal

T = TypeVar("T")
Level: TypeAlias = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")


class Mind:
    """With `effort`, search stops after that many units of work instead of `seconds`, and so repeats exactly."""

    def __init__(
        self, level: Level, seed: int | None = None, seconds: float = 1.0, effort: int | None = None, now: float = 0.0
    ) -> None:
        self.level = level
        self.chance = QuickChance(seed)
        self.step = Rehearsal(self.chance, now)
        """Pass this to the rules when trying moves out."""
        self._effort = effort
        self._until = time.perf_counter() + seconds

    def by_level(self, easy: T, normal: T, hard: T) -> T:
        return {"easy": easy, "normal": normal, "hard": hard}[self.level]

    def tired(self, work: int = 1) -> bool:
        """Count some work, about one unit for each position tried, and say whether to stop."""
        if self._effort is None:
            return time.perf_counter() >= self._until
        self._effort -= work
        return self._effort < 0
