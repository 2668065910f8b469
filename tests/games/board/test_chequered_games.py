"""Smugglers, Twelve moves and Kercheck."""

from dataclasses import replace

import pytest

from games import IllegalMove, Match
from games.computer.arena import at_random, play_out
from games.engine import AmbiguousMove
from tests.games.board.draughts_diagrams import draughts, play


def position(game, white, black):
    return Match(game, seed=1, position={"white": white, "black": black})


def after_moves(match, played):
    match.state = replace(match.state, played=played)
    return match


def test_a_smuggler_steps_both_ways_and_may_jump_either_colour():
    match = draughts(
        """
        6 . . . . . w . .
        4 . . . b . . . .
        3 . . w . . . . .
        1 . . . . . . w .
        """,
        "przemytnicy",
    )
    assert {move for move in match.moves(0) if move[:2] == "c3"} == {"c3-b4", "c3-b2", "c3-d2", "c3-e5", "c3-e5-g7"}
    assert "d4-c3" in play(match, "c3g7").moves(1)


def test_a_smuggler_may_be_sent_the_long_way_round():
    assert position("przemytnicy", "e1", "d2 d4 f2 f4").play(0, "e1 g3 e5 c3") == "e1-c3"


def test_a_smuggler_is_not_crowned():
    match = play(position("przemytnicy", "a7 a1", "h4"), "a7-b8 h4-g5")
    assert {move for move in match.moves(0) if move[:2] == "b8"} == {"b8-a7", "b8-c7"}


def test_smugglers_win_only_when_all_are_across():
    match = play(position("przemytnicy", "a5 c5", "h4"), "a5-b6 h4-g5")
    assert not match.outcome
    assert play(match, "c5-d6").outcome.winners == (0,)


def test_smugglers_win_by_blocking():
    assert play(position("przemytnicy", "g7 e5", "h8"), "e5-f6").outcome.winners == (0,)


@pytest.mark.parametrize(("black", "winners"), [("h4 f4", (1,)), ("h4 h8", ()), ("h4 h8 f8", (0,))])
def test_whoever_has_more_smugglers_at_home_after_40_moves_loses(black, winners):
    match = play(after_moves(position("przemytnicy", "a1 b4", black), 78), "b4-a5")
    assert not match.outcome
    assert play(match, "h4-g5").outcome.winners == winners


def test_no_smuggler_goes_home_after_40_moves():
    with pytest.raises(IllegalMove, match="back home"):
        after_moves(position("przemytnicy", "b4", "h4"), 80).play(0, "b4-a3")


def test_only_a_new_lowest_distance_is_progress_for_smugglers():
    match = play(position("przemytnicy", "a1", "h8"), "a1-b2 h8-g7")
    assert not play(match, "b2-a1 g7-h8 a1-b2 h8-g7 b2-a1 g7-h8 a1-b2").outcome
    assert play(match, "h8-g7").outcome.winners == ()


def test_black_first_places_its_one_man_at_home():
    match = Match("12-ruchow")
    assert " ".join(match.moves(1)) == "a7 b6 b8 c7 d6 d8 e7 f6 f8 g7 h6 h8"
    assert len(play(match, "d6").moves(0)) == 7


def test_the_black_man_cannot_be_taken():
    match = position("12-ruchow", "c3", "d4")
    assert match.moves(0) == ["c3-b4"]
    with pytest.raises(IllegalMove, match="cannot be captured"):
        match.play(0, "c3xe5")


def test_the_black_man_must_take_the_most():
    assert play(position("12-ruchow", "c5 e5 f2", "d6"), "f2-g3").moves(1) == ["d6xf4xh2"]


@pytest.mark.parametrize(("move", "winner"), [("d4-e5", 0), ("d4-c5", 1)])
def test_the_answer_to_the_twelfth_move_decides(move, winner):
    match = play(after_moves(position("12-ruchow", "d4", "f6"), 22), move)
    assert play(match, match.moves(1)[0]).outcome.winners == (winner,)


def test_a_blocked_side_passes_in_twelve_moves():
    assert position("12-ruchow", "h6", "g7").moves(0) == ["pass"]


@pytest.mark.slow
@pytest.mark.parametrize("square", Match("12-ruchow").moves(1))
def test_white_can_win_twelve_moves_wherever_black_starts(square):
    match = play_out(play(Match("12-ruchow"), square), ["hard", "normal"], effort=30_000)
    assert match.outcome.winners == (0,)


def test_random_white_cannot_win_twelve_moves():
    assert play_out(Match("12-ruchow"), [at_random(1), "hard"], effort=100).outcome.winners == (1,)


def test_kercheck_starts_chequered_in_the_middle():
    alt = str(Match("kercheck").board().scene.alt)
    assert "White: c3, e3, d4, f4, c5, e5, d6, f6. Black: d3, f3, c4, e4, d5, f5, c6, e6." in alt


def test_a_kercheck_piece_captures_by_stepping_out_of_touch():
    match = position("kercheck", "c4 e5", "d4")
    away = {"c4": "b3 b4 b5", "e5": "d6 e6 f6 f5 f4"}
    assert set(match.moves(0)) == {f"{start}-{end}xd4" for start, ends in away.items() for end in ends.split()}
    with pytest.raises(IllegalMove, match="Every move must capture"):
        match.play(0, "c4-c5")


def test_one_kercheck_piece_alone_must_pass():
    assert position("kercheck", "c4 h8", "d4").moves(0) == ["pass"]


def test_a_kercheck_move_takes_only_the_piece_it_names():
    match = position("kercheck", "c4 e4", "d4 d5")
    with pytest.raises(AmbiguousMove):
        match.play(0, "c4-b4")
    assert "Black: d4." in str(play(match, "c4-b4xd5").board().scene.alt)


def test_black_starts_the_second_leg_of_kercheck_and_captures_add_up():
    match = play(position("kercheck", "c4 e4", "d4 h8"), "c4-b4 pass pass")
    assert (match.to_act(), match.state.cells, match.scores()) == ([1], Match("kercheck").state.cells, [1, 0])
    white, black = play_out(match, [at_random(1), at_random(2)]).scores()
    assert match.state.cells.count("b") == 8 - (white - 1)
    assert match.outcome.share(0) == (white > black) + (white == black) / 2


def test_taking_every_piece_ends_a_leg_of_kercheck():
    assert play(position("kercheck", "c4 e4", "d4"), "c4-b4").state.leg == 2
