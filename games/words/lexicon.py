"""The model-written word lists in `data`: what computers write, and what the judge takes without a flag."""

from functools import cache
from importlib.resources import files

from babel import Locale

from games.words.categories import CATEGORIES, initial
from games.words.spelling import tokens
from games.words.typed import squashed, tidy


@cache
def entries(category: str) -> tuple[str, ...]:
    """Among words with the same first letter, the more obvious comes first. A table's own category has none."""
    if category not in CATEGORIES:
        return ()
    text = (files("games.words") / "data" / f"{category}.txt").read_text(encoding="utf-8")
    listed = [word for line in text.splitlines() if line and not line.startswith("#") for word in line.split(", ")]
    return tuple(map(_country, listed) if category == "panstwa" else listed)


def _country(entry: str) -> str:
    """A country is listed by its ISO code, and named by CLDR."""
    name: str = Locale("pl").territories.get(entry, entry)
    return tidy(name.partition("(")[0])


@cache
def answers(category: str, initials: str) -> tuple[str, ...]:
    """The entries that begin with any of these letters, the most obvious first."""
    columns = [[word for word in entries(category) if initial(word) == letter] for letter in initials]
    ranked = sorted((rank, word) for column in columns for rank, word in enumerate(column))
    return tuple(word for _, word in ranked)


def lists(category: str, word: str) -> bool:
    """Whether the category has this very word, in any case and spacing."""
    return squashed(word) in _squashed(category)


@cache
def _squashed(category: str) -> frozenset[str]:
    return frozenset(map(squashed, entries(category)))


@cache
def vocabulary(category: str) -> frozenset[str]:
    """Every single word in the category's entries. It holds the brands and names that no dictionary does."""
    return frozenset(token for entry in entries(category) for token in tokens(entry))
