"""The web by night, the spider and the flies."""

import math
from collections.abc import Iterator

from games.board.spider.web import INNER, NAMES, OUTER, RINGS, THREADS
from games.engine.scene import SEAT_COLOURS, Box, Colour, Disc, Icon, Label, Line, Piece, Point, Polygon, Shape, Symbol
from games.kit.travel import around

RADIUS = 30
DIE_AT = (84, 84)
FLY_COLOURS = {0: SEAT_COLOURS[0], 2: SEAT_COLOURS[2], 3: SEAT_COLOURS[3]}

_MIDDLE = (400, 400)
_REACH = {"a": 108, "b": 212, "c": 312}
_LEGS = (
    ((5, -6), (14, -17), (13, -28)),
    ((6, -3), (20, -10), (28, -17)),
    ((6, 1), (21, 3), (29, 11)),
    ((5, 4), (17, 14), (18, 27)),
)
_WING = ((1, -6), (10, -5), (20, 4), (22, 12), (17, 16), (10, 13), (3, 3))
PLACES = (
    _MIDDLE,
    *(around(_MIDDLE, _REACH[name], 360 * n / len(ring)) for name, ring in RINGS.items() for n in range(len(ring))),
)


def _shifted(at: Point, outline: tuple[Point, ...], mirror: int) -> tuple[Point, ...]:
    return tuple((round(at[0]) + mirror * x, round(at[1]) + y) for x, y in outline)


def field(index: int, colour: Colour) -> Iterator[Shape]:
    """An outer field's name stands beside it, where its fly does not hide it."""
    yield Disc(PLACES[index], 16 if index in OUTER else 28, colour)
    if index not in OUTER:
        yield Label(PLACES[index], NAMES[index], 30, Colour.INK, max_width=50)


def spider(at: Point) -> Iterator[Shape]:
    yield Piece(at, RADIUS + 7, Colour.WHITE, " ")
    yield from (Line(_shifted(at, leg, side), Colour.INK, 4) for leg in _LEGS for side in (1, -1))
    yield Disc((at[0], at[1] + 9), 14, Colour.INK)
    yield Disc((at[0], at[1] - 9), 9, Colour.INK)
    yield Icon((at[0], at[1] + 9), Symbol.DIAMOND, 8, Colour.RED)


def fly(at: Point, seat: int, numbered: bool) -> Iterator[Shape]:
    """With several players in the team, a fly wears its seat's number."""
    yield Piece(at, RADIUS, FLY_COLOURS[seat], " ")
    yield Box((at[0], at[1] + 3), (15, 30), Colour.INK, rounding=7)
    yield from (Polygon(_shifted(at, _WING, side), Colour.WHITE) for side in (1, -1))
    yield Disc((at[0], at[1] - 14), 8, Colour.INK)
    if numbered:
        badge = at[0] + 18, at[1] - 19
        yield Disc(badge, 15, Colour.PAPER)
        yield Label(badge, str(seat + 1), 28)


def _thread(start: Point, end: Point) -> tuple[Point, ...]:
    """A thread along a ring sags towards the middle."""
    if abs(math.dist(start, _MIDDLE) - math.dist(end, _MIDDLE)) > 1:
        return start, end
    points = []
    for along in (step / 8 for step in range(9)):
        x, y = (a + (b - a) * along - middle for a, b, middle in zip(start, end, _MIDDLE, strict=True))
        pull = 1 - 28 * along * (1 - along) / math.hypot(x, y)
        points.append((_MIDDLE[0] + x * pull, _MIDDLE[1] + y * pull))
    return tuple(points)


def _backdrop() -> Iterator[Shape]:
    yield Box(_MIDDLE, (776, 776), Colour.NAVY, rounding=36)
    yield Disc((716, 84), 44, Colour.PALE_YELLOW)
    yield Disc((696, 72), 40, Colour.NAVY)
    for x, y, size in (
        (622, 44, 8),
        (756, 172, 6),
        (52, 690, 9),
        (120, 752, 6),
        (742, 730, 10),
        (668, 758, 6),
        (754, 640, 5),
    ):
        yield Icon((x, y), Symbol.STAR, size, Colour.PALE_YELLOW)
    yield Disc(_MIDDLE, _REACH["a"] + 46, Colour.FELT)
    yield from (Line(_thread(PLACES[a], PLACES[b]), Colour.SILVER, 5) for a, b in THREADS)
    for index in range(len(NAMES)):
        yield from field(index, Colour.PALE_GREEN if index in INNER else Colour.PAPER)
    for place, index in enumerate(OUTER):
        yield Label(around(_MIDDLE, 367, 360 * place / len(OUTER)), NAMES[index], 30, Colour.WHITE)


BACKDROP = tuple(_backdrop())
