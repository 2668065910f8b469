"""The cross: eleven fields by eleven, with a yard in each corner."""

from functools import cache
from typing import NamedTuple, TypeAlias

from games.board.ludo.state import QUARTER, SET, TRACK, route
from games.engine.scene import WIDTH, Box, Colour, Disc, Icon, Line, Point, Polygon, Shape, Symbol

Cell: TypeAlias = tuple[int, int]
"""Columns right of the middle, and rows below it."""


class Look(NamedTuple):
    colour: Colour
    symbol: Symbol


class Emoji(NamedTuple):
    pawn: str
    pair: str
    field: str


EMOJI = {
    Colour.RED: Emoji("🔴", "❤️", "🟥"),
    Colour.BLUE: Emoji("🔵", "💙", "🟦"),
    Colour.GREEN: Emoji("🟢", "💚", "🟩"),
    Colour.YELLOW: Emoji("🟡", "💛", "🟨"),
}
PALE = {
    Colour.RED: Colour.PALE_RED,
    Colour.BLUE: Colour.PALE_BLUE,
    Colour.GREEN: Colour.PALE_GREEN,
    Colour.YELLOW: Colour.PALE_YELLOW,
}
PITCH = 68
RADIUS = 29
_FIRST_QUARTER = (*((x, -1) for x in range(-5, 0)), *((-1, y) for y in range(-2, -6, -1)), (0, -5))
_NESTS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def turned(cell: Cell, corner: int) -> Cell:
    x, y = cell
    return ((x, y), (-y, x), (-x, -y), (y, -x))[corner]


CELLS = (
    *(turned(cell, corner) for corner in range(4) for cell in _FIRST_QUARTER),
    *(turned((x, 0), corner) for corner in range(4) for x in range(-4, 0)),
)
"""By field."""


def pixel(x: float, y: float) -> Point:
    return WIDTH / 2 + x * PITCH, WIDTH / 2 + y * PITCH


def centre(field: int) -> Point:
    return pixel(*CELLS[field])


def yard(corner: int) -> Point:
    x, y = turned((-1, -1), corner)
    return pixel(x * 3.56, y * 3.56)


def nest(corner: int, pawn: int) -> Point:
    (x, y), (right, down) = yard(corner), _NESTS[pawn % SET]
    return x + right * 80, y + down * 80


@cache
def backdrop(looks: tuple[Look, ...]) -> tuple[Shape, ...]:
    shapes: list[Shape] = [Box(pixel(0, 0), (WIDTH - 24, WIDTH - 24), Colour.SAND, Colour.OAK, 4, 30)]
    shapes.append(Line(tuple(centre(field % TRACK) for field in range(TRACK + 1)), Colour.OAK, 14))
    for corner, look in enumerate(looks):
        shapes += [*_yard(corner, look), *_home(corner, look)]
    shapes += [Disc(centre(field), RADIUS + 1, Colour.WHITE, Colour.WALNUT) for field in range(TRACK)]
    for corner, look in enumerate(looks):
        (x, y), (right, down) = centre(corner * QUARTER), turned((17, 0), corner)
        shapes.append(Disc((x, y), RADIUS + 1, PALE[look.colour], look.colour, 5))
        shapes.append(
            Line(((x - right * 0.8, y - down * 0.8), (x + right * 1.1, y + down * 1.1)), look.colour, 8, True)
        )
    return tuple(shapes)


def _yard(corner: int, look: Look) -> tuple[Shape, ...]:
    pale = PALE[look.colour]
    return (
        Box(yard(corner), (252, 252), pale, look.colour, 8, 44),
        Icon(yard(corner), look.symbol, 36, look.colour),
        *(Disc(nest(corner, pawn), RADIUS + 4, Colour.WHITE, look.colour) for pawn in range(SET)),
    )


def _home(corner: int, look: Look) -> tuple[Shape, ...]:
    door, *fields = map(centre, route(corner)[TRACK - 1 :])
    tip = tuple(pixel(x * 0.44, y * 0.44) for x, y in (turned(cell, corner) for cell in ((-1, -1), (0, 0), (-1, 1))))
    return (
        Line((door, fields[-1]), look.colour, 14),
        Polygon(tip, look.colour),
        *(Box(at, (62, 62), PALE[look.colour], look.colour, 4, 16) for at in fields),
    )
