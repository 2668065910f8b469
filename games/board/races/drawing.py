"""What the race boards are drawn with: a curved ribbon of fields, pawns, and the strip that shows the last throw."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, pairwise

from games.board.races.state import State
from games.engine import Text
from games.engine.scene import SEAT_COLOURS, SEAT_EMOJI, Box, Colour, Disc, Label, Piece, Point, Polygon, Shape
from games.kit.dice import dice_row

FOOTER = 104
STANDS = Text("seat {seat} on {n}", "miejsce {seat} na polu {n}")
_HUDDLE = ((-1, -1), (1, 1), (1, -1), (-1, 1))


class Ribbon:
    """A curve cut into fields of equal length. Field n runs from n - 0.5 to n + 0.5."""

    def __init__(self, points: Iterable[Point], first: float, last: float) -> None:
        self._points = tuple(points)
        self._lengths = (0.0, *accumulate(math.dist(a, b) for a, b in pairwise(self._points)))
        self._first, self._last = first, last

    def at(self, place: float, aside: float = 0) -> Point:
        """`aside` is the distance to the right of somebody who walks the curve."""
        (x, y), before, after = self._on(place), self._on(place - 0.05), self._on(place + 0.05)
        scale = aside / math.dist(before, after)
        return x - (after[1] - before[1]) * scale, y + (after[0] - before[0]) * scale

    def along(self, start: float, end: float, aside: float = 0) -> tuple[Point, ...]:
        parts = max(1, math.ceil(abs(end - start) * 5))
        return tuple(self.at(start + (end - start) * part / parts, aside) for part in range(parts + 1))

    def patch(self, start: float, end: float, left: float, right: float, fill: Colour) -> Polygon:
        return Polygon(self.along(start, end, left) + self.along(end, start, right), fill)

    def _on(self, place: float) -> Point:
        length = (place - self._first) / (self._last - self._first) * self._lengths[-1]
        index = min(max(1, bisect_right(self._lengths, length)), len(self._points) - 1)
        share = (length - self._lengths[index - 1]) / (self._lengths[index] - self._lengths[index - 1])
        (x, y), (to_x, to_y) = self._points[index - 1 : index + 1]
        return x + (to_x - x) * share, y + (to_y - y) * share


def pawn(state: State, seat: int, at: Point, radius: float) -> Iterator[Shape]:
    moved = state.dice and seat == state.thrower
    yield Disc(at, radius + (8 if moved else 3), Colour.TRAIL if moved else Colour.WHITE)
    yield Piece(at, radius, SEAT_COLOURS[seat], str(seat + 1))


def pawns(state: State, centre: Callable[[int], Point], radius: float) -> Iterator[Shape]:
    """Those that share a field huddle together."""
    for seat in state.turns.seats:
        x, y = centre(state.places[seat])
        company = [other for other in state.turns.seats if state.places[other] == state.places[seat]]
        if len(company) == 1:
            yield from pawn(state, seat, (x, y), radius)
        else:
            right, down = _HUDDLE[company.index(seat)]
            yield from pawn(state, seat, (x + right * radius * 0.66, y + down * radius * 0.66), radius * 0.74)


def footer(state: State, top: float, dice_count: int, goal: Text | None = None) -> Iterator[Shape]:
    """Who threw what, and from where to where it led. `goal` names a finish that has no number."""
    y = top + FOOTER / 2 - 6
    yield Box((400, y), (520, 88), Colour.PAPER, rounding=44)
    yield Piece((186, y - 2), 32, SEAT_COLOURS[state.thrower], str(state.thrower + 1))
    yield from dice_row(state.dice or (0,) * dice_count, (324, y - 2), 68)
    if state.stops:
        way = Text.same("{start} → {end}")(start=state.stops[0], end=goal or state.stops[-1])
        yield Label((532, y), way, 48, max_width=210)


def standings(state: State) -> tuple[Text, ...]:
    return tuple(STANDS(seat=seat + 1, n=state.places[seat]) for seat in state.turns.seats)


def emoji_at(state: State, place: int, empty: str) -> str:
    return next((SEAT_EMOJI[seat] for seat in state.turns.seats if state.places[seat] == place), empty)
