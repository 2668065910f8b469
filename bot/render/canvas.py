"""Render jobs as PNG pictures and GIF animations."""

from collections.abc import Iterable
from itertools import chain, takewhile

import numpy as np
from msgspec import structs

from bot.render.cache import CompressedPicture, SizedCache
from bot.render.formats import animation, part_of_animation, still
from bot.render.jobs import RenderJob, ReplayFrameJob, Shapes, unpack_backdrop
from bot.render.palette import INDEX, Pixels, blank
from bot.render.shapes import paint
from games.shapes import WIDTH, Colour, Shape

FRAME_MS = 60
REPLAY_FRAME_MS = 700
_backdrops: SizedCache[CompressedPicture] = SizedCache(megabytes=8)


def png_or_gif(job: RenderJob | ReplayFrameJob) -> bytes:
    if isinstance(job, ReplayFrameJob):
        before = _padded(job.before, job.height) if job.before else None
        return part_of_animation(before, _padded(job.after, job.height), REPLAY_FRAME_MS, job.is_last)
    return animated(job) if job.frames else still(draw(job))


def draw(job: RenderJob) -> Pixels:
    """The shapes over the backdrop."""
    if not job.backdrop:
        return _painted(blank((WIDTH, job.height), job.ground), job.shapes)
    return _painted(_backdrop(job).decompress(), job.shapes)


def animated(job: RenderJob) -> bytes:
    """The frames, once through, ending on the scene itself.

    It opens on the scene too, since a phone with autoplay off shows only the first frame.
    """
    resting = draw(job)
    unmoved = [same[0] for same in takewhile(_all_equal, zip(*job.frames, strict=False))]
    ground = draw(structs.replace(job, shapes=tuple(unmoved)))
    moving = (_painted(ground.copy(), shapes[len(unmoved) :]) for shapes in job.frames)
    return animation(chain([resting], moving), FRAME_MS)


def _padded(job: RenderJob, height: int) -> Pixels:
    return np.pad(draw(job), ((0, height - job.height), (0, 0)), constant_values=INDEX[Colour.INK])


def _all_equal(shapes: Shapes) -> bool:
    return shapes.count(shapes[0]) == len(shapes)


def _backdrop(job: RenderJob) -> CompressedPicture:
    key = job.backdrop, job.height, job.ground
    if cached := _backdrops.get(key):
        return cached
    compressed = CompressedPicture(_painted(blank((WIDTH, job.height), job.ground), unpack_backdrop(job.backdrop)))
    return _backdrops.add(key, compressed, compressed.nbytes + len(job.backdrop))


def _painted(picture: Pixels, shapes: Iterable[Shape]) -> Pixels:
    for shape in shapes:
        paint(picture, shape)
    return picture
