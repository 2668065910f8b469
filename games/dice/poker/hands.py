"""The order of hands."""

from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cache

from games.dice.odds import HANDFUL, Dice, Worth, groups, throws
from games.engine import Text


class Kind(IntEnum):
    NOTHING = auto()
    PAIR = auto()
    TWO_PAIRS = auto()
    THREE = auto()
    SMALL_STRAIGHT = auto()
    LARGE_STRAIGHT = auto()
    FULL = auto()
    FOUR = auto()
    FIVE = auto()


NAMES = {
    Kind.NOTHING: Text("no pair", "bez pary"),
    Kind.PAIR: Text("a pair", "para"),
    Kind.TWO_PAIRS: Text("two pairs", "dwie pary"),
    Kind.THREE: Text("three of a kind", "trójka"),
    Kind.SMALL_STRAIGHT: Text("a small straight", "mały strit"),
    Kind.LARGE_STRAIGHT: Text("a large straight", "duży strit"),
    Kind.FULL: Text("a full house", "full"),
    Kind.FOUR: Text("four of a kind", "kareta"),
    Kind.FIVE: Text("five of a kind", "poker"),
}
_STRAIGHTS: dict[Dice, Kind] = {(1, 2, 3, 4, 5): Kind.SMALL_STRAIGHT, (2, 3, 4, 5, 6): Kind.LARGE_STRAIGHT}
_SETS: dict[tuple[int, ...], Kind] = {
    (): Kind.NOTHING,
    (2,): Kind.PAIR,
    (2, 2): Kind.TWO_PAIRS,
    (3,): Kind.THREE,
    (3, 2): Kind.FULL,
    (4,): Kind.FOUR,
    (5,): Kind.FIVE,
}


@dataclass(frozen=True, slots=True, order=True)
class Hand:
    kind: Kind
    dice: Dice
    """In the order in which they settle a tie: the largest set first, spare dice last."""


@cache
def hand_of(dice: Dice, straights: bool = True) -> Hand:
    """The hand that five sorted dice make."""
    sets = groups(dice)
    kind = _SETS[tuple(count for count, _ in sets if count > 1)]
    ordered = tuple(face for count, face in sets for _ in range(count))
    return Hand(_STRAIGHTS.get(dice, kind) if straights else kind, ordered)


def sets_in(dice: Dice, straights: bool) -> Dice:
    """What a plain player keeps: a straight, or every die that has a match."""
    return dice if straights and dice in _STRAIGHTS else tuple(face for face in dice if dice.count(face) > 1)


@cache
def chance_to_hold(allowed: int, straights: bool) -> Worth:
    """For any dice, the chance that they beat a plain player who has this many throws. A tie counts half."""
    chances = throws(HANDFUL)
    for _ in range(allowed - 1):
        after = dict.fromkeys(chances, 0.0)
        for dice, chance in chances.items():
            kept = sets_in(dice, straights)
            for others, odds in throws(HANDFUL - len(kept)).items():
                after[tuple(sorted(kept + others))] += chance * odds
        chances = after
    holds, below = {}, 0.0
    for dice in sorted(throws(HANDFUL), key=lambda dice: hand_of(dice, straights)):
        holds[dice] = below + chances[dice] / 2
        below += chances[dice]
    return holds
