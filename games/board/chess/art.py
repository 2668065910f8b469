"""The six pieces as outlines, each in a box of 100 by 100 round its middle, with y running down."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from games.engine.scene import Colour, Disc, Line, Point, Polygon, Shape

_SCALE = 0.9
_STROKE = 4
_FOOT = ((27, 28), (29, 32), (29, 39))


@dataclass(frozen=True, slots=True)
class _Drawing:
    outline: tuple[Point, ...]
    lines: tuple[tuple[Point, ...], ...] = ()
    """Strokes inside the outline, which are light on a black piece."""
    balls: tuple[Point, ...] = ()


def _mirrored(*right_half: Point) -> tuple[Point, ...]:
    return (*right_half, *((-x, y) for x, y in reversed(right_half)))


def _arc(centre: Point, radius: float, degrees: Sequence[int]) -> list[Point]:
    """Angles run clockwise from the top."""
    return [(centre[0] + radius * math.sin(a), centre[1] - radius * math.cos(a)) for a in map(math.radians, degrees)]


def _band(y: float, half_width: float) -> tuple[Point, ...]:
    return (-half_width, y), (half_width, y)


_DRAWINGS = {
    "P": _Drawing(
        _mirrored(*_arc((0, -18), 13, range(15, 140, 30)), (15, -5), (15, 1), (8, 2), (11, 16), (23, 29), (24, 39))
    ),
    "R": _Drawing(
        _mirrored((6, -35), (6, -26), (14, -26), (14, -35), (27, -35), (27, -17), (18, -10), (20, 20), *_FOOT),
        (_band(-13, 15), _band(23, 17)),
    ),
    "B": _Drawing(
        _mirrored((3, -32), (13, -23), (20, -12), (20, -2), (15, 8), (10, 12), (17, 15), (17, 21), (11, 24), *_FOOT),
        (((0, -18), (0, 0)), _band(-10, 7), _band(18, 10)),
        ((0, -37),),
    ),
    "Q": _Drawing(
        _mirrored((0, -33), (8, -5), (20, -28), (20, -1), (37, -18), (27, 11), (22, 21), *_FOOT),
        (_band(14, 19), _band(27, 19)),
        ((0, -36), (21, -31), (-21, -31), (38, -21), (-38, -21)),
    ),
    "K": _Drawing(
        _mirrored(
            *((4, -44), (4, -38), (12, -38), (12, -29), (4, -29), (4, -16)),
            *_arc((20, -3), 16, range(-30, 140, 32)),
            *((23, 20), *_FOOT),
        ),
        (((0, -10), (0, 15)), _band(17, 18), _band(28, 19)),
    ),
    "N": _Drawing(
        (
            *((-23, 39), (-22, 28), (-16, 18), (-6, 7), (-3, -3), (-11, 1), (-19, 4), (-25, 12), (-33, 10), (-38, 3)),
            *((-36, -4), (-25, -19), (-18, -27), (-18, -39), (-9, -32), (-3, -40), (2, -31), (14, -27), (24, -16)),
            *((30, 0), (32, 20), (32, 39)),
        ),
        (((-17, -16), (-15, -18)), ((8, -21), (17, -11), (22, 3), (24, 20), (24, 31))),
    ),
}


@cache
def piece(letter: str, at: Point) -> tuple[Shape, ...]:
    """A piece by its FEN letter. There are only 64 places to put one, so all are kept."""
    drawing = _DRAWINGS[letter.upper()]
    fill, detail = (Colour.WHITE, Colour.INK) if letter.isupper() else (Colour.INK, Colour.SILVER)

    def placed(points: Sequence[Point]) -> tuple[Point, ...]:
        return tuple((at[0] + round(x * _SCALE, 1), at[1] + round(y * _SCALE, 1)) for x, y in points)

    outline = placed(drawing.outline)
    return (
        Polygon(outline, fill),
        Line((*outline, outline[0]), Colour.INK, _STROKE),
        *(Line(placed(line), detail, _STROKE - 0.5) for line in drawing.lines),
        *(Disc(ball, 6.5, fill, Colour.INK) for ball in placed(drawing.balls)),
    )
