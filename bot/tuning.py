"""Settings of the garbage collector and the C allocator.

They hold for a whole process, so only `swietlica run` applies them, to itself and its workers, and
SWIETLICA_TUNING=false turns them off. The allocator's are glibc's, and do nothing with another C library.
"""

import ctypes
import gc
import sys
from collections.abc import Callable

SECONDS_BETWEEN_TRIMS = 20
JOBS_BETWEEN_TRIMS = 250

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_GLIBC = _LIBC if hasattr(_LIBC, "gnu_get_libc_version") else None
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE_BYTES = 8192


def tune_bot() -> None:
    """Call this after the imports, and before any thread starts."""
    share_one_heap()
    keep_files_off_the_heap()
    # A collection stops every table. Freezing leaves the imported modules out of every later one.
    gc.freeze()
    # discord.py's interactions, views and files are reference cycles that die within a second, so the two young
    # generations are collected often. The oldest holds every live table and is slow to scan. But cycles that were in
    # use during a young collection end up there too, over a kilobyte a move, so it is scanned every 10,000 moves or so.
    gc.set_threshold(10_000, 5, 35)
    # SQLite's thread needs the interpreter lock several times for each commit, and by default waits 5 ms each time.
    sys.setswitchinterval(0.001)


def keep_trimming(call_later: Callable[..., object]) -> None:
    """Trim the heap now and at intervals. `call_later` is the event loop's."""
    trim_heap()
    call_later(SECONDS_BETWEEN_TRIMS, keep_trimming, call_later)


def tune_worker() -> None:
    """Make collections during a job rare, since `after_job` collects between jobs, when nobody is waiting."""
    share_one_heap()
    gc.freeze()
    gc.set_threshold(10_000, 1000)


def after_job(jobs_done: int) -> None:
    """A search leaves large tables held by a few reference cycles: too few objects to set off a collection."""
    thorough = jobs_done % JOBS_BETWEEN_TRIMS == 0
    gc.collect(2 if thorough else 1)
    if thorough:
        trim_heap()


def share_one_heap() -> None:
    """By default each thread gets its own heap, and free space in one cannot be used by another, so memory creeps."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def keep_files_off_the_heap() -> None:
    """Map each large block by itself, so that a burst of pictures leaves the heap no larger once they are sent.

    The render worker does without this, since it would pay for a mapping with every array.
    """
    if _GLIBC:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)


def trim_heap() -> None:
    """Return free pages to the system. Unasked, glibc returns only those at the very top of the heap."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
