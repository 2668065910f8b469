"""The chequered square and the six-pointed star, with each goal in the colour of whoever is heading for it."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache
from string import ascii_lowercase

from games.board.halma.boards import STAR_ROWS, Board, square, star
from games.engine.scene import SEAT_COLOURS, WIDTH, Box, Colour, Disc, Icon, Label, Line, Point, Polygon, Shape, Symbol
from games.kit.grid import coordinates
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
_STAR_STEP, _STAR_HEIGHT = 59, 896
_STAR_MIDDLE = (WIDTH / 2 + 10, _STAR_HEIGHT / 2)
_MARGIN, _RIM = 40, 6
"""Coordinates stand only on the left and at the foot, to leave the fields more room."""
_ZOOMS = (2.0, 1.6, 1.3)
_CLOSE_UP_STEP = 100
"""Fields further apart than this are no easier to read."""


@dataclass(frozen=True, eq=False)
class Drawing:
    board: Board
    places: tuple[Point, ...]
    step: float
    """From a field to the next."""
    height: int
    backdrop: tuple[Shape, ...]
    goals: dict[int, int]
    """For each field of a goal, the seat that is heading for it."""

    @property
    def radius(self) -> float:
        return self.step * 0.47

    def close_up(self, fields: Collection[int]) -> Drawing:
        """The part of the board that holds these fields, as large as it fits. It has no backdrop: draw `ground`."""
        xs, ys = zip(*(self.places[field] for field in fields), strict=True)
        extent = max(max(xs) - min(xs), max(ys) - min(ys)) + 2 * self.step
        zoom = next((zoom for zoom in _ZOOMS if zoom * extent <= WIDTH and zoom * self.step <= _CLOSE_UP_STEP), None)
        if zoom is None:
            return self

        def shift(along: tuple[float, ...], size: int) -> float:
            return min(0, max(size - size * zoom, (size - zoom * (min(along) + max(along))) / 2))

        left, top = shift(xs, WIDTH), shift(ys, self.height)
        places = tuple((round(left + zoom * x), round(top + zoom * y)) for x, y in self.places)
        return replace(self, places=places, step=zoom * self.step, backdrop=())

    def ground(self) -> Iterator[Shape]:
        """The fields in sight, each with its name, for a drawing that has no backdrop."""
        for field, (x, y) in enumerate(() if self.backdrop else self.places):
            if -self.step < x < WIDTH + self.step and -self.step < y < self.height + self.step:
                colour = _PALE[self.goals[field]] if field in self.goals else Colour.PAPER
                if self.board is star():
                    yield Disc((x, y), self.radius, colour)
                else:
                    yield Box((x, y), (self.step - 3, self.step - 3), colour)
                yield Label((x, y), self.board.names[field], 28, Colour.OAK)


def _heading_for(board: Board, players: int) -> dict[int, int]:
    """The seat that wants each camp."""
    return {board.goal(seat, players): seat for seat in range(players)}


def _goals(board: Board, players: int) -> dict[int, int]:
    return {field: seat for camp, seat in _heading_for(board, players).items() for field in board.camps[camp]}


@cache
def squares(size: int, players: int) -> Drawing:
    board, cell = square(size), (WIDTH - _MARGIN - _RIM) / size
    middle = (WIDTH + _MARGIN - _RIM) / 2, (WIDTH - _MARGIN + _RIM) / 2
    places = tuple((middle[0] + x * cell, middle[1] + y * cell) for x, y in board.places)
    shapes: list[Shape] = [Box(middle, (size * cell, size * cell), Colour.PAPER)]
    for (x, y), name in zip(places, board.names, strict=True):
        file, rank = coordinates(name)
        shapes += [Box((x, y), (cell, cell), Colour.SAND)] if (file + rank) % 2 == 0 else []
        shapes += [Label((x, WIDTH - _MARGIN / 2 - 2), name[0], 34, Colour.PAPER)] if rank == 0 else []
        shapes += [Label((_MARGIN / 2, y), name[1:], 32, Colour.PAPER)] if file == 0 else []
    goals = _goals(board, players)
    shapes += [Box(places[field], (cell + 8, cell + 8), SEAT_COLOURS[seat]) for field, seat in goals.items()]
    for field, seat in goals.items():
        shapes.append(Box(places[field], (cell, cell), _PALE[seat], Colour.PAPER, 1))
        shapes.append(Icon(places[field], MARKS[seat], cell * 0.16, SEAT_COLOURS[seat]))
    return Drawing(board, places, cell, WIDTH, tuple(shapes), goals)


@cache
def six_points(players: int) -> Drawing:
    board = star()
    places = tuple((_STAR_MIDDLE[0] + x * _STAR_STEP, _STAR_MIDDLE[1] + y * _STAR_STEP) for x, y in board.places)
    return Drawing(
        board, places, _STAR_STEP, _STAR_HEIGHT, tuple(_star(board, places, players)), _goals(board, players)
    )


def _star(board: Board, places: tuple[Point, ...], players: int) -> Iterator[Shape]:
    tip = 4 * math.sqrt(3) * _STAR_STEP
    outline = tuple(around(_STAR_MIDDLE, 4 * _STAR_STEP if i % 2 else tip, 180 + 30 * i) for i in range(13))
    yield Line(outline, Colour.SAND, 66)
    yield Polygon(outline, Colour.SAND)
    for camp, seat in _heading_for(board, players).items():
        corners = [field for field in sorted(board.camps[camp]) if _neighbours_in(board, field, camp) == 2]
        triangle = tuple(places[field] for field in (*corners, corners[0]))
        yield Line(triangle, SEAT_COLOURS[seat], 66)
        yield Line(triangle, _PALE[seat], 58)
        yield Polygon(triangle, _PALE[seat])
    for place, name in zip(places, board.names, strict=True):
        yield Disc(place, 22, Colour.PAPER)
        yield Label(place, name[1:], 28, Colour.OAK)
    for row in range(len(STAR_ROWS)):
        x, y = places[board.index[f"{ascii_lowercase[row]}1"]]
        y += {3: -12, 13: 12}.get(row, 0)  # Clear of the star's shoulders.
        yield Label((max(12, x - 58), y), ascii_lowercase[row], 34, Colour.PAPER, max_width=24)


def _neighbours_in(board: Board, field: int, camp: int) -> int:
    return sum(ray[0] in board.camps[camp] for ray in board.rays[field])
