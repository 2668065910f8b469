"""Scenes as PNG pictures and GIF animations."""

import io
import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache

from PIL import Image

from bot.render.palette import rgb, to_palette
from bot.render.shapes import paint
from games.engine import Language
from games.engine.scene import WIDTH, Colour, Scene, Shape
from games.engine.text import Voice

FRAME_MS = 60
LAST_FRAME_MS = 60_000
"""Some clients loop every GIF, so the resting frame is held for long."""


def png(scene: Scene, language: Language) -> bytes:
    file = io.BytesIO()
    draw(scene, scene.shapes, language).save(file, "PNG", compress_level=1, compress_type=zlib.Z_RLE)
    return file.getvalue()


def gif(scene: Scene, language: Language) -> bytes:
    """The scene's frames, once through, ending on the scene itself."""
    return animation([draw(scene, shapes, language) for shapes in (*scene.frames, scene.shapes)], FRAME_MS)


def animation(frames: Sequence[Image.Image], frame_ms: int) -> bytes:
    file = io.BytesIO()
    durations = [frame_ms] * (len(frames) - 1) + [LAST_FRAME_MS]
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, optimize=False)
    return file.getvalue()


def draw(scene: Scene, shapes: Iterable[Shape], language: Language) -> Image.Image:
    """These shapes over the scene's backdrop, in the shared palette."""
    if scene.backdrop:
        image = _backdrop(scene.backdrop, scene.height, scene.ground, language).copy()
    else:
        image = Image.new("RGB", (WIDTH, scene.height), rgb(scene.ground))
    return to_palette(_painted(image, shapes, language))


@lru_cache(maxsize=32)
def _backdrop(shapes: tuple[Shape, ...], height: int, ground: Colour, language: Language) -> Image.Image:
    return _painted(Image.new("RGB", (WIDTH, height), rgb(ground)), shapes, language)


def _painted(image: Image.Image, shapes: Iterable[Shape], language: Language) -> Image.Image:
    voice = Voice(language)
    for shape in shapes:
        paint(image, shape, voice)
    return image
