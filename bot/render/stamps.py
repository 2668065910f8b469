"""Laying smooth-edged sprites on a picture that stays in the palette.

Blending in true colour and getting back to the palette is slow. So a sprite's solid part is copied, and each pixel of
its rim is looked up in a table of all blends.
"""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache

import numpy as np
from PIL import Image

from bot.render.keeping import Album
from bot.render.palette import INDEX, OPAQUE, PALETTE_SIZE, Pixels, blends, to_palette
from games.engine.scene import Colour, Point

_OPACITY = np.array([round(alpha * OPAQUE / 255) for alpha in range(256)], np.uint8).tobytes()
_OVERHEAD = 1000
"""Roughly what a stamp and its key take besides their pixels."""
_SMALL = 64 * 64
_SPARSE = 8
"""With less than an eighth of its box solid, as a long line has, a sprite is all rim."""


class Stamp:
    """Made from a picture with transparency, or from a mask, which takes its colour when it is pressed."""

    __slots__ = ("_height", "_inks", "_rim", "_rim_blends", "_solid", "nbytes", "width")

    def __init__(self, sprite: Image.Image) -> None:
        self.width, self._height = sprite.size
        is_mask = sprite.mode == "L"
        alpha = (sprite if is_mask else sprite.getchannel("A")).tobytes()
        opacity = np.frombuffer(alpha.translate(_OPACITY), np.uint8)
        solid, seen = opacity == OPAQUE, opacity > 0
        self._solid = solid if np.count_nonzero(solid) * _SPARSE > solid.size else None
        self._inks = None if is_mask else to_palette(sprite).ravel()
        self._rim = np.flatnonzero(seen if self._solid is None else seen ^ solid).astype(np.int32)
        self._rim_blends = opacity[self._rim] * np.uint16(PALETTE_SIZE)
        """Where each pixel's row of blends starts in the table."""
        if self._inks is not None:
            self._rim_blends = self._rim_blends + self._inks[self._rim] * np.int32(blends()[0].size)
        parts = self._solid, self._inks, self._rim, self._rim_blends
        self.nbytes = _OVERHEAD + sum(part.nbytes for part in parts if part is not None)

    def press(self, picture: Pixels, at: Point, colour: Colour | None = None) -> None:
        width, height = self.width, self._height
        left, top = math.floor(at[0] + 0.5) - width // 2, math.floor(at[1] + 0.5) - height // 2
        under = picture[max(0, top) : max(0, top + height), max(0, left) : max(0, left + width)]
        if under.shape == (height, width):
            is_small = under.size <= _SMALL
            under[:] = _pressed(self, colour, under.tobytes()) if is_small else self._laid_on(under.copy(), colour)
        elif under.size:
            # It hangs over the picture's edge.
            patch = np.zeros((height, width), np.uint8)
            inside = patch[max(0, -top) :, max(0, -left) :][: under.shape[0], : under.shape[1]]
            inside[:] = under
            self._laid_on(patch, colour)
            under[:] = inside

    def _laid_on(self, patch: Pixels, colour: Colour | None) -> Pixels:
        pixels, table = patch.ravel(), blends()[INDEX[colour]] if colour else blends()
        if self._solid is not None:
            ink = INDEX[colour] if colour else self._inks
            assert ink is not None, "a mask needs a colour"
            np.copyto(pixels, ink, where=self._solid)
        rim = self._rim.astype(np.intp)
        pixels[rim] = table.take(self._rim_blends + pixels.take(rim))
        return patch


@lru_cache(maxsize=768)
def _pressed(stamp: Stamp, colour: Colour | None, ground: bytes) -> Pixels:
    """A small sprite mostly lands on a ground that it has met before, and looking that up beats blending."""
    return stamp._laid_on(np.frombuffer(ground, np.uint8).reshape(-1, stamp.width).copy(), colour)


class Stamps:
    """Gives the stamp of the sprite that `make` draws from some arguments, and keeps it for next time."""

    def __init__(self, megabytes: float) -> None:
        self._album: Album[Stamp] = Album(megabytes)

    def __call__(self, make: Callable[..., Image.Image], *arguments: Hashable) -> Stamp:
        key = make, arguments
        return self._album.find(key) or self._album.add(key, Stamp(make(*arguments)))
