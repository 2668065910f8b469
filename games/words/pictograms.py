"""A small drawing for each category, in a square from -10 to 10."""

from collections.abc import Iterator
from typing import TypeAlias

from games.engine.scene import Colour, Disc, Icon, Line, Point, Polygon, Shape, Symbol

Part: TypeAlias = tuple[str, Colour, tuple[float, ...]]


def _fill(colour: Colour, *outline: float) -> Part:
    return "fill", colour, outline


def _line(colour: Colour, width: float, *points: float) -> Part:
    return "line", colour, (width, *points)


def _disc(colour: Colour, x: float, y: float, radius: float) -> Part:
    return "disc", colour, (radius, x, y)


def _box(colour: Colour, left: float, top: float, right: float, bottom: float) -> Part:
    return _fill(colour, left, top, right, top, right, bottom, left, bottom)


def _wave(y: float) -> Part:
    heights = (0, -1, -1.4, -1, 0, 1, 1.4, 1) * 2 + (0,)
    return _line(Colour.BLUE, 2.2, *(part for at, rise in enumerate(heights) for part in (1.1 * at - 8.8, y + rise)))


INK, WHITE, RED, GREEN, BROWN = Colour.INK, Colour.WHITE, Colour.RED, Colour.GREEN, Colour.BROWN
NAVY, BLUE, YELLOW, ORANGE = Colour.NAVY, Colour.BLUE, Colour.YELLOW, Colour.ORANGE

# fmt: off
_DRAWINGS: dict[str, tuple[Part, ...]] = {
    "woda": (_wave(-5.5), _wave(0), _wave(5.5)),
    "panstwa": (_box(WHITE, -7, -8, 9, -3), _box(RED, -7, -3, 9, 2), _line(INK, 1.4, -7, -9, -7, 9)),
    "miasta": (_box(NAVY, -9, -2, -3.5, 9), _box(BLUE, -3, -9, 3.5, 9), _box(NAVY, 4, -5, 9, 9),
        *(_box(YELLOW, x, y, x + 2.5, y + 2) for x, y in ((-1, -7), (-1, -3), (-1, 1), (-7.5, 1), (5.2, -2)))),
    "slodycze": (_fill(Colour.PURPLE, -10, -5, 10, 5, 10, -5, -10, 5), _disc(RED, 0, 0, 5.6),
        _line(WHITE, 1.3, -2.5, 1, 0, -3), _line(WHITE, 1.3, 0, 3, 2.5, -1)),
    "potrawy": (_fill(RED, -10, 0, 10, 0, 9, 4, 6.5, 7, 4, 8, 4, 9.5, -4, 9.5, -4, 8, -6.5, 7, -9, 4),
        *(_line(WHITE, 1.4, x, -2.5, x + 1, -4.5, x - 0.5, -6.5, x + 0.5, -8.5) for x in (-4.5, 0, 4.5))),
    "napoje": (_fill(WHITE, -6.5, -5, 6.5, -5, 4.5, 10, -4.5, 10), _fill(ORANGE, -5.1, -2, 5.1, -2, 3.6, 9, -3.6, 9),
        _line(RED, 1.4, 0, 6, 2, -8, 6.5, -9.5)),
    "rosliny": (_box(BROWN, -1.3, 0, 1.3, 10), _disc(GREEN, 0, -4.5, 5.3), _disc(GREEN, -4.5, 0, 4.5),
        _disc(GREEN, 4.5, 0, 4.5)),
    "zwierzeta": (_disc(BROWN, 0, 2.5, 4), _disc(BROWN, -3, 5.5, 3.2), _disc(BROWN, 3, 5.5, 3.2),
        *(_disc(BROWN, x, y, 2.5) for x, y in ((-7.5, -1), (-3, -6), (3, -6), (7.5, -1)))),
    "owoce-i-warzywa": (_line(BROWN, 1.2, 0, -3, -1, -8), _fill(GREEN, 0, -5.5, 2, -9, 6.5, -9.5, 4.5, -6),
        _disc(RED, -2.4, 2.4, 6.4), _disc(RED, 2.4, 2.4, 6.4)),
    "film": (_box(INK, -10, -8, 10, 8), _box(WHITE, -7, -3.5, 7, 3.5),
        *(_box(WHITE, x, y, x + 2, y + 1.7) for x in (-8.6, -4.8, -1, 2.8, 6.6) for y in (-6.7, 5))),
    "muzyka": (_disc(INK, -5.5, 6, 3.3), _disc(INK, 5, 4, 3.3), _box(INK, -3.8, -6, -2.2, 6),
        _box(INK, 6.7, -8, 8.3, 4), _fill(INK, -3.8, -7, 8.3, -9.5, 8.3, -5.5, -3.8, -3)),
    "ksiazki": (_box(NAVY, -10, -5.5, 10, 8), _fill(WHITE, -8.7, -7.5, -0.4, -5.5, -0.4, 6.7, -8.7, 5),
        _fill(WHITE, 8.7, -7.5, 0.4, -5.5, 0.4, 6.7, 8.7, 5)),
    "elektronika": (_box(INK, -10, -8, 10, 5), _box(BLUE, -8.6, -6.6, 8.6, 3.6), _box(INK, -1.5, 5, 1.5, 8),
        _line(INK, 1.6, -5, 8.3, 5, 8.3)),
    "ubrania": (_fill(BLUE, -3, -8.5, -1.5, -6.5, 1.5, -6.5, 3, -8.5, 6, -7.5, 10, -3, 7, 0, 5.3, -1.7, 5.3, 9, -5.3, 9,
        -5.3, -1.7, -7, 0, -10, -3, -6, -7.5),),
    "pojazdy": (_fill(RED, -10, 5, -10, -0.5, -7, -1.5, -4.5, -6.5, 3, -6.5, 6, -1.5, 10, 0, 10, 5),
        _fill(WHITE, -5, -1.5, -3.4, -5, 2.2, -5, 4.2, -1.5), _disc(INK, -5.3, 5, 2.8), _disc(INK, 5.3, 5, 2.8)),
    "zawody": (_line(INK, 1.4, -3.3, -4, -3.3, -7.3, 3.3, -7.3, 3.3, -4), _box(BROWN, -10, -4.5, 10, 8),
        _box(INK, -10, 0.5, 10, 1.3), _box(YELLOW, -1.5, -0.7, 1.5, 2.7)),
    "sport": (_line(ORANGE, 1.4, -5, -7, -9, -7, -8, -2.5, -4, -1), _line(ORANGE, 1.4, 5, -7, 9, -7, 8, -2.5, 4, -1),
        _fill(ORANGE, -6, -9, 6, -9, 5.5, -2, 3.5, 1.5, 1.2, 3, 1.2, 7, -1.2, 7, -1.2, 3, -3.5, 1.5, -5.5, -2),
        _box(BROWN, -5, 6.5, 5, 9.5)),
    "zabawki": (_box(RED, -9, 1, -0.5, 9.5), _box(BLUE, 0.5, 1, 9, 9.5), _fill(GREEN, -8, 0, 0, -9.5, 8, 0)),
    "imiona": (_disc(ORANGE, 0, -4.5, 4.6), _fill(NAVY, -8.5, 9.5, -7.5, 4, -3.5, 1.2, 3.5, 1.2, 7.5, 4, 8.5, 9.5)),
    "rzeczy": (_fill(ORANGE, 0, -9.5, 9, -5, 0, -0.5, -9, -5), _fill(BROWN, -9, -5, 0, -0.5, 0, 10, -9, 5.5),
        _fill(Colour.WALNUT, 9, -5, 0, -0.5, 0, 10, 9, 5.5)),
    "kolory": (_disc(RED, 0, -4.3, 5.3), _disc(BLUE, -4.6, 4, 5.3), _disc(YELLOW, 4.6, 4, 5.3)),
    "rzeki": (_box(GREEN, -9, -9, 9, 9), _line(Colour.PALE_BLUE, 4, 3, -7, -2, -4, -3, -1.5, 2.5, 1.5, 3, 4, -2, 7)),
}
# fmt: on


def pictogram(category: str, at: Point, radius: float) -> Iterator[Shape]:
    """A table's own category gets a star."""
    if category not in _DRAWINGS:
        yield Icon(at, Symbol.STAR, radius, ORANGE)
        return
    scale = radius / 10
    for kind, colour, numbers in _DRAWINGS[category]:
        flat = numbers if kind == "fill" else numbers[1:]
        points = tuple((at[0] + x * scale, at[1] + y * scale) for x, y in zip(flat[::2], flat[1::2], strict=True))
        if kind == "fill":
            yield Polygon(points, colour)
        elif kind == "line":
            yield Line(points, colour, numbers[0] * scale)
        else:
            yield Disc(points[0], numbers[0] * scale, colour)
