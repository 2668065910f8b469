"""The little pictures on the goose's board, each about 50 pixels across."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from games.engine.scene import Box, Colour, Disc, Line, Point, Polygon, Shape


@dataclass(frozen=True, slots=True)
class Sketch:
    """Shapes measured from a point, at a scale."""

    at: Point
    scale: float = 1

    def point(self, x: float, y: float) -> Point:
        return self.at[0] + x * self.scale, self.at[1] + y * self.scale

    def line(self, colour: Colour, width: float, *points: Point) -> Line:
        return Line(tuple(self.point(*point) for point in points), colour, width * self.scale)

    def polygon(self, colour: Colour, *points: Point) -> Polygon:
        return Polygon(tuple(self.point(*point) for point in points), colour)

    def disc(self, colour: Colour, x: float, y: float, radius: float) -> Disc:
        return Disc(self.point(x, y), radius * self.scale, colour)

    def box(self, colour: Colour, x: float, y: float, width: float, height: float) -> Box:
        return Box(self.point(x, y), (width * self.scale, height * self.scale), colour, rounding=2 * self.scale)


def _arc(x: float, y: float, wide: float, high: float, start: int, end: int) -> Iterator[Point]:
    angles = map(math.radians, range(start, end + 1, 10))
    return ((x + wide * math.cos(angle), y + high * math.sin(angle)) for angle in angles)


def goose(pen: Sketch) -> Iterator[Shape]:
    yield pen.polygon(Colour.ORANGE, (13, -21), (25, -15), (13, -12))
    yield from (pen.line(Colour.ORANGE, 2.5, (x, 14), (x, 22), (x + 4, 22)) for x in (-6, 2))
    yield pen.polygon(Colour.WHITE, (-24, -4), (-14, 0), *_arc(-3, 6, 18, 11, -100, 180))
    yield pen.line(Colour.WHITE, 8, (9, 6), (10, 0), (7, -9), (8, -16))
    yield pen.disc(Colour.WHITE, 9, -17, 6.5)
    yield pen.disc(Colour.INK, 10.5, -18, 1.6)
    yield pen.line(Colour.SILVER, 2, *_arc(-4, 4, 10, 6, 10, 170))


def bridge(pen: Sketch) -> Iterator[Shape]:
    yield pen.box(Colour.BLUE, 0, 13, 44, 10)
    yield pen.polygon(
        Colour.BROWN, (-24, 14), *_arc(0, 0, 24, 13, 180, 360), (24, 14), *reversed([*_arc(0, 14, 14, 16, 180, 360)])
    )
    yield pen.line(Colour.WALNUT, 4, *_arc(0, -2, 23, 13, 180, 360))


def inn(pen: Sketch) -> Iterator[Shape]:
    yield pen.line(Colour.WALNUT, 4, (8, -5), *_arc(11, 3, 9, 8, -90, 90), (8, 11))
    yield pen.box(Colour.WALNUT, -3, 4, 28, 32)
    yield pen.box(Colour.YELLOW, -3, 3, 22, 28)
    yield from (pen.disc(Colour.WHITE, x, y, 7) for x, y in ((-12, -12), (-3, -15), (6, -12)))


def well(pen: Sketch) -> Iterator[Shape]:
    yield from (pen.line(Colour.WALNUT, width, (x, -10), (x, 6)) for x, width in ((-13, 4), (0, 2), (13, 4)))
    yield pen.polygon(Colour.RED, (-22, -8), (0, -23), (22, -8))
    yield pen.box(Colour.SLATE, 0, 13, 36, 17)
    yield pen.line(Colour.SILVER, 1.5, (-17, 13), (-6, 13), (-6, 6), (-6, 13), (6, 13), (6, 20), (6, 13), (17, 13))


def maze(pen: Sketch) -> Iterator[Shape]:
    hedge = ((-18, 18), (-18, -18), (18, -18), (18, 18), (-8, 18), (-8, -8), (8, -8), (8, 8), (1, 8), (1, 1))
    yield pen.line(Colour.FELT, 4.5, *hedge)


def prison(pen: Sketch) -> Iterator[Shape]:
    yield pen.box(Colour.INK, 0, 0, 40, 38)
    yield from (pen.box(Colour.PALE_YELLOW, x, y, 7, 13) for x in (-11, 0, 11) for y in (-8, 8))


def skull(pen: Sketch) -> Iterator[Shape]:
    yield pen.disc(Colour.WHITE, 0, -4, 17)
    yield pen.box(Colour.WHITE, 0, 13, 19, 14)
    yield from (pen.disc(Colour.INK, x, -3, 5) for x in (-7, 7))
    yield pen.polygon(Colour.INK, (0, 3), (3, 9), (-3, 9))
    yield from (pen.line(Colour.INK, 1.6, (x, 14), (x, 20)) for x in (-3.5, 3.5))
