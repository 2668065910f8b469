"""Whether two people wrote the same word.

Two real words are the same only if they are forms of one word. Slips and typos are forgiven in what is not a word
as it stands. That is what keeps Austria from Australia. Where leaving out diacritics makes another word, the
category decides: among animals los is łoś.
"""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from games.words.categories import LIVING, PROPER, takes_surnames
from games.words.dictionary import Dictionary, Reading
from games.words.lexicon import SHORTEST_KNOWN_BY_EAR, Lexicon, is_first_name
from games.words.spelling import Spelling, plain, tokens

LONG_WORD = 6
"""From this many letters on, one typo is forgiven."""
_VERY_LONG_WORD = 9
"""From this many letters on, a common answer is recognised through two typos."""
_SHORTEST_WITH_TYPO_IN_A_TITLE = 4
MOST_WORDS_IN_A_NAME = 3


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


class Phrase(NamedTuple):
    """What is worked out once about an answer, however many others it is compared with."""

    words: tuple[str, ...]
    essence: tuple[str, ...]
    joined: str
    plain: str
    """The essence, joined and without diacritics."""
    sounds: frozenset[str]
    numbers: tuple[str, ...]
    entry: str | None
    meant: frozenset[str]
    """The common answers that it may name: "Baltyckie Morze" is Bałtyk, and rybka is ryba."""
    full_sized: frozenset[str]
    """What it would be a diminutive of."""


class Comparer:
    """Compares words as answers in one category."""

    def __init__(self, dictionary: Dictionary, lexicon: Lexicon, category: str) -> None:
        self._dictionary = dictionary
        self._lexicon = lexicon
        self._spelling = lexicon.spelling
        self._category = category
        self._names = takes_surnames(category)

    def likeness(self, one: str, other: str) -> Likeness:
        first, second = _phrase(self._lexicon, self._category, one), _phrase(self._lexicon, self._category, other)
        if first.joined == second.joined:
            return Likeness.CERTAIN
        if first.numbers != second.numbers:
            return Likeness.DIFFERENT
        if first.entry and second.entry:
            return Likeness.DOUBTFUL if first.entry == second.entry else Likeness.DIFFERENT
        but_for_diacritics = plain(first.joined) == plain(second.joined)
        if (first.meant & second.meant and not but_for_diacritics) or self._same_but_for_size(first, second):
            return Likeness.DOUBTFUL
        alike = first.sounds & second.sounds or self._look_alike(first.plain, second.plain)
        if alike and (self._same_listed(first, second) or self._same_phrase(first.essence, second.essence)):
            return Likeness.CERTAIN if but_for_diacritics else Likeness.DOUBTFUL
        same = (
            first.meant & second.meant
            or (alike and (self._same_answer(first, second) or self._same_answer(second, first)))
            or (self._names and (self._same_person(first, second) or self._same_person(second, first)))
        )
        return Likeness.DOUBTFUL if same else Likeness.DIFFERENT

    def is_known(self, phrase: str) -> bool:
        """Whether each word of it is in the dictionary, diacritics and slips aside."""
        words = [text for text in tokens(phrase) if not text.isdigit()]
        return any(len(text) > 1 for text in words) and all(self._read(text).word for text in words)

    def names_common_answer(self, phrase: str) -> bool:
        """Also by ear, or as its diminutive."""
        return bool(_phrase(self._lexicon, self._category, phrase).meant)

    def lemmas(self, word: str) -> frozenset[str]:
        """What one word is a form of, once its spelling is put right."""
        return self._read(word, alone=True).lemmas

    def _same_but_for_size(self, first: Phrase, second: Phrase) -> bool:
        """Rare answers have diminutives too: traszka, traszeczka."""
        if first.joined in second.full_sized:
            return not self._lexicon.has(self._category, second.joined)
        return second.joined in first.full_sized and not self._lexicon.has(self._category, first.joined)

    def _same_listed(self, first: Phrase, second: Phrase) -> bool:
        """Both are one listed name but for diacritics: dab and dąb."""
        if first.plain != second.plain:
            return False
        one, other = (self._lexicon.spelt_in_full(self._category, phrase.joined) for phrase in (first, second))
        return one is not None and one == other

    def _same_answer(self, typed: Phrase, answer: Phrase) -> bool:
        """The category settles what was meant: among sweets, paczki are pączki and not parcels."""
        if answer.entry and len(answer.plain) >= _VERY_LONG_WORD and OSA.distance(typed.plain, answer.plain) <= 2:
            return bool(typed.sounds & answer.sounds) or not self.is_known(" ".join(typed.words))
        if not typed.sounds & answer.sounds:
            return False
        forms = (answer.joined, *self.lemmas(answer.joined))
        return any(len(self._lexicon.find(self._category, form) or "") >= SHORTEST_KNOWN_BY_EAR for form in forms)

    def _same_person(self, full: Phrase, surname: Phrase) -> bool:
        """Otherwise "Kubica Robert" would slip past a block on "Kubica"."""
        words = full.words
        if not len(surname.words) < len(words) <= MOST_WORDS_IN_A_NAME:
            return False
        return any(
            is_first_name(first_name) and self._same_phrase(rest, surname.words)
            for first_name, rest in ((words[0], words[1:]), (words[-1], words[:-1]))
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
        if self._sound_alike(*joined):
            return True
        if len(first) != len(second):
            if self.lemmas(joined[0]) & self.lemmas(joined[1]):
                return True
            close = _one_apart(plain(joined[0]), plain(joined[1]), LONG_WORD)
            return close and not all(self._read(text).word for text in first + second)
        if any(map(self._far_apart, first, second)):
            return False
        pairs = zip(map(self._read, first), map(self._read, second), strict=True)
        odd = [pair for pair in pairs if not self._same_word(*pair)]
        return len(odd) <= 1 and all(_typo(*pair, _SHORTEST_WITH_TYPO_IN_A_TITLE) for pair in odd)

    def _read(self, text: str, alone: bool = False) -> Token:
        return _read(self._dictionary, self._lexicon, self._category, text, alone)

    def _sound_alike(self, one: str, other: str) -> bool:
        return bool(self._spelling.sounds(one) & self._spelling.sounds(other))

    def _far_apart(self, one: str, other: str) -> bool:
        return not self._look_alike(plain(one), plain(other)) and not self._sound_alike(one, other)

    def _look_alike(self, one: str, other: str) -> bool:
        """Most pairs end here, before any costly look-up."""
        return fuzz.ratio(one, other) >= self._spelling.least_in_common

    def _same_word(self, one: Token, other: Token) -> bool:
        if one.text == other.text or one.lemmas & other.lemmas:
            return True
        return not (one.firm and other.firm) and self._sound_alike(one.text, other.text)


@lru_cache(maxsize=4096)
def _phrase(lexicon: Lexicon, category: str, text: str) -> Phrase:
    words = tokens(text)
    essence = lexicon.spelling.essence(words, category)
    joined, core = "".join(words), "".join(essence)
    entry = lexicon.find(category, text)
    full_sized = frozenset() if category in PROPER else lexicon.spelling.full_sized(core, category in LIVING)
    if named := entry or lexicon.find(category, joined) or lexicon.find(category, core):
        meant = {named}
    else:
        meant = lexicon.sounding_like(category, core)
        if meant and lexicon.has(category, core):
            meant.clear()  # A rare answer is itself, whichever common one it sounds like.
        meant.update(filter(None, (lexicon.find(category, word) for word in full_sized)))
    numbers = tuple(word for word in words if word.isdigit())
    sounds = lexicon.spelling.sounds(core)
    return Phrase(words, essence, joined, plain(core), sounds, numbers, entry, frozenset(meant), full_sized)


@lru_cache(maxsize=4096)
def _read(dictionary: Dictionary, lexicon: Lexicon, category: str, text: str, alone: bool) -> Token:
    listed = text in lexicon.vocabulary(category) or lexicon.has(category, text)
    token = _look_up(dictionary, lexicon.spelling, text, takes_surnames(category), alone, respell=not listed)
    if alone and lexicon.find(category, text):
        return token._replace(firm=True, word=True)
    return token._replace(word=True) if listed else token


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


def _typo(one: Token, other: Token, shortest: int) -> bool:
    return any(
        _one_apart(slip.plain, meant, shortest)
        for slip, right in ((one, other), (other, one))
        if not slip.word
        for meant in (right.plain, *map(plain, right.lemmas))
    )


def _one_apart(one: str, other: str, shortest: int) -> bool:
    return max(len(one), len(other)) >= shortest and OSA.distance(one, other, score_cutoff=1) <= 1
