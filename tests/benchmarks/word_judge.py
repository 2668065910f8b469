"""The word judge's figures in each language: memory, held-out answers and pairs, and the time for a full table.

    python -m tests.benchmarks.word_judge [--rounds 20] [--without-morfeusz]

A round is 30 players in five columns. A third of the words are as listed, a third lack diacritics and a third have a
typo. Times are CPU times, with nothing remembered about any word.
"""

import argparse
import gc
import random
import statistics
import sys
import time
import tracemalloc

from games import Match
from games.words import judge
from games.words.categories import ALL_CATEGORIES
from games.words.languages import LANGUAGES
from tests.benchmarks.slowka import forget_words, mistyped
from tests.games.words import answers, pairs

BUDGET_MS = 100
COLUMNS = ["panstwa", "miasta", "zwierzeta", "rosliny", "imiona"]
PAIRS = {"pl": "held_out", "en": "held_out_en"}


def judging_ms(language, dice):
    letter = dice.choice([one for one in language.letters if all(language.answers(c, one) for c in COLUMNS)])
    position = {"letter": letter, "categories": COLUMNS}
    match = Match("panstwa-miasta", 30, seed=1, options={"language": language.code}, position=position)
    for seat in range(30):
        for column in COLUMNS:
            match.play(seat, f"write {column} {mistyped(dice.choice(language.answers(column, letter)), dice)}")
    forget_words()
    start = time.process_time()
    match.wait(90)
    spent = time.process_time() - start
    assert match.state.verdicts
    return 1000 * spent


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--without-morfeusz", action="store_true")
    args = parser.parse_args()
    if args.without_morfeusz:
        sys.modules["morfeusz2"] = None

    LANGUAGES["pl"].dictionary()("kot")
    tracemalloc.start()
    judge.prepare()
    print(f"{len(ALL_CATEGORIES)} lists in each language: {tracemalloc.get_traced_memory()[0] / 2**20:.0f} MB")
    tracemalloc.stop()
    gc.collect()

    dice = random.Random(1)
    for code, language in LANGUAGES.items():
        times = [judging_ms(language, dice) for _ in range(args.rounds)]
        median, worst = statistics.median(times), max(times)
        print(f"{code} round: median {median:.0f} ms, worst {worst:.0f} ms, {worst / BUDGET_MS:.2f} of the budget")
        for kind in ("usual", "rare", "wrong"):
            print(f"{code} {kind}: {answers.share_passed(code, kind):.1%} of {len(answers.cases(code, kind))} pass")
        labelled = pairs.read(PAIRS[code])
        same = sum(pair.same for pair in labelled)
        missed, merged = pairs.mistakes(labelled, language.dictionary(), code)
        print(f"{code} pairs: {same - len(missed)} of {same} found, {len(merged)} of {len(labelled) - same} merged")


if __name__ == "__main__":
    main()
