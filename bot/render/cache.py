"""Caching sprites and backdrops in a bounded amount of memory."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

import numpy as np

from bot.render.palette import Pixels

T = TypeVar("T")
_OVERHEAD = 500
"""Roughly what an entry and its key take besides their pixels."""
_STRIP = 32


class SizedCache(Generic[T]):
    """A least-recently-used cache whose limit is in bytes, since sprites differ in size a thousandfold.

    Threads may share it. A picture makes hundreds of lookups, so `get` takes no lock, which cachetools would need.
    """

    def __init__(self, megabytes: float) -> None:
        self._free_bytes = megabytes * 1e6
        self._items: OrderedDict[Hashable, tuple[T, int]] = OrderedDict()
        self._adding = threading.Lock()

    def get(self, key: Hashable) -> T | None:
        try:
            self._items.move_to_end(key)
            return self._items[key][0]
        except KeyError:
            return None

    def add(self, key: Hashable, item: T, nbytes: int) -> T:
        with self._adding:
            if key not in self._items:
                self._items[key] = item, nbytes + _OVERHEAD
                self._free_bytes -= nbytes + _OVERHEAD
            while self._free_bytes < 0:
                self._free_bytes += self._items.popitem(last=False)[1][1]
        return item


class CompressedPicture:
    """A picture stored as its distinct strips of pixels: a tenth of the size, and as quick to restore as to copy."""

    def __init__(self, picture: Pixels) -> None:
        places: dict[bytes, int] = {}
        strips = picture.view(f"V{_STRIP}").ravel().tolist()
        order = [places.setdefault(strip, len(places)) for strip in strips]
        self._order = np.array(order, np.min_scalar_type(len(places)))
        self._strips = np.frombuffer(b"".join(places), np.uint8).reshape(-1, _STRIP)
        self._shape = picture.shape
        self.nbytes = self._order.nbytes + self._strips.nbytes

    def decompress(self) -> Pixels:
        return self._strips.take(self._order, axis=0).reshape(self._shape)
