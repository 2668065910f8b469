"""How strong a poker hand is."""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from games.engine import Text
from games.kit.cards import SUITS, Cards, deck, height, suit


class Kind(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIRS = 2
    THREE = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9


NAMES = {
    Kind.HIGH_CARD: Text("high card", "wysoka karta"),
    Kind.PAIR: Text("a pair", "para"),
    Kind.TWO_PAIRS: Text("two pairs", "dwie pary"),
    Kind.THREE: Text("three of a kind", "trójka"),
    Kind.STRAIGHT: Text("a straight", "strit"),
    Kind.FLUSH: Text("a flush", "kolor"),
    Kind.FULL_HOUSE: Text("a full house", "full"),
    Kind.FOUR: Text("four of a kind", "kareta"),
    Kind.STRAIGHT_FLUSH: Text("a straight flush", "poker"),
    Kind.ROYAL_FLUSH: Text("a royal flush", "poker królewski"),
}

HAND_SIZE = 5
ACE = 14
_HEIGHTS = {card: height(card) for card in deck()}
_WHEEL = (ACE, 5, 4, 3, 2)
_RUNS = (frozenset(_WHEEL), *(frozenset(range(low, low + HAND_SIZE)) for low in range(2, 11)))
_BY_GROUPS: dict[tuple[int, ...], Kind] = {
    (2, 1, 1, 1): Kind.PAIR,
    (2, 2, 1): Kind.TWO_PAIRS,
    (3, 1, 1): Kind.THREE,
    (3, 2): Kind.FULL_HOUSE,
    (4, 1): Kind.FOUR,
}


class Strength(NamedTuple):
    """The greater one wins."""

    kind: Kind
    heights: tuple[int, ...]
    """What breaks a tie: the largest group's rank first, down to the last kicker."""


def strength(hand: Cards) -> Strength:
    ranks = [_HEIGHTS[card] for card in hand]
    groups, heights = zip(*sorted({(ranks.count(each), each) for each in ranks}, reverse=True), strict=True)
    if groups in _BY_GROUPS:
        return Strength(_BY_GROUPS[groups], heights)
    if heights == _WHEEL:
        heights = (*_WHEEL[1:], 1)
    flush = len(set(map(suit, hand))) == 1
    if heights[0] - heights[-1] != HAND_SIZE - 1:
        return Strength(Kind.FLUSH if flush else Kind.HIGH_CARD, heights)
    if not flush:
        return Strength(Kind.STRAIGHT, heights)
    return Strength(Kind.ROYAL_FLUSH if heights[0] == ACE else Kind.STRAIGHT_FLUSH, heights)


def best_five(cards: Cards) -> Cards:
    """The strongest hand among five to seven cards."""
    by_height = sorted(cards, key=_HEIGHTS.__getitem__, reverse=True)
    grouped = arranged(cards)
    # After four of a kind or two pairs, the kicker is the highest card left, which need not be of the next group.
    hands = [grouped[:HAND_SIZE], (*grouped[:4], max(grouped[4:], key=_HEIGHTS.__getitem__)), *_straights(by_height)]
    for one in SUITS:
        if len(suited := [card for card in by_height if card[-1] == one]) >= HAND_SIZE:
            hands += (tuple(suited[:HAND_SIZE]), *_straights(suited))
    return max(hands, key=strength)


def best_strength(cards: Cards) -> Strength:
    """That of `best_five`, found sooner where there is no straight or flush. The computer asks for thousands."""
    ranks, suits = [_HEIGHTS[card] for card in cards], [card[-1] for card in cards]
    held = set(ranks)
    if max(map(suits.count, SUITS)) >= HAND_SIZE or any(map(held.issuperset, _RUNS)):
        return strength(best_five(cards))
    groups, heights = zip(*sorted([(ranks.count(each), each) for each in held], reverse=True), strict=True)
    match groups[:2]:
        case (4, _):
            return Strength(Kind.FOUR, (heights[0], max(heights[1:])))
        case (3, 1):
            return Strength(Kind.THREE, heights[:3])
        case (3, _):
            return Strength(Kind.FULL_HOUSE, heights[:2])
        case (2, 2):
            return Strength(Kind.TWO_PAIRS, (*heights[:2], max(heights[2:])))
        case (2, 1):
            return Strength(Kind.PAIR, heights[:4])
    return Strength(Kind.HIGH_CARD, heights[:HAND_SIZE])


def _straights(cards: Iterable[str]) -> list[Cards]:
    held = {_HEIGHTS[card]: card for card in cards}
    return [tuple(held[each] for each in run) for run in _RUNS if held.keys() >= run]


def arranged(hand: Cards) -> Cards:
    """As a player would hold it: groups first, then from the highest card down."""
    counts = Counter(_HEIGHTS[card] for card in hand)
    return tuple(sorted(hand, key=lambda card: (-counts[_HEIGHTS[card]], -_HEIGHTS[card])))
