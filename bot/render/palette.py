"""One fixed palette for all pictures, which makes them small and quick to encode."""

import math
from functools import cache
from itertools import combinations
from typing import Any, TypeAlias

from PIL import Image, ImageColor

from games.engine.scene import SEAT_COLOURS, Colour

Rgb: TypeAlias = tuple[int, int, int]
SHADOW = 0.35
"""How far a shadow darkens what it falls on."""
INDEX = {colour: index for index, colour in enumerate(Colour)}
"""Where each of the theme's colours is in the palette."""
_DISTINCT = 9


@cache
def rgb(colour: Colour) -> Rgb:
    red, green, blue = ImageColor.getrgb(colour.value)[:3]
    return red, green, blue


def mix(one: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def shaded(colour: Colour) -> Rgb:
    return mix(rgb(colour), rgb(Colour.INK), SHADOW)


def is_light(colour: Colour) -> bool:
    red, green, blue = rgb(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue > 150


def blank(size: tuple[int, int], colour: Colour) -> Image.Image:
    image = _palette().crop((0, 0, *size))
    image.paste(INDEX[colour], (0, 0, *size))
    return image


def pixels(core: Any, row_length: int) -> bytes:
    """The rows of a palette image's `im`, each padded with zeros to this length. `tobytes` is several times slower."""
    encoder = Image.core.raw_encoder("P", "P", row_length)  # type: ignore[attr-defined]
    encoder.setimage(core, (0, 0, *core.size))
    rows: bytes = encoder.encode(row_length * core.size[1])[2]
    return rows


def to_palette(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def _palette() -> Image.Image:
    """The theme's colours and their shades exactly; the rest are the blends that smooth edges need most."""
    flat = [*map(rgb, Colour), *map(shaded, Colour)]
    common = (Colour.PAPER, Colour.SAND, Colour.OAK, Colour.WALNUT, Colour.FELT, Colour.CHOICE, *SEAT_COLOURS)
    pairs = [*combinations(map(rgb, Colour), 2), *list(combinations(map(rgb, common), 2)) * 3]
    blends = [mix(one, other, share / 6) for one, other in pairs for share in range(1, 6)]
    swatch = Image.frombytes("RGB", (len(blends), 1), bytes(part for blend in blends for part in blend))
    found = swatch.quantize(255 - len(flat)).getpalette() or []
    spare = zip(found[0::3], found[1::3], found[2::3], strict=True)
    colours = flat + [blend for blend in spare if all(math.dist(blend, exact) > _DISTINCT for exact in flat)]
    holder = Image.new("P", (1, 1))
    holder.putpalette([part for colour in colours for part in colour])
    return holder
