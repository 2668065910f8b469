"""Keeping stamps for next time. They differ in size a thousandfold, so the limit is in bytes and not in entries."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, Protocol, TypeVar


class Weighed(Protocol):
    @property
    def nbytes(self) -> int: ...


T = TypeVar("T", bound=Weighed)


class Album(Generic[T]):
    """Forgets what has gone longest unused. Replays are drawn in a thread, so it may be shared."""

    def __init__(self, megabytes: float) -> None:
        self._room = megabytes * 1e6
        self._kept: OrderedDict[Hashable, T] = OrderedDict()
        self._lock = threading.Lock()

    def find(self, key: Hashable) -> T | None:
        with self._lock:
            if (found := self._kept.get(key)) is not None:
                self._kept.move_to_end(key)
            return found

    def add(self, key: Hashable, item: T) -> T:
        with self._lock:
            if key not in self._kept:
                self._kept[key] = item
                self._room -= item.nbytes
            while self._room < 0:
                self._room += self._kept.popitem(last=False)[1].nbytes
        return item
