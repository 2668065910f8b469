"""How strong is each level with no time to think? python -m tests.benchmarks.floor [--games 20] [--only 9 remik]

Every move is chosen with `seconds=0`. Matches are seeded, so only the processor times depend on the machine.
"""

import argparse
import time
from statistics import fmean

from games import Match, catalog
from games.computer import choose
from games.engine.mind import LEVELS
from tests.benchmarks.computers import line, named
from tests.benchmarks.duels import Tally, share

SPREAD = [catalog.find(str(number)) for number in (9, 15, 17, 25, 31, 35, 39, 56, 57, 59, 96, 101)]
"""At least one game for each search that looks at the clock."""
PAIRINGS = (*((level, "random") for level in LEVELS), ("normal", "easy"), ("hard", "normal"))


def with_no_time(info, level, rival, games):
    return Tally([share(info, level, rival, seed, effort=None, seconds=0) for seed in range(games)])


def move_seconds(info):
    """Processor time for each real choice in the opening of a match between `hard` computers."""
    match, times = Match(info.id, info.players[0], 1), []
    for seed in range(60):
        if match.outcome:
            break
        if not match.waiting_for():
            match.wait(match.timer())
            continue
        seat, began = match.waiting_for()[0], time.process_time()
        move = choose(match, seat, "hard", seed, seconds=0)
        if match.game.free_input or len(match.moves(seat)) > 1:
            times.append(time.process_time() - began)
        match.play(seat, move)
    return times or [0]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", nargs="+", type=named, default=[SPREAD], help="names, numbers or ranges")
    parser.add_argument("--games", type=int, default=20, help="for each pairing")
    args = parser.parse_args()
    head = ("Game", *(f"`{level}` v {rival}" for level, rival in PAIRINGS), "A move of `hard`")
    print(line(head), line(["---"] * len(head)), sep="", end="")
    for info in (info for group in args.only for info in group):
        scores = [f"{with_no_time(info, *pairing, args.games).score:.0%}" for pairing in PAIRINGS]
        print(line((info.name.en, *scores, f"{1000 * fmean(move_seconds(info)):.0f} ms")), end="", flush=True)


if __name__ == "__main__":
    main()
