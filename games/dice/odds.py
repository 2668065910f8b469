"""Exact odds for a handful of dice. Here dice are always sorted, since their order never matters."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod
from typing import TypeAlias

Dice: TypeAlias = tuple[int, ...]
Worth: TypeAlias = Mapping[Dice, float]

FACES = range(1, 7)
HANDFUL = 5


@cache
def throws(count: int) -> Mapping[Dice, float]:
    """Every way that this many dice can fall, with its chance."""
    return {
        dice: factorial(count) / prod(map(factorial, Counter(dice).values())) / 6**count
        for dice in combinations_with_replacement(FACES, count)
    }


def parts(dice: Sequence[int]) -> list[Dice]:
    """Every different choice from the dice, from none of them to all."""
    return list(dict.fromkeys(part for size in range(len(dice) + 1) for part in combinations(sorted(dice), size)))


def rest(dice: Sequence[int], taken: Sequence[int]) -> Dice:
    return tuple(sorted((Counter(dice) - Counter(taken)).elements()))


def groups(dice: Sequence[int]) -> list[tuple[int, int]]:
    """(how many, face) for each face shown: the largest group first, and of equal ones the higher."""
    return sorted(((count, face) for face, count in Counter(dice).items()), reverse=True)


def prospects(stops: Sequence[Worth]) -> Worth:
    """What keeping any of five dice and throwing the others is worth, with the best play afterwards.

    `stops` has an entry for each throw still allowed: what stopping after it is worth, by the dice that then lie there.
    """
    worth = dict(stops[0])
    if stops[1:]:
        going_on = _best_part(prospects(stops[1:]))
        worth = {dice: max(stop, going_on[dice]) for dice, stop in worth.items()}
    for kept, larger in _one_more().items():
        worth[kept] = sum(map(worth.__getitem__, larger)) / len(FACES)
    return worth


def _best_part(worth: Worth) -> Worth:
    """For any dice, the most that keeping fewer than five of them is worth."""
    best = {dice: value if len(dice) < HANDFUL else float("-inf") for dice, value in worth.items()}
    for kept, larger in reversed(_one_more().items()):
        for dice in larger:
            best[dice] = max(best[dice], best[kept])
    return best


@cache
def _one_more() -> dict[Dice, list[Dice]]:
    """What each incomplete handful becomes with one more die. The largest come first."""
    return {
        kept: [tuple(sorted((*kept, face))) for face in FACES]
        for count in reversed(range(HANDFUL))
        for kept in throws(count)
    }
