"""A game of mills at one moment, and the rules in which the games differ."""

from dataclasses import dataclass

from games.board.mills.board import BARE, MEN
from games.kit.repetition import History


@dataclass(frozen=True, slots=True)
class Rules:
    pieces: int = 9
    start: str = BARE
    flying_with: int = 3
    """A side with this many pieces or fewer jumps to any free point."""
    rooks: bool = False
    move_while_placing: bool = False


@dataclass(frozen=True, slots=True)
class State:
    cells: str
    in_hand: tuple[int, int]
    turn: int
    history: History
    owed: int = 0
    """How many enemy pieces the mover has yet to remove."""
    last: tuple[int, ...] = ()
    """Where the latest piece was put, or where it went from and to."""
    removed: tuple[int, ...] = ()
    """The points emptied since then."""
    lost: tuple[int, int] = (0, 0)
    first_mill: int | None = None
    """The side whose mill is still to be paid for, where mills made while placing take nothing at once."""
    freeing: bool = False
    """The mover must open a way for a blocked opponent."""

    def left(self, side: int) -> int:
        return self.cells.count(MEN[side]) + self.in_hand[side]


def plus(pair: tuple[int, int], side: int, change: int) -> tuple[int, int]:
    return (pair[0], pair[1] + change) if side else (pair[0] + change, pair[1])
