"""A game of chess under way, and its options."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from games.board.chess.position import Position, from_fen
from games.engine import Offer, Options, Text

NO_CLOCK = "none"
_CLOCKS = ("3+2", "5+3", "10+5", "15+10", "30+20")
_CLOCK_NAME = Text("{minutes} min + {seconds} s a move", "{minutes} min + {seconds} s na ruch")
_CLOCK_NAMES = {
    NO_CLOCK: Text("none", "brak"),
    **{clock: _CLOCK_NAME(minutes=clock.split("+")[0], seconds=clock.split("+")[1]) for clock in _CLOCKS},
}


class ChessOptions(Options):
    clock: Annotated[
        str,
        Field(pattern=rf"^({NO_CLOCK}|[1-9][0-9]{{0,2}}\+[0-9]{{1,2}})$"),
        Offer(
            Text("Chess clock (replaces the pace)", "Zegar szachowy (zamiast tempa)"), tuple(_CLOCK_NAMES), _CLOCK_NAMES
        ),
    ] = NO_CLOCK
    """Minutes for the whole game, and seconds added after each move."""

    @property
    def time_control(self) -> tuple[int, int] | None:
        """Both parts of `clock`, in seconds."""
        if self.clock == NO_CLOCK:
            return None
        minutes, increment = map(int, self.clock.split("+"))
        return 60 * minutes, increment


@dataclass(frozen=True, slots=True)
class State:
    fen: str
    white: int = 0
    """White's seat. It is 1 only if the match began from a position with Black to move."""
    earlier: tuple[str, ...] = ()
    """The keys of the positions that may still be repeated."""
    last: str = ""
    clocks: tuple[float, ...] = ()
    """By seat, the seconds that were left when this turn began. Empty without a clock."""
    turn_began: float = 0.0

    @property
    def position(self) -> Position:
        return from_fen(self.fen)

    @property
    def turn(self) -> int:
        return self.seat_of(self.position.side)

    def seat_of(self, side: int) -> int:
        return side ^ self.white

    def side_of(self, seat: int) -> int:
        return seat ^ self.white
