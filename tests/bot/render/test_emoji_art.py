"""After raising VERSION, `python -m tests.bot.render.test_emoji_art` saves the new look. Delete the old file."""

import io
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

from bot.render.emoji_art import emoji_png
from bot.render.emoji_set import NAMES, PIECES, VERSION

SAVED = Path(__file__).with_name(f"emojis_v{VERSION}.png")
SMALL = 16
# Builds of FreeType smooth letters a little differently, which a hash would take for new art.
TOLERANCE = 12


@cache
def drawn():
    return [Image.open(io.BytesIO(emoji_png(name))) for name in NAMES]


def strip():
    return Image.fromarray(np.hstack([one.reduce(128 // SMALL) for one in drawn()]))


def test_each_is_its_own_square_picture_with_clear_corners():
    assert {(one.format, one.mode, one.size, one.getpixel((0, 0))[3]) for one in drawn()} == {
        ("PNG", "RGBA", (128, 128), 0)
    }
    assert len({one.tobytes() for one in drawn()}) == len(NAMES) == 52 + 2 + 6 + 9


def test_the_look_changes_only_with_the_version():
    now, saved = (np.asarray(one.convert("RGBa"), int) for one in (strip(), Image.open(SAVED)))
    assert np.abs(now - saved).max() <= TOLERANCE, "raise VERSION in bot/render/emoji_set.py, or no host uploads this"


def test_a_quarter_of_every_piece_stands_out_on_both_themes():
    for name in PIECES.values():
        pixels = np.asarray(drawn()[NAMES.index(name)], int)
        solid = pixels[pixels[..., 3] > 200][:, :3]
        for theme in ((49, 51, 56), (255, 255, 255)):
            assert np.mean(np.abs(solid - theme).max(axis=1) > 90) > 0.25, name


if __name__ == "__main__":
    with SAVED.open("xb") as file:
        strip().save(file, "PNG", optimize=True)
