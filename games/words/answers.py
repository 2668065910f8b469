"""Whether an answer belongs in a category, and which letter it is on."""

from itertools import islice, product

from games.words.categories import ALL_CATEGORIES, CLOSED, KINDS, PROPER, takes_surnames
from games.words.languages import LANGUAGES, Language
from games.words.lexicon import is_first_name
from games.words.sameness import MOST_WORDS_IN_A_NAME
from games.words.spelling import is_pronounceable, tokens

_LONGEST_KIND = 4
"""Words in an answer such as "great spotted woodpecker"."""
_MOST_FORMS = 32


class Answers:
    """One category in one language."""

    def __init__(self, language: Language, category: str) -> None:
        self._language = language
        self._lexicon = language.lexicon
        self._category = category
        self._comparer = language.comparer(category)

    def listed(self, answer: str) -> bool:
        """In any form and spelling that counts as the same, or as a kind of something listed."""
        words = tokens(answer)
        if not words or self._category not in ALL_CATEGORIES:
            return False
        if self._lexicon.has(self._category, answer):
            return True
        if any(self._lexicon.find(category, answer) for category in CLOSED):
            return False  # A baran is a ram, and not the village of Barań.
        essence = self._lexicon.spelling.essence(words, self._category)
        if self._has(answer) or self._has_form(words) or (essence != words and self._has_form(essence)):
            return True
        if self._has("".join(self._surname(words))):
            return True
        return self._is_close(answer, essence) and not self._belongs_elsewhere(answer, words)

    def letters(self, answer: str) -> set[str]:
        """The surname decides for a person. What may be a person or a title, as Jerry Maguire may, is on both."""
        initial, words = self._language.initial, tokens(answer)
        own = self._first_letter(answer)
        if not (surname := self._surname(words)):
            return {own, initial(words[-1])} if self._may_be_a_person(words) else {own}
        letters = {initial(surname[0]), initial(surname[-1])}
        return letters if not self._has(answer) and self._has("".join(surname)) else letters | {own}

    def _is_close(self, answer: str, essence: tuple[str, ...]) -> bool:
        if self._comparer.names_common_answer(answer) or self._is_kind(essence):
            return True
        nearest = self._lexicon.nearest(self._category, " ".join(essence))
        return any(self._comparer.likeness(answer, name) for name in nearest)

    def _belongs_elsewhere(self, answer: str, words: tuple[str, ...]) -> bool:
        """Then it is neither a typo nor a kind: a sea cucumber is no vegetable. Typos are spared the search."""
        real = all(map(self._language.dictionary(), words))
        return real and any(self._lexicon.has(category, answer) for category in CLOSED)

    def _first_letter(self, answer: str) -> str:
        """That of the word meant: among animals zaba, zaby and zaba trawna are all on Ż."""
        typed, words = self._language.initial(answer), tokens(answer)
        if typed not in self._language.twins or not words:
            return typed
        forms = [answer]
        if self._category in KINDS:
            forms += [words[0], *sorted(self._comparer.lemmas(words[0]))]
        listed = (self._lexicon.spelt_in_full(self._category, form) for form in forms)
        meant = self._language.initial(next(filter(None, listed), answer))
        return meant if meant in self._language.twins[typed] else typed

    def _surname(self, words: tuple[str, ...]) -> tuple[str, ...]:
        """What follows a first name, in a category that takes people."""
        if not takes_surnames(self._category) or not 1 < len(words) <= MOST_WORDS_IN_A_NAME:
            return ()
        if not is_first_name(words[0]) or self._lexicon.spelling.optional.intersection(words):
            return ()
        if self._has(words[0]) and is_first_name(words[-1]) and not self._has(words[-1]):
            return ()  # Jordan Michael has his surname first.
        return words[1:] if all(word.isalpha() for word in words) else ()

    def _may_be_a_person(self, words: tuple[str, ...]) -> bool:
        """No list has every first name, so a word that means nothing in any language may be one."""
        if not takes_surnames(self._category) or len(words) != 2 or not words[1].isalpha() or self._has("".join(words)):
            return False
        readings = (reading for language in LANGUAGES.values() for reading in language.dictionary()(words[0]))
        return not self._has(words[0]) and all(reading.personal for reading in readings)

    def _has(self, text: str) -> bool:
        return bool(text) and self._lexicon.spelt_in_full(self._category, text) is not None

    def _has_form(self, words: tuple[str, ...]) -> bool:
        if self._has("".join(words)):
            return True
        if self._category in PROPER or len(words) > _LONGEST_KIND:
            return False
        forms = product(*map(self._forms, words))
        return any(self._lexicon.has(self._category, "".join(form)) for form in islice(forms, _MOST_FORMS))

    def _forms(self, word: str) -> list[str]:
        """Czerwona is a noun of its own to the dictionary, but a colour may be named in any gender."""
        readings = self._language.dictionary()(word) if self._category == "kolory" else ()
        return sorted({word, *self._comparer.lemmas(word), *(one.lemma for one in readings if one.adjective)})

    def _is_kind(self, words: tuple[str, ...]) -> bool:
        """A listed noun and words that describe it. Two answers in a row, as in "kot koń", are not one."""
        if self._category not in KINDS or not 1 < len(words) <= _LONGEST_KIND:
            return False
        return any(
            self._has_form((words[head],)) and all(map(self._describes, words[:head] + words[head + 1 :]))
            for head in self._language.heads(words)
        )

    def _describes(self, word: str) -> bool:
        if word in self._lexicon.spelling.optional or not is_pronounceable(word):
            return False
        if self._language.is_adjective(word) and not self._lexicon.find(self._category, word):
            return True
        if self._has_form((word,)):
            return self._category == "kolory"
        return bool(self._language.dictionary()(word)) or self._comparer.is_known(word)
