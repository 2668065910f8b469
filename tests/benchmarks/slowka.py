"""Słówka's figures: the time to judge a six-player round, sameness on held-out pairs, and the levels' strength.

    python -m tests.benchmarks.slowka [--rounds 200] [--games 100] [--without-morfeusz]

Every list is full. A third of the words are as the lexicon has them, a third lack diacritics and a third have a typo.
Times are CPU times, with nothing remembered about any word.
"""

import argparse
import gc
import random
import statistics
import sys
import time

from games import Match
from games.computer.arena import at_random, play_out
from games.engine.notation import fold
from games.words import sameness, spelling
from games.words.categories import DICE, LETTERS
from games.words.dictionary import best_dictionary
from games.words.languages import LANGUAGES, get_language
from games.words.lexicon import is_first_name
from games.words.typed import squashed
from tests.games.words import pairs

BUDGET_MS = 50
POLISH = get_language("pl")


def mistyped(word, dice):
    place = dice.randrange(1, len(word) + 1)
    return dice.choice((word, fold(word), word[:place] + dice.choice("aeiouklnrsz") + word[place:]))


def typed(words, count, dice):
    return ", ".join(mistyped(word, dice) for word in dice.sample(words, min(count, len(words))))


def forget_words():
    in_lists = (language.lexicon._spelt_in_full for language in LANGUAGES.values())
    in_dictionary = (sameness._read, sameness._look_up, sameness._phrase, is_first_name)
    for cached in (*in_lists, *in_dictionary, spelling._sounds, spelling.tokens, spelling.plain, squashed):
        cached.cache_clear()


def judging_ms(dice):
    letter, categories = dice.choice(LETTERS), [dice.choice(die) for die in DICE]
    match = Match("slowka", 6, seed=1, position={"letter": letter, "categories": categories})
    for seat, category in enumerate(categories):
        others = [word for other in categories if other != category for word in POLISH.answers(other, letter)]
        match.play(seat, f"own {typed(get_language('pl').answers(category, letter), 3, dice)}")
        match.play(seat, f"block {typed(others, 6, dice)}")
    forget_words()
    start = time.process_time()
    match.wait(90)
    return 1000 * (time.process_time() - start)


def share_won(level, rival, games):
    won = 0
    for seed in range(games):
        players = [level, at_random(seed) if rival == "random" else rival][:: -1 if seed % 2 else 1]
        won += play_out(Match("slowka", 2, seed, computers=[0, 1]), players, seed).outcome.share(seed % 2)
    return won / games


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--without-morfeusz", action="store_true")
    args = parser.parse_args()
    if args.without_morfeusz:
        sys.modules["morfeusz2"] = None

    start = time.process_time()
    best_dictionary()("kot")
    print(f"loading the dictionary: {1000 * (time.process_time() - start):.0f} ms, once")
    # Otherwise one round pays for collecting all that the imports left behind.
    gc.collect()
    dice = random.Random(1)
    times = [judging_ms(dice) for _ in range(args.rounds)]
    median, worst = statistics.median(times), max(times)
    print(f"judging: median {median:.1f} ms, worst {worst:.1f} ms, which is {worst / BUDGET_MS:.2f} of {BUDGET_MS} ms")

    for name in ("held_out", "tuning"):
        labelled = pairs.read(name)
        same = sum(pair.same for pair in labelled)
        missed, merged = pairs.mistakes(labelled, best_dictionary())
        print(f"{name}: {same - len(missed)} of {same} found, {len(merged)} of {len(labelled) - same} wrongly merged")

    for level, rival in (("hard", "random"), ("hard", "easy"), ("hard", "normal"), ("normal", "easy")):
        if args.games:
            print(f"{level} against {rival}: {share_won(level, rival, args.games):.0%} of {args.games} games")


if __name__ == "__main__":
    main()
