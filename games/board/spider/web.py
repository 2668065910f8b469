"""The web: a centre a0, and rings a, b and c of 8, 16 and 24 fields, numbered clockwise from the top.

Sets of fields are bit masks where speed matters.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

Way: TypeAlias = tuple[int, ...]
CENTRE = 0
INNER, MIDDLE, OUTER = range(1, 9), range(9, 25), range(25, 49)
RINGS = {"a": INNER, "b": MIDDLE, "c": OUTER}
NAMES = ("a0", *(f"{letter}{number + 1}" for letter, ring in RINGS.items() for number in range(len(ring))))
INDEX = {name: field for field, name in enumerate(NAMES)}
FACES = range(1, 7)


@dataclass(frozen=True, slots=True)
class State:
    flies: tuple[tuple[int, ...], ...]
    """Each seat's flies."""
    spider: int = CENTRE
    turn: int = 0
    fly_turn: int = 0
    """The flies' seat that is moving, or that moved last."""
    die: int = 0
    """The throw still to be played, or 0."""
    eaten: int = 0
    rounds: int = 0
    last: Way = ()
    last_eaten: tuple[int, ...] = ()
    gone: tuple[int, ...] = ()

    @property
    def swarm(self) -> int:
        return mask(field for flies in self.flies for field in flies)


def _threads() -> Iterator[tuple[int, int]]:
    for ring in (INNER, MIDDLE):
        yield from ((ring[place - 1], ring[place]) for place in range(len(ring)))
    for spoke in range(8):
        yield from ((CENTRE, INNER[spoke]), (INNER[spoke], MIDDLE[2 * spoke]), (MIDDLE[2 * spoke], OUTER[3 * spoke]))
        fork, left, right = MIDDLE[2 * spoke + 1], OUTER[3 * spoke + 1], OUTER[3 * spoke + 2]
        yield from ((fork, left), (fork, right))
        # The outer ring is torn into threes. Were it whole, the spider would eat too fast for a fair game.
        yield from ((OUTER[3 * spoke - 1], OUTER[3 * spoke]), (OUTER[3 * spoke], left))


THREADS = tuple(_threads())
NEIGHBOURS = tuple(tuple(sorted(a + b - f for a, b in THREADS if f in (a, b))) for f in range(len(NAMES)))


def mask(fields: Iterable[int]) -> int:
    return sum(1 << field for field in fields)


SAFE = mask(INNER)


def walks(start: int, length: int, barred: int = 0) -> list[tuple[int, Way]]:
    """Every way of this length that meets no field twice, after the mask of the fields that it enters."""
    found: list[tuple[int, Way]] = [(0, (start,))]
    barred |= 1 << start
    for _ in range(length):
        found = [
            (entered | 1 << near, (*way, near))
            for entered, way in found
            for near in NEIGHBOURS[way[-1]]
            if not (entered | barred) >> near & 1
        ]
    return found


@lru_cache(maxsize=128)
def flights(start: int, length: int, blocked: int) -> tuple[Way, ...]:
    """One way to each field where a fly can land."""
    return tuple({way[-1]: way for _, way in walks(start, length, blocked)}.values())


@lru_cache(maxsize=16)
def hunts(start: int, length: int, swarm: int) -> tuple[Way, ...]:
    """One way for each result: where the spider stops, and which flies it has then eaten."""
    ways = walks(start, length, swarm & SAFE)
    return tuple({(way[-1], entered & swarm): way for entered, way in ways}.values())
