"""What a word game needs of a language."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from functools import lru_cache
from types import MappingProxyType

from games.engine import Text
from games.words.categories import initial
from games.words.dictionary import Dictionary
from games.words.lexicon import Lexicon
from games.words.sameness import Comparer
from games.words.spelling import Spelling, plain


class Language(ABC):
    code: str
    """Also the name of its folder in `data`."""
    name: Text
    letters: str
    """Those that a round may be played on."""
    alphabet: str
    twins: Mapping[str, str] = MappingProxyType({})
    """Letters that a table may count as a plainer one."""
    spelling: Spelling

    def __init__(self) -> None:
        self.lexicon = Lexicon(self.code, self.spelling, self.alphabet)
        self.answers = lru_cache(maxsize=1024)(self._answers)

    @abstractmethod
    def dictionary(self) -> Dictionary: ...

    @abstractmethod
    def heads(self, phrase: tuple[str, ...]) -> Iterator[int]:
        """The places of the words that may be the phrase's noun, with the others describing it."""

    def is_adjective(self, word: str) -> bool:
        return any(reading.adjective for reading in self.dictionary()(word))

    def comparer(self, category: str) -> Comparer:
        return Comparer(self.dictionary(), self.lexicon, category)

    def initials(self, letter: str, twin_letters: bool = False) -> str:
        """The letters that a word may begin with when this one is up."""
        return letter + (self.twins.get(letter, "") if twin_letters else "")

    def initial(self, word: str) -> str:
        """The first letter, after any article."""
        first, _, rest = word.partition(" ")
        letter = initial(rest if rest and first.casefold() in self.spelling.articles else word)
        return letter if letter in self.alphabet else initial(plain(letter))

    def plain_words(self, category: str) -> list[str]:
        """Common answers that are one word, spelt with the alphabet alone: fit for guessing letter by letter."""
        return [word for word in self.lexicon.entries(category) if set(word.upper()) <= set(self.alphabet)]

    def _answers(self, category: str, initials: str) -> tuple[str, ...]:
        """What a computer can write on any of these letters, the most obvious first."""
        entries = self.lexicon.entries(category)
        columns = [[word for word in entries if self.initial(word) == letter] for letter in initials]
        ranked = sorted((rank, word) for column in columns for rank, word in enumerate(column))
        return tuple(word for _, word in ranked)
