"""Chance as an input: a keyed hash of a secret seed and a counter."""

import hashlib
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
_FINE_STEPS = 2**32


class Chance:
    """Unpredictable without the seed, and the same on every machine and Python version."""

    def __init__(self, seed: int, drawn: int = 0, faces: Sequence[int] = ()) -> None:
        self._seed = seed
        self.drawn = drawn
        self.faces = tuple(faces)
        """Die faces to show before the seed takes over."""

    def below(self, bound: int) -> int:
        self.drawn += 1
        key = hashlib.sha256(str(self._seed).encode()).digest()
        digest = hashlib.blake2b(str(self.drawn).encode(), key=key, digest_size=16).digest()
        # With 128 bits, the remainder's bias is far too small to ever show.
        return int.from_bytes(digest) % bound

    def die(self) -> int:
        if self.faces:
            face, self.faces = self.faces[0], self.faces[1:]
            return face
        return self.below(6) + 1

    def dice(self, count: int) -> tuple[int, ...]:
        return tuple(self.die() for _ in range(count))

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return tuple(pile)

    def uniform(self, low: float = 0.0, high: float = 1.0) -> float:
        return low + (high - low) * self.below(_FINE_STEPS) / _FINE_STEPS

    def tremor(self, spread: float) -> float:
        """A bell-shaped error with this standard deviation, never more than three times it."""
        return sum(self.uniform(-spread, spread) for _ in range(3))


class QuickChance(Chance):
    """A faster source for search, where nothing is at stake."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(0)
        self._random = random.Random(seed).random

    def below(self, bound: int) -> int:
        return int(self._random() * bound)
