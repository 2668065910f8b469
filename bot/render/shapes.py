"""Painting one shape onto a picture."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from bot.render import courts, masks, sprites
from bot.render.palette import INDEX, Pixels
from bot.render.stamps import Stamps
from games.shapes import Box, Card, Colour, Die, Disc, Icon, Label, Line, Piece, Point, Polygon, Shape, Symbol

_STRAIGHT_RUN = 50
"""A rounded box with straight sides this long is drawn as corners and bars."""
SUITS = {
    "S": (Symbol.SPADE, Colour.INK),
    "C": (Symbol.CLUB, Colour.INK),
    "H": (Symbol.HEART, Colour.RED),
    "D": (Symbol.DIAMOND, Colour.RED),
}
_JOKER = Symbol.STAR, Colour.PURPLE
_stamp = Stamps(megabytes=16)
"""With much less room than this, dice and counters are evicted and drawn again and again."""
_outline = Stamps(megabytes=6)
"""A separate cache, so that lines that are drawn once do not push out counters and dice, which are slow to draw."""


def paint(picture: Pixels, shape: Shape) -> None:
    _PAINTERS[type(shape)](picture, shape)


def _box(picture: Pixels, box: Box) -> None:
    if not box.rounding:
        _square_box(picture, box)
    elif min(box.size) > 2 * box.rounding + _STRAIGHT_RUN:
        _large_rounded_box(picture, box)
    else:
        _rounded_box(picture, box, (_tenths(box.size[0]), _tenths(box.size[1])), _tenths(box.rounding))


def _disc(picture: Pixels, disc: Disc) -> None:
    across = _tenths(2 * disc.radius)
    _rounded_box(picture, disc, (across, across), across / 2)


def _piece(picture: Pixels, piece: Piece) -> None:
    _stamp(sprites.piece, _tenths(piece.radius), piece.colour, piece.mark).draw(picture, piece.at)


def _die(picture: Pixels, die: Die) -> None:
    _stamp(sprites.die, die.face, round(die.size), die.colour).draw(picture, die.at)


def _icon(picture: Pixels, icon: Icon) -> None:
    _stamp(masks.symbol, icon.symbol, _tenths(icon.radius)).draw(picture, icon.at, icon.colour)


def _label(picture: Pixels, label: Label) -> None:
    words = _stamp(masks.lettering, label.words, label.size, label.max_width)
    words.draw(picture, (label.at[0] + (0.5 - label.align) * words.width, label.at[1]), label.colour)


def _line(picture: Pixels, line: Line) -> None:
    middle, points = _centred(line.points)
    _outline(masks.stroke, points, line.width, line.arrow).draw(picture, middle, line.colour)


def _filled_polygon(picture: Pixels, polygon: Polygon) -> None:
    middle, points = _centred(polygon.points)
    _outline(masks.polygon, points).draw(picture, middle, polygon.fill)


def _card(picture: Pixels, card: Card) -> None:
    """A card is drawn from parts that all cards share, since whole cards in every size would overflow the cache."""
    (x, y), width = map(round, card.at), round(card.width)
    _stamp(sprites.card, width, card.dimmed, card.card == "??").draw(picture, (x, y))
    if card.card == "??":
        return
    rank, (suit, ink) = ("JK", _JOKER) if card.card == "JK" else (card.card[:-1], SUITS[card.card[-1]])
    # The index keeps to the left edge, which is all that shows in a fan.
    index = _stamp(masks.lettering, rank, round(width * 0.47), width * 0.4)
    index.draw(picture, (x - width * 0.27, y - width * 0.47), ink)
    _stamp(masks.symbol, suit, width * 0.155).draw(picture, (x - width * 0.27, y - width * 0.1), ink)
    if rank in courts.FIGURES:
        _stamp(courts.figure, rank, ink, width).draw(picture, (x, y))
        chest = x + width * courts.CHEST[0], y + width * courts.CHEST[1]
        _stamp(masks.symbol, suit, width * 0.16).draw(picture, chest, Colour.WHITE)
    else:
        _stamp(masks.symbol, suit, width * 0.26).draw(picture, (x + width * 0.17, y + width * 0.35), ink)


_PAINTERS: dict[type[Shape], Callable[[Pixels, Any], None]] = {
    Box: _box,
    Card: _card,
    Die: _die,
    Disc: _disc,
    Icon: _icon,
    Label: _label,
    Line: _line,
    Piece: _piece,
    Polygon: _filled_polygon,
}


def _tenths(length: float) -> float:
    """Round to a tenth of a pixel, so that nearly equal shapes share a stamp. `round(length, 1)` is far slower."""
    return round(length * 10) / 10


def _square_box(picture: Pixels, box: Box) -> None:
    left, top, right, bottom = _bounds(box)
    if right <= left or bottom <= top:
        return
    if box.fill:
        _fill(picture, box.fill, left, top, right, bottom)
    if box.edge:
        _sides(picture, box, box.edge, reach=0)


def _large_rounded_box(picture: Pixels, box: Box) -> None:
    """Only its corners need blending, and they are the same for boxes of every size."""
    left, top, right, bottom = _bounds(box)
    rounding = _tenths(box.rounding)
    reach = math.ceil(max(rounding, box.edge_width))
    for corner, x in enumerate((left, right - reach) * 2):
        middle = x + reach // 2, (top if corner < 2 else bottom - reach) + reach // 2
        if box.fill:
            _stamp(masks.corner, corner, reach, rounding, 0, 0.75 if box.edge else 0).draw(picture, middle, box.fill)
        if box.edge:
            _stamp(masks.corner, corner, reach, rounding, box.edge_width, 0).draw(picture, middle, box.edge)
    if box.fill:
        _fill(picture, box.fill, left + reach, top, right - reach, bottom)
        _fill(picture, box.fill, left, top + reach, right, bottom - reach)
    if box.edge:
        _sides(picture, box, box.edge, reach)


def _sides(picture: Pixels, box: Box, colour: Colour, reach: int) -> None:
    """A box's edge, but for this much at each corner."""
    (left, top, right, bottom), width = _bounds(box), round(box.edge_width)
    for x, y in ((left, top), (right - width, bottom - width)):
        _fill(picture, colour, left + reach, y, right - reach, y + width)
        _fill(picture, colour, x, top + reach, x + width, bottom - reach)


def _fill(picture: Pixels, colour: Colour, left: int, top: int, right: int, bottom: int) -> None:
    picture[max(0, top) : max(0, bottom), max(0, left) : max(0, right)] = INDEX[colour]


def _bounds(box: Box) -> tuple[int, int, int, int]:
    (x, y), (width, height) = box.at, box.size
    return round(x - width / 2), round(y - height / 2), round(x + width / 2), round(y + height / 2)


def _rounded_box(picture: Pixels, box: Box | Disc, size: Point, rounding: float) -> None:
    if box.fill:
        # An edge covers the fill's own rim, so that no fringe shows outside it.
        inset = (size[0] - 1.5, size[1] - 1.5) if box.edge else size
        _stamp(masks.rounded, inset, rounding, 0).draw(picture, box.at, box.fill)
    if box.edge:
        _stamp(masks.rounded, size, rounding, box.edge_width).draw(picture, box.at, box.edge)


@lru_cache(maxsize=256)
def _centred(points: tuple[Point, ...]) -> tuple[Point, tuple[Point, ...]]:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    middle_x, middle_y = round((min(xs) + max(xs)) / 2), round((min(ys) + max(ys)) / 2)
    return (middle_x, middle_y), tuple((_tenths(x - middle_x), _tenths(y - middle_y)) for x, y in points)
