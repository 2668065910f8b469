"""Laying smooth-edged sprites on a picture that stays in the palette.

Blending needs true colour, and getting back to the palette is slow. But a sprite nearly always lands on pixels that
it has landed on before, such as a plain square, so each blend is kept and later only pasted. That goes through
Pillow's core, `Image.im`, since the Python wrappers take five times as long as the work itself.
"""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from PIL import Image

from bot.render.keeping import Album
from bot.render.palette import pixels, rgb, to_palette
from games.engine.scene import Colour, Point

_SPRITES = Album(megabytes=12)
_MASKS = Album(megabytes=8)
"""Apart, so that lines and words that are used once do not push out counters and dice, which are slow to draw."""
_BLENDS = Album(megabytes=24)


class Stamp(NamedTuple):
    make: Callable[..., Image.Image]
    arguments: tuple[Hashable, ...]
    colour: Colour | None = None
    """Given when `make` returns only a mask."""

    def sprite(self) -> Image.Image:
        album, key = _MASKS if self.colour else _SPRITES, (self.make, self.arguments)
        return album.find(key) or album.add(key, self.make(*self.arguments))

    def press(self, image: Image.Image, at: Point) -> None:
        sprite = self.sprite()
        width, height = sprite.size
        left, top = math.floor(at[0] + 0.5) - width // 2, math.floor(at[1] + 0.5) - height // 2
        place = left, top, left + width, top + height
        # The hash of bytes is keyed and has 64 bits, so two grounds are never taken for one in practice.
        key = self, hash(pixels(image.im.crop(place), width))
        blend = _BLENDS.find(key) or _BLENDS.add(key, self._blended(sprite, image.crop(place)))
        image.im.paste(blend.im, place)

    def _blended(self, sprite: Image.Image, under: Image.Image) -> Image.Image:
        blend = under.convert("RGB")
        blend.paste(rgb(self.colour) if self.colour else sprite, mask=sprite)
        return to_palette(blend)
