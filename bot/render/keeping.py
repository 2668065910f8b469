"""Keeping what has been drawn for next time, in little room."""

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


class Album(Generic[T]):
    """Forgets what has gone longest unused. Things differ in size a thousandfold, so the limit is in bytes.

    Replays are drawn in a thread, so it may be shared.
    """

    def __init__(self, megabytes: float) -> None:
        self._room = megabytes * 1e6
        self._kept: OrderedDict[Hashable, tuple[T, int]] = OrderedDict()
        self._adding = threading.Lock()

    def find(self, key: Hashable) -> T | None:
        try:
            self._kept.move_to_end(key)
            return self._kept[key][0]
        except KeyError:
            return None

    def add(self, key: Hashable, item: T, nbytes: int) -> T:
        with self._adding:
            if key not in self._kept:
                self._kept[key] = item, nbytes + _OVERHEAD
                self._room -= nbytes + _OVERHEAD
            while self._room < 0:
                self._room += self._kept.popitem(last=False)[1][1]
        return item


class Folded:
    """A picture as its distinct strips of pixels. That is a tenth of its room, and unfolds as fast as it is copied."""

    def __init__(self, picture: Pixels) -> None:
        places: dict[bytes, int] = {}
        strips = picture.view(f"V{_STRIP}").ravel().tolist()
        order = [places.setdefault(strip, len(places)) for strip in strips]
        self._order = np.array(order, np.min_scalar_type(len(places)))
        self._strips = np.frombuffer(b"".join(places), np.uint8).reshape(-1, _STRIP)
        self._shape = picture.shape
        self.nbytes = self._order.nbytes + self._strips.nbytes

    def unfolded(self) -> Pixels:
        return self._strips.take(self._order, axis=0).reshape(self._shape)
