"""Palette pictures as PNG and GIF files."""

import struct
from collections.abc import Iterable
from itertools import chain, pairwise

import numpy as np
from PIL import GifImagePlugin, Image

from bot.render.palette import Pixels, colours, to_image

try:
    from isal.isal_zlib import compress, crc32

    # At its higher levels the bytes depend on where in memory it works, so equal pictures could be unequal files.
    _LEVEL = 0
except ImportError:  # It has no wheel for some processors.
    from zlib import compress, crc32

    _LEVEL = 1

LAST_FRAME_MS = 60_000
"""Some clients loop every GIF, so the resting frame is held for long."""
_PNG_SIGNATURE, _GIF_END = b"\x89PNG\r\n\x1a\n", b";"
_BITS, _PALETTE_COLOURS = 8, 3


def still(picture: Pixels) -> bytes:
    """Pillow's own writer takes five times as long, since it cannot use ISA-L."""
    height, width = picture.shape
    # Each row must begin with a 0, for "not filtered".
    rows = np.empty((height, 1 + width), np.uint8)
    rows[:, 0], rows[:, 1:] = 0, picture
    chunks = {
        b"IHDR": struct.pack(">IIBBxxx", width, height, _BITS, _PALETTE_COLOURS),
        b"PLTE": colours(),
        b"IDAT": compress(rows.data, _LEVEL),
        b"IEND": b"",
    }
    return _PNG_SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def animation(frames: Iterable[Pixels], frame_ms: int) -> bytes:
    """Each frame holds only the part that has changed. They are taken one at a time, to spare memory."""
    parts: list[bytes] = []
    before = None
    for frame, following in pairwise(chain(frames, [None])):
        assert frame is not None
        if before is None:
            parts += GifImagePlugin.getheader(to_image(frame), info={"optimize": False, "duration": frame_ms})[0]
        corner, changed = ((0, 0), frame) if before is None else _changed_part(before, frame)
        duration = frame_ms if following is not None else LAST_FRAME_MS
        parts += GifImagePlugin.getdata(Image.fromarray(changed), corner, duration=duration, disposal=1)
        before = frame
    return b"".join(parts) + _GIF_END


def _changed_part(before: Pixels, after: Pixels) -> tuple[tuple[int, int], Pixels]:
    """With its top left corner. A frame cannot be empty, so where nothing has changed this is one pixel."""
    changes = before != after
    if not (rows := np.flatnonzero(changes.any(axis=1))).size:
        return (0, 0), after[:1, :1]
    band = slice(rows[0], rows[-1] + 1)
    columns = np.flatnonzero(changes[band].any(axis=0))
    return (int(columns[0]), int(rows[0])), after[band, columns[0] : columns[-1] + 1]


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", crc32(data, crc32(kind)))
