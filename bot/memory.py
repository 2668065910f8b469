"""Handing freed memory back to the system."""

import ctypes
import sys

_TRIM = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def give_back_free_memory() -> None:
    """What is kept pins the heap around the gaps that work leaves, and glibc returns those only when asked."""
    if _TRIM:
        _TRIM(0)
