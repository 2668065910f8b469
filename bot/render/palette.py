"""One fixed palette for all pictures, which makes them small and quick to encode."""

import math
from functools import cache
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from games.shapes import SEAT_COLOURS, Colour

Rgb: TypeAlias = tuple[int, int, int]
Pixels: TypeAlias = NDArray[np.uint8]
"""A picture, as rows of places in the palette."""
SHADOW = 0.35
"""How far a shadow darkens what it falls on."""
INDEX = {colour: index for index, colour in enumerate(Colour)}
"""Where each of the theme's colours is in the palette."""
PALETTE_SIZE = 256
OPAQUE = 20
"""Opacity is counted in twentieths, of which a shadow is a whole number."""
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


def blank(size: tuple[int, int], colour: Colour) -> Pixels:
    return np.full(size[::-1], INDEX[colour], np.uint8)


def to_palette(image: Image.Image) -> Pixels:
    return np.asarray(image.convert("RGB").quantize(palette=_palette(), dither=Image.Dither.NONE))


def to_image(pixels: Pixels) -> Image.Image:
    image = Image.fromarray(pixels)
    image.putpalette(colours())
    return image


@cache
def colours() -> bytes:
    """The red, green and blue of each place in the palette."""
    return bytes(_palette().getpalette() or ())


@cache
def blends() -> Pixels:
    """By ink, opacity and ground: the colour that is nearest to that ink laid on that ground."""
    grounds = np.frombuffer(colours().ljust(3 * PALETTE_SIZE, b"\0"), np.uint8).reshape(-1, 3).astype(float)
    shares = np.linspace(0, 1, OPAQUE + 1).reshape(-1, 1, 1)
    mixed = ((grounds + (ink - grounds) * shares).round().astype(np.uint8) for ink in grounds)
    return np.stack([to_palette(Image.fromarray(by_share)) for by_share in mixed])


@cache
def _palette() -> Image.Image:
    """The theme's colours and their shades exactly; the rest are the blends that smooth edges need most."""
    flat = [*map(rgb, Colour), *map(shaded, Colour)]
    common = (Colour.PAPER, Colour.SAND, Colour.OAK, Colour.WALNUT, Colour.FELT, Colour.CHOICE, *SEAT_COLOURS[:10])
    pairs = [*combinations(map(rgb, Colour), 2), *list(combinations(map(rgb, common), 2)) * 3]
    needed = [mix(one, other, share / 6) for one, other in pairs for share in range(1, 6)]
    swatch = Image.frombytes("RGB", (len(needed), 1), bytes(part for blend in needed for part in blend))
    found = swatch.quantize(255 - len(flat)).getpalette() or []
    spare = zip(found[0::3], found[1::3], found[2::3], strict=True)
    chosen = flat + [blend for blend in spare if all(math.dist(blend, exact) > _DISTINCT for exact in flat)]
    holder = Image.new("P", (1, 1))
    holder.putpalette([part for colour in chosen for part in colour])
    return holder
