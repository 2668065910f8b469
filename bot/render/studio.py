"""The painting process."""

import ctypes
import sys
from itertools import count

from bot.helpers.working import serve
from bot.render.canvas import png_or_gif
from bot.render.orders import Order

PICTURES_BETWEEN_TIDYINGS = 250
_painted = count(1)


def paint(order: bytes) -> bytes:
    if next(_painted) % PICTURES_BETWEEN_TIDYINGS == 0:
        _give_back_memory()
    try:
        return png_or_gif(Order.unpacked(order))
    except Exception:
        # Given nothing, the bot draws the scene itself, and so meets the fault where it can report it.
        return b""


def _give_back_memory() -> None:
    """Kept stamps pin the heap around the gaps that drawing leaves, and glibc returns those only when asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


if __name__ == "__main__":
    serve(paint)
