"""A computer at chess against Stockfish held to an Elo rating, or against a model of a beginner.

    python -m tests.benchmarks.chess_strength [--level hard] [--elo 1500 | --beginner] [--games 20] [--effort 10000]

Both sides search a fixed number of positions, so a busy machine changes no result. Stockfish picks its weaker moves at
random, so runs against it still differ. Debian's `stockfish` package installs it in /usr/games.
"""

import argparse
import random
import time
from functools import partial

import chess
import chess.engine

from games import Match
from games.computer import choose
from tests.benchmarks.duels import Tally

POINTS = {None: 0, chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}


def beginner(board, dice):
    """Sees a mate in one, and what either side can take at once. It has no plan, but likes checks and pawn moves."""

    def gain(move):
        """What a move takes, less the piece itself if that can be taken back."""
        won = POINTS[board.piece_type_at(move.to_square)] + POINTS[move.promotion]
        risked = POINTS[move.promotion or board.piece_type_at(move.from_square)]
        return won - risked * board.is_attacked_by(not board.turn, move.to_square)

    def merit(move):
        won = POINTS[board.piece_type_at(move.to_square)] + POINTS[move.promotion]
        liking = dice.random() * (0.9 if board.is_zeroing(move) or board.gives_check(move) else 0.7)
        board.push(move)
        ending = 100 * board.is_checkmate() - 5 * (board.is_stalemate() or board.is_repetition(2))
        lost = max([0, *map(gain, board.generate_legal_captures())])
        board.pop()
        return ending + won - lost + liking

    return max(list(board.legal_moves), key=merit)


def play(rival, args, seed, thinking):
    match, board, seat = Match("szachy", seed=seed), chess.Board(), seed % 2
    while not match.outcome:
        if match.to_act() == [seat]:
            began = time.process_time()
            move = choose(match, seat, args.level, seed * 1000 + board.ply(), effort=args.effort)
            thinking.append(time.process_time() - began)
        else:
            move = rival(board).uci()
        match.play(match.to_act()[0], move)
        board.push_uci(move)
    return match.outcome.share(seat)


def measure(name, rival, args):
    thinking = []
    scores = [play(rival, args, seed, thinking) for seed in range(args.games)]
    print(
        f"{args.level} against {name}: {Tally(scores)}, +{scores.count(1)} ={scores.count(0.5)} -{scores.count(0)},",
        f"at {1000 * sum(thinking) / len(thinking):.0f} ms of processor time a move",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--level", default="hard")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--effort", type=int, default=10_000, help="positions that we search for a move")
    parser.add_argument("--nodes", type=int, default=50_000, help="positions that Stockfish searches for a move")
    parser.add_argument("--elo", type=int, default=1500)
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    parser.add_argument("--beginner", action="store_true")
    args = parser.parse_args()
    if args.beginner:
        measure("the beginner", partial(beginner, dice=random.Random(1)), args)
        return
    with chess.engine.SimpleEngine.popen_uci(args.stockfish) as engine:
        engine.configure({"UCI_LimitStrength": True, "UCI_Elo": args.elo})
        limit = chess.engine.Limit(nodes=args.nodes)
        measure(f"{engine.id['name']} at {args.elo}", lambda board: engine.play(board, limit).move, args)


if __name__ == "__main__":
    main()
