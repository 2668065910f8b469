"""Check that `hard` misses no win in two and no forced block: python -m tests.benchmarks.gomoku_tactics"""

import argparse
from collections import Counter

from tests.games.logic.gomoku_oracle import check_game


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games = parser.parse_args().games
    seen = sum(map(check_game, range(games)), Counter())
    print(f"none missed in {games} games:", ", ".join(f"{name} {count}" for name, count in seen.most_common()))


if __name__ == "__main__":
    main()
