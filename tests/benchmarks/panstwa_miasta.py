"""The CPU time to judge a round of Państwa-miasta for thirty, against its budget.

    python -m tests.benchmarks.panstwa_miasta [--rounds 100] [--language pl]

Every column is full, with as few words repeated as the lexicon allows. A third of the words are as it has them, a third
lack diacritics and a third have a typo. Each round has new typos, and the word caches are left as play leaves them.
"""

import argparse
import gc
import random
import statistics
import time

from games import Match
from games.words import judge
from games.words.languages import get_language
from games.words.panstwa_miasta.options import USUAL_COLUMNS
from tests.benchmarks.slowka import typed

PLAYERS, BUDGET_MS = 30, 100


def round_ms(language, dice):
    """Taking the thirty sheets, and then judging them."""
    letter = dice.choice(language.letters)
    match = Match("panstwa-miasta", PLAYERS, 1, {"language": language.code}, position={"letter": letter})
    moves = []
    for column in USUAL_COLUMNS:
        known = dice.sample(answers := language.answers(column, letter), len(answers)) or [letter]
        moves += [(seat, f"write {column} {typed([known[seat % len(known)]], 1, dice)}") for seat in range(PLAYERS)]
    start = time.process_time()
    for seat, move in moves:
        match.play(seat, move)
    written = time.process_time()
    match.wait(match.timer())
    return 1000 * (written - start), 1000 * (time.process_time() - written)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--language", default="pl")
    args = parser.parse_args()
    judge.prepare()
    # Otherwise one round pays for collecting all that the imports left behind.
    gc.collect()
    dice = random.Random(1)
    writing, judging = zip(*(round_ms(get_language(args.language), dice) for _ in range(args.rounds)), strict=True)
    median, worst = statistics.median(judging), max(judging)
    print(f"taking the sheets: median {statistics.median(writing):.0f} ms")
    print(f"judging: median {median:.0f} ms, worst {worst:.0f} ms, which is {worst / BUDGET_MS:.2f} of {BUDGET_MS} ms")


if __name__ == "__main__":
    main()
