"""Random games of our chess beside python-chess, which is under the GPL and so is for tests only."""

import io
import random
from collections import Counter

import chess
import chess.pgn

from games import Match
from games.board.chess.notation import san

POLISH = str.maketrans("QRBN", "HWGS")


def verdict(board):
    """Our rules draw at once where FIDE's let a player claim the draw."""
    if board.is_checkmate():
        return "mate", "0-1" if board.turn else "1-0"
    draws = {
        "stalemate": board.is_stalemate(),
        "material": board.is_insufficient_material(),
        "repetition": board.is_repetition(3),
        "fifty moves": board.halfmove_clock >= 100,
    }
    return next(((name, "1/2-1/2") for name, holds in draws.items() if holds), (None, "*"))


def compare_game(seed):
    """Assert that the two agree at every move of one game, and count what came up in it."""
    match, board, dice, seen = Match("szachy", seed=seed), chess.Board(), random.Random(seed), Counter()
    while True:
        position, (ending, result) = match.state.position, verdict(board)
        assert match.state.fen == board.fen()
        assert (match.outcome is None) == (ending is None)
        assert [position.can_mate(side) for side in (0, 1)] == [
            not board.has_insufficient_material(colour) for colour in (chess.WHITE, chess.BLACK)
        ]
        if ending:
            break
        seat, legal = int(board.turn == chess.BLACK), sorted(board.legal_moves, key=chess.Move.uci)
        assert match.moves(seat) == [move.uci() for move in legal]
        # Left to chance, castling and en passant would seldom be played.
        rare = [move for move in legal if board.is_castling(move) or board.is_en_passant(move)]
        move = dice.choice(rare if rare and dice.random() < 0.5 else legal)
        written = board.san(move)
        assert san(position, move.uci()) == written
        assert match.understand(seat, written.translate(POLISH)) == match.play(seat, written) == move.uci()
        seen.update(moves=1, castling=board.is_castling(move), en_passant=board.is_en_passant(move))
        seen.update(promotion=bool(move.promotion))
        board.push(move)
    assert match.outcome.winners == {"1-0": (0,), "0-1": (1,), "1/2-1/2": ()}[result]
    game = chess.pgn.read_game(io.StringIO(match.export()))
    assert (game.errors, game.headers["Result"], list(game.mainline_moves())) == ([], result, board.move_stack)
    return seen + Counter([ending])
