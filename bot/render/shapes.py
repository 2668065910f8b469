"""Painting one shape onto a picture."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.render import sprites
from bot.render.palette import INDEX, Pixels
from bot.render.pen import Pen, baseline, font
from bot.render.stamps import Stamps
from games.engine.scene import Box, Card, Colour, Die, Disc, Icon, Label, Line, Piece, Point, Polygon, Shape, Symbol
from games.engine.text import Voice

_STRAIGHT_RUN = 50
"""A rounded box with straight sides this long is drawn as corners and bars."""
_SUITS = {
    "S": (Symbol.SPADE, Colour.INK),
    "C": (Symbol.CLUB, Colour.INK),
    "H": (Symbol.HEART, Colour.RED),
    "D": (Symbol.DIAMOND, Colour.RED),
}
_JOKER = Symbol.STAR, Colour.PURPLE
_COURT_CRESTS = {"J": Symbol.TRIANGLE, "Q": Symbol.STAR, "K": Symbol.CROWN}
_stamp = Stamps(megabytes=16)
_outline = Stamps(megabytes=6)
"""Apart, so that lines that are drawn once do not push out counters and dice, which are slow to draw."""


def paint(picture: Pixels, shape: Shape, voice: Voice) -> None:
    match shape:
        case Box() if shape.rounding and min(shape.size) > 2 * shape.rounding + _STRAIGHT_RUN:
            _large_rounded_box(picture, shape)
        case Box() if shape.rounding:
            _rounded_box(picture, shape, shape.size, shape.rounding)
        case Box():
            _square_box(picture, shape)
        case Disc():
            _rounded_box(picture, shape, (2 * shape.radius, 2 * shape.radius), shape.radius)
        case Piece():
            _stamp(sprites.piece, round(shape.radius, 1), shape.colour, shape.mark).press(picture, shape.at)
        case Card():
            _card(picture, shape)
        case Die():
            _stamp(sprites.die, shape.face, round(shape.size), shape.colour).press(picture, shape.at)
        case Icon():
            _stamp(_symbol, shape.symbol, round(shape.radius, 1)).press(picture, shape.at, shape.colour)
        case Label():
            words = _stamp(_lettering, voice.say(shape.words), shape.size, shape.max_width)
            words.press(picture, (shape.at[0] + (0.5 - shape.align) * words.width, shape.at[1]), shape.colour)
        case Line():
            middle, points = _centred(shape.points)
            _outline(_stroke, points, shape.width, shape.arrow).press(picture, middle, shape.colour)
        case Polygon():
            middle, points = _centred(shape.points)
            _outline(_polygon, points).press(picture, middle, shape.fill)


def _card(picture: Pixels, card: Card) -> None:
    """In parts, which all cards share: whole ones in every size would not fit in memory."""
    (x, y), width = map(round, card.at), round(card.width)
    _stamp(sprites.card, width, card.dimmed, card.card == "??").press(picture, (x, y))
    if card.card == "??":
        return
    rank, (suit, ink) = ("JK", _JOKER) if card.card == "JK" else (card.card[:-1], _SUITS[card.card[-1]])
    # The index keeps to the left edge, which is all that shows in a fan.
    _stamp(_lettering, rank, round(width * 0.47), width * 0.4).press(picture, (x - width * 0.27, y - width * 0.47), ink)
    _stamp(_symbol, suit, width * 0.155).press(picture, (x - width * 0.27, y - width * 0.1), ink)
    _stamp(_symbol, suit, width * 0.26).press(picture, (x + width * 0.17, y + width * 0.35), ink)
    if crest := _COURT_CRESTS.get(rank):
        _stamp(_symbol, crest, width * 0.17).press(picture, (x + width * 0.17, y - width * 0.09), Colour.TRAIL)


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
    rounding = round(box.rounding, 1)
    reach = math.ceil(max(rounding, box.edge_width))
    for corner, x in enumerate((left, right - reach) * 2):
        middle = x + reach // 2, (top if corner < 2 else bottom - reach) + reach // 2
        if box.fill:
            _stamp(_corner, corner, reach, rounding, 0, 0.75 if box.edge else 0).press(picture, middle, box.fill)
        if box.edge:
            _stamp(_corner, corner, reach, rounding, box.edge_width, 0).press(picture, middle, box.edge)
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
    size, rounding = (round(size[0], 1), round(size[1], 1)), round(rounding, 1)
    if box.fill:
        # An edge covers the fill's own rim, so that no fringe shows outside it.
        inset = (size[0] - 1.5, size[1] - 1.5) if box.edge else size
        _stamp(_rounded, inset, rounding, 0).press(picture, box.at, box.fill)
    if box.edge:
        _stamp(_rounded, size, rounding, box.edge_width).press(picture, box.at, box.edge)


def _rounded(size: Point, rounding: float, edge_width: float) -> Image.Image:
    pen = Pen(*size, mode="L")
    fill, edge = (None, 255) if edge_width else (255, None)
    if size[0] == size[1] and 2 * rounding >= size[0] - 0.2:
        pen.disc((0, 0), size[0] / 2, fill, edge, edge_width)
    else:
        pen.box((0, 0), size, min(rounding, min(size) / 2 - 0.5), fill, edge, edge_width)
    return pen.finish()


def _corner(corner: int, reach: int, rounding: float, edge_width: float, inset: float) -> Image.Image:
    """Corners count from the top left, row by row."""
    side = 2 * reach + 2
    pen = Pen(side, side, mode="L")
    fill, edge = (None, 255) if edge_width else (255, None)
    pen.box((0, 0), (side - 2 * inset, side - 2 * inset), rounding, fill, edge, round(edge_width))
    # A pen leaves a margin of one pixel.
    x, y = (1 + far * (side - reach) for far in (corner % 2, corner // 2))
    return pen.finish().crop((x, y, x + reach, y + reach))


def _symbol(symbol: Symbol, radius: float) -> Image.Image:
    pen = Pen(2 * radius, 2 * radius, mode="L")
    pen.symbol((0, 0), symbol, radius, 255)
    return pen.finish()


def _lettering(text: str, size: int, max_width: float) -> Image.Image:
    if (length := font(size).getlength(text)) > max_width:
        size = int(size * max_width / length)
    _, top, _, bottom = font(size).getbbox(text, anchor="ls")
    half = math.ceil(max(-top - baseline(size), bottom + baseline(size))) + 2
    mask = Image.new("L", (math.ceil(font(size).getlength(text)) + 4, 2 * half))
    ImageDraw.Draw(mask).text((2, half + baseline(size)), text, 255, font(size), anchor="ls")
    return mask


@lru_cache(maxsize=1024)
def _centred(points: tuple[Point, ...]) -> tuple[Point, tuple[Point, ...]]:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    middle_x, middle_y = round((min(xs) + max(xs)) / 2), round((min(ys) + max(ys)) / 2)
    return (middle_x, middle_y), tuple((round(x - middle_x, 1), round(y - middle_y, 1)) for x, y in points)


def _extent(points: tuple[Point, ...]) -> Point:
    return 2 * max(abs(x) for x, _ in points), 2 * max(abs(y) for _, y in points)


def _polygon(points: tuple[Point, ...]) -> Image.Image:
    pen = Pen(*_extent(points), mode="L")
    pen.polygon(points, 255)
    return pen.finish()


def _stroke(points: tuple[Point, ...], width: float, arrow: bool) -> Image.Image:
    extent, room = _extent(points), width * (5 if arrow else 1)
    pen = Pen(extent[0] + room, extent[1] + room, mode="L")
    if arrow and len(points) > 1:
        (from_x, from_y), (x, y) = points[-2:]
        angle = math.atan2(y - from_y, x - from_x)
        along, across = width * math.cos(angle), width * math.sin(angle)
        neck = x - 2.6 * along, y - 2.6 * across
        wings = [(neck[0] - side * across, neck[1] + side * along) for side in (1.6, -1.6)]
        pen.polygon([(x, y), *wings], 255)
        points = (*points[:-1], neck)
    pen.line(points, width, 255)
    return pen.finish()
