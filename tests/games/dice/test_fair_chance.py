"""Chi-squared tests of the chance that real matches use. Limits are the tables' values for p = 0.001."""

from collections import Counter
from itertools import permutations, product

import pytest

from games.engine import Chance

LIMIT = {5: 20.515, 23: 49.728, 35: 66.619, 51: 87.968}


def looks_even(sample, kinds):
    kinds, seen = list(kinds), Counter(sample)
    expected = seen.total() / len(kinds)
    return sum((seen[kind] - expected) ** 2 / expected for kind in kinds) < LIMIT[len(kinds) - 1]


@pytest.mark.parametrize("seed", [0, 7, 2**127 + 1])
def test_every_face_is_as_likely(seed):
    assert looks_even(Chance(seed).dice(12_000), range(1, 7))


def test_a_throw_says_nothing_about_the_next():
    chance = Chance(1)
    assert looks_even((chance.dice(2) for _ in range(9000)), product(range(1, 7), repeat=2))


def test_neighbouring_seeds_begin_differently():
    assert looks_even((Chance(seed).dice(2) for seed in range(5400)), product(range(1, 7), repeat=2))


def test_every_order_of_a_small_pile_is_as_likely():
    chance = Chance(2)
    assert looks_even((chance.shuffled("abcd") for _ in range(7200)), permutations("abcd"))


def test_the_top_and_bottom_cards_of_a_deck_can_land_anywhere():
    decks = [Chance(seed).shuffled(range(52)) for seed in range(1040)]
    assert looks_even((deck.index(0) for deck in decks), range(52))
    assert looks_even((deck.index(51) for deck in decks), range(52))


def test_a_loaded_die_would_be_noticed():
    assert not looks_even((*Chance(0).dice(12_000), *[6] * 300), range(1, 7))
