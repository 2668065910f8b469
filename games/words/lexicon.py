"""The model-written word lists in `data`: what computers write, and what the judge takes without a flag."""

from functools import lru_cache
from importlib.resources import files

from babel import Locale

from games.words.categories import CATEGORIES, initial
from games.words.spelling import sounds, tokens
from games.words.typed import squashed, tidy

SHORTEST_KNOWN_BY_EAR = 5
"""A shorter word that sounds like an entry is too often another word: bak and bąk."""
_kept = lru_cache(maxsize=1024)
"""Tables name categories of their own, so there is no end to what may be asked for."""


def entries(category: str) -> list[str]:
    """Among words with the same first letter, the more obvious comes first. A table's own category has none."""
    return [names[0] for names in _names(category)]


@_kept
def _names(category: str) -> tuple[tuple[str, ...], ...]:
    """Each entry, followed by any other names that it goes by."""
    if category not in CATEGORIES:
        return ()
    text = (files("games.words") / "data" / f"{category}.txt").read_text(encoding="utf-8")
    listed = [word for line in text.splitlines() if line and not line.startswith("#") for word in line.split(", ")]
    named = [entry.split(" = ") for entry in listed]
    return tuple((_country(first) if category == "panstwa" else first, *others) for first, *others in named)


def _country(code: str) -> str:
    name: str = Locale("pl").territories[code]
    return tidy(name.partition("(")[0])


@_kept
def answers(category: str, initials: str) -> tuple[str, ...]:
    """The entries that begin with any of these letters, the most obvious first."""
    columns = [[word for word in entries(category) if initial(word) == letter] for letter in initials]
    ranked = sorted((rank, word) for column in columns for rank, word in enumerate(column))
    return tuple(word for _, word in ranked)


@_kept
def spellings(category: str, initials: str) -> tuple[str, ...]:
    """Every name of every entry that begins with any of these letters."""
    return tuple(name for names in _names(category) for name in names if initial(name) in initials)


def find(category: str, word: str) -> str | None:
    """The entry that this very word names, in any case and spacing."""
    return _index(category).get(squashed(word))


@_kept
def _index(category: str) -> dict[str, str]:
    return {squashed(name): names[0] for names in _names(category) for name in names}


def sounding_like(category: str, word: str) -> set[str]:
    """The entries that this word names but for diacritics and slips."""
    index = _index_by_ear(category)
    return {index[key] for key in sounds(squashed(word)) if key in index}


@_kept
def _index_by_ear(category: str) -> dict[str, str]:
    long = ((name, entry) for name, entry in _index(category).items() if len(name) >= SHORTEST_KNOWN_BY_EAR)
    return {key: entry for name, entry in long for key in sounds(name)}


@_kept
def vocabulary(category: str) -> frozenset[str]:
    """Every single word in the category's entries. It holds the brands and names that no dictionary does."""
    return frozenset(token for names in _names(category) for name in names for token in tokens(name))
