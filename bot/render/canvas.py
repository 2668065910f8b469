"""Scenes as PNG pictures and GIF animations."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, takewhile

from PIL import Image

from bot.render.formats import animation, packed, still, unpack
from bot.render.keeping import Album
from bot.render.palette import blank
from bot.render.shapes import paint
from games.engine import Language
from games.engine.scene import WIDTH, Colour, Scene, Shape
from games.engine.text import Voice

FRAME_MS = 60
_UNPACKED = Album(megabytes=4)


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
    size = WIDTH, scene.height
    if not scene.backdrop:
        return blank(size, scene.ground)
    data = _packed_backdrop(scene.backdrop, size, scene.ground, language)
    return (_UNPACKED.find(data) or _UNPACKED.add(data, unpack(data, blank(size, scene.ground)))).copy()


@lru_cache(maxsize=256)
def _packed_backdrop(shapes: tuple[Shape, ...], size: tuple[int, int], ground: Colour, language: Language) -> bytes:
    return packed(_painted(blank(size, ground), shapes, language))


def _painted(image: Image.Image, shapes: Iterable[Shape], language: Language) -> Image.Image:
    voice = Voice(language)
    for shape in shapes:
        paint(image, shape, voice)
    return image
