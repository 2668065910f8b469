"""Scenes as PNG pictures and GIF animations."""

import pickle
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, takewhile

from bot.render.formats import animation, packed, still, unpacked
from bot.render.orders import Order
from bot.render.palette import Pixels, blank
from bot.render.shapes import paint
from games.engine import Language
from games.engine.scene import WIDTH, Colour, Scene, Shape
from games.engine.text import Voice

FRAME_MS = 60


def png(scene: Scene, language: Language) -> bytes:
    return still(draw(Order.of(scene, language)))


def gif(scene: Scene, language: Language) -> bytes:
    return _animated(Order.of(scene, language))


def png_or_gif(order: Order) -> bytes:
    return _animated(order) if order.frames else still(draw(order))


def draw(order: Order) -> Pixels:
    """The shapes over the backdrop."""
    if not order.backdrop:
        return _painted(blank((WIDTH, order.height), order.ground), order.shapes, order.language)
    backdrop = _packed_backdrop(order.backdrop, order.height, order.ground, order.language)
    return _painted(unpacked(backdrop, (WIDTH, order.height)), order.shapes, order.language)


def _animated(order: Order) -> bytes:
    """The frames, once through, ending on the scene itself.

    It opens on the scene too, since a phone with autoplay off shows only the first frame.
    """
    resting = draw(order)
    unmoved = [same[0] for same in takewhile(_all_equal, zip(*order.frames, strict=False))]
    ground = draw(order._replace(shapes=tuple(unmoved)))
    moving = (_painted(ground.copy(), shapes[len(unmoved) :], order.language) for shapes in order.frames)
    return animation(chain([resting], moving, [resting]), FRAME_MS)


def _all_equal(shapes: tuple[Shape, ...]) -> bool:
    return shapes.count(shapes[0]) == len(shapes)


@lru_cache(maxsize=256)
def _packed_backdrop(shapes: bytes, height: int, ground: Colour, language: Language) -> bytes:
    return packed(_painted(blank((WIDTH, height), ground), pickle.loads(shapes), language))


def _painted(picture: Pixels, shapes: Iterable[Shape], language: Language) -> Pixels:
    voice = Voice(language)
    for shape in shapes:
        paint(picture, shape, voice)
    return picture
