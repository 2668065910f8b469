"""One language's word lists.

`common` holds what computers write, the most obvious first. `known` holds all else that the judge takes without a flag.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files

from babel import Locale
from rapidfuzz import fuzz, process

from games.words.categories import ALL_CATEGORIES
from games.words.sorted_list import SortedList
from games.words.spelling import Spelling, lacks_only_diacritics, plain, tokens
from games.words.typed import squashed, tidy

SHORTEST_KNOWN_BY_EAR = 5
"""A shorter word that sounds like an entry is too often another word: kot and kod."""
_LEAST_NEAR = 65
_DATA = files("games.words") / "data"


class Lexicon:
    """Each list is read when it is first needed. A table's own category has none."""

    def __init__(self, code: str, spelling: Spelling, alphabet: str) -> None:
        self.spelling = spelling
        self._code = code
        self._letters = frozenset(alphabet.lower())
        self._folder = _DATA / code
        self._common = cache(self._read_common)
        self._sorted = cache(self._read_sorted)
        self._spelt_in_full = lru_cache(maxsize=4096)(self._look_up)

    def entries(self, category: str) -> list[str]:
        """The common answers. Among those with the same first letter, the more obvious comes first."""
        return [names[0] for names in self._list(category).named]

    def hard_to_guess(self) -> frozenset[str]:
        """The common answers that are good to write, but unfair to ask for."""
        return frozenset(names[0] for names in parse(self._read("hard_to_guess")))

    def spellings(self, category: str) -> list[str]:
        """Every name of every common answer."""
        return list(self._list(category).plain_spellings)

    def nearest(self, category: str, word: str) -> list[str]:
        """The few names of common answers that look most like the word."""
        names = self._list(category).plain_spellings
        near = process.extract(plain(word), names, scorer=fuzz.ratio, limit=3, score_cutoff=_LEAST_NEAR)
        return [name for _, _, name in near]

    def find(self, category: str, word: str) -> str | None:
        """The common answer that this very word names, in any case and spacing."""
        return self._list(category).by_name.get(squashed(word))

    def spelt_in_full(self, category: str, word: str) -> str | None:
        """The listed name, common or rare, that this word is or would be with its diacritics. It comes squashed."""
        return self._spelt_in_full(category, squashed(word))

    def has(self, category: str, word: str) -> bool:
        """Whether this very word is listed, diacritics and all."""
        return self.spelt_in_full(category, word) == squashed(word)

    def rows(self, name: str, key: str) -> list[str]:
        """What a sorted file in the language's folder says of a key."""
        return self._sorted(name).values(key)

    def sounding_like(self, category: str, word: str) -> set[str]:
        """The common answers that this word names but for diacritics and slips."""
        by_ear = self._list(category).by_ear
        return {by_ear[key] for key in self.spelling.sounds(squashed(word)) if key in by_ear}

    def vocabulary(self, category: str) -> frozenset[str]:
        """Every single word of the common answers. It holds the brands and names that no dictionary does."""
        return self._list(category).vocabulary

    def _look_up(self, category: str, word: str) -> str | None:
        if category not in ALL_CATEGORIES:
            return None
        key = plain(word)
        common = self._list(category).by_plain_name.get(key, ())
        rare = [name or key for name in self.rows(f"known/{category}", key)]
        # Sources disagree on foreign diacritics, as in Brașov and Braşov, so only the alphabet's own must match.
        typed = "".join(letter if letter in self._letters else plain(letter) for letter in word)
        # Common answers go first: Lodz is Łódź, even if some village is spelt that way.
        for names in (common, rare):
            if meant := [name for name in names if name == word or lacks_only_diacritics(typed, name)]:
                return word if word in meant else meant[0]
        return None

    def _read_sorted(self, name: str) -> SortedList:
        return SortedList(self._read(name))

    def _read(self, name: str) -> str:
        path = self._folder / f"{name}.txt"
        return path.read_text(encoding="utf-8") if path.is_file() else ""

    def _list(self, category: str) -> "_CommonList":
        return self._common(category if category in ALL_CATEGORIES else "")

    def _read_common(self, category: str) -> "_CommonList":
        named = list(parse(self._read(f"common/{category}")))
        if category == "panstwa":
            countries = Locale(self._code).territories
            named = [(tidy(countries[code].partition("(")[0]), *others) for code, *others in named]
        return _CommonList(named, self.spelling)


class _CommonList:
    def __init__(self, named: list[tuple[str, ...]], spelling: Spelling) -> None:
        self.named = named
        spelt = [(name, names[0]) for names in named for name in names]
        self.by_name = {"".join(spelling.essence(tokens(name))): entry for name, entry in spelt}
        self.by_name |= {squashed(name): entry for name, entry in spelt}
        self.by_plain_name: dict[str, list[str]] = {}
        for name in self.by_name:
            self.by_plain_name.setdefault(plain(name), []).append(name)
        self.plain_spellings = {name: plain(name) for name, _ in spelt}
        long = ((name, entry) for name, entry in self.by_name.items() if len(name) >= SHORTEST_KNOWN_BY_EAR)
        self.by_ear = {key: entry for name, entry in long for key in spelling.sounds(name)}
        self.vocabulary = frozenset(token for name, _ in spelt for token in tokens(name))


@lru_cache(maxsize=4096)
def is_first_name(word: str) -> bool:
    """In any language, since stars come from everywhere: tom is a Polish noun, but Tom Hanks is still on H."""
    return any(names.values(plain(word)) for names in _first_names())


@cache
def _first_names() -> list[SortedList]:
    paths = (folder / "known" / "imiona.txt" for folder in _DATA.iterdir())
    return [SortedList(path.read_text(encoding="utf-8")) for path in paths if path.is_file()]


def parse(text: str) -> Iterator[tuple[str, ...]]:
    """Each entry of a list written with commas, followed by any other names that it goes by."""
    for line in text.splitlines():
        if line and not line.startswith("#"):
            yield from (tuple(entry.split(" = ")) for entry in line.split(", "))
