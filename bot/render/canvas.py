"""Orders as PNG pictures and GIF animations."""

from collections.abc import Iterable
from itertools import chain, takewhile

import numpy as np
from msgspec import structs

from bot.render.formats import animation, part_of_animation, still
from bot.render.keeping import Album, Folded
from bot.render.orders import Order, Shapes, Slide, unpack_backdrop
from bot.render.palette import INDEX, Pixels, blank
from bot.render.shapes import paint
from games.shapes import WIDTH, Colour, Shape

FRAME_MS = 60
SLIDE_MS = 700
_backdrops: Album[Folded] = Album(megabytes=8)


def png_or_gif(job: Order | Slide) -> bytes:
    if isinstance(job, Slide):
        before = _padded(job.before, job.height) if job.before else None
        return part_of_animation(before, _padded(job.order, job.height), SLIDE_MS, job.is_last)
    return animated(job) if job.frames else still(draw(job))


def draw(order: Order) -> Pixels:
    """The shapes over the backdrop."""
    if not order.backdrop:
        return _painted(blank((WIDTH, order.height), order.ground), order.shapes)
    return _painted(_backdrop(order).unfolded(), order.shapes)


def animated(order: Order) -> bytes:
    """The frames, once through, ending on the scene itself.

    It opens on the scene too, since a phone with autoplay off shows only the first frame.
    """
    resting = draw(order)
    unmoved = [same[0] for same in takewhile(_all_equal, zip(*order.frames, strict=False))]
    ground = draw(structs.replace(order, shapes=tuple(unmoved)))
    moving = (_painted(ground.copy(), shapes[len(unmoved) :]) for shapes in order.frames)
    return animation(chain([resting], moving), FRAME_MS)


def _padded(order: Order, height: int) -> Pixels:
    return np.pad(draw(order), ((0, height - order.height), (0, 0)), constant_values=INDEX[Colour.INK])


def _all_equal(shapes: Shapes) -> bool:
    return shapes.count(shapes[0]) == len(shapes)


def _backdrop(order: Order) -> Folded:
    key = order.backdrop, order.height, order.ground
    if kept := _backdrops.find(key):
        return kept
    folded = Folded(_painted(blank((WIDTH, order.height), order.ground), unpack_backdrop(order.backdrop)))
    return _backdrops.add(key, folded, folded.nbytes + len(order.backdrop))


def _painted(picture: Pixels, shapes: Iterable[Shape]) -> Pixels:
    for shape in shapes:
        paint(picture, shape)
    return picture
