"""Sentences that the rules and the screens share."""

from games.engine import Text
from games.engine.scene import SEAT_EMOJI
from games.words.state import Column, Verdict

LONGEST_SHOWN = 26

COLUMN_NAMES: dict[Column, Text] = {"own": Text("Your words", "Twoje słowa"), "block": Text("Blocks", "Bloki")}

_STANDS = Text.same("✅ {word}")
_FLAGGED = Text.same("❓ {word}")
_STRUCK = Text.same("❌ ~~{word}~~ ← {blocker} {cause}")
_STRUCK_IN_DOUBT = Text.same("❌ ~~{word}~~ ≈ {blocker} {cause}")
_THROWN_OUT = Text.same("🚫 ~~{word}~~")


def short(word: str, room: int = LONGEST_SHOWN) -> str:
    return word if len(word) <= room else word[: room - 1] + "…"


def told(verdict: Verdict) -> Text:
    """A word with what became of it, and for a strike the block that caused it."""
    word = short(verdict.word)
    if verdict.scores:
        return (_FLAGGED if verdict.flag and not verdict.challenge else _STANDS)(word=word)
    if not (strike := verdict.strike):
        return _THROWN_OUT(word=word)
    line = _STRUCK_IN_DOUBT if strike.doubtful else _STRUCK
    return line(word=word, blocker=SEAT_EMOJI[strike.seat], cause=short(strike.word))
