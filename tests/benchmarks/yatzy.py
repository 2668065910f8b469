"""How near Yatzy's computers come to the best possible average: python -m tests.benchmarks.yatzy [--write]

Solves the game for one player by dynamic programming over every set of open rows and every state of the bonus.
With --write, it first fits the table that `hard` plays by to that solution.
"""

import argparse
import json
import statistics
from pathlib import Path

import numpy as np

from games import Match
from games.computer import choose
from games.dice.holding import MOST_THROWS
from games.dice.odds import FACES, HANDFUL, rest, throws
from games.dice.yatzy import computer
from games.dice.yatzy.computer import BONUS_LOST, MOST_A_FACE, UPPER_SETS
from games.dice.yatzy.scoring import BONUS, LOWER, ROWS, UPPER, fits
from games.engine.mind import LEVELS

SHORTFALLS = np.arange(BONUS_LOST + 1)
BATCH = 256


def solve():
    """The points still to come under perfect play, by open rows and shortfall."""
    value = np.zeros((2 ** len(ROWS), len(SHORTFALLS)), np.float32)
    value[0, :BONUS_LOST] = BONUS
    sets = np.arange(len(value))
    for count in range(1, len(ROWS) + 1):
        layer = sets[np.bitwise_count(sets) == count]
        for start in range(0, len(layer), BATCH):
            batch = layer[start : start + BATCH]
            value[batch] = best_turn(best_entries(value, batch))
    return value


def best_entries(value, sets):
    """For each throw, the worth of its best row."""

    def writing(row, points):
        bit = 1 << ROWS.index(row)
        missed = MOST_A_FACE * (UPPER.index(row) + 1) - points if row in UPPER else 0
        after = points + value[sets & ~bit][:, np.minimum(SHORTFALLS + missed, BONUS_LOST)]
        return np.where((sets & bit)[:, None] > 0, after, np.float32(-np.inf))

    written = {entry: writing(*entry) for entry in {entry for dice in throws(HANDFUL) for entry in fits(dice).items()}}
    struck = np.maximum.reduce([writing(row, 0) for row in ROWS])
    best = {dice: np.maximum.reduce([written[entry] for entry in fits(dice).items()]) for dice in throws(HANDFUL)}
    return {dice: np.where(np.isfinite(worth), worth, struck) for dice, worth in best.items()}


def best_turn(worth):
    for throws_left in reversed(range(MOST_THROWS)):
        for count in reversed(range(HANDFUL)):
            for kept in throws(count):
                worth[kept] = sum(worth[tuple(sorted((*kept, face)))] for face in FACES) / 6
        if throws_left:
            # Keeping all five stands in for stopping early.
            for count in range(1, HANDFUL + 1):
                for dice in throws(count):
                    for face in set(dice):
                        worth[dice] = np.maximum(worth[dice], worth[rest(dice, [face])])
    return worth[()]


def fit(value):
    """The three tables whose sum is nearest to the solution, by least squares over the states that can arise."""
    sets, shortfall = np.indices(value.shape).reshape(2, -1)
    lower, upper = np.divmod(sets, UPPER_SETS)
    filled = sum(face * (1 - (upper >> (face - 1) & 1)) for face in FACES)
    weight = np.where(shortfall <= 2 * MOST_A_FACE * filled, 1, 1e-6)
    open_upper, open_lower = np.bitwise_count(upper).astype(int), np.bitwise_count(lower).astype(int)
    keys = {
        "upper": (upper * len(SHORTFALLS) + shortfall, (UPPER_SETS, -1)),
        "lower": (lower, -1),
        "room": (open_upper * (len(LOWER) + 1) + open_lower, (len(UPPER) + 1, -1)),
    }
    tables, error = dict.fromkeys(keys, 0), value.ravel().astype(float)
    for _ in range(8):
        for name, (key, _) in keys.items():
            change = np.bincount(key, error * weight) / np.bincount(key, weight)
            tables[name] += change
            error -= change[key]
    return {name: np.rint(10 * tables[name]).astype(int).reshape(shape).tolist() for name, (_, shape) in keys.items()}


def play(level, seed, value):
    """Each seat's total, and the points that its decisions gave away on average against perfect ones."""
    match, given_away = Match("yatzy", 2, seed), [0.0, 0.0]
    while not match.outcome:
        (seat,), state = match.waiting_for(), match.state
        move = choose(match, seat, level, seed)
        if state.cup.dice:
            worth = computer.weigh(state.cup, state.sheet, value.item)
            given_away[seat] += max(worth.values()) - worth[move]
        match.play(seat, move)
    return zip(match.scores(), given_away, strict=True)


def interval(sample):
    return 1.96 * statistics.stdev(sample) / len(sample) ** 0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true")
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    args = parser.parse_args()

    value = solve()
    best = value.item(-1, 0)
    print(f"best possible average: {best:.2f}")
    if args.write:
        table = json.dumps(fit(value), separators=(",", ":"))
        Path(computer.__file__).with_name("outlook.json").write_text(table + "\n")
    for level in args.levels:
        totals, losses = zip(
            *(sheet for seed in range(args.matches) for sheet in play(level, seed, value)), strict=True
        )
        # The best average less what was given away is the same mean as the totals', with the luck taken out.
        expected = best - statistics.mean(losses)
        print(
            f"{level}: {len(totals)} sheets average {statistics.mean(totals):.1f} ± {interval(totals):.1f};",
            f"without luck {expected:.1f} ± {interval(losses):.1f}, which is {expected / best:.1%} of the best",
        )


if __name__ == "__main__":
    main()
