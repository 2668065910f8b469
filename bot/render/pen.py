"""Smooth drawing: everything is drawn large and then shrunk."""

import math
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import font_source_sans_pro
from PIL import Image, ImageDraw, ImageFont

from bot.render.palette import Rgb
from bot.render.symbols import OUTLINES
from games.shapes import Point, Symbol

_FONT = Path(font_source_sans_pro.__file__).parent / "files" / "SourceSansPro-Bold.ttf"
_CAPITAL_HEIGHT = 0.65
Ink = Rgb | tuple[int, int, int, int] | int


@lru_cache(maxsize=24)
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, max(1, size), layout_engine=ImageFont.Layout.BASIC)


def baseline(size: float) -> float:
    """How far below a line's middle its baseline is, so that capitals and digits sit centred."""
    return size * _CAPITAL_HEIGHT / 2


class Pen:
    """Draws on a small transparent image whose middle is (0, 0): in colour, or as a mask in mode "L".

    A see-through ink is given already multiplied by its opacity. Pillow would otherwise multiply every pixel of the
    large image, which takes longer than drawing it.
    """

    def __init__(self, width: float, height: float, mode: str = "RGBX") -> None:
        self._half = math.ceil(width / 2) + 1, math.ceil(height / 2) + 1
        self._scale = 4 if width * height < 40_000 else 2
        self._image = Image.new(mode, (2 * self._half[0] * self._scale, 2 * self._half[1] * self._scale), 0)
        self._draw = ImageDraw.Draw(self._image)

    def finish(self) -> Image.Image:
        small = self._image.reduce(self._scale)
        return small if small.mode == "L" else Image.frombytes("RGBa", small.size, small.tobytes()).convert("RGBA")

    def disc(self, at: Point, radius: float, fill: Ink | None, edge: Ink | None = None, width: float = 0) -> None:
        self._draw.ellipse(self._bounds(at, (2 * radius, 2 * radius)), fill, edge, round(width * self._scale))

    def box(
        self, at: Point, size: Point, rounding: float, fill: Ink | None, edge: Ink | None = None, width: float = 0
    ) -> None:
        scale = self._scale
        self._draw.rounded_rectangle(self._bounds(at, size), rounding * scale, fill, edge, round(width * scale))

    def polygon(self, points: Sequence[Point], fill: Ink) -> None:
        self._draw.polygon([self._pixel(point) for point in points], fill)

    def line(self, points: Sequence[Point], width: float, fill: Ink) -> None:
        self._draw.line([self._pixel(point) for point in points], fill, round(width * self._scale))
        for point in points:
            self.disc(point, width / 2, fill)

    def symbol(self, at: Point, symbol: Symbol, radius: float, fill: Ink) -> None:
        for outline in OUTLINES[symbol]:
            self.polygon([(at[0] + x * radius, at[1] + y * radius) for x, y in outline], fill)

    def text(self, at: Point, text: str, size: float, fill: Ink, max_width: float = math.inf) -> None:
        size *= min(1, max_width / max(1, font(round(size)).getlength(text)))
        on_baseline = self._pixel((at[0], at[1] + baseline(size)))
        self._draw.text(on_baseline, text, fill, font(round(size * self._scale)), anchor="ms")

    def _pixel(self, point: Point) -> Point:
        return (point[0] + self._half[0]) * self._scale, (point[1] + self._half[1]) * self._scale

    def _bounds(self, at: Point, size: Point) -> tuple[float, float, float, float]:
        left, top = self._pixel((at[0] - size[0] / 2, at[1] - size[1] / 2))
        right, bottom = self._pixel((at[0] + size[0] / 2, at[1] + size[1] / 2))
        return left, top, max(left, right - 1), max(top, bottom - 1)
