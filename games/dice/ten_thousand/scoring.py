"""What one throw is worth, and what going on is worth."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache

from games.dice.odds import HANDFUL, Dice, parts, throws

GOAL = 10_000
FIRST_ENTRY = 1000
LAST_STRETCH = 9500
"""Above this score, a turn is one throw of all five dice."""


def set_points(face: int, count: int) -> int:
    if face == 1:
        return (0, 100, 200, 1000, 2000, 4000)[count]
    single = 50 if face == 5 else 0
    return (0, single, 2 * single, 100 * face, 200 * face, 2000)[count]


def points(dice: Dice) -> int:
    return sum(set_points(face, count) for face, count in Counter(dice).items())


def scoring(dice: Dice) -> Dice:
    return tuple(face for face in dice if set_points(face, dice.count(face)))


@cache
def keeps(dice: Dice) -> Mapping[Dice, int]:
    """What may be set aside from a throw, with its points: any dice that all score. The richest come first."""
    return {
        kept: points(kept) for kept in sorted(parts(dice), key=points, reverse=True) if kept and kept == scoring(kept)
    }


def to_throw(thrown: int, kept: int) -> int:
    """Once all five dice have scored, all five are thrown again."""
    return thrown - kept or HANDFUL


@cache
def miss_chance(count: int) -> float:
    return sum(chance for dice, chance in throws(count).items() if not scoring(dice))


@lru_cache(maxsize=8192)
def going_on(stake: int, count: int, least: int, plenty: int) -> float:
    """The points to expect from throwing this many dice, if `least` may be banked and `plenty` always is."""
    expected = 0.0
    for choices, chance in _choices(count).items():
        total = stake + choices[0][0]
        if total >= plenty:
            expected += chance * total
        else:
            further = max(going_on(stake + gain, left, least, plenty) for gain, left in choices)
            expected += chance * max(further, total if total >= least else 0)
    return expected


@cache
def _choices(count: int) -> dict[tuple[tuple[int, int], ...], float]:
    """The chance of each list of (points, dice left to throw) that a scoring throw can offer."""
    chances: dict[tuple[tuple[int, int], ...], float] = {}
    for dice, chance in throws(count).items():
        if offered := tuple((gain, to_throw(count, len(kept))) for kept, gain in keeps(dice).items()):
            chances[offered] = chances.get(offered, 0.0) + chance
    return chances
