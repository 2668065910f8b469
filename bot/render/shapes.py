"""Painting one shape onto a picture."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.render import sprites
from bot.render.palette import rgb
from bot.render.pen import Pen, baseline, font
from games.engine.scene import Box, Card, Colour, Die, Disc, Icon, Label, Line, Piece, Point, Polygon, Shape, Symbol
from games.engine.text import Voice

_LARGEST_KEPT = 60_000
"""Masks of more pixels than this are rare and heavy, so they are not kept."""


def paint(image: Image.Image, shape: Shape, voice: Voice) -> None:
    match shape:
        case Piece():
            _place(image, sprites.piece(round(shape.radius, 1), shape.colour, shape.mark), shape.at)
        case Card():
            _place(image, sprites.card(shape.card, round(shape.width), shape.dimmed), shape.at)
        case Die():
            _place(image, sprites.die(shape.face, round(shape.size), shape.colour), shape.at)
        case Icon():
            _stamp(image, _symbol(shape.symbol, round(shape.radius, 1)), shape.at, shape.colour)
        case Disc():
            size = (2 * shape.radius, 2 * shape.radius)
            _box(image, Box(shape.at, size, shape.fill, shape.edge, shape.edge_width, shape.radius))
        case Box():
            _box(image, shape)
        case Label():
            mask = _lettering(voice.say(shape.words), shape.size, shape.max_width)
            _stamp(image, mask, (shape.at[0] + (0.5 - shape.align) * mask.width, shape.at[1]), shape.colour)
        case Line():
            middle, points = _centred(shape.points)
            draw = _stroke if _area(points) < _LARGEST_KEPT else _stroke.__wrapped__
            _stamp(image, draw(points, shape.width, shape.arrow), middle, shape.colour)
        case Polygon():
            middle, points = _centred(shape.points)
            fill = _polygon if _area(points) < _LARGEST_KEPT else _polygon.__wrapped__
            _stamp(image, fill(points), middle, shape.fill)


def _corner(sprite: Image.Image, at: Point) -> tuple[int, int]:
    return math.floor(at[0] + 0.5) - sprite.width // 2, math.floor(at[1] + 0.5) - sprite.height // 2


def _place(image: Image.Image, sprite: Image.Image, at: Point) -> None:
    image.paste(sprite, _corner(sprite, at), sprite)


def _stamp(image: Image.Image, mask: Image.Image, at: Point, colour: Colour) -> None:
    image.paste(rgb(colour), _corner(mask, at), mask)


def _box(image: Image.Image, box: Box) -> None:
    (x, y), (width, height) = box.at, box.size
    if not box.rounding:
        bounds = round(x - width / 2), round(y - height / 2), round(x + width / 2) - 1, round(y + height / 2) - 1
        if bounds[2] >= bounds[0] and bounds[3] >= bounds[1]:
            fill, edge = box.fill and rgb(box.fill), box.edge and rgb(box.edge)
            ImageDraw.Draw(image).rectangle(bounds, fill, edge, round(box.edge_width))
        return
    draw = _rounded if width * height < _LARGEST_KEPT else _large_rounded
    size = round(width, 1), round(height, 1)
    if box.fill:
        # An edge covers the fill's own rim, so that no fringe shows outside it.
        inset = (size[0] - 1.5, size[1] - 1.5) if box.edge else size
        _stamp(image, draw(inset, round(box.rounding, 1), 0), box.at, box.fill)
    if box.edge:
        _stamp(image, draw(size, round(box.rounding, 1), box.edge_width), box.at, box.edge)


@lru_cache(maxsize=512)
def _rounded(size: Point, rounding: float, edge_width: float) -> Image.Image:
    pen = Pen(*size, mode="L")
    fill, edge = (None, 255) if edge_width else (255, None)
    if size[0] == size[1] and 2 * rounding >= size[0] - 0.2:
        pen.disc((0, 0), size[0] / 2, fill, edge, edge_width)
    else:
        pen.box((0, 0), size, min(rounding, min(size) / 2 - 0.5), fill, edge, edge_width)
    return pen.finish()


_large_rounded = lru_cache(maxsize=16)(_rounded.__wrapped__)


@lru_cache(maxsize=128)
def _symbol(symbol: Symbol, radius: float) -> Image.Image:
    pen = Pen(2 * radius, 2 * radius, mode="L")
    pen.symbol((0, 0), symbol, radius, 255)
    return pen.finish()


@lru_cache(maxsize=2048)
def _lettering(text: str, size: int, max_width: float) -> Image.Image:
    if (length := font(size).getlength(text)) > max_width:
        size = int(size * max_width / length)
    mask = Image.new("L", (math.ceil(font(size).getlength(text)) + 4, 2 * size))
    ImageDraw.Draw(mask).text((2, size + baseline(size)), text, 255, font(size), anchor="ls")
    return mask


def _centred(points: tuple[Point, ...]) -> tuple[Point, tuple[Point, ...]]:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    middle_x, middle_y = round((min(xs) + max(xs)) / 2), round((min(ys) + max(ys)) / 2)
    return (middle_x, middle_y), tuple((round(x - middle_x, 1), round(y - middle_y, 1)) for x, y in points)


def _extent(points: tuple[Point, ...]) -> Point:
    return 2 * max(abs(x) for x, _ in points), 2 * max(abs(y) for _, y in points)


def _area(points: tuple[Point, ...]) -> float:
    return math.prod(_extent(points))


@lru_cache(maxsize=256)
def _polygon(points: tuple[Point, ...]) -> Image.Image:
    pen = Pen(*_extent(points), mode="L")
    pen.polygon(points, 255)
    return pen.finish()


@lru_cache(maxsize=256)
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
