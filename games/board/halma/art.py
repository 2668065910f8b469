"""The chequered square and the six-pointed star, with each goal in the colour of whoever is heading for it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase

from games.board.halma.boards import STAR_ROWS, Board, square, star
from games.engine.scene import SEAT_COLOURS, WIDTH, Box, Colour, Disc, Icon, Label, Line, Point, Polygon, Shape, Symbol
from games.kit.grid import Grid
from games.kit.travel import around

MARKS = (Symbol.HEART, Symbol.SPADE, Symbol.CLUB, Symbol.DIAMOND, Symbol.STAR, Symbol.TRIANGLE)
_PALE = (
    Colour.PALE_RED,
    Colour.PALE_BLUE,
    Colour.PALE_GREEN,
    Colour.PALE_YELLOW,
    Colour.PALE_PURPLE,
    Colour.PALE_ORANGE,
)
_STAR_STEP, _STAR_HEIGHT = 54, 880
_STAR_MIDDLE = (WIDTH / 2, _STAR_HEIGHT / 2)


@dataclass(frozen=True, eq=False)
class Drawing:
    board: Board
    places: tuple[Point, ...]
    radius: float
    height: int
    backdrop: tuple[Shape, ...]


def _heading_for(board: Board, players: int) -> dict[int, int]:
    """The seat that wants each camp."""
    return {board.goal(seat, players): seat for seat in range(players)}


@cache
def squares(size: int, players: int) -> Drawing:
    board, grid = square(size), Grid(size, size, margin=40)
    places, tile = tuple(map(grid.place, board.names)), (grid.cell, grid.cell)
    shapes = [*grid.frame(Colour.PAPER), *grid.chequers(Colour.SAND)]
    for camp, seat in _heading_for(board, players).items():
        fields = sorted(board.camps[camp])
        shapes += [Box(places[field], (grid.cell + 8, grid.cell + 8), SEAT_COLOURS[seat]) for field in fields]
        shapes += [Box(places[field], tile, _PALE[seat], Colour.PAPER, 1) for field in fields]
        shapes += [Icon(places[field], MARKS[seat], grid.cell * 0.16, SEAT_COLOURS[seat]) for field in fields]
    return Drawing(board, places, grid.cell * 0.44, WIDTH, tuple(shapes))


@cache
def six_points(players: int) -> Drawing:
    board = star()
    places = tuple((_STAR_MIDDLE[0] + x * _STAR_STEP, _STAR_MIDDLE[1] + y * _STAR_STEP) for x, y in board.places)
    return Drawing(board, places, _STAR_STEP * 0.44, _STAR_HEIGHT, tuple(_star(board, places, players)))


def _star(board: Board, places: tuple[Point, ...], players: int) -> Iterator[Shape]:
    tip = 4 * math.sqrt(3) * _STAR_STEP
    outline = tuple(around(_STAR_MIDDLE, 4 * _STAR_STEP if i % 2 else tip, 180 + 30 * i) for i in range(13))
    yield Line(outline, Colour.OAK, 80)
    yield Line(outline, Colour.SAND, 68)
    yield Polygon(outline, Colour.SAND)
    for camp, seat in _heading_for(board, players).items():
        corners = [field for field in sorted(board.camps[camp]) if _neighbours_in(board, field, camp) == 2]
        triangle = tuple(places[field] for field in (*corners, corners[0]))
        yield Line(triangle, SEAT_COLOURS[seat], 62)
        yield Line(triangle, _PALE[seat], 54)
        yield Polygon(triangle, _PALE[seat])
    for field, rays in enumerate(board.rays):
        yield from (Line((places[field], places[ray[0]]), Colour.OAK, 2) for ray in rays if ray[0] > field)
    for place, name in zip(places, board.names, strict=True):
        yield Disc(place, 16, Colour.PAPER, Colour.OAK, 2)
        yield Label(place, name[1:], 21, Colour.OAK)
    for row in range(len(STAR_ROWS)):
        _, y = places[board.index[f"{ascii_lowercase[row]}1"]]
        y += {3: -9, 13: 9}.get(row, 0)  # Clear of the star's shoulders.
        half = min(382.0, (STAR_ROWS[row] - 1) / 2 * _STAR_STEP + 68)
        yield from (Label((WIDTH / 2 + side * half, y), ascii_lowercase[row], 30, Colour.SAND) for side in (-1, 1))


def _neighbours_in(board: Board, field: int, camp: int) -> int:
    return sum(ray[0] in board.camps[camp] for ray in board.rays[field])
