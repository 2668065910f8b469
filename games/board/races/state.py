"""A race in progress. Places are the numbers printed on the board."""

from __future__ import annotations

from dataclasses import dataclass, replace

from games.kit.turns import Turns, put


@dataclass(frozen=True, slots=True)
class State:
    places: tuple[int, ...]
    turns: Turns
    dice: tuple[int, ...] = ()
    thrower: int = 0
    stops: tuple[int, ...] = ()
    """Where the last throw began, and each place at which it turned or ended."""
    resting: tuple[int, ...] = ()
    """The seats that lose their next turn."""
    held: tuple[int, ...] = ()
    """The geese that wait to be passed, longest first."""
    spurred: tuple[int, ...] = ()
    """The horses whose next throw goes forwards whatever it is."""
    over_last_hurdle: tuple[int, ...] = ()

    @property
    def here(self) -> int:
        return self.places[self.thrower]

    def to(self, place: int) -> State:
        """The thrower's pawn goes on to this place."""
        return replace(self, places=put(self.places, self.thrower, place), stops=(*self.stops, place))

    def rival_at(self, place: int) -> int | None:
        return next((seat for seat in self.turns.seats if seat != self.thrower and self.places[seat] == place), None)


def without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)
