"""A computer tries common letters until enough of the word shows, and then thinks of the words that fit."""

from collections import Counter
from dataclasses import replace

from games.engine import Mind
from games.words.hangman import pool
from games.words.hangman.notation import letters_of
from games.words.hangman.state import BLANK, HangmanOptions, Puzzle


def guess(seen: Puzzle, options: HangmanOptions, mind: Mind) -> str:
    letters = commonest_first(seen, options)
    shown = 1 - seen.word.count(BLANK) / len(seen.word)
    fitting = _fitting(seen, options) if shown >= mind.by_level(0.75, 0.5, 0.2) else []
    if len(fitting) == 1 and seen.category and shown >= mind.by_level(1, 0.6, 0.4):
        return f"solve {fitting[0]}"
    if fitting:
        counts = Counter(letter for word in fitting for letter in set(options.keys(word)))
        return max(letters, key=counts.__getitem__)
    return mind.chance.pick(letters[: mind.by_level(10, 4, 1)])


def commonest_first(seen: Puzzle, options: HangmanOptions) -> list[str]:
    return sorted(seen.untried(options), key=pool.by_frequency(options.language).index)


def _fitting(seen: Puzzle, options: HangmanOptions) -> list[str]:
    refuted = set(map(letters_of, seen.wrong_words))
    return [
        word
        for word, category in pool.words_of(options.language).items()
        if len(word) == len(seen.word)
        and seen.category in ("", category)
        and set(seen.misses).isdisjoint(options.keys(word))
        and replace(seen, word=word).masked(options) == seen.word
        and letters_of(word) not in refuted
    ]
