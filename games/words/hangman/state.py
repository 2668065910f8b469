"""The options, and the word as far as it has been guessed."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from games.engine import Offer, Options, Text
from games.kit.turns import Turns
from games.words.languages import get_language
from games.words.options import LANGUAGE_OFFER
from games.words.spelling import plain

BLANK = "_"
SEPARATORS = " -"
MOST_BALLOONS = 10


class HangmanOptions(Options):
    language: Annotated[str, AfterValidator(lambda code: get_language(code).code), LANGUAGE_OFFER] = "pl"
    words: Annotated[int, Field(ge=1, le=30), Offer(Text("Words", "Liczba haseł"), (1, 5, 10))] = 5
    balloons: Annotated[int, Field(ge=1, le=MOST_BALLOONS), Offer(Text("Balloons", "Balony"), (6, 8, 10))] = 8
    by_turns: Annotated[bool, Offer(Text("Guess by turns", "Zgadujemy po kolei"))] = False
    own_words: Annotated[bool, Offer(Text("Players set the words", "Hasła wymyślają gracze"))] = False
    twin_letters: Annotated[bool, Offer(Text("A uncovers Ą, C uncovers Ć…", "A odsłania Ą, C odsłania Ć…"))] = False
    turn_seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0

    def keys(self, letters: str) -> str:
        """For each letter, the guess that uncovers it."""
        return plain(letters).upper() if self.twin_letters else letters

    @property
    def alphabet(self) -> str:
        """All that can be guessed."""
        return "".join(dict.fromkeys(self.keys(get_language(self.language).alphabet)))


@dataclass(frozen=True, slots=True)
class Puzzle:
    word: str = ""
    """In capitals. While it is being guessed, a view has BLANK for each hidden letter."""
    category: str = ""
    """Empty for a player's word."""
    clue: str = ""
    setter: int | None = None
    hits: str = ""
    misses: str = ""
    wrong_words: tuple[str, ...] = ()
    solved: bool = False
    last_guesser: int | None = None
    last_guess: str = ""

    @property
    def mistakes(self) -> int:
        return len(self.misses) + len(self.wrong_words)

    def masked(self, options: HangmanOptions) -> str:
        pairs = zip(self.word, options.keys(self.word), strict=True)
        return "".join(letter if key in self.hits + SEPARATORS else BLANK for letter, key in pairs)

    def untried(self, options: HangmanOptions) -> list[str]:
        return [letter for letter in options.alphabet if letter not in self.hits + self.misses]


@dataclass(frozen=True, slots=True)
class State:
    turns: Turns
    scores: tuple[int, ...]
    phase: Literal["setting", "guessing", "break", "over"] = "break"
    puzzle: Puzzle = Puzzle()
    ends: float = 0.0
    """When the break ends, or a word that is guessed together is lost."""
    played: tuple[str, ...] = ()
    """The words that are over."""
    solved: int = 0
    last_setter: int = -1

    @property
    def number(self) -> int:
        return len(self.played) + (self.phase in ("setting", "guessing"))

    @property
    def guessers(self) -> list[int]:
        return [seat for seat in self.turns.seats if seat != self.puzzle.setter]
