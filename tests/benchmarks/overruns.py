"""How far past its time does `hard` think? python -m tests.benchmarks.overruns [--seconds 0.02] [--only 9 remik]

Asks for a move at moments of random play, at the smallest table and the largest. Times are processor times. A game's
first thought is shown apart, since it may load data or solve the game, once for each worker.
"""

import argparse
import random
import time
from itertools import islice

from games import Match, catalog
from games.computer import choose
from tests.games.conformance.cases import random_play


def thoughts(info, players, seconds, count):
    played = islice(random_play(Match(info.id, players, seed=1), 1), 400)
    choices = [(now.copy(), seat) for now in played for seat in now.to_act()[:1] if len(now.moves(seat)) > 1]
    for match, seat in choices[:1] + random.Random(1).sample(choices, min(count, len(choices))):
        began = time.process_time()
        choose(match, seat, "hard", 1, seconds)
        yield time.process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=0.02)
    parser.add_argument("--moments", type=int, default=10)
    parser.add_argument("--only", nargs="+", type=catalog.find, default=catalog.all())
    args = parser.parse_args()
    for info in args.only:
        tables = sorted({info.players[0], info.players[-1]})
        if times := [took for players in tables for took in thoughts(info, players, args.seconds, args.moments)]:
            first, later = (1000 * max(0, took - args.seconds) for took in (times[0], max(times[1:])))
            print(f"{info.number:3} {info.id:24} over by {first:4.0f} ms at first, then by {later:4.0f} ms", flush=True)


if __name__ == "__main__":
    main()
