"""A game of 10,000 at one moment."""

from dataclasses import dataclass

from games.dice.odds import Dice
from games.dice.ten_thousand.scoring import FIRST_ENTRY, points
from games.kit.turns import Turns


@dataclass(frozen=True, slots=True)
class Run:
    """One turn's throws. It stays on the table after the turn has ended, until the next player throws."""

    seat: int = 0
    dice: Dice = ()
    """The latest throw."""
    aside: Dice = ()
    earlier: int = 0
    """The points set aside from earlier throws."""
    live: bool = False
    lost: bool = False

    @property
    def total(self) -> int:
        return self.earlier + points(self.dice)


@dataclass(frozen=True, slots=True)
class State:
    turns: Turns
    banked: tuple[int, ...]
    run: Run
    round: int = 1

    @property
    def score(self) -> int:
        return self.banked[self.turns.current]

    @property
    def stake(self) -> int:
        return self.run.total if self.run.live else 0

    @property
    def least(self) -> int:
        """The least that the current player may bank."""
        return 1 if self.score else FIRST_ENTRY
