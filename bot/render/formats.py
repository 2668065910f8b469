"""Palette pictures as PNG and GIF files."""

import struct
import zlib
from collections.abc import Iterable
from itertools import chain, pairwise

from PIL import GifImagePlugin, Image, ImageChops

from bot.render.palette import pixels

try:
    from isal.isal_zlib import compressobj, decompress

    # At its higher levels the bytes depend on where in memory it works, so equal pictures could be unequal files.
    _LEVEL = 0
except ImportError:  # It has no wheel for some processors.
    from zlib import compressobj, decompress  # type: ignore[assignment]

    _LEVEL = 1

LAST_FRAME_MS = 60_000
"""Some clients loop every GIF, so the resting frame is held for long."""
_PNG_SIGNATURE, _GIF_END = b"\x89PNG\r\n\x1a\n", b";"
_BITS, _PALETTE_COLOURS = 8, 3
_ONE_PIXEL = (0, 0, 1, 1)


def still(image: Image.Image) -> bytes:
    """Pillow's own writer takes five times as long, since it cannot use ISA-L."""
    # Each row must begin with a 0, for "not filtered". After the first, the padding of the row above provides it.
    rows, packer = memoryview(pixels(image.im, image.width + 1)), compressobj(_LEVEL)
    chunks = {
        b"IHDR": struct.pack(">IIBBxxx", *image.size, _BITS, _PALETTE_COLOURS),
        b"PLTE": bytes(image.getpalette() or ()),
        b"IDAT": packer.compress(b"\0") + packer.compress(rows[:-1]) + packer.flush(),
        b"IEND": b"",
    }
    return _PNG_SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def animation(frames: Iterable[Image.Image], frame_ms: int) -> bytes:
    """Each frame holds only the part that has changed. They are taken one at a time, to spare memory."""
    parts: list[bytes] = []
    before = None
    for frame, following in pairwise(chain(frames, [None])):
        assert frame
        if before is None:
            parts += GifImagePlugin.getheader(frame.copy(), info={"optimize": False, "duration": frame_ms})[0]
        changed = (ImageChops.difference(before, frame).getbbox() or _ONE_PIXEL) if before else (0, 0, *frame.size)
        duration = frame_ms if following else LAST_FRAME_MS
        parts += GifImagePlugin.getdata(frame.crop(changed), changed[:2], duration=duration, disposal=1)
        before = frame
    return b"".join(parts) + _GIF_END


def packed(image: Image.Image) -> bytes:
    """Only the pixels, in about a thirtieth of their room."""
    packer = compressobj(_LEVEL)
    return packer.compress(pixels(image.im, image.width)) + packer.flush()


def unpack(data: bytes, image: Image.Image) -> Image.Image:
    image.frombytes(decompress(data, bufsize=image.width * image.height + 1))
    return image


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
