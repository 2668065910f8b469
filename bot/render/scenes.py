"""Making an order for the painter out of a game's scene."""

from dataclasses import dataclass, field
from functools import lru_cache

from msgspec import structs

from bot.render.orders import Order, Shapes, pack_backdrop
from games.engine import Language
from games.engine.scene import Label, Scene
from games.engine.text import Voice


def order_for(scene: Scene, language: Language) -> Order:
    voice = Voice(language)
    backdrop = _packed_once(_ByIdentity(id(scene.backdrop), scene.backdrop), language) if scene.backdrop else b""
    frames = tuple(_read_out(frame, voice) for frame in scene.frames)
    return Order(backdrop, _read_out(scene.shapes, voice), frames, scene.height, scene.ground)


def _read_out(shapes: Shapes, voice: Voice) -> Shapes:
    return tuple([structs.replace(one, words=voice.say(one.words)) if type(one) is Label else one for one in shapes])


@dataclass(frozen=True, slots=True)
class _ByIdentity:
    """Games keep their backdrops, and hashing one takes as long as packing it."""

    identity: int
    shapes: Shapes = field(compare=False)


@lru_cache(maxsize=96)
def _packed_once(backdrop: _ByIdentity, language: Language) -> bytes:
    return pack_backdrop(_read_out(backdrop.shapes, Voice(language)))
