"""Palette pictures as PNG and GIF files."""

import struct
from collections.abc import Iterable

import numpy as np
from PIL import GifImagePlugin, Image

from bot.render.palette import Pixels, colours, to_image

try:
    from isal.isal_zlib import compress, crc32

    # At higher levels ISA-L's output depends on memory addresses, so equal pictures could give different files.
    _LEVEL = 0
except ImportError:  # It has no wheel for some processors.
    from zlib import compress, crc32

    _LEVEL = 1

LAST_FRAME_MS = 60_000
"""Some clients loop every GIF, so the resting frame is held for long."""
_PNG_SIGNATURE, _GIF_END = b"\x89PNG\r\n\x1a\n", b";"
_BITS, _PALETTE_COLOURS = 8, 3
_GIF_CONTROL, _DRAW_OVER = b"!\xf9\x04", 1 << 2


def still(picture: Pixels) -> bytes:
    """A PNG file. Pillow's own writer takes five times as long, since it cannot use ISA-L."""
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
    """A GIF file that ends on its first frame again. Each other frame holds only the part that has changed."""
    before = next(frames := iter(frames))
    head, parts = _head(before, frame_ms), [_encoded(before, (0, 0))]
    for frame in frames:
        parts.append(_encoded(*_changed_part(before, frame)))
        before = frame
    timed = (*(_held(frame_ms) + part for part in parts), _held(LAST_FRAME_MS) + parts[0])
    return b"".join((head, *timed, _GIF_END))


def part_of_animation(before: Pixels | None, frame: Pixels, frame_ms: int, is_last: bool) -> bytes:
    """What one frame adds to a GIF file, for an animation that is too long to be made in one go."""
    head = _head(frame, frame_ms) if before is None else b""
    part = _encoded(frame, (0, 0)) if before is None else _encoded(*_changed_part(before, frame))
    return head + (_held(LAST_FRAME_MS) + part + _GIF_END if is_last else _held(frame_ms) + part)


def _head(first: Pixels, frame_ms: int) -> bytes:
    return b"".join(GifImagePlugin.getheader(to_image(first), info={"optimize": False, "duration": frame_ms})[0])


def _encoded(pixels: Pixels, corner: tuple[int, int]) -> bytes:
    return b"".join(GifImagePlugin.getdata(Image.fromarray(pixels), corner))


def _held(milliseconds: int) -> bytes:
    """Says how long the next frame is shown, and that the one after it is drawn over it."""
    return _GIF_CONTROL + struct.pack("<BHxx", _DRAW_OVER, milliseconds // 10)


def _changed_part(before: Pixels, after: Pixels) -> tuple[Pixels, tuple[int, int]]:
    """With its top left corner. A frame cannot be empty, so where nothing has changed this is one pixel."""
    # Eight pixels at a time.
    changes = before.view(np.uint64) != after.view(np.uint64)
    if not (rows := np.flatnonzero(changes.any(axis=1))).size:
        return after[:1, :1], (0, 0)
    band = slice(rows[0], rows[-1] + 1)
    columns = 8 * np.flatnonzero(changes[band].any(axis=0))
    return after[band, columns[0] : columns[-1] + 8], (int(columns[0]), int(rows[0]))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", crc32(data, crc32(kind)))
