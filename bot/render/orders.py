"""A scene as the painter takes it: shapes alone, with their labels read out, ready to be sent to another process."""

from typing import TypeAlias

from msgspec import Struct, msgpack

from games.shapes import Colour, Shape

Shapes: TypeAlias = tuple[Shape, ...]


class Order(Struct, frozen=True, array_like=True):
    backdrop: bytes
    """Its shapes, packed. That is quick to send and to recognise, and only needs opening the first time."""
    shapes: Shapes
    frames: tuple[Shapes, ...]
    height: int
    ground: Colour

    def packed(self) -> bytes:
        return msgpack.encode(self)

    @staticmethod
    def unpacked(data: bytes) -> "Order":
        return _ORDERS.decode(data)


def pack_backdrop(shapes: Shapes) -> bytes:
    return msgpack.encode(shapes)


def unpack_backdrop(data: bytes) -> Shapes:
    return _SHAPES.decode(data)


_ORDERS, _SHAPES = msgpack.Decoder(Order), msgpack.Decoder(Shapes)
