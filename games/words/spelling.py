"""The ways in which a word gets misspelt."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, combinations, islice, product

from games.engine.notation import fold

MOST_RESPELLINGS = 64

_TOKEN = re.compile(r"[^\W\d_]+|\d+")
_NUMERALS = {"ii": "2", "iii": "3", "iv": "4", "v": "5", "vi": "6", "vii": "7", "viii": "8", "ix": "9"}
_DOUBLED = re.compile(r"(\D)\1+")
_SOUND = re.compile(r"rz|ch|.")


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Lower case, without diacritics."""
    return text.lower() if text.isascii() else fold(text)


@lru_cache(maxsize=4096)
def tokens(phrase: str) -> tuple[str, ...]:
    """Lower-case words and numbers. Rocky II is Rocky 2."""
    found = _TOKEN.findall(phrase.casefold().replace("'", "").replace("’", ""))
    if len(found) > 1 and len(found[-2]) > 1:
        found[-1] = _NUMERALS.get(found[-1], found[-1])
    return tuple(found)


@dataclass(frozen=True, eq=False)
class Spelling:
    """One language's habits."""

    alike: tuple[tuple[str, str], ...] = ()
    """Letters without diacritics, and what they sound like. They are replaced in this order."""
    by_ear: Mapping[int, str] = field(default_factory=dict)
    """A translation table from a letter with a diacritic to what is heard."""
    meant: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What a typed letter may stand for."""
    articles: frozenset[str] = frozenset()
    """Not counted at the start of an answer."""
    optional: frozenset[str] = frozenset()
    """Words that people put in or leave out as they please: "Zegrzyński (Zalew)", "Tom and Jerry"."""
    short_forms: Mapping[str, str] = field(default_factory=dict)

    def essence(self, phrase: tuple[str, ...]) -> tuple[str, ...]:
        words = phrase[1:] if len(phrase) > 1 and phrase[0] in self.articles else phrase
        return tuple(self.short_forms.get(text, text) for text in words if text not in self.optional) or phrase

    def sounds(self, word: str) -> frozenset[str]:
        """Keys that a word shares with its misspellings: one for typing without diacritics, one for writing by ear."""
        return _sounds(self, word)

    def respellings(self, word: str) -> Iterator[list[str]]:
        """What the word may have been meant as: first with one letter changed, then two, and so on."""
        letters = _SOUND.findall(word)
        places = [place for place, letter in enumerate(letters) if letter in self.meant]
        room = MOST_RESPELLINGS
        for count in range(1, len(places) + 1):
            ways = (self._changed(letters, chosen) for chosen in combinations(places, count))
            batch = list(islice(chain.from_iterable(ways), room))
            if not batch:
                return
            room -= len(batch)
            yield batch

    def _changed(self, letters: list[str], places: tuple[int, ...]) -> Iterator[str]:
        choices = (self.meant[letter] if place in places else (letter,) for place, letter in enumerate(letters))
        return map("".join, product(*choices))


@lru_cache(maxsize=4096)
def _sounds(spelling: Spelling, word: str) -> frozenset[str]:
    def blurred(text: str) -> str:
        for written, heard in spelling.alike:
            text = text.replace(written, heard)
        return _DOUBLED.sub(lambda doubled: doubled[1], text)

    return frozenset(map(blurred, {plain(word), plain(word.translate(spelling.by_ear))}))
