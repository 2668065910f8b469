import math
import random
from collections import Counter
from itertools import combinations_with_replacement, pairwise

import pytest

from games.cards.poker.ranking import Kind, strength
from games.kit.cards import RANKS, SUITS, deck

FREQUENCIES = {
    Kind.ROYAL_FLUSH: 4,
    Kind.STRAIGHT_FLUSH: 36,
    Kind.FOUR: 624,
    Kind.FULL_HOUSE: 3744,
    Kind.FLUSH: 5108,
    Kind.STRAIGHT: 10200,
    Kind.THREE: 54912,
    Kind.TWO_PAIRS: 123552,
    Kind.PAIR: 1098240,
}


def every_class_of_hand():
    """One hand for each choice of ranks, in one suit and in several, with the number of hands like it."""
    for ranks in combinations_with_replacement(RANKS, 5):
        ways = math.prod(math.comb(4, count) for count in Counter(ranks).values())
        if len(set(ranks)) == 5:
            yield tuple(rank + "S" for rank in ranks), 4
            ways -= 4
        if ways:
            yield tuple(rank + SUITS[place % 4] for place, rank in enumerate(ranks)), ways


def test_the_frequencies_of_all_hands():
    found = Counter()
    for hand, ways in every_class_of_hand():
        found[strength(hand).kind] += ways
    assert found.total() == 2_598_960
    assert {kind: found[kind] for kind in FREQUENCIES} == FREQUENCIES


def test_the_ace_is_high_or_low_but_a_straight_does_not_go_round_it():
    wheel, six_high, round_the_corner = (
        strength(tuple(hand.split())) for hand in ("AS 2H 3C 4D 5S", "2H 3C 4D 5S 6S", "QS KH AC 2D 3S")
    )
    assert (wheel.kind, round_the_corner.kind) == (Kind.STRAIGHT, Kind.HIGH_CARD)
    assert wheel < six_high


@pytest.mark.slow
def test_every_class_of_hand_is_ordered_and_tied_as_treys_does():
    treys = pytest.importorskip("treys")
    evaluator, dice = treys.Evaluator(), random.Random(1)
    cards = {card: treys.Card.new(card[:-1].replace("10", "T") + card[-1].lower()) for card in deck()}
    hands = [hand for hand, _ in every_class_of_hand()] + [tuple(dice.sample(deck(), 5)) for _ in range(30_000)]
    ranked = sorted({(evaluator.evaluate([cards[card] for card in hand], []), strength(hand)) for hand in hands})
    assert [theirs for theirs, _ in ranked] == list(range(1, 7463))
    assert all(better > worse for (_, better), (_, worse) in pairwise(ranked))
