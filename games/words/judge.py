"""Marking lists: which entries count, which words are struck, and which look doubtful."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from pydantic import TypeAdapter
from rapidfuzz import fuzz, process

from games.engine import Step
from games.words import lexicon
from games.words.categories import CATEGORIES, initial
from games.words.dictionary import best_dictionary
from games.words.sameness import Comparer, Likeness
from games.words.spelling import plain
from games.words.state import Entry, Fault, Flag, State, Strike, Verdict

_NEAREST = 6
"""How many of a list's entries are compared with a word in full."""
_VERDICTS = TypeAdapter(tuple[Verdict, ...])


def prepare() -> None:
    """Both the dictionary and the lists load when they are first asked about a word."""
    best_dictionary()("słówka")
    for category in CATEGORIES:
        lexicon.find(category, "słówka")
        lexicon.vocabulary(category)
        lexicon.sounding_like(category, "słówka")


def marked(words: Sequence[str], initials: str, limit: int, category: str, step: Step) -> tuple[Entry, ...]:
    """A list as it will count. An entry with a fault takes up no place."""

    def faults() -> list[Fault]:
        comparer = Comparer(best_dictionary(), category)
        counted: list[str] = []
        found: list[Fault] = []
        for word in words:
            if initial(word) not in initials:
                found.append("letter")
            elif len(counted) == limit:
                found.append("extra")
            elif any(comparer.likeness(word, earlier) for earlier in counted):
                found.append("repeat")
            else:
                found.append("")
                counted.append(word)
        return found

    return tuple(map(Entry, words, step.once(faults)))


def verdicts(state: State, initials: str, step: Step) -> tuple[Verdict, ...]:
    """On every own word that counts. They depend on the machine's dictionary, so the record keeps them."""

    def judge() -> list[dict[str, Any]]:
        words = ((seat, word) for seat in state.seats for word in state.sheets[seat].counted("own"))
        return [asdict(_verdict(state, seat, word, initials)) for seat, word in words]

    return _VERDICTS.validate_python(step.once(judge))


def _verdict(state: State, seat: int, word: str, initials: str) -> Verdict:
    category = state.sheets[seat].category
    comparer = Comparer(best_dictionary(), category)
    strikes = [
        Strike(rival, block, likeness is Likeness.DOUBTFUL)
        for rival in state.rivals(seat)
        for block in state.sheets[rival].counted("block")
        if (likeness := comparer.likeness(word, block))
    ]
    surest = min(strikes, key=lambda strike: strike.doubtful, default=None)
    return Verdict(seat, word, _flag(comparer, word, category, initials), surest)


def _flag(comparer: Comparer, word: str, category: str, initials: str) -> Flag:
    if category not in CATEGORIES:
        return "" if comparer.is_polish(word) or any(lexicon.find(key, word) for key in CATEGORIES) else "unknown"
    if listed(word, category, initials):
        return ""
    return "unlisted" if comparer.is_polish(word) else "unknown"


def listed(word: str, category: str, initials: str) -> bool:
    """Whether the category's list has this word, in any form and spelling that counts as the same."""
    if lexicon.find(category, word):
        return True
    comparer = Comparer(best_dictionary(), category)
    nearest = process.extract(
        word, lexicon.spellings(category, initials), scorer=fuzz.ratio, processor=plain, limit=_NEAREST
    )
    return any(comparer.likeness(word, entry) for entry, _, _ in nearest)
