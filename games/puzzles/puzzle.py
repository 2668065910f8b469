"""What every kind of puzzle offers, and one person's attempt at it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.engine import Control, PickSeveral, Screen, Text

MOST_MISTAKES = 3
"""The attempt ends with this many."""


class Puzzle(ABC):
    """`made` is always the right moves so far. A wrong move leaves the position as it was."""

    game: str
    """The id of the game that it is drawn from."""
    task: Text
    solution: tuple[str, ...]
    """The solver's moves."""
    mistakes_stay_wrong = False
    """Set where the order of the moves does not matter, so that a move which is wrong once is wrong for good."""

    @abstractmethod
    def moves(self, made: Sequence[str]) -> Sequence[str]:
        """All that may be tried next."""

    @abstractmethod
    def is_right(self, made: Sequence[str], move: str) -> bool: ...

    @abstractmethod
    def screen(self, made: Sequence[str], draft: str) -> Screen: ...

    @abstractmethod
    def answer(self) -> Text:
        """The solution in words."""


@dataclass(frozen=True, slots=True)
class Attempt:
    puzzle: Puzzle
    made: tuple[str, ...] = ()
    refuted: tuple[str, ...] = ()
    """The moves that are known to be wrong now, and so are no longer offered."""
    marks: tuple[bool, ...] = ()
    """Whether each try was right. This spoils nothing."""

    @staticmethod
    def after(puzzle: Puzzle, tries: Sequence[str]) -> Attempt:
        attempt = Attempt(puzzle)
        for move in tries:
            attempt = attempt.then(move)
        return attempt

    @property
    def mistakes(self) -> int:
        return self.marks.count(False)

    @property
    def is_solved(self) -> bool:
        return len(self.made) == len(self.puzzle.solution)

    @property
    def is_over(self) -> bool:
        return self.is_solved or self.mistakes >= MOST_MISTAKES

    def then(self, move: str) -> Attempt:
        """After one more try. A move that is not on offer changes nothing."""
        if self.is_over or move in self.refuted or move not in self.puzzle.moves(self.made):
            return self
        if not self.puzzle.is_right(self.made, move):
            return replace(self, refuted=(*self.refuted, move), marks=(*self.marks, False))
        refuted = self.refuted if self.puzzle.mistakes_stay_wrong else ()
        return Attempt(self.puzzle, (*self.made, move), refuted, (*self.marks, True))

    def screen(self, draft: str = "") -> Screen:
        """Once the attempt is over, the end of the solution."""
        if self.is_over:
            return Screen(self.puzzle.screen(self.puzzle.solution, "").scene, (self.puzzle.answer(),))
        screen = self.puzzle.screen(self.made, draft)
        return replace(screen, controls=tuple(map(self._without_refuted, screen.controls)))

    def _without_refuted(self, control: Control) -> Control:
        if isinstance(control, PickSeveral):
            return control
        buttons = (replace(one, move=None) if one.move in self.refuted else one for one in control.buttons)
        return replace(control, buttons=tuple(buttons))
