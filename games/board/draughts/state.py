"""A game of draughts at one moment."""

from dataclasses import dataclass

from games.board.draughts.moves import Move
from games.kit.repetition import History

PASS = "pass"


@dataclass(frozen=True, slots=True)
class State:
    cells: str
    turn: int
    history: History
    again: bool = False
    """The turn's first move has been made, and another is due."""
    last: tuple[Move, ...] = ()
    """The moves of the latest turn, with a huffed piece among those taken."""
    played: int = 0
    captured: int = 0
    touched: str = ""
    """The square of the piece that has to make this move."""
