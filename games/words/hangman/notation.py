"""What people type: a letter, a whole word, or a word to set."""

import re
import unicodedata

from games.engine import Code, IllegalMove, Text
from games.engine.notation import fold
from games.words.hangman.state import BLANK, SEPARATORS, HangmanOptions, Puzzle
from games.words.languages import get_language

FEWEST_LETTERS, MOST_LETTERS, LONGEST_PART, LONGEST_CLUE = 3, 40, 20, 80

HOW_TO_GUESS = Text("Give one letter, or the whole word.", "Podaj jedną literę albo całe hasło.")
HOW_TO_SET = Text(
    "Type `word` and your word, or `draw` for one from the lists.",
    "Wpisz `hasło` i swoje słowo albo `losuj`, żeby wziąć je z list.",
)
NOT_A_LETTER = Text(
    "{sign} is not in this game's alphabet ({language}).", "{sign} nie należy do alfabetu tej gry ({language})."
)
TRIED = Text("{guess} has been tried.", "{guess}: to już było.")
DOES_NOT_FIT = Text("That does not fit {word}, so it does not count.", "To nie pasuje do {word}, więc się nie liczy.")
BAD_LENGTH = Text(
    "Use {fewest} to {most} letters, and no more than {part} without a space.",
    "Hasło ma mieć od {fewest} do {most} liter, w tym najwyżej {part} bez spacji.",
)(fewest=FEWEST_LETTERS, most=MOST_LETTERS, part=LONGEST_PART)
LONG_CLUE = Text("A clue has at most {n} characters.", "Podpowiedź ma najwyżej {n} znaków.")(n=LONGEST_CLUE)

_WORD_VERBS = frozenset({"solve", "guess", "word", "letter", "zgaduje", "zgadnij", "haslo", "slowo", "litera"})
_CLUE_VERBS = frozenset({"clue", "podpowiedz"})
_DRAW_VERBS = frozenset({"draw", "random", "losuj"})


def parse_setting(typed: str, options: HangmanOptions) -> str:
    verb, rest = _split(typed)
    if verb in _DRAW_VERBS and not rest:
        return "draw"
    if verb in _CLUE_VERBS:
        if len(rest) > LONGEST_CLUE:
            raise IllegalMove(LONG_CLUE)
        return f"clue {rest}".strip()
    if verb not in _WORD_VERBS or not (word := _capitals(rest, options)):
        raise IllegalMove(HOW_TO_SET)
    if not FEWEST_LETTERS <= len(letters_of(word)) <= MOST_LETTERS or max(map(len, word.split())) > LONGEST_PART:
        raise IllegalMove(BAD_LENGTH)
    return f"word {word}"


def parse_guess(typed: str, seen: Puzzle, options: HangmanOptions) -> str:
    """`seen` has the word masked. A whole word that cannot be it is refused, since that is a slip of the finger."""
    verb, rest = _split(typed)
    said = _capitals(rest if verb in _WORD_VERBS else typed, options)
    if not said or (verb not in _WORD_VERBS and " " in said and len(seen.word.split()) == 1):
        raise IllegalMove(HOW_TO_GUESS)
    if len(said) == 1:
        if (letter := options.keys(said)) in seen.hits + seen.misses:
            raise IllegalMove(TRIED(guess=Code(letter)))
        return letter
    guess, shown = letters_of(said), letters_of(seen.word)
    if len(guess) != len(shown) or any(known not in (BLANK, new) for known, new in zip(shown, guess, strict=True)):
        raise IllegalMove(DOES_NOT_FIT(word=Code(" ".join(seen.word))))
    if guess in map(letters_of, seen.wrong_words):
        raise IllegalMove(TRIED(guess=Code(said)))
    return f"solve {said}"


def letters_of(word: str) -> str:
    """What two spellings of one answer share: no spaces, hyphens or diacritics."""
    return "".join(letter for letter in fold(word) if letter not in SEPARATORS)


def _split(typed: str) -> tuple[str, str]:
    first, *rest = typed.split() or [""]
    return fold(first).rstrip(":"), " ".join(rest)


def _capitals(typed: str, options: HangmanOptions) -> str:
    word = " ".join(unicodedata.normalize("NFC", typed).upper().split())
    word = re.sub("[ -]*-[ -]*", "-", word).strip(SEPARATORS + ".,!?")
    language = get_language(options.language)
    if strange := [sign for sign in word if sign not in language.alphabet + SEPARATORS]:
        raise IllegalMove(NOT_A_LETTER(sign=Code(strange[0]), language=language.name))
    return word
