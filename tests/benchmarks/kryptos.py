"""How often Kryptos's computers win, with seats rotated: python -m tests.benchmarks.kryptos [--matches 200]"""

import argparse
import statistics

from games import Match
from games.computer.arena import at_random, play_out
from tests.benchmarks.duels import wilson

PAIRINGS = (("hard", "random"), ("hard", "easy"), ("hard", "normal"), ("normal", "easy"), ("easy", "random"))
EFFORT = 100
"""Enough to weigh every token."""


def duels(level, rival, matches):
    """For each seeded match, whether `level` won and how many turns it took."""
    for seed in range(matches):
        seat, other = seed % 2, at_random(seed) if rival == "random" else rival
        match = play_out(Match("kryptos", seed=seed), (other, level) if seat else (level, other), seed, effort=EFFORT)
        moves = sum(given.kind == "move" and given.seat == seat for given in match.inputs)
        yield match.outcome.winners == (seat,), moves - 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200)
    matches = parser.parse_args().matches
    for level, rival in PAIRINGS:
        turns = [turns for won, turns in duels(level, rival, matches) if won]
        low, high = wilson(len(turns) / matches, matches)
        print(
            f"{level} against {rival}: {len(turns)} of {matches} ({low:.1%} to {high:.1%});",
            f"a win takes {statistics.mean(turns):.1f} turns",
            flush=True,
        )


if __name__ == "__main__":
    main()
