"""Do the dexterity games reward skill? python -m tests.benchmarks.dexterity [--games 100] [--only kapsle boule]

A careful computer plays a random one, changing seats every game. Both act at the same pace, so speed counts for
nothing. The random one picks among the listed moves, and listed flicks already point roughly at the target.
"""

import argparse

from games import Match, catalog
from games.computer import choose
from games.computer.arena import at_random, play_out

GAMES = [info.id for info in catalog.all() if info.family == "dexterity"]
EFFORT = 50
"""Imagined flicks for each real one."""


def careful(seed, level, effort):
    return lambda match, seat: choose(match, seat, level, seed * 10_000 + len(match.inputs), effort=effort)


def duel(game, games, level="hard", rival="random", effort=EFFORT):
    """How many games the careful player won, and how many were drawn."""
    won = drawn = 0
    for seed in range(games):
        seat = seed % 2
        players = [at_random(seed) if rival == "random" else careful(seed + games, rival, effort)] * 2
        players[seat] = careful(seed, level, effort)
        winners = play_out(Match(game, 2, seed), players, seed).outcome.winners
        won += winners == (seat,)
        drawn += not winners
    return won, drawn


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--only", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--rival", choices=["random", "easy", "normal"], default="random")
    args = parser.parse_args()
    for game in args.only:
        won, drawn = duel(game, args.games, rival=args.rival)
        print(f"{game:18} won {won / args.games:4.0%}, drawn {drawn / args.games:3.0%} of {args.games}", flush=True)


if __name__ == "__main__":
    main()
