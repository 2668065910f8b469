"""Seeded random games of draughts, morris, four in a row and reversi, compared with OpenSpiel at every move."""

from collections import Counter

import pytest

from games.board.draughts.board import SQUARES
from games.board.mills.board import INDEX
from tests.games.board.spiel_bridges import Checkers, FourInARow, Morris, Reversi

pytestmark = pytest.mark.slow
GAMES = 150


@pytest.fixture
def pyspiel():
    return pytest.importorskip("pyspiel")


def agreed_winner(match, state):
    """Each has its own rules for a draw, so only wins are compared."""
    theirs = tuple(seat for seat, payoff in enumerate(state.returns()) if payoff > 0)
    assert (match.outcome.winners if match.outcome else ()) == theirs
    return bool(theirs)


def test_english_draughts(pyspiel):
    bridge, seen, pieces = Checkers(), Counter(), str.maketrans("o8+*", "wWbB")
    for seed in range(GAMES):
        for match, state in bridge.random_game(pyspiel, seed):
            rows = str(state).splitlines()
            for name, square in SQUARES.items():
                drawn = rows[8 - int(name[1])][1 + "abcdefgh".index(name[0])]
                assert drawn.translate(pieces) == match.state.cells[square]
            if not match.outcome and not state.is_terminal():
                moves = match.moves(state.current_player())
                assert sorted(moves) == sorted(bridge.spiel_moves(state))
                seen["long captures"] += any(move.count("x") > 1 for move in moves)
        seen["wins"] += agreed_winner(match, state)
    assert min(seen["long captures"], seen["wins"]) > GAMES / 2


def test_morris(pyspiel):
    bridge, seen = Morris(), Counter()
    for seed in range(GAMES):
        for match, state in bridge.random_game(pyspiel, seed):
            drawn = [sign.lower() for sign in str(state).split("Current")[0] if sign in ".WB"]
            assert drawn == [match.state.cells[INDEX[name]] for name in bridge.points]
            if not match.outcome and not state.is_terminal():
                protected = bridge.protected(match) if match.state.owed else set()
                assert set(match.moves(state.current_player())) - protected == set(bridge.spiel_moves(state))
                seen["protected"] += bool(protected)
                seen["flying"] += match.state.left(match.state.turn) == 3
        seen["wins"] += agreed_winner(match, state)
    assert min(seen["protected"], seen["flying"], seen["wins"]) > GAMES / 4


def test_four_in_a_row(pyspiel):
    bridge, wins = FourInARow(), 0
    for seed in range(2 * GAMES):
        for match, state in bridge.random_game(pyspiel, seed):
            assert match.board().scene.text.translate(str.maketrans("⚪🔴⬛", "xo.")).split()[:6] == str(state).split()
            assert bool(match.outcome) == state.is_terminal()
            if not match.outcome:
                assert match.moves(state.current_player()) == list(bridge.spiel_moves(state))
        wins += agreed_winner(match, state)
    assert wins > GAMES


def test_reversi(pyspiel):
    bridge, seen = Reversi(), Counter()
    for seed in range(GAMES):
        for match, state in bridge.random_game(pyspiel, seed):
            drawn = "".join(row[1:-1] for row in str(state).splitlines() if row[:1].isdigit()).replace(" ", "")
            assert match.state.discs == tuple(
                sum(1 << square for square, sign in enumerate(drawn) if sign == disc) for disc in "xo"
            )
            assert bool(match.outcome) == state.is_terminal()
            if not match.outcome:
                moves = match.moves(state.current_player())
                assert moves == sorted(bridge.spiel_moves(state))
                seen["passes"] += moves == ["pass"]
        seen["wins" if agreed_winner(match, state) else "draws"] += 1
    assert min(seen["passes"], seen["wins"], seen["draws"]) > 0
