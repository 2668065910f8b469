"""Painting one shape onto a picture."""

import math

from PIL import Image, ImageDraw

from bot.render import sprites
from bot.render.palette import INDEX
from bot.render.pen import Pen, baseline, font
from bot.render.stamps import Stamp
from games.engine.scene import Box, Card, Die, Disc, Icon, Label, Line, Piece, Point, Polygon, Shape, Symbol
from games.engine.text import Voice


def paint(image: Image.Image, shape: Shape, voice: Voice) -> None:
    match shape:
        case Box() if shape.rounding:
            _rounded_box(image, shape, shape.size, shape.rounding)
        case Box():
            _square_box(image, shape)
        case Disc():
            _rounded_box(image, shape, (2 * shape.radius, 2 * shape.radius), shape.radius)
        case Piece():
            Stamp(sprites.piece, (round(shape.radius, 1), shape.colour, shape.mark)).press(image, shape.at)
        case Card():
            Stamp(sprites.card, (shape.card, round(shape.width), shape.dimmed)).press(image, shape.at)
        case Die():
            Stamp(sprites.die, (shape.face, round(shape.size), shape.colour)).press(image, shape.at)
        case Icon():
            Stamp(_symbol, (shape.symbol, round(shape.radius, 1)), shape.colour).press(image, shape.at)
        case Label():
            words = Stamp(_lettering, (voice.say(shape.words), shape.size, shape.max_width), shape.colour)
            words.press(image, (shape.at[0] + (0.5 - shape.align) * words.sprite().width, shape.at[1]))
        case Line():
            middle, points = _centred(shape.points)
            Stamp(_stroke, (points, shape.width, shape.arrow), shape.colour).press(image, middle)
        case Polygon():
            middle, points = _centred(shape.points)
            Stamp(_polygon, (points,), shape.fill).press(image, middle)


def _square_box(image: Image.Image, box: Box) -> None:
    (x, y), (width, height) = box.at, box.size
    left, top, right, bottom = round(x - width / 2), round(y - height / 2), round(x + width / 2), round(y + height / 2)
    if right <= left or bottom <= top:
        return
    if box.fill:
        image.im.paste(INDEX[box.fill], (left, top, right, bottom))
    if box.edge:
        ImageDraw.Draw(image).rectangle(
            (left, top, right - 1, bottom - 1), None, INDEX[box.edge], round(box.edge_width)
        )


def _rounded_box(image: Image.Image, box: Box | Disc, size: Point, rounding: float) -> None:
    size, rounding = (round(size[0], 1), round(size[1], 1)), round(rounding, 1)
    if box.fill:
        # An edge covers the fill's own rim, so that no fringe shows outside it.
        inset = (size[0] - 1.5, size[1] - 1.5) if box.edge else size
        Stamp(_rounded, (inset, rounding, 0), box.fill).press(image, box.at)
    if box.edge:
        Stamp(_rounded, (size, rounding, box.edge_width), box.edge).press(image, box.at)


def _rounded(size: Point, rounding: float, edge_width: float) -> Image.Image:
    pen = Pen(*size, mode="L")
    fill, edge = (None, 255) if edge_width else (255, None)
    if size[0] == size[1] and 2 * rounding >= size[0] - 0.2:
        pen.disc((0, 0), size[0] / 2, fill, edge, edge_width)
    else:
        pen.box((0, 0), size, min(rounding, min(size) / 2 - 0.5), fill, edge, edge_width)
    return pen.finish()


def _symbol(symbol: Symbol, radius: float) -> Image.Image:
    pen = Pen(2 * radius, 2 * radius, mode="L")
    pen.symbol((0, 0), symbol, radius, 255)
    return pen.finish()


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
