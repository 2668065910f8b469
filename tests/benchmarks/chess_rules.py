"""Compare chess with python-chess at every move of random games: python -m tests.benchmarks.chess_rules"""

import argparse
from collections import Counter

from tests.games.board.chess_oracle import compare_game


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    seen = sum(map(compare_game, range(games)), Counter())
    print(f"{games} games agree:", ", ".join(f"{name} {count}" for name, count in seen.most_common()))


if __name__ == "__main__":
    main()
