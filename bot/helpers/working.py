"""A helper's own side: jobs come in on standard input, and the one that is due first is done next."""

import gc
import os
import signal
import struct
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from queue import PriorityQueue
from typing import NoReturn, TypeAlias

from bot.memory import give_back_free_memory, share_one_heap

HEAD = struct.Struct(">dQI")
"""Goes before a job in the pipe, and again before its answer: when it is due, its number, and the length."""

JOBS_BETWEEN_TIDYINGS = 250
Job: TypeAlias = tuple[float, int, bytes]


def framed(due: float, number: int, data: bytes) -> bytes:
    return HEAD.pack(due, number, len(data)) + data


def serve(work: Callable[[bytes], bytes]) -> NoReturn:
    """The process ends with its input, and so with the bot, however that ends and even in the middle of a job."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    share_one_heap()
    gc.freeze()
    gc.set_threshold(10_000, 1000)
    waiting: PriorityQueue[Job] = PriorityQueue()
    threading.Thread(target=_listen, args=(waiting,), daemon=True).start()
    # A stray print must not end up among the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    with suppress(ConnectionError):
        for done in count(1):
            due, number, job = waiting.get()
            answers.write(framed(due, number, work(job)))
            answers.flush()
            _tidy(thoroughly=done % JOBS_BETWEEN_TIDYINGS == 0)
    # A usual exit would try to send the rest of the answer again.
    os._exit(0)


def _tidy(thoroughly: bool) -> None:
    """A search leaves large tables in a few cycles, which are too few to set off a collection by themselves."""
    gc.collect(2 if thoroughly else 1)
    if thoroughly:
        give_back_free_memory()


def _listen(waiting: PriorityQueue[Job]) -> None:
    asked = os.fdopen(sys.stdin.fileno(), "rb")
    with suppress(ConnectionError):
        while len(head := asked.read(HEAD.size)) == HEAD.size:
            due, number, length = HEAD.unpack(head)
            waiting.put((due, number, asked.read(length)))
    os._exit(0)
