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
_ONE_SOUND = re.compile(r"s?ch|[cdrs]z|[gpst]h|ck")
_UNPRONOUNCEABLE = re.compile(r"([^\d])\1\1|[^aeiouy\d]{5}|^[^aeiouy\d]{4,}$|q[^uaie]|asdf|qwer")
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


def lacks_only_diacritics(typed: str, meant: str) -> bool:
    """True of zolw and żolw for żółw, but not of bąk for bak."""
    if len(typed) != len(meant):
        return typed == plain(meant)
    return all(letter in (full, plain(full)) for letter, full in zip(typed, meant, strict=True))


def is_pronounceable(word: str) -> bool:
    """A loose test that tells a foreign name from a hand laid on the keyboard. Up to four letters may be initials."""
    return len(word) <= 4 or not _UNPRONOUNCEABLE.search(_ONE_SOUND.sub("s", plain(word)))


@dataclass(frozen=True, eq=False)
class Spelling:
    """One language's habits."""

    alike: tuple[tuple[str, str], ...] = ()
    """Letters without diacritics, and what they sound like. They are replaced in this order."""
    by_ear: Mapping[int, str] = field(default_factory=dict)
    """A translation table from a letter with a diacritic to what is heard."""
    meant: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What a typed letter may stand for."""
    impossible: re.Pattern[str] | None = None
    """Matches at a letter that cannot stand where it is. That saves most look-ups of respellings."""
    articles: frozenset[str] = frozenset()
    """Not counted at the start of an answer."""
    optional: frozenset[str] = frozenset()
    """Words that people put in or leave out as they please: "Tom and Jerry"."""
    generic: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Words that add nothing in one category: the Baltic Sea is the Baltic, but a sea lion is no lion."""
    short_forms: Mapping[str, str] = field(default_factory=dict)
    least_in_common: int = 55
    """The percentage of their letters that two forms of one word always share."""
    diminutives: tuple[tuple[str, str], ...] = ()
    """A diminutive's ending, and the ending of the word that it is made from."""
    pet_forms: tuple[tuple[str, str], ...] = ()
    """Diminutives that never name another thing. Koszulka is no koszula, but koszuleczka is a koszulka."""

    def essence(self, phrase: tuple[str, ...], category: str = "") -> tuple[str, ...]:
        words = phrase[1:] if phrase and phrase[0] in self.articles else phrase
        kept = (text for text in words if text not in self.optional and text not in self.generic.get(category, ()))
        return tuple(self.short_forms.get(text, text) for text in kept) or phrase

    def full_sized(self, word: str, living: bool) -> frozenset[str]:
        """What the word would be made from if it were a diminutive. Only living things keep their meaning in any."""
        endings = self.pet_forms + (self.diminutives if living else ())
        return frozenset(word.removesuffix(small) + full for small, full in endings if word.endswith(small))

    def sounds(self, word: str) -> frozenset[str]:
        """Keys that a word shares with its misspellings: one for typing without diacritics, one for writing by ear."""
        return _sounds(self, word)

    def respellings(self, word: str) -> Iterator[list[str]]:
        """What the word may have been meant as: first with one letter changed, then two, and so on."""
        letters = _SOUND.findall(word)
        choices = [self._choices(letters, place) for place in range(len(letters))]
        places = [place for place, meant in enumerate(choices) if meant]
        room = MOST_RESPELLINGS
        for count in range(1, len(places) + 1):
            ways = (_changed(letters, choices, chosen) for chosen in combinations(places, count))
            batch = list(islice(chain.from_iterable(ways), room))
            if not batch:
                return
            room -= len(batch)
            yield batch

    def _choices(self, letters: list[str], place: int) -> list[str]:
        before, after = "".join(letters[:place]), "".join(letters[place + 1 :])
        meant = self.meant.get(letters[place], ())
        return [
            one for one in meant if not (self.impossible and self.impossible.match(before + one + after, len(before)))
        ]


def _changed(letters: list[str], choices: list[list[str]], places: tuple[int, ...]) -> Iterator[str]:
    ways = (choices[place] if place in places else [letter] for place, letter in enumerate(letters))
    return map("".join, product(*ways))


@lru_cache(maxsize=4096)
def _sounds(spelling: Spelling, word: str) -> frozenset[str]:
    def blurred(text: str) -> str:
        for written, heard in spelling.alike:
            text = text.replace(written, heard)
        return _DOUBLED.sub(lambda doubled: doubled[1], text)

    return frozenset(map(blurred, {plain(word), plain(word.translate(spelling.by_ear))}))
