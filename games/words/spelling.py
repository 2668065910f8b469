"""The ways in which a Polish word gets misspelt."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations, islice, product

from games.engine.notation import fold

MOST_RESPELLINGS = 64

_TOKEN = re.compile(r"[^\W\d_]+|\d+")
_NUMERALS = {"ii": "2", "iii": "3", "iv": "4", "v": "5", "vi": "6", "vii": "7", "viii": "8", "ix": "9"}
_ALIKE = (
    *(("rz", "z"), ("ch", "h"), ("sh", "sz"), ("ph", "f"), ("ck", "k"), ("ca", "ka"), ("co", "ko")),
    *(("v", "w"), ("x", "ks"), ("q", "k"), ("y", "i"), ("j", "i")),
)
_DOUBLED = re.compile(r"(\D)\1+")
_BY_EAR = str.maketrans({"ó": "u", "ą": "on", "ę": "en"})
_NASAL = re.compile(r"(?<=[oe])m(?=[bp])")
_SOUND = re.compile(r"rz|ch|.")
_MEANT = {
    **{"a": ("ą",), "c": ("ć",), "e": ("ę",), "l": ("ł",), "n": ("ń",), "o": ("ó",), "s": ("ś",), "z": ("ż", "ź")},
    **{"u": ("ó",), "ó": ("u",), "rz": ("ż",), "ż": ("rz", "ź"), "ź": ("ż",), "h": ("ch",), "ch": ("h",)},
}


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


@lru_cache(maxsize=4096)
def sounds(word: str) -> frozenset[str]:
    """Keys that a word shares with its misspellings: one for typing without diacritics, one for writing by ear."""
    return frozenset((_blurred(word), _blurred(word.translate(_BY_EAR))))


def _blurred(word: str) -> str:
    word = plain(word)
    for written, heard in _ALIKE:
        word = word.replace(written, heard)
    return _DOUBLED.sub(r"\1", _NASAL.sub("n", word))


def respellings(word: str) -> Iterator[list[str]]:
    """What the word may have been meant as: first with one letter changed, then two, and so on."""
    letters = _SOUND.findall(word)
    places = [place for place, letter in enumerate(letters) if letter in _MEANT]
    room = MOST_RESPELLINGS
    for count in range(1, len(places) + 1):
        ways = (_changed(letters, chosen) for chosen in combinations(places, count))
        batch = list(islice(chain.from_iterable(ways), room))
        if not batch:
            return
        room -= len(batch)
        yield batch


def _changed(letters: list[str], places: tuple[int, ...]) -> Iterator[str]:
    choices = (_MEANT[letter] if place in places else (letter,) for place, letter in enumerate(letters))
    return map("".join, product(*choices))
