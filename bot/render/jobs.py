"""What the render worker is sent: a scene's shapes alone, with their labels already put into one language."""

from typing import TypeAlias

from msgspec import Struct, msgpack

from games.shapes import Colour, Shape

Shapes: TypeAlias = tuple[Shape, ...]


class _Job(Struct, frozen=True, array_like=True, tag=True):
    def pack(self) -> bytes:
        return msgpack.encode(self)


class RenderJob(_Job, frozen=True):
    backdrop: bytes
    """The backdrop's shapes, packed. The worker caches its picture under these bytes, and so unpacks them only once."""
    shapes: Shapes
    frames: tuple[Shapes, ...]
    height: int
    ground: Colour


class ReplayFrameJob(_Job, frozen=True):
    """One frame of a replay. Those of a match, drawn and joined end to end, are a GIF file."""

    before: RenderJob | None
    after: RenderJob
    height: int
    """Of the whole replay, since a board may grow."""
    is_last: bool


def unpack_job(data: bytes) -> RenderJob | ReplayFrameJob:
    job: RenderJob | ReplayFrameJob = _JOBS.decode(data)
    return job


def pack_backdrop(shapes: Shapes) -> bytes:
    return msgpack.encode(shapes)


def unpack_backdrop(data: bytes) -> Shapes:
    return _SHAPES.decode(data)


_JOBS, _SHAPES = msgpack.Decoder(RenderJob | ReplayFrameJob), msgpack.Decoder(Shapes)
