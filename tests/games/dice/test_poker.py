from collections import Counter
from itertools import product

import pytest

from games.computer import choose
from games.dice.poker.hands import Kind, hand_of
from tests.games.dice.playing import loaded, play, refusal


def showdown(game, *hands):
    return play(loaded(game, "".join(hands), len(hands)), *["roll", "stand"] * len(hands))


def test_how_often_each_hand_is_thrown():
    assert Counter(hand_of(tuple(sorted(dice))).kind for dice in product(range(1, 7), repeat=5)) == {
        Kind.FIVE: 6,
        Kind.FOUR: 150,
        Kind.FULL: 300,
        Kind.LARGE_STRAIGHT: 120,
        Kind.SMALL_STRAIGHT: 120,
        Kind.THREE: 1200,
        Kind.TWO_PAIRS: 1800,
        Kind.PAIR: 3600,
        Kind.NOTHING: 480,
    }


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("11111", "66665"),
        ("11112", "66655"),
        ("11122", "23456"),
        ("23456", "12345"),
        ("12345", "66654"),
        ("11123", "66554"),
        ("11223", "66543"),
        ("11234", "13456"),
        ("33311", "22266"),
        ("66112", "55446"),
        ("44621", "44532"),
    ],
)
def test_the_order_of_hands(better, worse):
    assert showdown("poker-kosciany", worse, better).outcome.winners == (1,)


def test_equal_hands_share_their_place():
    assert showdown("poker-kosciany", "66123", "11234", "32166").outcome.ranking == ((0, 2), (1,))


def test_the_third_throw_ends_the_turn():
    match = play(loaded("poker-kosciany", "66123 645 66"), "roll", "keep 6 6", "keep 6 6 6")
    assert match.waiting_for() == [1]
    assert "Roll the dice first" in refusal(match, "stand")


def test_indian_poker_has_no_straights():
    assert play(loaded("poker-indianski", "23456 11234"), "roll", "stand", "roll").outcome.winners == (1,)


def test_in_indian_poker_only_the_first_player_sets_the_limit():
    match = play(loaded("poker-indianski", players=3), "roll", "roll", "stand", "roll", "stand", "roll")
    assert not match.outcome
    assert play(match, "roll").outcome


def test_the_limit_outlasts_the_player_who_set_it():
    match = play(loaded("poker-indianski", players=3), "roll", "stand")
    match.leave(0)
    assert play(match, "roll", "roll").outcome


def test_hard_breaks_up_a_full_house_that_cannot_win():
    match = play(loaded("poker-kosciany", "22221 66611"), "roll", "stand", "roll")
    assert choose(match, 1, "hard") == "keep 6 6 6"


def test_hard_stands_early_only_where_that_limits_the_others():
    assert choose(play(loaded("poker-indianski", "66612"), "roll"), 0, "hard") == "stand"
    assert choose(play(loaded("poker-kosciany", "66612"), "roll"), 0, "hard") == "keep 6 6 6"
