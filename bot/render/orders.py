"""A scene as the painter takes it: without its words, and ready to be sent to another process."""

from __future__ import annotations

import pickle
import struct
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from games.engine import Language
from games.engine.scene import Colour, Scene, Shape

HEAD = struct.Struct(">dQI")
"""Goes before an order in a pipe, and again before its file: when it is due, its number, and the length."""


class Order(NamedTuple):
    backdrop: bytes
    """Its shapes, pickled. That is quick to send and to recognise, and only needs opening the first time."""
    shapes: tuple[Shape, ...]
    frames: tuple[tuple[Shape, ...], ...]
    height: int
    ground: Colour
    language: Language

    @staticmethod
    def of(scene: Scene, language: Language) -> Order:
        backdrop = _pickled_once(_ByIdentity(id(scene.backdrop), scene.backdrop)) if scene.backdrop else b""
        return Order(backdrop, scene.shapes, scene.frames, scene.height, scene.ground, language)


def framed(due: float, number: int, data: bytes) -> bytes:
    return HEAD.pack(due, number, len(data)) + data


@dataclass(frozen=True, slots=True)
class _ByIdentity:
    """Games keep their backdrops, and hashing one takes as long as pickling it."""

    identity: int
    held: object = field(compare=False)


@lru_cache(maxsize=128)
def _pickled_once(key: _ByIdentity) -> bytes:
    return pickle.dumps(key.held)
