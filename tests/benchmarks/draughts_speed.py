"""Random play of draughts through `Match`, beside py-draughts' Russian board.

    pip install py-draughts    # GPL, so it is no dependency of ours
    python -m tests.benchmarks.draughts_speed [--games 200] [--rounds 5]

Both set up each game, ask whether it is over, list the moves and play one. The two take turns, and are timed by CPU.
"""

import argparse
import random
import statistics
import time

from draughts import RussianBoard

from games import Match


def ours(dice):
    match, played = Match("warcaby", seed=1), 0
    while not match.outcome:
        seat = match.to_act()[0]
        match.play(seat, dice.choice(match.moves(seat)))
        played += 1
    return played


def theirs(dice):
    # Asking `game_over` would list the moves twice.
    board, played = RussianBoard(), 0
    while not board.is_draw and (moves := board.legal_moves):
        board.push(dice.choice(moves))
        played += 1
    return played


def moves_a_second(play, games, seed):
    dice, began = random.Random(seed), time.process_time()
    return sum(play(dice) for _ in range(games)) / (time.process_time() - began)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    rounds = [[moves_a_second(play, args.games, seed) for play in (ours, theirs)] for seed in range(args.rounds)]
    our_speed, their_speed = map(statistics.median, zip(*rounds, strict=True))
    print(f"Match: {our_speed:,.0f} moves/s; py-draughts: {their_speed:,.0f}; ratio {our_speed / their_speed:.2f}")


if __name__ == "__main__":
    main()
