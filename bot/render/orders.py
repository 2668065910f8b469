"""A scene as the painter takes it: shapes alone, with their labels read out, ready to be sent to another process."""

from typing import TypeAlias

from msgspec import Struct, msgpack

from games.shapes import Colour, Shape

Shapes: TypeAlias = tuple[Shape, ...]


class _Job(Struct, frozen=True, array_like=True, tag=True):
    def packed(self) -> bytes:
        return msgpack.encode(self)


class Order(_Job, frozen=True):
    backdrop: bytes
    """Its shapes, packed. That is quick to send and to recognise, and only needs opening the first time."""
    shapes: Shapes
    frames: tuple[Shapes, ...]
    height: int
    ground: Colour


class Slide(_Job, frozen=True):
    """One frame of a replay. Those of a match, painted and joined end to end, are a GIF file."""

    before: Order | None
    order: Order
    height: int
    """Of the whole replay, since a board may grow."""
    is_last: bool


def unpack_job(data: bytes) -> Order | Slide:
    job: Order | Slide = _JOBS.decode(data)
    return job


def pack_backdrop(shapes: Shapes) -> bytes:
    return msgpack.encode(shapes)


def unpack_backdrop(data: bytes) -> Shapes:
    return _SHAPES.decode(data)


_JOBS, _SHAPES = msgpack.Decoder(Order | Slide), msgpack.Decoder(Shapes)
