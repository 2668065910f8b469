"""Two legs with the sides swapped."""

import pickle

import pytest

from games import IllegalMove, Match
from games.computer.arena import play_out
from games.engine.text import Formatter

QUICK_WIN = "a1 b1 a2 b2 a3"
"""In three in a line, the starter wins with their third move."""
SLOW_WIN = "a1 b1 a2 c1 b3 c2 b3-a3"
STARTER_LOSES = "a1 b1 a2 b2 c1 b3"


def play(match, moves):
    for move in moves.split():
        match.play(match.waiting_for()[0], move)
    return match


def legs(moves):
    return play(Match("trzech-w-linii", options={"two_legs": True}), moves)


def status(match):
    return " ".join(map(Formatter("en").format, match.board().status))


def test_a_match_is_one_leg_unless_asked():
    assert play(Match("trzech-w-linii"), QUICK_WIN).outcome.winners == (0,)


def test_the_first_legs_end_stays_on_the_board_until_its_loser_goes_on():
    match = legs(QUICK_WIN)
    assert (match.outcome, match.waiting_for(), match.moves(1)) == (None, [1], ["next"])
    assert match.board().scene.text == play(Match("trzech-w-linii"), QUICK_WIN).board().scene.text
    with pytest.raises(IllegalMove, match="first leg is over"):
        match.play(1, "c3")
    assert match.play(1, "Dalej") == "next"
    assert legs(STARTER_LOSES).waiting_for() == [0]


def test_the_second_leg_swaps_sides_and_names():
    match = legs(f"{QUICK_WIN} next")
    assert (match.waiting_for(), match.side(0), match.side(1)) == ([1], 1, 0)
    match.play(1, "b2")
    assert str(match.log()[-1].text).startswith("Player 2")
    assert "Leg 2 of 2.** Player 1 won the first leg in 3 moves." in status(match)
    assert "Player 2 has made 1 move." in status(match)


@pytest.mark.parametrize(
    ("first", "second", "winners", "said"),
    [
        (QUICK_WIN, STARTER_LOSES, (0,), "2:0"),
        (STARTER_LOSES, SLOW_WIN, (1,), "2:0"),
        (QUICK_WIN, SLOW_WIN, (0,), "3 against 4 moves"),
        (SLOW_WIN, QUICK_WIN, (1,), "3 against 4 moves"),
        (QUICK_WIN, QUICK_WIN, (), "1:1"),
    ],
)
def test_legs_won_decide_and_then_the_quicker_win(first, second, winners, said):
    outcome = legs(f"{first} next {second}").outcome
    assert outcome.winners == winners
    assert said in outcome.reason


def test_a_win_and_a_draw_win_the_match():
    drawn = "a1 b1 c1 a2 b3 c2" + " b3-b2 c2-c3 b2-b3 c3-c2" * 2
    assert legs(drawn).waiting_for() == [1]
    assert "1.5:0.5" in legs(f"{drawn} next {QUICK_WIN}").outcome.reason
    assert legs(f"{drawn} next {QUICK_WIN}").outcome.winners == (1,)


def test_resigning_gives_up_both_legs():
    match = legs(f"{QUICK_WIN} next")
    match.leave(0)
    assert match.outcome.winners == (1,)


def test_a_second_leg_is_saved_replayed_and_searched():
    match = legs(f"{QUICK_WIN} next b2")
    loaded = Match.load(match.dump())
    assert loaded.state == match.state
    assert loaded.history() == match.history()
    assert pickle.loads(pickle.dumps(match.game)).moves(match.state, 0) == match.moves(0)
    assert play_out(loaded, ["hard", "hard"], effort=10).outcome
