"""The painting process: orders come in on standard input, and the one that is due first is painted next."""

import ctypes
import gc
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from itertools import count
from queue import PriorityQueue
from typing import TypeAlias

from bot.render import orders
from bot.render.canvas import png_or_gif

Asked: TypeAlias = tuple[float, int, bytes]

PICTURES_BETWEEN_TIDYINGS = 250


def main() -> None:
    # It ends with its input, and so with the bot, however that ends.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()
    gc.set_threshold(10_000)
    waiting: PriorityQueue[Asked] = PriorityQueue()
    threading.Thread(target=_listen, args=(waiting,), daemon=True).start()
    # With PYTHONUNBUFFERED, `sys.stdout.buffer` may write only part of a file.
    painted = os.fdopen(sys.stdout.fileno(), "wb")
    for done in count(1):
        (due, number, order), file = waiting.get(), b""
        # Given nothing, the bot draws the scene itself, and so meets the fault where it can report it.
        with suppress(Exception):
            file = png_or_gif(pickle.loads(order))
        painted.write(orders.framed(due, number, file))
        painted.flush()
        if done % PICTURES_BETWEEN_TIDYINGS == 0:
            _give_back_memory()


def _listen(waiting: PriorityQueue[Asked]) -> None:
    asked = os.fdopen(sys.stdin.fileno(), "rb")
    with suppress(ConnectionError):
        while len(head := asked.read(orders.HEAD.size)) == orders.HEAD.size:
            due, number, length = orders.HEAD.unpack(head)
            waiting.put((due, number, asked.read(length)))
    os._exit(0)


def _give_back_memory() -> None:
    """Kept stamps pin the heap around the gaps that drawing leaves, and glibc returns those only when asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


if __name__ == "__main__":
    with suppress(ConnectionError):
        main()
    # A usual exit would try to send the rest of the file again.
    os._exit(0)
