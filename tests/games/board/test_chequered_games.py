"""Smugglers, Twelve moves and Kercheck."""

from dataclasses import replace

import pytest

from games import IllegalMove, Match, catalog
from games.computer import choose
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
def test_in_edition_1_whoever_has_more_smugglers_at_home_after_40_moves_loses(black, winners, monkeypatch):
    monkeypatch.setattr(catalog.get("przemytnicy").game_class, "edition", 1)
    match = play(after_moves(position("przemytnicy", "a1 b4", black), 78), "b4-a5")
    assert not match.outcome
    assert play(match, "h4-g5").outcome.winners == winners


def test_smugglers_play_on_after_40_moves_and_may_move_within_home():
    match = play(after_moves(position("przemytnicy", "a1 b4", "h4"), 78), "b4-a5 h4-g5")
    assert (match.outcome, "a1-b2" in match.moves(0)) == (None, True)


@pytest.mark.parametrize(("played", "is_won"), [(20, False), (80, True)])
def test_after_40_moves_a_smuggler_shut_in_at_home_fills_its_square_for_the_rival(played, is_won):
    white = "b8 d8 f8 a7 c7 e7 g7 d6 f6 h6 a5 h4"
    match = play(after_moves(position("przemytnicy", white, "h8 c3"), played), "a5-b6")
    assert (match.outcome and match.outcome.winners) == ((0,) if is_won else None)


def test_a_smuggler_kept_at_home_loses_a_stalled_game():
    match = play(after_moves(position("przemytnicy", "a1 b4", "h4"), 80), "b4-a5 " + "h4-g5 a5-b4 g5-h4 b4-a5 " * 2)
    assert match.outcome.winners == (1,)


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


def refusal(match, typed):
    with pytest.raises(IllegalMove) as refused:
        match.play(match.to_act()[0], typed)
    return refused.value.reason


def latest(match):
    return str(match.log()[-1].text)


@pytest.mark.parametrize(
    ("game", "most", "squares"),
    [("przemytnicy", 12, "a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3 b4"), ("kercheck", 8, "a1 b1 c1 d1 e1 f1 g1 h1 a2")],
)
def test_a_side_has_from_one_man_to_a_full_set_and_no_king(game, most, squares):
    assert position(game, " ".join(squares.split()[:most]), "h8").to_act() == [0]
    for white in ("", squares, "Ka1"):
        with pytest.raises(ValueError, match="piece"):
            position(game, white, "h8")


def test_a_smuggler_may_jump_onto_the_edge_but_not_onto_a_piece():
    assert sorted(position("przemytnicy", "c3", "b4 d4 e5 b2 d2 e1").moves(0)) == ["c3-a1", "c3-a5"]


def test_a_smuggler_that_can_only_jump_is_not_blocked():
    assert play(position("przemytnicy", "g7 a1", "h8"), "a1-b2").moves(1) == ["h8-f6"]


def test_white_smugglers_can_be_blocked_too():
    assert position("przemytnicy", "a1", "b2 c3 h8").outcome.ranking == ((1,), (0,))


def test_a_smuggler_loses_only_its_way_home_after_40_moves():
    early, late = (after_moves(position("przemytnicy", "b4 d4", "a5"), played) for played in (0, 80))
    assert play(early, "d4-e5").moves(1) == ["a5-b6", "a5-c3"]
    assert play(late, "d4-e5").moves(1) == ["a5-c3"]


def test_black_smugglers_win_when_all_are_across():
    outcome = play(position("przemytnicy", "a5 h4", "b4"), "h4-g5 b4-a3").outcome
    assert (outcome.ranking, outcome.reason) == (((1,), (0,)), "Player 2 has every piece across.")


def test_the_forty_moves_to_leave_home_count_from_the_first():
    match = play(position("przemytnicy", "a1", "h4"), "a1-b2 h4-g5 b2-c3")
    assert match.state.played == 3


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("e1 e5 c3", "The piece on e1 can play"),
        ("e1 g3 c3", "The piece on e1 can play"),
        ("e1 e2 e3", "e2 is light"),
        ("e1", "The piece on e1 can play"),
        ("d2 c3", "You have no piece on d2."),
        ("over there", "That is not a legal move."),
    ],
)
def test_a_smugglers_refusal_says_why(typed, reason):
    assert refusal(position("przemytnicy", "e1", "d2 d4 f2 f4"), typed).startswith(reason)


def test_a_smugglers_chain_may_pass_over_its_own_start():
    assert position("przemytnicy", "e1", "d2 d4 f2 f4").play(0, "e1 c3 e1 g3") == "e1-g3"


def test_only_a_move_that_ends_at_home_is_refused_for_that():
    assert refusal(after_moves(position("przemytnicy", "b4", "h4"), 80), "b4-f4").startswith("The piece on b4")
    assert refusal(position("przemytnicy", "b4", "h4"), "b4-g3").startswith("The piece on b4")


@pytest.mark.parametrize(
    ("opening", "lap"),
    [
        ("", "d4-c3 f6-g7 c3-d4 g7-f6"),
        ("d4-c5", "f6-g7 c5-d4 g7-f6 d4-c5"),
        ("d4-c3 f6-g5", "c3-b2 g5-h6 b2-c3 h6-g5"),
    ],
)
def test_smugglers_draw_on_a_third_repetition(opening, lap):
    *all_but_one, last = f"{opening} {lap} {lap}".split()
    match = play(position("przemytnicy", "d4", "f6"), " ".join(all_but_one))
    assert not match.outcome
    assert play(match, last).outcome.ranking == ((0, 1),)


def test_each_side_of_smugglers_keeps_its_own_lowest_distance():
    # The distance is the rows that a side's men still have to go to the far edge.
    match = position("przemytnicy", "a1 d4", "f6")
    moves = ("d4-c5", "f6-g5", "c5-b4", "g5-h6")
    assert [play(match, move).state.nearest for move in moves] == [(7 + 3, 5), (7 + 3, 4), (7 + 3, 4), (7 + 3, 4)]


def test_twelve_moves_has_exactly_one_black_piece():
    for black in ("", "f6 h8"):
        with pytest.raises(ValueError, match="exactly one"):
            position("12-ruchow", "c3", black)


def test_twelve_moves_begins_only_once_the_black_man_is_placed():
    match = Match("12-ruchow")
    assert refusal(match, "d4").startswith("Put the black man")
    assert latest(play(match, "d6")) == "Player 2 puts the black man on d6"
    assert refusal(match, "c3-c4").startswith("c4 is light")


def test_black_wins_after_twelve_moves_each_and_no_sooner():
    match = play(position("12-ruchow", "Ka3", "Kg1"), "a3-b4 g1-h2 b4-a3 h2-g1 " * 5 + "a3-b4 g1-h2 b4-a3")
    assert not match.outcome
    assert play(match, "h2-g1").outcome.ranking == ((1,), (0,))


@pytest.mark.parametrize("played", [3, 4])
def test_a_pass_uses_up_one_of_the_twelve_moves(played):
    assert play(after_moves(position("12-ruchow", "h6", "g7"), played), "pass").state.played == played + 1


def test_white_wins_twelve_moves_as_soon_as_its_last_man_is_taken():
    assert play(position("12-ruchow", "d4", "f6"), "d4-e5 f6xd4").outcome.ranking == ((0,), (1,))


def test_kercheck_turns_alternate_and_each_side_counts_its_own_captures():
    match = position("kercheck", "a1 c1 g7 g4", "b1 f7 h7 f4 h4")
    steps = [(play(match, move).to_act(), match.scores()) for move in ("c1-d1", "f7-e7", "pass", "f4-e4", "pass")]
    assert steps == [([1], [1, 0]), ([0], [1, 1]), ([1], [1, 1]), ([0], [1, 2]), ([1], [1, 2])]


def test_a_black_pass_gives_white_another_kercheck_capture():
    match = play(position("kercheck", "a1 c1 f7 h7", "b1 g7 a8"), "c1-d1 pass")
    assert (match.to_act(), play(match, "f7-e7").scores()) == ([0], [2, 0])


def test_three_kercheck_neighbours_capture_as_well_as_two():
    assert "c4-b4xd4" in position("kercheck", "c4 e4 d5", "d4").moves(0)


def test_the_kercheck_log_names_the_step_the_victim_and_the_second_leg():
    match = play(position("kercheck", "c4 e4", "d4 h8"), "c4-b3")
    assert latest(match) == "Player 1 steps from c4 to b3 and takes d4"
    assert latest(play(match, "pass pass")).startswith("The first leg ends 1:0.")


def test_a_kercheck_move_may_be_named_by_its_piece_and_victim():
    assert position("kercheck", "a1 c1", "b1").moves(0) == ["c1-d1xb1", "c1-d2xb1"]
    assert position("kercheck", "a1 c1", "b1 d2").play(0, "c1xb1") == "c1-d1xb1"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("pass", "You may pass only when you cannot capture."),
        ("d4-d5", "You have no piece on d4."),
        ("h1-h2", "You have no piece on h1."),
        ("a1", "The piece on a1 cannot move now."),
        ("c4-b5", "b5 is not free."),
        ("c4-b5xd4", "b5 is not free."),
        ("c4-a4", "A piece steps one square"),
        ("c4-a4xd4", "A piece steps one square"),
        ("c4-c5xd4", "Every move must capture"),
        ("what", "That is not a legal move."),
    ],
)
def test_a_kercheck_refusal_says_why(typed, reason):
    assert refusal(position("kercheck", "c4 e4 b5 a1", "d4"), typed).startswith(reason)


def test_a_kercheck_position_counts_its_missing_pieces_as_off_the_board():
    match = position("kercheck", "c4 e4", "d4")
    assert match.game.pieces(match.state).total() == 16


def test_black_cannot_move_a_white_kercheck_piece():
    assert refusal(play(position("kercheck", "a1", "h8"), "pass"), "a1-a2") == "You have no piece on a1."


def test_a_smuggling_computer_that_is_a_little_behind_plays_on_instead_of_repeating():
    match = play(position("przemytnicy", "c5", "h4"), "c5-b4 h4-g5 b4-c5 g5-h4 c5-b4 h4-g5 b4-c5")
    assert choose(match, 1, "hard", 1, effort=1) != "g5-h4"
