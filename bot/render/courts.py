"""The jack, queen, king and joker as busts. At 30 px wide they are told apart by hat, hair and beard.

Lengths are in hundredths of a card's width, from the middle of the face, with y running down.
"""

import math
from collections.abc import Callable

from PIL import Image

from bot.render.palette import rgb, shaded
from bot.render.pen import Pen
from games.shapes import Colour, Point

CHEST = (0.15, 0.455)
"""Where the suit goes, in card widths from the card's middle."""
_FACE = (17, -9)
_SKIN, _GOLD = Colour.PALE_ORANGE, Colour.YELLOW
_OUTLINE = 1.3


class _Bust:
    """Draws outlined parts of a figure on a card of this width."""

    def __init__(self, width: float) -> None:
        self.pen = Pen(width, width * 1.4)
        self._unit = width / 100

    def shape(self, colour: Colour, *points: Point) -> None:
        outline = [self._place(point) for point in points]
        self.pen.line([*outline, outline[0]], 2 * _OUTLINE * self._unit, shaded(colour))
        self.pen.polygon(outline, rgb(colour))

    def mirrored(self, colour: Colour, *right_half: Point) -> None:
        self.shape(colour, *right_half, *((-x, y) for x, y in reversed(right_half)))

    def ball(self, colour: Colour, at: Point, radius: float) -> None:
        self.pen.disc(self._place(at), (radius + _OUTLINE) * self._unit, shaded(colour))
        self.dot(colour, at, radius)

    def dot(self, colour: Colour, at: Point, radius: float) -> None:
        self.pen.disc(self._place(at), radius * self._unit, rgb(colour))

    def stroke(self, colour: Colour, width: float, *points: Point) -> None:
        self.pen.line([self._place(point) for point in points], width * self._unit, rgb(colour))

    def robe(self, colour: Colour, trim: Colour) -> None:
        self.shape(colour, (-48, 73), (-45, 48), (-36, 33), (-14, 22), (12, 22), (23, 28), (27, 38), (27, 70), (24, 73))
        self.stroke(trim, 4, (-27, 31), (-32, 50), (-33, 71))

    def face(self) -> None:
        self.ball(_SKIN, (0, 0), 16)
        for side in (-1, 1):
            self.dot(Colour.PALE_RED, (side * 10, 6), 3.6)
            self.dot(Colour.INK, (side * 6.5, -1), 2.3)

    def smile(self, colour: Colour) -> None:
        self.stroke(colour, 2.2, *_arc((0, 4), 6.5, 40, 140))

    def _place(self, point: Point) -> Point:
        return (_FACE[0] + point[0]) * self._unit, (_FACE[1] + point[1]) * self._unit


def figure(rank: str, ink: Colour, width: float) -> Image.Image:
    """The figure alone, dressed in its suit's colour. It keeps clear of the index, and leaves its chest bare."""
    bust = _Bust(width)
    FIGURES[rank](bust, Colour.NAVY if ink is Colour.INK else ink)
    return bust.pen.finish()


def _arc(middle: Point, radius: float, start: int, end: int) -> list[Point]:
    angles = map(math.radians, range(start, end + 1, 10))
    return [(middle[0] + radius * math.cos(angle), middle[1] + radius * math.sin(angle)) for angle in angles]


def _king(bust: _Bust, cloth: Colour) -> None:
    bust.robe(cloth, _GOLD)
    bust.shape(Colour.WHITE, (-36, 32), (-16, 17), (16, 17), (26, 30), (20, 35), (-2, 31), (-28, 38))
    for spot in ((-26, 31), (-18, 26), (19, 28)):
        bust.dot(Colour.INK, spot, 1.6)
    bust.mirrored(Colour.SILVER, (17, -14), (21, -2), (22, 12), (14, 16))
    bust.face()
    bust.mirrored(Colour.SILVER, (0, 5), (6, 4), (11, 7), (17, 3), (16, 16), (10, 27), (0, 35))
    bust.stroke(Colour.WALNUT, 2.2, (-3.5, 12), (3.5, 12))
    bust.shape(cloth, *_arc((0, -22), 16, 180, 360))
    bust.mirrored(_GOLD, (0, -42), (8, -25), (21, -37), (17, -11))
    for tip in ((-20, -38), (0, -44), (20, -38)):
        bust.ball(_GOLD, tip, 2.8)
    for x in (-10, 0, 10):
        bust.dot(cloth, (x, -17), 2.7)


def _queen(bust: _Bust, cloth: Colour) -> None:
    hair = Colour.WALNUT if cloth is Colour.RED else Colour.ORANGE
    bust.robe(cloth, Colour.WHITE)
    bust.shape(hair, *_arc((0, -3), 20, 180, 360), (22, 12), (26, 26), (20, 34), (-20, 36), (-27, 28), (-22, 12))
    bust.mirrored(_SKIN, (5, 12), (6, 21), (13, 25), (9, 32), (0, 35))
    for pearl in _arc((0, 19), 10, 30, 150)[::3]:
        bust.dot(Colour.WHITE, pearl, 2.3)
    bust.face()
    for side in (-1, 1):
        parting = ((0, -19), (0, -13), (8, -8), (15, -5), (18, 2), (18, -10), (10, -18))
        bust.shape(hair, *((side * x, y) for x, y in parting))
        bust.stroke(Colour.INK, 1.3, (side * 7, -1), (side * 10.5, -3))
    bust.mirrored(Colour.RED, (0, 8.5), (2, 8), (3.5, 9), (0, 10.5))
    bust.mirrored(_GOLD, (0, -37), (6, -27), (14, -32), (11, -20), (0, -22))
    for tip in ((-14, -34), (0, -39), (14, -34)):
        bust.ball(Colour.WHITE, tip, 2.4)


def _jack(bust: _Bust, cloth: Colour) -> None:
    bust.robe(cloth, Colour.PALE_GREEN)
    bust.mirrored(Colour.BROWN, (17, -14), (20, -2), (20, 10), (12, 12))
    bust.mirrored(Colour.WHITE, (9, 14), (18, 25), (9, 32), (0, 23))
    bust.face()
    bust.smile(Colour.WALNUT)
    bust.shape(Colour.GREEN, (2, -24), (2, -37), (10, -47), (25, -52), (23, -40), (15, -30))
    bust.stroke(Colour.PALE_GREEN, 1.5, (6, -27), (11, -38), (21, -48))
    bust.shape(cloth, (-17, -9), (-23, -15), (-21, -23), (-9, -29), (8, -29), (21, -24), (24, -18), (17, -13))
    bust.stroke(_GOLD, 4.5, (-16, -10), (16, -14))


def _joker(bust: _Bust, cloth: Colour) -> None:
    bust.robe(cloth, Colour.GREEN)
    bust.mirrored(_GOLD, (12, 14), (24, 29), (12, 26), (9, 35), (0, 27))
    bust.face()
    bust.smile(Colour.RED)
    bust.dot(Colour.RED, (0, 3.5), 3)
    bust.shape(Colour.RED, (-9, -13), (-6, -32), (1, -45), (7, -32), (9, -13))
    for side, colour in ((-1, Colour.GREEN), (1, cloth)):
        horn = ((0, -12), (7, -26), (16, -33), (23, -29), (16, -23), (16, -9))
        bust.shape(colour, *((side * x, y) for x, y in horn))
        bust.ball(_GOLD, (side * 22, -25), 3)
    bust.ball(_GOLD, (1, -47), 3)
    bust.stroke(_GOLD, 4, (-15, -10), (0, -13), (15, -10))


FIGURES: dict[str, Callable[[_Bust, Colour], None]] = {"J": _jack, "Q": _queen, "K": _king, "JK": _joker}
