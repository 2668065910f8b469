"""Scenes as PNG pictures and GIF animations."""

from collections.abc import Iterable
from itertools import chain, takewhile

from PIL import Image

from bot.render.formats import animation, still
from bot.render.keeping import Album
from bot.render.palette import blank
from bot.render.shapes import paint
from games.engine import Language
from games.engine.scene import WIDTH, Scene, Shape
from games.engine.text import Voice

FRAME_MS = 60
_BACKDROPS = Album(megabytes=36)


def png(scene: Scene, language: Language) -> bytes:
    return still(draw(scene, scene.shapes, language))


def gif(scene: Scene, language: Language) -> bytes:
    """The scene's frames, once through, ending on the scene itself.

    It opens on the scene too, since a phone with autoplay off shows only the first frame.
    """
    resting = draw(scene, scene.shapes, language)
    unmoved = [same[0] for same in takewhile(lambda same: len(set(same)) == 1, zip(*scene.frames, strict=False))]
    ground = draw(scene, unmoved, language)
    moving = (_painted(ground.copy(), shapes[len(unmoved) :], language) for shapes in scene.frames)
    return animation(chain([resting], moving, [resting]), FRAME_MS)


def draw(scene: Scene, shapes: Iterable[Shape], language: Language) -> Image.Image:
    """These shapes over the scene's backdrop, in the shared palette."""
    return _painted(_backdrop(scene, language), shapes, language)


def _backdrop(scene: Scene, language: Language) -> Image.Image:
    if not scene.backdrop:
        return blank((WIDTH, scene.height), scene.ground)
    key = scene.backdrop, scene.height, scene.ground, language
    kept = _BACKDROPS.find(key) or _BACKDROPS.add(
        key, _painted(blank((WIDTH, scene.height), scene.ground), scene.backdrop, language)
    )
    return kept.copy()


def _painted(image: Image.Image, shapes: Iterable[Shape], language: Language) -> Image.Image:
    voice = Voice(language)
    for shape in shapes:
        paint(image, shape, voice)
    return image
