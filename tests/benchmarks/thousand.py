"""How many of its contracts tysiąc's computer makes: python -m tests.benchmarks.thousand [--games 20]"""

import argparse

from games import Match
from games.computer.arena import play_out


def share(contracts):
    return f"{sum(points > 0 for points in contracts)} of {len(contracts)}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--level", default="normal")
    args = parser.parse_args()
    for players in (2, 3):
        matches = (Match("tysiac", players, seed) for seed in range(args.games))
        sheets = [play_out(match, [args.level] * players, match.seed, effort=1000).state.sheet for match in matches]
        contracts = [row.changes[row.stressed] for sheet in sheets for row in sheet]
        chosen = [points for points in contracts if abs(points) > 100]
        print(
            f"{players} players: {share(contracts)} contracts made, {share(chosen)} over the forced 100;",
            f"{len(contracts) / args.games:.0f} deals a game",
        )


if __name__ == "__main__":
    main()
