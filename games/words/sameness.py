"""Whether two people wrote the same word.

Two real words are the same only if they are forms of one word. Slips and typos are forgiven in what is not a word
as it stands. That is what keeps Austria from Australia, and bąk from bak.
"""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from games.words.categories import takes_surnames
from games.words.dictionary import Dictionary, Reading
from games.words.lexicon import SHORTEST_KNOWN_BY_EAR, Lexicon
from games.words.spelling import Spelling, plain, tokens

LONG_WORD = 6
"""From this many letters on, one typo is forgiven."""
_SHORTEST_WITH_TYPO_IN_A_TITLE = 4
_LEAST_IN_COMMON = 55


class Likeness(IntEnum):
    DIFFERENT = 0
    DOUBTFUL = 1
    """The same by the dictionary or but for a typo. A strike like this may be challenged."""
    CERTAIN = 2


class Token(NamedTuple):
    text: str
    plain: str
    lemmas: frozenset[str]
    firm: bool
    """A name for something just as it is typed."""
    word: bool
    """Some form of a word, at least once its spelling is put right."""


class Comparer:
    """Compares words as answers in one category."""

    def __init__(self, dictionary: Dictionary, lexicon: Lexicon, category: str) -> None:
        self._lexicon = lexicon
        self._spelling = lexicon.spelling
        self._dictionary = dictionary
        self._category = category
        self._names = takes_surnames(category)

    def likeness(self, one: str, other: str) -> Likeness:
        first, second = tokens(one), tokens(other)
        joined, other_joined = "".join(first), "".join(second)
        if joined == other_joined:
            return Likeness.CERTAIN
        if _numbers(first) != _numbers(second):
            return Likeness.DIFFERENT
        entry, other_entry = self._lexicon.find(self._category, one), self._lexicon.find(self._category, other)
        if entry and other_entry:
            return Likeness.DOUBTFUL if entry == other_entry else Likeness.DIFFERENT
        if self._same_phrase(self._spelling.essence(first), self._spelling.essence(second)):
            return Likeness.CERTAIN if plain(joined) == plain(other_joined) else Likeness.DOUBTFUL
        same = self._same_answer(first, second) or self._same_person(first, second) or self._same_person(second, first)
        return Likeness.DOUBTFUL if same else Likeness.DIFFERENT

    def is_known(self, phrase: str) -> bool:
        """Whether each word of it is in the dictionary, diacritics and slips aside."""
        words = [text for text in tokens(phrase) if not text.isdigit()]
        return any(len(text) > 1 for text in words) and all(self._read(text).word for text in words)

    def _same_answer(self, first: tuple[str, ...], second: tuple[str, ...]) -> bool:
        """The category settles what was meant: among sweets, paczki are pączki and not parcels."""
        if _entries_meant(self._lexicon, self._category, first) & _entries_meant(self._lexicon, self._category, second):
            return True
        joined = "".join(first), "".join(second)
        if not self._spelling.sounds(joined[0]) & self._spelling.sounds(joined[1]):
            return False
        forms = (form for text in joined for form in (text, *self._read(text, alone=True).lemmas))
        return any(len(self._lexicon.find(self._category, form) or "") >= SHORTEST_KNOWN_BY_EAR for form in forms)

    def _same_person(self, full: tuple[str, ...], surname: tuple[str, ...]) -> bool:
        """Otherwise "Kubica Robert" would slip past a block on "Kubica"."""
        if not self._names or (len(full), len(surname)) != (2, 1):
            return False
        return any(
            self._same_phrase((last,), surname)
            and any(reading.first_name and reading.nominative for reading in self._dictionary(first))
            for first, last in (full, full[::-1])
        )

    def _same_phrase(self, first: tuple[str, ...], second: tuple[str, ...]) -> bool:
        if len(first) == len(second) == 1:
            if self._far_apart(first[0], second[0]):
                return False
            one, other = self._read(first[0], alone=True), self._read(second[0], alone=True)
            return self._same_word(one, other) or _typo(one, other, LONG_WORD)
        joined = "".join(first), "".join(second)
        # Phrases that sound alike are the same even if the slip spells another real word, since the rest of the phrase
        # shows what was meant.
        if self._spelling.sounds(joined[0]) & self._spelling.sounds(joined[1]):
            return True
        if len(first) != len(second):
            close = _one_apart(plain(joined[0]), plain(joined[1]), LONG_WORD)
            return close and not all(self._read(text).word for text in first + second)
        if any(map(self._far_apart, first, second)):
            return False
        pairs = zip(map(self._read, first), map(self._read, second), strict=True)
        odd = [pair for pair in pairs if not self._same_word(*pair)]
        return len(odd) <= 1 and all(_typo(*pair, _SHORTEST_WITH_TYPO_IN_A_TITLE) for pair in odd)

    def _read(self, text: str, alone: bool = False) -> Token:
        listed = text in self._lexicon.vocabulary(self._category)
        token = _look_up(self._dictionary, self._spelling, text, self._names, alone, respell=not listed)
        if alone and self._lexicon.find(self._category, text):
            return token._replace(firm=True, word=True)
        return token._replace(word=True) if listed else token

    def _far_apart(self, one: str, other: str) -> bool:
        """Most pairs end here, before any costly look-up. Even psy and pies have more than this in common."""
        return fuzz.ratio(plain(one), plain(other)) < _LEAST_IN_COMMON and not self._spelling.sounds(
            one
        ) & self._spelling.sounds(other)

    def _same_word(self, one: Token, other: Token) -> bool:
        if one.text == other.text or one.lemmas & other.lemmas:
            return True
        return not (one.firm and other.firm) and bool(
            self._spelling.sounds(one.text) & self._spelling.sounds(other.text)
        )


@lru_cache(maxsize=4096)
def _look_up(dictionary: Dictionary, spelling: Spelling, text: str, names: bool, alone: bool, respell: bool) -> Token:
    def readings(form: str) -> list[Reading]:
        return [reading for reading in dictionary(form) if names or not reading.personal]

    def lemmas(found: list[Reading]) -> frozenset[str]:
        named = [reading for reading in found if reading.nominative]
        # On its own Kowalska is a surname, not a form of the adjective kowalski.
        nouns = [reading for reading in named if reading.noun and alone]
        return frozenset(reading.lemma for reading in nouns or named)

    as_typed = readings(text)
    if meant := lemmas(as_typed):
        return Token(text, plain(text), meant, firm=True, word=True)
    for batch in spelling.respellings(text) if respell else ():
        if meant := lemmas([reading for form in batch for reading in readings(form)]):
            break
    else:
        # Inflected nouns count as their lemma, or "kotem" would slip past a block on "kot".
        meant = frozenset(reading.lemma for reading in as_typed if reading.noun and alone)
    return Token(text, plain(text), meant, firm=False, word=bool(meant or as_typed))


@lru_cache(maxsize=4096)
def _entries_meant(lexicon: Lexicon, category: str, phrase: tuple[str, ...]) -> frozenset[str]:
    """What a phrase may name in the category's list: "Baltyckie Morze" is Bałtyk."""
    essence = "".join(lexicon.spelling.essence(phrase))
    entry = lexicon.find(category, "".join(phrase)) or lexicon.find(category, essence)
    return frozenset([entry] if entry else lexicon.sounding_like(category, essence))


def _typo(one: Token, other: Token, shortest: int) -> bool:
    return any(
        _one_apart(slip.plain, meant, shortest)
        for slip, right in ((one, other), (other, one))
        if not slip.word
        for meant in (right.plain, *map(plain, right.lemmas))
    )


def _one_apart(one: str, other: str, shortest: int) -> bool:
    return max(len(one), len(other)) >= shortest and OSA.distance(one, other, score_cutoff=1) <= 1


def _numbers(phrase: tuple[str, ...]) -> list[str]:
    return [text for text in phrase if text.isdigit()]
