import io
import zlib

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageSequence

from bot.render import formats, shapes
from bot.render.cache import CompressedPicture, SizedCache
from bot.render.palette import blank, rgb, to_image
from games.engine.scene import Box, Colour, Disc, Piece


def painted(*given, ground=Colour.PAPER, size=(300, 200)):
    picture = blank(size, ground)
    for shape in given:
        shapes.paint(picture, shape)
    return picture


def in_colour(picture):
    return to_image(picture).convert("RGB")


def test_the_cache_forgets_what_has_gone_longest_unused():
    cache, item = SizedCache(megabytes=1), "an item"
    for key in "abc":
        cache.add(key, item, 300_000)
    cache.get("a")
    cache.add("d", item, 300_000)
    assert [key for key in "abcd" if cache.get(key)] == ["a", "c", "d"]
    assert cache.add("too large", item, 1_200_000) and not cache.get("too large")


def test_a_compressed_picture_is_small_and_comes_back_whole_each_time():
    picture = painted(Piece((100, 100), 40, Colour.RED, "7"), size=(800, 600))
    compressed = CompressedPicture(picture)
    compressed.decompress()[:] = 0
    assert np.array_equal(compressed.decompress(), picture) and compressed.nbytes < picture.nbytes / 10


@pytest.mark.parametrize("under", [Colour.RED, Colour.BLUE])
def test_a_rim_blends_with_whatever_lies_under_it(under):
    piece = Piece((100, 100), 40, Colour.WHITE)
    on_half = painted(Box((50, 100), (100, 200), under), piece)
    assert np.array_equal(on_half[:, :100], painted(piece, ground=under)[:, :100])
    assert np.array_equal(on_half[:, 100:], painted(piece)[:, 100:])


@pytest.mark.parametrize("x", [-100, -10, 150, 310, 400])
@pytest.mark.parametrize("y", [-100, -10, 100, 210, 300])
def test_a_piece_over_the_edge_is_cut_off_there(x, y):
    roomy = painted(Piece((x + 200, y + 200), 40, Colour.RED, "7"), size=(700, 600))
    assert np.array_equal(painted(Piece((x, y), 40, Colour.RED, "7")), roomy[200:400, 200:500])


def test_every_colour_comes_through_a_blend_unchanged():
    for colour in Colour:
        image = in_colour(painted(Disc((50, 50), 20, colour), Disc((60, 50), 5, None, Colour.INK)))
        assert image.getpixel((45, 50)) == rgb(colour)


@pytest.mark.parametrize(("fill", "edge"), [(Colour.RED, None), (None, Colour.INK), (Colour.WHITE, Colour.BLUE)])
def test_a_box_from_corners_and_bars_looks_like_a_whole_one(fill, edge, monkeypatch):
    box = Box((150, 100), (240, 160), fill, edge, 4, rounding=15)
    in_parts = in_colour(painted(box))
    monkeypatch.setattr(shapes, "_STRAIGHT_RUN", 1000)
    assert ImageChops.difference(in_parts, in_colour(painted(box))).convert("L").getextrema()[1] < 50


@pytest.mark.parametrize("compress", [formats.compress, zlib.compress])
def test_a_png_holds_exactly_its_picture(compress, monkeypatch):
    monkeypatch.setattr(formats, "compress", compress)
    image = painted(Piece((290, 10), 40, Colour.RED, "7"))
    Image.open(io.BytesIO(formats.still(image))).verify()
    assert Image.open(io.BytesIO(formats.still(image))).convert("RGB") == in_colour(image)


def whole(frames):
    return formats.animation(frames[:-1], 60)


def part_by_part(frames):
    pairs = zip([None, *frames], frames, strict=False)
    return b"".join(formats.part_of_animation(before, frame, 60, frame is frames[-1]) for before, frame in pairs)


@pytest.mark.parametrize("made", [whole, part_by_part])
def test_a_gif_holds_exactly_its_frames_even_when_one_repeats(made):
    frames = [painted(Piece((x, 100), 30, Colour.RED), size=(800, 200)) for x in (40, 90, 90, 250, 40)]
    read = ImageSequence.all_frames(Image.open(io.BytesIO(made(frames))))
    assert [frame.convert("RGB").tobytes() for frame in read] == [in_colour(frame).tobytes() for frame in frames]
    assert [frame.info["duration"] for frame in read] == [60, 60, 60, 60, formats.LAST_FRAME_MS]
