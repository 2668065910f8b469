"""A third repetition draws, and so do 40 turns each with no capture and no move by a man."""

import pytest

from games import Match
from tests.games.board.draughts_diagrams import play

KINGS_AND_MEN = {"white": "Kc1 h2", "black": "Kf8 a7"}
MEN = ("h2", "g3", "a7", "b6")


def wander(match, moves, seen=frozenset()):
    """The match after this many moves by kings, each to a new position in which nothing can be taken."""
    if not moves:
        return match
    assert not match.outcome
    seen |= {match.state.cells}
    for move in match.moves(match.to_act()[0]):
        after = play(match.copy(), move)
        if move.startswith(MEN) or after.state.cells in seen or "x" in "".join(after.moves(0) + after.moves(1)):
            continue
        if end := wander(after, moves - 1, seen):
            return end
    return None


def is_drawn_after_exactly(match, moves):
    outcome = wander(match, moves).outcome
    return outcome is not None and outcome.ranking == ((0, 1),) and "no progress" in outcome.reason


def test_forty_moves_each_by_kings_alone_draw():
    assert is_drawn_after_exactly(Match("warcaby", position=KINGS_AND_MEN), 80)


@pytest.mark.parametrize("opening", ["c1-d2 f8-e7 h2-g3", "c1-d2 f8-e7 d2-c1 a7-b6"])
def test_a_move_by_a_man_starts_the_forty_moves_afresh(opening):
    assert is_drawn_after_exactly(play(Match("warcaby", position=KINGS_AND_MEN), opening), 80)


def test_a_capture_by_a_king_starts_the_forty_moves_afresh():
    match = Match("warcaby", position={"white": "Kc1 h2", "black": "Kf8 Kh4 a7"})
    assert is_drawn_after_exactly(play(match, "c1-d2 h4-g5 d2xh6"), 80)


def test_a_huff_starts_the_forty_moves_afresh():
    match = Match("warcaby", options={"huffing": True}, position={"white": "Kc1 Kg1", "black": "Kf8 Kh4"})
    assert is_drawn_after_exactly(play(match, "c1-d2 h4-g5 d2-e1"), 80)


def test_forty_celtic_turns_each_are_twice_as_many_moves():
    assert is_drawn_after_exactly(Match("warcaby-celtyckie", position=KINGS_AND_MEN), 160)


def test_a_mans_move_counts_even_as_the_first_of_a_celtic_turn():
    match = play(Match("warcaby-celtyckie", position=KINGS_AND_MEN), "c1-d2 d2-e1 f8-e7 e7-d8 h2-g3 e1-d2")
    assert not wander(match, 156).outcome


def test_a_position_is_repeated_only_with_the_same_side_to_move():
    # White goes round in three moves and Black in two, so the pieces stand as at first after 0, 5 and 12 moves.
    match = Match("warcaby", position={"white": "Kc1", "black": "Kb8"})
    lap = "c1-d2 b8-a7 d2-g5 a7-b8 g5-c1 b8-a7 c1-d2 a7-b8 d2-g5 b8-a7 g5-c1 a7-b8"
    assert not play(match, lap).outcome


def test_the_position_after_a_russian_pass_counts_towards_a_repetition():
    match = play(Match("warcaby-rosyjskie", position={"white": "a7", "black": "Kc1"}), "a7-b8 pass")
    assert not play(match, "c1-d2 b8-a7 d2-c1 a7-b8 c1-d2 b8-a7 d2-c1").outcome
    assert play(match, "a7-b8").outcome.ranking == ((0, 1),)


def test_the_position_after_blacks_pass_counts_too():
    match = play(Match("warcaby-rosyjskie", position={"white": "Kf8", "black": "h2"}), "f8-e7 h2-g1 pass")
    assert not play(match, "e7-f8 g1-h2 f8-e7 h2-g1 e7-f8 g1-h2 f8-e7").outcome
    assert play(match, "h2-g1").outcome.ranking == ((0, 1),)


def test_the_turn_in_which_a_man_moved_first_is_not_a_quiet_one():
    assert is_drawn_after_exactly(play(Match("warcaby-celtyckie", position=KINGS_AND_MEN), "h2-g3 c1-d2"), 160)


def test_nor_is_the_turn_of_a_russian_bonus_move():
    match = Match("warcaby-rosyjskie", position={"white": "c7 h2", "black": "Kh6 a7"})
    assert is_drawn_after_exactly(play(match, "c7-d8 pass"), 80)
