"""One language's word lists.

`common` holds what computers write, the most obvious first. `known` holds all else that the judge takes without a flag.
"""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from babel import Locale

from games.words.categories import ALL_CATEGORIES
from games.words.spelling import Spelling, plain, tokens
from games.words.typed import squashed, tidy

SHORTEST_KNOWN_BY_EAR = 5
"""A shorter word that sounds like an entry is too often another word: kot and kod."""


class Lexicon:
    """Each list is read when it is first needed. A table's own category has none."""

    def __init__(self, code: str, spelling: Spelling) -> None:
        self.spelling = spelling
        self._code = code
        self._folder = files("games.words") / "data" / code
        self._common = cache(self._read_common)

    def entries(self, category: str) -> list[str]:
        """The common answers. Among those with the same first letter, the more obvious comes first."""
        return [names[0] for names in self._list(category).named]

    def spellings(self, category: str) -> list[str]:
        """Every name of every common answer."""
        return [name for names in self._list(category).named for name in names]

    def find(self, category: str, word: str) -> str | None:
        """The common answer that this very word names, in any case and spacing."""
        return self._list(category).by_name.get(squashed(word))

    def spelt_in_full(self, category: str, word: str) -> str | None:
        """The name of a common answer that this word is, or would be with its diacritics."""
        return self._list(category).by_plain_name.get(squashed(word))

    def sounding_like(self, category: str, word: str) -> set[str]:
        """The common answers that this word names but for diacritics and slips."""
        by_ear = self._list(category).by_ear
        return {by_ear[key] for key in self.spelling.sounds(squashed(word)) if key in by_ear}

    def vocabulary(self, category: str) -> frozenset[str]:
        """Every single word of the common answers. It holds the brands and names that no dictionary does."""
        return self._list(category).vocabulary

    def _list(self, category: str) -> "_CommonList":
        return self._common(category if category in ALL_CATEGORIES else "")

    def _read_common(self, category: str) -> "_CommonList":
        path = self._folder / "common" / f"{category}.txt"
        named = list(parse(path.read_text(encoding="utf-8"))) if path.is_file() else []
        if category == "panstwa":
            countries = Locale(self._code).territories
            named = [(tidy(countries[code].partition("(")[0]), *others) for code, *others in named]
        return _CommonList(named, self.spelling)


class _CommonList:
    def __init__(self, named: list[tuple[str, ...]], spelling: Spelling) -> None:
        self.named = named
        self.by_name = {squashed(name): names[0] for names in named for name in names}
        spelt = [name for names in named for name in names]
        self.by_plain_name = {plain(squashed(name)): name for name in spelt} | {squashed(name): name for name in spelt}
        long = ((name, entry) for name, entry in self.by_name.items() if len(name) >= SHORTEST_KNOWN_BY_EAR)
        self.by_ear = {key: entry for name, entry in long for key in spelling.sounds(name)}
        self.vocabulary = frozenset(token for names in named for name in names for token in tokens(name))


def parse(text: str) -> Iterator[tuple[str, ...]]:
    """Each entry of a list written with commas, followed by any other names that it goes by."""
    for line in text.splitlines():
        if line and not line.startswith("#"):
            yield from (tuple(entry.split(" = ")) for entry in line.split(", "))
