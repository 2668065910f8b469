"""Sprites in no colour: outlines and letters, which take their colour when they are drawn."""

import math

from PIL import Image, ImageDraw

from bot.render.pen import Pen, baseline, font
from games.shapes import Point, Symbol


def rounded(size: Point, rounding: float, edge_width: float) -> Image.Image:
    pen = Pen(*size, mode="L")
    fill, edge = (None, 255) if edge_width else (255, None)
    if size[0] == size[1] and 2 * rounding >= size[0] - 0.2:
        pen.disc((0, 0), size[0] / 2, fill, edge, edge_width)
    else:
        pen.box((0, 0), size, min(rounding, min(size) / 2 - 0.5), fill, edge, edge_width)
    return pen.finish()


def corner(which: int, reach: int, rounding: float, edge_width: float, inset: float) -> Image.Image:
    """Corners count from the top left, row by row."""
    side = 2 * reach + 2
    pen = Pen(side, side, mode="L")
    fill, edge = (None, 255) if edge_width else (255, None)
    pen.box((0, 0), (side - 2 * inset, side - 2 * inset), rounding, fill, edge, round(edge_width))
    # A pen leaves a margin of one pixel.
    x, y = (1 + far * (side - reach) for far in (which % 2, which // 2))
    return pen.finish().crop((x, y, x + reach, y + reach))


def symbol(which: Symbol, radius: float) -> Image.Image:
    pen = Pen(2 * radius, 2 * radius, mode="L")
    pen.symbol((0, 0), which, radius, 255)
    return pen.finish()


def lettering(text: str, size: int, max_width: float) -> Image.Image:
    if (length := font(size).getlength(text)) > max_width:
        size = int(size * max_width / length)
    _, top, _, bottom = font(size).getbbox(text, anchor="ls")
    half = math.ceil(max(-top - baseline(size), bottom + baseline(size))) + 2
    mask = Image.new("L", (math.ceil(font(size).getlength(text)) + 4, 2 * half))
    ImageDraw.Draw(mask).text((2, half + baseline(size)), text, 255, font(size), anchor="ls")
    return mask


def polygon(points: tuple[Point, ...]) -> Image.Image:
    pen = Pen(*_extent(points), mode="L")
    pen.polygon(points, 255)
    return pen.finish()


def stroke(points: tuple[Point, ...], width: float, arrow: bool) -> Image.Image:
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


def _extent(points: tuple[Point, ...]) -> Point:
    return 2 * max(abs(x) for x, _ in points), 2 * max(abs(y) for _, y in points)
