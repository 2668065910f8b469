import pytest

from games import IllegalMove, Match
from games.computer import choose


def played(columns):
    match = Match("cztery-w-rzedzie")
    for column in columns:
        match.play(match.to_act()[0], column)
    return match


@pytest.mark.parametrize("columns", ["1212121", "1122334", "12233434464", "76655454424"])
def test_four_win_in_each_direction(columns):
    assert not played(columns[:-1]).outcome
    assert played(columns).outcome.winners == (0,)


def test_a_line_does_not_wrap_from_the_top_of_one_column_to_the_next():
    assert not played("21717117171").outcome


def test_a_full_frame_is_a_draw():
    outcome = played("121212212121343434434343565656656565777777").outcome
    assert (outcome.winners, outcome.reason) == ((), "The frame is full.")


def test_each_column_is_one_tap_and_a_full_one_keeps_its_place():
    match = played("333333")
    assert [button.move for button in match.board().buttons] == ["1", "2", None, "4", "5", "6", "7"]
    with pytest.raises(IllegalMove, match="column is full"):
        match.play(0, "kolumna 3")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_every_level_wins_before_it_blocks(level):
    assert choose(played("121212"), 0, level, 1, seconds=0) == "1"
    assert choose(played("12121"), 1, level, 1, seconds=0) == "1"


def test_hard_makes_and_prevents_a_three_that_is_open_at_both_ends():
    assert choose(played("4455"), 0, "hard", 1, seconds=0) in "36"
    assert choose(played("445"), 1, "hard", 1, seconds=0) in "36"
