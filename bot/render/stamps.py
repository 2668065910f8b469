"""Laying smooth-edged sprites on a picture that stays in the palette.

Blending in true colour and getting back to the palette is slow. So a sprite's solid part is copied, and each pixel of
its rim is looked up in a table of all blends.

Cached data is held as bytes and not as arrays. Each NumPy array makes a small allocation for its shape, and thousands
of those, coming and going, would fragment the C heap.
"""

import math
from collections.abc import Callable, Hashable
from itertools import count

import numpy as np
from PIL import Image
from xxhash import xxh3_128_digest

from bot.render.cache import SizedCache
from bot.render.palette import INDEX, OPAQUE, PALETTE_SIZE, Pixels, blends, to_palette
from games.shapes import Colour, Point

_OPACITY = np.array([round(alpha * OPAQUE / 255) for alpha in range(256)], np.uint8)
_FAINTEST, _SOLID = (int(np.argmax(opacity <= _OPACITY)) for opacity in (1, OPAQUE))
_OVERHEAD = 300
"""Roughly what a stamp takes besides its pixels."""
_SPARSE = 8
"""With less than an eighth of its box solid, as a long line has, a sprite is all rim."""
_LARGEST_CACHED = 120 * 120
_blended: SizedCache[bytes] = SizedCache(megabytes=7)
"""Small sprites as blended with their backgrounds. Most land on the same one again, and a lookup beats blending."""
_numbers = count()


class Stamp:
    """A sprite prepared for quick drawing: from a picture with transparency, or a mask that is coloured when drawn."""

    __slots__ = ("_blend_type", "_height", "_inks", "_number", "_rim", "_rim_blends", "_solid", "nbytes", "width")

    def __init__(self, sprite: Image.Image) -> None:
        self.width, self._height = sprite.size
        self._number = next(_numbers)
        is_mask = sprite.mode == "L"
        alpha = np.frombuffer((sprite if is_mask else sprite.getchannel("A")).tobytes(), np.uint8)
        solid, seen = alpha >= _SOLID, alpha >= _FAINTEST
        self._solid = np.packbits(solid).tobytes() if np.count_nonzero(solid) * _SPARSE > solid.size else b""
        self._inks = b"" if is_mask else to_palette(sprite).tobytes()
        rim = np.flatnonzero(seen ^ solid if self._solid else seen)
        self._rim = rim.astype(np.int32).tobytes()
        rim_blends = _OPACITY.take(alpha.take(rim)) * np.uint16(PALETTE_SIZE)
        if self._inks:
            rim_blends = rim_blends + np.frombuffer(self._inks, np.uint8).take(rim) * np.int32(blends()[0].size)
        self._rim_blends, self._blend_type = rim_blends.tobytes(), rim_blends.dtype
        """Where each pixel's row of blends starts in the table."""
        self.nbytes = _OVERHEAD + sum(map(len, (self._solid, self._inks, self._rim, self._rim_blends)))

    def draw(self, picture: Pixels, at: Point, colour: Colour | None = None) -> None:
        width, height = self.width, self._height
        left, top = math.floor(at[0] + 0.5) - width // 2, math.floor(at[1] + 0.5) - height // 2
        if left < 0 or top < 0 or (under := picture[top : top + height, left : left + width]).size < width * height:
            self._draw_over_the_edge(picture, left, top, colour)
        elif width * height > _LARGEST_CACHED:
            under[:] = self._blend(under.copy(), colour)
        else:
            patch = under.copy()
            key = self._number, colour, xxh3_128_digest(patch.data)
            if (known := _blended.get(key)) is None:
                known = _blended.add(key, self._blend(patch, colour).tobytes(), patch.nbytes)
            under[:] = np.ndarray(patch.shape, np.uint8, known)

    def _draw_over_the_edge(self, picture: Pixels, left: int, top: int, colour: Colour | None) -> None:
        under = picture[max(0, top) : max(0, top + self._height), max(0, left) : max(0, left + self.width)]
        if under.size:
            patch = np.zeros((self._height, self.width), np.uint8)
            inside = patch[max(0, -top) :, max(0, -left) :][: under.shape[0], : under.shape[1]]
            inside[:] = under
            self._blend(patch, colour)
            under[:] = inside

    def _blend(self, patch: Pixels, colour: Colour | None) -> Pixels:
        pixels, table = patch.ravel(), blends()[INDEX[colour]] if colour else blends()
        assert colour or self._inks, "a mask needs a colour"
        if self._solid:
            ink = np.uint8(INDEX[colour]) if colour else np.frombuffer(self._inks, np.uint8)
            # Bytes wrap round, so this leaves the ink where the sprite is solid. A masked copy takes twice as long.
            change = ink - pixels
            change *= np.unpackbits(np.frombuffer(self._solid, np.uint8), count=pixels.size)
            pixels += change
        rim = np.frombuffer(self._rim, np.int32).astype(np.intp)
        pixels[rim] = table.take(np.frombuffer(self._rim_blends, self._blend_type) + pixels.take(rim))
        return patch


class Stamps:
    """Gives the stamp of the sprite that `make` draws from some arguments, and caches it."""

    def __init__(self, megabytes: float) -> None:
        self._cache: SizedCache[Stamp] = SizedCache(megabytes)

    def __call__(self, make: Callable[..., Image.Image], *arguments: Hashable) -> Stamp:
        key = make, arguments
        if cached := self._cache.get(key):
            return cached
        stamp = Stamp(make(*arguments))
        return self._cache.add(key, stamp, stamp.nbytes)
