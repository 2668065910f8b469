"""The painting process: orders come in on standard input, and files go out in the same order."""

import ctypes
import gc
import os
import pickle
import signal
import sys
from contextlib import suppress
from itertools import count

from bot.render import orders
from bot.render.canvas import png_or_gif

PICTURES_BETWEEN_TIDYINGS = 250


def main() -> None:
    # It ends with its input, and so with the bot, however that ends.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()
    gc.set_threshold(10_000)
    # With PYTHONUNBUFFERED, `sys.stdout.buffer` may write only part of a file.
    asked, painted = sys.stdin.buffer, os.fdopen(sys.stdout.fileno(), "wb")
    for number in count(1):
        if len(head := asked.read(orders.LENGTH.size)) < orders.LENGTH.size:
            return
        order, file = asked.read(*orders.LENGTH.unpack(head)), b""
        # Given nothing, the bot draws the scene itself, and so meets the fault where it can report it.
        with suppress(Exception):
            file = png_or_gif(pickle.loads(order))
        painted.write(orders.framed(file))
        painted.flush()
        if number % PICTURES_BETWEEN_TIDYINGS == 0:
            _give_back_memory()


def _give_back_memory() -> None:
    """Kept stamps pin the heap around the gaps that drawing leaves, and glibc returns those only when asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        main()
