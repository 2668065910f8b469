"""A missed capture costs the piece that moved if it could have captured, or else the one that could take the most."""

import pytest

from tests.games.board.draughts_diagrams import draughts, pieces, play

A3_TAKES_ONE_AND_E3_TWO = """
    6 . . . . . b . .
    4 . b . . . b . .
    3 w . . . w . . .
    1 . . w . . . . .
"""
A3_TAKES_TWO_AND_G3_ONE = """
    6 . b . . . . . .
    4 . b . . . b . .
    3 w . . . . . w .
    1 . . w . . . . .
"""


@pytest.mark.parametrize(
    ("diagram", "lost", "left"), [(A3_TAKES_ONE_AND_E3_TWO, "e3", "d2 a3"), (A3_TAKES_TWO_AND_G3_ONE, "a3", "d2 g3")]
)
def test_moving_a_bystander_costs_the_piece_that_could_have_taken_the_most(diagram, lost, left):
    match = play(draughts(diagram, huffing=True), "c1-d2")
    assert pieces(match, "w") == left
    assert str(match.log()[-1].text) == f"Player 1 misses a capture and loses the piece on {lost}"


def test_a_piece_that_walks_away_from_its_capture_is_lost_though_another_could_have_taken_more():
    match = play(draughts(A3_TAKES_TWO_AND_G3_ONE, huffing=True), "g3-h4")
    assert (pieces(match, "w"), pieces(match, "b")) == ("c1 a3", "b4 f4 b6")
    assert str(match.log()[-1].text).endswith("loses the piece on h4")


def test_the_smaller_of_two_captures_costs_nothing():
    match = play(draughts(A3_TAKES_ONE_AND_E3_TWO, huffing=True), "a3xc5")
    assert (pieces(match, "w"), pieces(match, "b")) == ("c1 e3 c5", "f4 f6")


def test_a_quiet_move_costs_nothing_when_there_was_no_capture():
    match = play(draughts("6 . b . . . . . .\n3 w . . . w . . .", huffing=True), "e3-f4")
    assert pieces(match, "w") == "a3 f4"


def test_black_is_huffed_too():
    match = play(draughts("8 . . . . . . . b\n5 . . . . b . . .\n3 w . . . w . . .", huffing=True), "e3-f4 h8-g7")
    assert (pieces(match, "w"), pieces(match, "b")) == ("a3 f4", "g7")


def test_a_man_that_is_huffed_on_the_far_row_is_not_crowned():
    match = play(draughts("7 . . w . . . . .\n6 . b . . . . . .\n1 w . . . . . . .", huffing=True), "c7-d8")
    assert (pieces(match, "w"), pieces(match, "W")) == ("a1", "")
