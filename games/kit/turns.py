"""Whose turn it is, at a table that people may leave."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Turns:
    seats: tuple[int, ...]
    """Those still playing, in order."""
    current: int = 0

    @staticmethod
    def of(players: int) -> Turns:
        return Turns(tuple(range(players)))

    def after(self, seat: int) -> int:
        return next((other for other in self.seats if other > seat), self.seats[0])

    def before(self, seat: int) -> int:
        return next((other for other in reversed(self.seats) if other < seat), self.seats[-1])

    def starting_at(self, seat: int) -> tuple[int, ...]:
        """Everyone, in order of play from that seat."""
        return tuple(sorted(self.seats, key=lambda other: (other < seat, other)))

    def next(self) -> Turns:
        return Turns(self.seats, self.after(self.current))

    def to(self, seat: int) -> Turns:
        return Turns(self.seats, seat)

    def without(self, seat: int) -> Turns:
        """If it was that seat's turn, the next one has it."""
        remaining = tuple(other for other in self.seats if other != seat)
        return Turns(remaining, self.after(seat) if seat == self.current else self.current)


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The tuple with one item replaced."""
    return (*items[:index], item, *items[index + 1 :])
