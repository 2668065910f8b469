"""A game of Yatzy at one moment."""

from dataclasses import dataclass

from games.dice.holding import Cup
from games.dice.yatzy.scoring import Sheet
from games.kit.turns import Turns


@dataclass(frozen=True, slots=True)
class State:
    turns: Turns
    sheets: tuple[Sheet, ...]
    cup: Cup
    last: tuple[int, str] | None = None
    """The seat and row of the latest entry."""

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.turns.current]

    @property
    def over(self) -> bool:
        return not self.sheet.open_rows
