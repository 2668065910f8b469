"""Turning a game's scene into a render job."""

from dataclasses import dataclass, field
from functools import lru_cache

from msgspec import structs

from bot.render.jobs import RenderJob, Shapes, pack_backdrop
from games.engine import Language
from games.engine.scene import Label, Scene
from games.engine.text import Formatter


def job_for(scene: Scene, language: Language) -> RenderJob:
    fmt = Formatter(language)
    backdrop = _packed_once(_ByIdentity(id(scene.backdrop), scene.backdrop), language) if scene.backdrop else b""
    frames = tuple(_with_plain_labels(frame, fmt) for frame in scene.frames)
    return RenderJob(backdrop, _with_plain_labels(scene.shapes, fmt), frames, scene.height, scene.ground)


def _with_plain_labels(shapes: Shapes, fmt: Formatter) -> Shapes:
    plain = [structs.replace(one, words=fmt.format(one.words)) if type(one) is Label else one for one in shapes]
    return tuple(plain)


@dataclass(frozen=True, slots=True)
class _ByIdentity:
    """A cache key that compares by `id`. Games reuse their backdrops, and hashing one is as slow as packing it."""

    identity: int
    shapes: Shapes = field(compare=False)


@lru_cache(maxsize=96)
def _packed_once(backdrop: _ByIdentity, language: Language) -> bytes:
    return pack_backdrop(_with_plain_labels(backdrop.shapes, Formatter(language)))
