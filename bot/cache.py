"""A bounded cache that fills in missing keys, as `defaultdict` does."""

from collections.abc import Callable
from typing import TypeVar

from cachetools import LRUCache

K = TypeVar("K")
V = TypeVar("V")


class DefaultLruCache(LRUCache[K, V]):
    """`cache[key]` stores a new default for a missing key. `cache.get(key)` does not."""

    def __init__(self, maxsize: int, default: Callable[[], V]) -> None:
        super().__init__(maxsize)
        self._default = default

    def __missing__(self, key: K) -> V:
        self[key] = value = self._default()
        return value
