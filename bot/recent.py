"""A mapping that forgets what has gone longest unused, so that memory stays flat."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Recent(Generic[K, V]):
    """A key that is asked for and is not there gets a `fresh` value."""

    def __init__(self, size: int, fresh: Callable[[], V]) -> None:
        self._size, self._fresh = size, fresh
        self._items: OrderedDict[K, V] = OrderedDict()

    def __getitem__(self, key: K) -> V:
        if key in self._items:
            self._items.move_to_end(key)
        else:
            self[key] = self._fresh()
        return self._items[key]

    def __setitem__(self, key: K, value: V) -> None:
        self._items[key] = value
        self._items.move_to_end(key)
        if len(self._items) > self._size:
            self._items.popitem(last=False)

    def peek(self, key: K) -> V | None:
        return self._items.get(key)

    def drop(self, key: K) -> None:
        self._items.pop(key, None)
