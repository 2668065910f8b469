"""Marking lists: which entries count, which words are struck, and which look doubtful."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from pydantic import TypeAdapter

from games.engine import Step
from games.words.answers import Answers
from games.words.categories import ALL_CATEGORIES, BRANDED, is_closed, takes_surnames
from games.words.languages import LANGUAGES, get_language
from games.words.lexicon import is_first_name
from games.words.sameness import Likeness
from games.words.spelling import is_pronounceable, tokens
from games.words.state import Entry, Fault, Flag, State, Strike, Verdict

_VERDICTS = TypeAdapter(tuple[Verdict, ...])


def prepare() -> None:
    """Both the dictionaries and the lists load when they are first asked about a word."""
    for language in LANGUAGES.values():
        language.dictionary()("word")
        for category in ALL_CATEGORIES:
            language.lexicon.has(category, "word")
    is_first_name("word")


def flag(word: str, category: str, language: str = "pl") -> Flag:
    """Only a closed category has unlisted words. Among titles, stars and brands only gibberish is unknown."""
    if listed(word, category, language=language):
        return ""
    if is_closed(category):
        return "unlisted" if is_known(word, category, language) else "unknown"
    if category in ALL_CATEGORIES and (takes_surnames(category) or category in BRANDED) and tokens(word):
        return "" if all(map(is_pronounceable, tokens(word))) or is_known(word, category, language) else "unknown"
    return "" if is_known(word, category, language) else "unknown"


def is_known(word: str, category: str, language: str = "pl") -> bool:
    """Whether the language's dictionary or any of its lists knows the word."""
    tongue = get_language(language)
    return tongue.comparer(category).is_known(word) or any(tongue.lexicon.has(key, word) for key in ALL_CATEGORIES)


def on_letter(word: str, initials: str, category: str, language: str = "pl") -> bool:
    """Whether the answer counts on one of these letters."""
    return not Answers(get_language(language), category).letters(word).isdisjoint(initials)


def likeness(one: str, other: str, category: str, language: str = "pl") -> Likeness:
    return get_language(language).comparer(category).likeness(one, other)


def listed(word: str, category: str, initials: str = "", language: str = "pl") -> bool:
    """Whether the category's lists have this word, on one of `initials` if any are given."""
    fits = Answers(get_language(language), category).listed(word)
    return fits and (not initials or on_letter(word, initials, category, language))


def marked(
    words: Sequence[str],
    initials: str,
    limit: int,
    category: str,
    step: Step,
    language: str = "pl",
    aimed_at: Sequence[str] = (),
) -> tuple[Entry, ...]:
    """A list as it will count. An entry with a fault takes up no place.

    For a list of blocks, `aimed_at` has the rivals' categories, which decide what letter a block is on.
    """

    def faults() -> list[Fault]:
        comparer = get_language(language).comparer(category)
        counted: list[str] = []
        found: list[Fault] = []
        for word in words:
            if not any(on_letter(word, initials, key, language) for key in aimed_at or [category]):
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


def verdicts(state: State, initials: str, step: Step, language: str = "pl") -> tuple[Verdict, ...]:
    """On every own word that counts. They depend on the machine's dictionary, so the record keeps them."""

    def judge() -> list[dict[str, Any]]:
        words = ((seat, word) for seat in state.seats for word in state.sheets[seat].counted("own"))
        return [asdict(_verdict(state, seat, word, language)) for seat, word in words]

    return _VERDICTS.validate_python(step.once(judge))


def _verdict(state: State, seat: int, word: str, language: str) -> Verdict:
    category = state.sheets[seat].category
    comparer = get_language(language).comparer(category)
    strikes = [
        Strike(rival, block, alike is Likeness.DOUBTFUL)
        for rival in state.rivals(seat)
        for block in state.sheets[rival].counted("block")
        if (alike := comparer.likeness(word, block))
    ]
    surest = min(strikes, key=lambda strike: strike.doubtful, default=None)
    return Verdict(seat, word, flag(word, category, language), surest)
