"""Where the pawns stand. A pawn's place is the number of steps that it has made from its own start."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from games.kit.turns import Turns

BASE = -1
TRACK = 40
"""The fields of the track. The home lies beyond, so this is also a pawn's first place at home."""
LAST = TRACK + 3
QUARTER = TRACK // 4
SET = 4
"""Pawns of one colour."""
LETTERS = "abcdefgh"

Crowd: TypeAlias = dict[int, list[tuple[int, int]]]
"""The seats and pawns on each taken field."""


@dataclass(frozen=True, slots=True)
class Advance:
    """A pawn, or a pair, going from one place to another and using up these dice."""

    seat: int
    pawns: tuple[int, ...]
    start: int
    end: int
    dice: tuple[int, ...]

    @property
    def letters(self) -> str:
        return "".join(LETTERS[pawn] for pawn in self.pawns)

    @property
    def move(self) -> str:
        return f"enter {self.letters}" if self.start == BASE else f"{self.letters}{sum(self.dice)}"


@dataclass(frozen=True, slots=True)
class State:
    pawns: tuple[tuple[int, ...], ...]
    corners: tuple[tuple[int, ...], ...]
    """By seat, the corner of each of its colours, clockwise from the top left."""
    turns: Turns
    dice: tuple[int, ...] = ()
    thrower: int = 0
    unplayed: tuple[int, ...] = ()
    spare_throws: int = 0
    last: Advance | None = None
    captured: bool = False
    """The last advance sent somebody back."""
    trophies: tuple[int, ...] = ()
    taxi_ranks: tuple[int, ...] = ()
    to_mark: tuple[int, ...] = ()
    """The seats that have yet to place a taxi rank."""
    resting: tuple[int, ...] = ()

    def corner(self, seat: int, pawn: int) -> int:
        return self.corners[seat][pawn // SET]

    def field(self, seat: int, pawn: int, place: int) -> int:
        """A place as everyone counts it: the track from the first corner's start, and then the homes."""
        return route(self.corner(seat, pawn))[place]

    def standing(self) -> Iterator[tuple[int, int, int]]:
        """The seat, number and field of every pawn that is out of its base."""
        for seat, places in enumerate(self.pawns):
            for pawn, place in enumerate(places):
                if place != BASE:
                    yield seat, pawn, self.field(seat, pawn, place)

    def crowd(self) -> Crowd:
        crowd: Crowd = {}
        for seat, pawn, field in self.standing():
            crowd.setdefault(field, []).append((seat, pawn))
        return crowd

    def victims(self, advance: Advance) -> list[tuple[int, int]]:
        end = self.field(advance.seat, advance.pawns[0], advance.end)
        return [(seat, pawn) for seat, pawn, field in self.standing() if field == end and seat != advance.seat]

    def at_home(self, seat: int) -> int:
        return sum(place >= TRACK for place in self.pawns[seat])


@cache
def route(corner: int) -> tuple[int, ...]:
    lap = ((corner * QUARTER + step) % TRACK for step in range(TRACK))
    return (*lap, *(TRACK + corner * SET + step for step in range(SET)))
