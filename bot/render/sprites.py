"""Counters, dice and cards."""

from PIL import Image

from bot.render.palette import SHADOW, Rgb, is_light, rgb, shaded
from bot.render.pen import Pen
from games.shapes import Colour, Symbol

INK, WHITE = rgb(Colour.INK), rgb(Colour.WHITE)
SHADE = (round(INK[0] * SHADOW), round(INK[1] * SHADOW), round(INK[2] * SHADOW), round(255 * SHADOW))

_DIAGONAL, _CORNERS, _MIDDLE = ((-1, 1), (1, -1)), ((-1, 1), (1, -1), (-1, -1), (1, 1)), ((0, 0),)
PIPS = ((), _MIDDLE, _DIAGONAL, _DIAGONAL + _MIDDLE, _CORNERS, _CORNERS + _MIDDLE, (*_CORNERS, (-1, 0), (1, 0)))


def _contrast(colour: Colour) -> Rgb:
    return INK if is_light(colour) else WHITE


def piece(radius: float, colour: Colour, mark: Symbol | str) -> Image.Image:
    pen = Pen(2.3 * radius, 2.3 * radius)
    pen.disc((0, radius * 0.12), radius, SHADE)
    rim = rgb(Colour.GREY) if colour is Colour.INK else shaded(colour)
    pen.disc((0, 0), radius, rgb(colour), rim, max(2, radius * 0.08))
    if isinstance(mark, Symbol):
        pen.symbol((0, 0), mark, radius * 0.52, _contrast(colour))
    elif mark:
        pen.text((0, 0), mark, radius * 1.3, _contrast(colour), radius * 1.5)
    else:
        pen.disc((0, 0), radius * 0.62, None, rim, max(1.5, radius * 0.06))
    return pen.finish()


def die(face: int, size: float, colour: Colour) -> Image.Image:
    pen = Pen(size * 1.15, size * 1.15)
    pen.box((0, size * 0.06), (size, size), size * 0.2, SHADE)
    pen.box((0, 0), (size, size), size * 0.2, rgb(colour), shaded(colour), max(1.5, size * 0.025))
    for x, y in PIPS[face]:
        pen.disc((x * size * 0.26, y * size * 0.26), size * 0.1, _contrast(colour))
    if not face:
        pen.text((0, 0), "?", size * 0.7, shaded(colour))
    return pen.finish()


def card(width: float, dimmed: bool, face_down: bool) -> Image.Image:
    """A face is left blank."""
    size = (width, width * 1.4)
    pen = Pen(width * 1.08, width * 1.5)
    pen.box((-width * 0.02, width * 0.025), size, width * 0.09, SHADE)
    pen.box((0, 0), size, width * 0.09, rgb(Colour.SILVER) if dimmed else WHITE, rgb(Colour.GREY), 1.5)
    if face_down:
        _card_back(pen, width)
    return pen.finish()


def _card_back(pen: Pen, width: float) -> None:
    pen.box((0, 0), (width * 0.86, width * 1.26), width * 0.05, rgb(Colour.NAVY))
    for row in range(-3, 4):
        for column in range(-2, 3):
            if (row + column) % 2 == 0:
                pen.symbol((column * width * 0.15, row * width * 0.165), Symbol.DIAMOND, width * 0.1, rgb(Colour.BLUE))
    pen.disc((0, 0), width * 0.2, rgb(Colour.NAVY))
    pen.symbol((0, 0), Symbol.STAR, width * 0.16, rgb(Colour.YELLOW))
