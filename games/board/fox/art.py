"""The cross as a meadow or a castle's approach, and the animals on it."""

from collections.abc import Iterator
from functools import cache

from games.board.fox.board import SIZE, Rules
from games.engine.scene import Box, Colour, Disc, Line, Piece, Point, Polygon, Shape, Symbol
from games.kit.grid import Grid

GRID = Grid(SIZE, SIZE, margin=43)
RADIUS = 38

_FOX_HEAD = ((0, 27), (-27, 2), (-21, -8), (-21, -27), (-7, -15), (7, -15), (21, -27), (21, -8), (27, 2))
_GOOSE = (
    *((-11, -29), (-5, -28), (-1, -23), (-1, -17), (-4, -9), (-3, -4), (6, -6), (16, -4), (28, -10), (27, 1)),
    *((21, 11), (11, 17), (-3, 18), (-13, 14), (-18, 6), (-17, -3), (-11, -13), (-11, -17), (-17, -18), (-17, -25)),
)


def place(point: int) -> Point:
    return GRID.centre(point % SIZE, point // SIZE)


def _shifted(at: Point, outline: tuple[Point, ...], mirror: int = 1) -> tuple[Point, ...]:
    return tuple((at[0] + mirror * x, at[1] + y) for x, y in outline)


def fox(at: Point) -> Iterator[Shape]:
    yield Piece(at, RADIUS + 2, Colour.WALNUT, " ")
    yield Polygon(_shifted(at, _FOX_HEAD), Colour.ORANGE)
    for side in (1, -1):
        yield Polygon(_shifted(at, ((0, 27), (27, 2), (9, 5)), side), Colour.WHITE)
        yield Polygon(_shifted(at, ((18, -21), (18, -10), (11, -14)), side), Colour.INK)
        yield Disc((at[0] + side * 9, at[1] - 1), 3.5, Colour.INK)
    yield Disc((at[0], at[1] + 23), 4.5, Colour.INK)


def goose(at: Point) -> Iterator[Shape]:
    yield Piece(at, RADIUS, Colour.BLUE, " ")
    yield Polygon(_shifted(at, ((-16, -25), (-27, -19), (-16, -18))), Colour.ORANGE)
    yield Polygon(_shifted(at, _GOOSE), Colour.WHITE)
    yield Polygon(_shifted(at, ((-5, 3), (19, 1), (12, 9), (2, 10))), Colour.PALE_BLUE)
    yield Disc((at[0] - 10, at[1] - 23), 2, Colour.INK)


def defender(at: Point) -> Iterator[Shape]:
    yield Piece(at, RADIUS, Colour.WHITE, Symbol.CROWN)


def attacker(at: Point) -> Iterator[Shape]:
    yield Piece(at, RADIUS, Colour.INK, Symbol.TRIANGLE)


@cache
def backdrop(rules: Rules) -> tuple[Shape, ...]:
    shapes = [*GRID.frame(Colour.FELT), *_trees()]
    for colour, size, rounding in ((Colour.OAK, GRID.cell + 12, 10), (Colour.SAND, GRID.cell, 0)):
        shapes += [Box(place(point), (size, size), colour, rounding=rounding) for point in sorted(rules.board)]
    if rules.fortress:
        shapes += _walls(place(sorted(rules.fortress)[4]))
    for start, near in rules.steps.items():
        for end in near:
            if start < end:
                # A paler line is one that only the defenders may use.
                colour = Colour.WALNUT if end in rules.crowd_steps[start] else Colour.OAK
                shapes.append(Line((place(start), place(end)), colour, 5 if colour is Colour.WALNUT else 3))
    return (*shapes, *(Disc(place(point), 12, Colour.PAPER, Colour.WALNUT, 4) for point in sorted(rules.board)))


def _trees() -> Iterator[Shape]:
    """Firs in the four corners that the cross leaves."""
    for file, rank in ((0.5, 0.5), (5.5, 0.5), (0.5, 5.5), (5.5, 5.5)):
        middle = GRID.centre(file, rank)
        for x, y, size in ((-44, -30, 0.9), (42, -18, 1.1), (-12, 42, 1.0)):
            at = middle[0] + (x if file < 3 else -x), middle[1] + y
            yield Box((at[0], at[1] + 32 * size), (9, 16), Colour.WALNUT)
            for top, half in ((-40, 16), (-26, 23), (-10, 30)):
                bough = ((0, top * size), (half * size, (top + 38) * size), (-half * size, (top + 38) * size))
                yield Polygon(_shifted(at, bough), Colour.DEEP_FELT)


def _walls(middle: Point) -> Iterator[Shape]:
    half = 1.5 * GRID.cell - 4
    yield Box(middle, (2 * half, 2 * half), Colour.SILVER, Colour.GREY, 8)
    for merlon in range(-4, 5):
        along = merlon * half / 4
        for x, y in ((along, -half), (along, half), (-half, along), (half, along)):
            yield Box((middle[0] + x, middle[1] + y), (20, 20), Colour.GREY, rounding=3)
    for tower in _shifted(middle, ((-half, -half), (half, -half), (-half, half), (half, half))):
        yield Box(tower, (36, 36), Colour.SLATE, rounding=5)
