"""A worker's side of the pipe: jobs come in on standard input, and the one that is due first is done next."""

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

from bot import tuning

HEADER = struct.Struct(">dQI")
"""Goes before a job in the pipe, and again before its answer: when it is due, its number, and the length.

A header with no job after it asks the worker to hurry with the job before it, and gets no answer.
"""
TUNE_FLAG = "--tune"

Job: TypeAlias = tuple[float, int, bytes]


def framed(due: float, number: int, data: bytes) -> bytes:
    return HEADER.pack(due, number, len(data)) + data


def serve(work: Callable[[bytes], bytes], hurry: threading.Event | None = None) -> NoReturn:
    """Answer jobs until standard input closes, which it does however the bot ends. That ends even a job under way.

    `hurry` is set while the bot wants the latest job finished early.
    """
    # Ctrl+C reaches the whole process group, but the bot needs its workers while it shuts down.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if tuned := TUNE_FLAG in sys.argv:
        tuning.tune_worker()
    waiting: PriorityQueue[Job] = PriorityQueue()
    threading.Thread(target=_read_jobs, args=(waiting, hurry or threading.Event()), daemon=True).start()
    # Standard output is redirected to standard error, so that a stray print cannot corrupt the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    with suppress(ConnectionError):
        for done in count(1):
            due, number, job = waiting.get()
            answers.write(framed(due, number, work(job)))
            answers.flush()
            if tuned:
                tuning.after_job(done)
    # A normal exit would flush the unsent answer into the closed pipe, and print the error.
    os._exit(0)


def _read_jobs(waiting: PriorityQueue[Job], hurry: threading.Event) -> None:
    jobs = os.fdopen(sys.stdin.fileno(), "rb")
    with suppress(ConnectionError):
        while len(header := jobs.read(HEADER.size)) == HEADER.size:
            due, number, length = HEADER.unpack(header)
            if length:
                hurry.clear()
                waiting.put((due, number, jobs.read(length)))
            else:
                hurry.set()
    os._exit(0)
