"""Reversi. The counts are OpenSpiel's."""

import pytest

from games import IllegalMove, Match
from games.computer.arena import at_random, play_out
from games.engine.scene import Label
from games.engine.step import SILENT


def perft(game, state, depth):
    moves = game.moves(state, state.turn)
    if depth == 1:
        return len(moves)
    return sum(perft(game, game.apply(state, state.turn, move, SILENT), depth - 1) for move in moves)


def played(moves):
    match = Match("reversi")
    for move in moves.split():
        match.play(match.to_act()[0], move)
    return match


def test_perft():
    match = Match("reversi")
    assert [perft(match.game, match.state, depth) for depth in range(1, 7)] == [4, 12, 56, 244, 1396, 8200]


def test_the_openings_are_marked_with_a1_at_the_top_left():
    screen = Match("reversi").board()
    assert [button.move for button in screen.buttons] == ["c4", "d3", "e6", "f5"]
    marks = {shape.words: shape.at for shape in screen.scene.shapes if isinstance(shape, Label)}
    assert max(marks["d3"]) < 400 < min(marks["e6"])


@pytest.mark.parametrize(("move", "why"), [("pass", "not a legal"), ("a1", "turn nothing"), ("d4", "taken")])
def test_a_move_must_turn_a_disc(move, why):
    with pytest.raises(IllegalMove, match=why):
        played(move)


def test_the_game_ends_as_soon_as_neither_side_can_move():
    match = played("e6 f4 e3 f6 g5 d6 e7 f5 c5")
    assert (match.outcome.winners, match.scores()) == ((0,), [13, 0])


def test_a_side_with_no_move_passes():
    match = played("d3 c3 b3 b2 f5 a3 a1 c1")
    assert match.moves(0) == [button.move for button in match.board().buttons] == ["pass"]
    assert (match.play(0, "pas"), match.to_act()) == ("pass", [1])


def test_hard_beats_random_play():
    assert play_out(Match("reversi"), ["hard", at_random(1)], effort=200).outcome.winners == (0,)
