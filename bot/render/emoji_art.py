"""Cards, dice and pieces as emojis. Discord shows them at 22 px, so they fill the square and have little detail."""

import io
from collections.abc import Callable
from functools import partial

from PIL import Image

from bot.render import sprites
from bot.render.emoji_set import CARD_BACK, CARDS, DICE, JOKER, PIECES
from bot.render.palette import rgb, shaded
from bot.render.pen import Pen
from bot.render.shapes import SUITS
from games.shapes import Colour, Symbol

SIDE = 128
_CARD_SIZE, _CARD_ROUNDING = (112, 128), 16
_EDGE = 6
"""One pixel at 22 px. It keeps white things visible on the light theme, and black ones on the dark."""


def emoji_png(name: str) -> bytes:
    drawn = _DRAWINGS[name]()
    left, top = (drawn.width - SIDE) // 2, (drawn.height - SIDE) // 2
    file = io.BytesIO()
    drawn.crop((left, top, left + SIDE, top + SIDE)).save(file, "PNG")
    return file.getvalue()


def _blank_card() -> Pen:
    pen = Pen(SIDE, SIDE)
    pen.box((0, 0), _CARD_SIZE, _CARD_ROUNDING, sprites.WHITE, rgb(Colour.GREY), _EDGE)
    return pen


def _card(rank: str, suit: Symbol, ink: Colour) -> Image.Image:
    pen, is_wide = _blank_card(), len(rank) > 1
    pen.text((-6 if is_wide else -22, -28), rank, 74, rgb(ink), 78)
    pen.symbol((19, 28), suit, 29, rgb(ink))
    return pen.finish()


def _card_back() -> Image.Image:
    pen = _blank_card()
    pen.box((0, 0), (88, 104), 8, rgb(Colour.NAVY))
    pen.symbol((0, 0), Symbol.STAR, 32, rgb(Colour.YELLOW))
    return pen.finish()


def _die(face: int) -> Image.Image:
    pen = Pen(SIDE, SIDE)
    pen.box((0, 0), (122, 122), 26, sprites.WHITE, rgb(Colour.GREY), _EDGE)
    for x, y in sprites.PIPS[face]:
        pen.disc((x * 31, y * 32), 13, sprites.INK)
    return pen.finish()


def _piece(colour: Colour) -> Image.Image:
    """Black is the colour of the dark theme, and white of the light one, so these two get a bold rim."""
    pen, bold = Pen(SIDE, SIDE), {Colour.INK: Colour.SILVER, Colour.WHITE: Colour.SLATE}.get(colour)
    rim = rgb(bold) if bold else shaded(colour)
    pen.disc((0, 0), 62, rgb(colour), rim, 2 * _EDGE + 1 if bold else _EDGE + 2)
    pen.disc((0, 0), 32 if bold else 36, None, rgb(Colour.GREY) if bold else rim, _EDGE)
    return pen.finish()


_DRAWINGS: dict[str, Callable[[], Image.Image]] = {
    **{name: partial(_card, card[:-1], *SUITS[card[-1]]) for card, name in CARDS.items()},
    JOKER: partial(_card, "JK", Symbol.STAR, Colour.PURPLE),
    CARD_BACK: _card_back,
    **{name: partial(_die, face) for face, name in DICE.items()},
    **{name: partial(_piece, colour) for colour, name in PIECES.items()},
}
