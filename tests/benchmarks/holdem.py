"""The chips that one level of hold'em's computer wins from another, heads-up.

    python -m tests.benchmarks.holdem [--level hard] [--rival easy] [--pairs 200] [--first-seed 0]

Every seed is played twice with the seats swapped, so that both players get the same cards and luck mostly cancels.
"""

import argparse
import math
import statistics

from games import Match
from games.cards.holdem.rules import STARTING_CHIPS
from games.computer.arena import play_out
from tests.benchmarks.duels import Z

DEALS = 4


def chips_won(players, seat, seed, effort):
    match = Match("holdem", 2, seed, {"deals": DEALS})
    return play_out(match, players, seed, effort=effort).scores()[seat] - STARTING_CHIPS


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--level", default="hard")
    parser.add_argument("--rival", default="easy")
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--effort", type=int, default=500)
    args = parser.parse_args()
    seatings = ((args.level, args.rival), (args.rival, args.level))
    means = [
        statistics.mean(chips_won(players, seat, seed, args.effort) for seat, players in enumerate(seatings))
        for seed in range(args.first_seed, args.first_seed + args.pairs)
    ]
    doubt = Z * statistics.stdev(means) / math.sqrt(len(means))
    print(
        f"{args.level} v {args.rival}: {statistics.mean(means):+.0f} ± {doubt:.0f} chips a game of {DEALS} deals,",
        f"over {2 * len(means)} games",
    )


if __name__ == "__main__":
    main()
