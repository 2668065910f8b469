"""Keeping glibc's heap from creeping up. With any other C library this does nothing."""

import ctypes
import sys

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_GLIBC = _LIBC if hasattr(_LIBC, "gnu_get_libc_version") else None
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE_BYTES = 8192


def share_one_heap() -> None:
    """Call this before any thread starts.

    Each would get a heap of its own. A block that is resized stays in its heap, so the main thread's data would slowly
    drift into those, and leave gaps behind.
    """
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def give_back_free_memory() -> None:
    """What is kept pins the heap around the gaps that work leaves, and glibc returns those only when asked."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)


def keep_files_off_the_heap() -> None:
    """A large block that fits no gap is then mapped by itself, so a rush of pictures leaves the heap no larger.

    Not for the painter, which would pay for the mapping of every array.
    """
    if _GLIBC:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
