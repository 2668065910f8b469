import io
import zlib

import pytest
from PIL import Image, ImageChops, ImageSequence

from bot.render import formats, shapes
from bot.render.keeping import Album
from bot.render.palette import INDEX, blank, rgb
from games.engine.scene import Box, Colour, Disc, Piece
from games.engine.text import Voice


def painted(*given, ground=Colour.PAPER):
    image = blank((300, 200), ground)
    for shape in given:
        shapes.paint(image, shape, Voice("en"))
    return image


def test_an_album_forgets_the_image_longest_unused():
    album, image = Album(megabytes=1), Image.new("L", (600, 500))
    for key in "abc":
        album.add(key, image)
    album.find("a")
    album.add("d", image)
    assert [key for key in "abcd" if album.find(key)] == ["a", "c", "d"]
    assert album.add("too large", Image.new("RGBA", (600, 500))) and not album.find("too large")


@pytest.mark.parametrize("under", [Colour.RED, Colour.BLUE])
def test_a_kept_blend_is_not_used_on_another_ground(under):
    piece = Piece((100, 100), 40, Colour.WHITE)
    on_plain, on_half = painted(piece, ground=under), painted(Box((50, 100), (100, 200), under), piece)
    assert on_plain.getpixel((58, 58)) == on_plain.getpixel((142, 58)) == INDEX[under]
    assert [on_half.getpixel((x, 58)) for x in (58, 142)] == [INDEX[under], INDEX[Colour.PAPER]]


def test_every_colour_comes_through_a_blend_unchanged():
    for colour in Colour:
        image = painted(Disc((50, 50), 20, colour), Disc((60, 50), 5, None, Colour.INK)).convert("RGB")
        assert image.getpixel((45, 50)) == rgb(colour)


@pytest.mark.parametrize(("fill", "edge"), [(Colour.RED, None), (None, Colour.INK), (Colour.WHITE, Colour.BLUE)])
def test_a_box_from_corners_and_bars_looks_like_a_whole_one(fill, edge, monkeypatch):
    box = Box((150, 100), (240, 160), fill, edge, 4, rounding=15)
    in_parts = painted(box).convert("RGB")
    monkeypatch.setattr(shapes, "_STRAIGHT_RUN", 1000)
    assert ImageChops.difference(in_parts, painted(box).convert("RGB")).convert("L").getextrema()[1] < 50


@pytest.mark.parametrize("compressobj", [formats.compressobj, zlib.compressobj])
def test_a_png_holds_exactly_its_picture(compressobj, monkeypatch):
    monkeypatch.setattr(formats, "compressobj", compressobj)
    image = painted(Piece((290, 10), 40, Colour.RED, "7"))
    Image.open(io.BytesIO(formats.still(image))).verify()
    assert Image.open(io.BytesIO(formats.still(image))).convert("RGB") == image.convert("RGB")


def test_a_gif_holds_exactly_its_frames_even_when_one_repeats():
    frames = [painted(Piece((x, 100), 30, Colour.RED)) for x in (40, 90, 90, 250)]
    read = ImageSequence.all_frames(Image.open(io.BytesIO(formats.animation(frames, 60))))
    assert [frame.convert("RGB").tobytes() for frame in read] == [frame.convert("RGB").tobytes() for frame in frames]
    assert [frame.info["duration"] for frame in read] == [60, 60, 60, formats.LAST_FRAME_MS]
