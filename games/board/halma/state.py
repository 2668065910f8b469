"""Where everybody's pieces stand."""

from dataclasses import dataclass

from games.board.halma.boards import Way
from games.kit.repetition import History
from games.kit.turns import Turns

MOVES_TO_LEAVE_HOME = 40


@dataclass(frozen=True, slots=True)
class State:
    armies: tuple[tuple[int, ...], ...]
    """Each seat's fields, in order. The pieces of a seat that is out no longer stand on the board."""
    turns: Turns
    made: tuple[int, ...]
    """Moves made by each seat."""
    nearest: tuple[int, ...]
    """Each seat's lowest distance to its goal so far."""
    history: History
    out: tuple[int, ...] = ()
    """Those who stayed at home too long, first to last."""
    last: Way = ()

    @property
    def taken(self) -> set[int]:
        return {field for seat in self.turns.seats for field in self.armies[seat]}
