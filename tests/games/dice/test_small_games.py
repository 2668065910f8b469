from fractions import Fraction

import pytest

from games.computer import choose
from games.dice.small_games.reckoner import written
from tests.games.dice.playing import loaded, play, refusal


def sequence(mine, theirs, wanted="set 3 5"):
    dice = "".join(map("".join, zip(mine, theirs, strict=True)))
    match = play(loaded("sekwencja", dice), wanted, "set 6 6")
    return play(match, *["roll"] * (len(dice) - 1))


def test_a_sequence_is_two_of_your_own_throws_in_a_row():
    assert sequence("335", "111").outcome.winners == (0,)
    assert not sequence("3153", "5111").outcome


def test_a_double_needs_two_throws():
    assert not sequence("4", "1", "ustaw 44").outcome
    assert sequence("44", "11", "4 4").outcome.winners == (0,)


def test_you_take_what_one_of_your_dice_shows():
    match = play(loaded("kto-ostatni", "52"), "roll")
    assert match.moves(0) == ["take 2", "take 5"]
    assert "one of your dice" in refusal(match, "take 7")
    assert play(match, "weź 5").view(None)["left"] == 25


def test_a_die_above_what_is_left_takes_the_last_piece_and_loses():
    match = play(loaded("kto-ostatni", "11 65", 3, position={"left": 4}), "roll", "take 1", "roll", "take 6")
    assert match.outcome.ranking == ((0, 2), (1,))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_no_computer_takes_the_last_piece_by_choice(level):
    match = play(loaded("kto-ostatni", "46", position={"left": 5}), "roll")
    assert {choose(match, 0, level, seed) for seed in range(8)} == {"take 4"}


def test_operations_go_left_to_right_and_each_is_used_once():
    match = play(loaded("rachmistrz", "52364"), "roll", "+")
    assert match.moves(0) == ["subtract", "multiply", "divide"]
    assert "already used" in refusal(match, "dodaj")
    assert play(match, "-", "*", "/").scores()[0] == ((5 + 2) - 3) * 6 / 4
    assert match.waiting_for() == [1]


def test_fractions_are_exact():
    match = play(loaded("rachmistrz", "13111 43121"), "roll", "divide", "add", "subtract", "multiply")
    assert play(match, "roll", "divide", "add", "subtract", "multiply").outcome.ranking == ((0, 1),)
    assert "1/3" in match.outcome.reason


@pytest.mark.parametrize(("value", "text"), [("0", "0"), ("7", "7"), ("-7/2", "−3 1/2"), ("2/5", "2/5")])
def test_results_are_written_as_at_school(value, text):
    assert written(Fraction(value)) == text


def test_hard_gets_rid_of_division_on_a_one():
    assert choose(play(loaded("rachmistrz", "61"), "roll"), 0, "hard") == "divide"


def tower(numbers, throws):
    return play(loaded("wieza", numbers + throws, len(numbers)), *["roll"] * (len(numbers) + len(throws.split())))


@pytest.mark.parametrize(("numbers", "height"), [("12", 15), ("123", 15), ("1234", 20)])
def test_the_towers_height(numbers, height):
    assert tower(numbers, "").view(None)["tower"] == height


def test_anybodys_throw_pays_everyone_and_equal_numbers_in_full():
    view = tower("455", "554").view(None)
    assert (view["held"], view["tower"]) == ([1, 2, 2], 10)


@pytest.mark.parametrize(("dice", "numbers"), [("3335", [3, 5]), ("3334", [3, 3, 4])])
def test_the_last_player_throws_again_rather_than_give_everyone_one_number(dice, numbers):
    match = play(loaded("wieza", dice, len(numbers)), *["roll"] * 4)
    assert (match.view(None)["numbers"], match.waiting_for()) == (numbers, [0])


def test_the_last_throw_is_paid_in_full_and_the_tower_goes_up_again():
    taking_down = "111 111 111 111 226 222"
    assert tower("12", taking_down).view(None)["held"] == [12, 5]
    assert not tower("12", f"{taking_down} 222 126").outcome
    assert tower("12", f"{taking_down} 222 222").outcome.winners == (1,)


def test_whoever_got_no_piece_wins_when_the_tower_is_down():
    assert tower("12", "111 " * 5).outcome.winners == (1,)
