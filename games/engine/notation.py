"""Matching what people type to the moves that a game lists."""

import re
import unicodedata
from collections.abc import Mapping

LONGEST_MOVE = 1000
_TOKEN = re.compile(r"[a-z]+|[0-9]+|[^\w\s,;:/>→–—‐.!?…'\"`„”“‘’«»-]|[^\W_]")
_QUOTES = " `'\"„”“‘’«»"
_NO_DECOMPOSITION = str.maketrans("łŁøØđĐðÐħĦı", "lLoOdDdDhHi") | str.maketrans({"æ": "ae", "Æ": "Ae", "œ": "oe"})
_WHAT_IS_ROLLED = frozenset({"the", "a", "die", "dice", "kostka", "kostke", "kostki", "kostkami", "koscia", "koscmi"})
_SAID_AFTER_ROLL = _WHAT_IS_ROLLED | {"again", "znowu", "ponownie", "jeszcze", "raz", "dalej"}

COMMON_SYNONYMS = {
    "rzuc": "roll",
    "rzut": "roll",
    "rzucam": "roll",
    "throw": "roll",
    "pas": "pass",
    "pasuje": "pass",
    "dobierz": "draw",
    "dobieram": "draw",
    "gotowe": "done",
    "cofnij": "undo",
    "tak": "yes",
    "nie": "no",
}


def fold(text: str) -> str:
    """Lower case, without diacritics or invisible characters."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.translate(_NO_DECOMPOSITION))
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf")).casefold()


def trimmed(typed: str) -> str:
    """Without the quotes round a move, or the punctuation that ends a sentence."""
    return typed.strip().lstrip(_QUOTES).rstrip(f"{_QUOTES}.,;!?…")


def tokens(text: str, synonyms: Mapping[str, str]) -> tuple[str, ...]:
    """The words, numbers and signs of a move. "C3D4" and "c3-d4" agree; "12" and "1-2" do not."""
    words = tuple(synonyms.get(token) or COMMON_SYNONYMS.get(token, token) for token in _TOKEN.findall(fold(text)))
    return words[:1] if words[:1] == ("roll",) and _SAID_AFTER_ROLL.issuperset(words[1:]) else words
