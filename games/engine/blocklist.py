"""Words that the bot does not repeat. Only whole words match, in any inflection, so Scunthorpe and Niger pass."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from games.engine.notation import fold

MASK = "•••"

_LINES = files("games.engine").joinpath("blocklist.txt").read_text("utf-8").splitlines()
_NOUN = "(|a|u|y|i|e|o|ę|ą|em|ie|iem|owi|owie|ów|om|ami|ach)"
_ADJECTIVE = "(y|i|a|e|ie|ą|i?ego|i?emu|i?ej|[yi]m|[yi]mi|[yi]ch)"
_ADDED_ENDINGS = f"({_NOUN}|{_ADJECTIVE}|s|es|ed|ing)"
_POLISH_LETTERS = "ąćęłńóśźż"
_LOOKALIKES = str.maketrans("0134578@$аеорсухкі", "oieastbasaeopcyxki")
_LETTER = r"(?:[^\W_]|[\u00ad\u0300-\u036f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff])"
_WORDS = (
    re.compile(rf"{_LETTER}+"),
    # People dodge a list with signs ("$hit"), by spacing letters ("s h i t") and by numbering ("shit1").
    re.compile(rf"(?:{_LETTER}|[@$])+"),
    re.compile(r"(?<![^\W_])[^\W_](?:[ ._*-][^\W_](?![^\W_])){2,}"),
    re.compile(r"[^\W\d_]+"),
)
_STRETCHED = re.compile(r"(.)\1{2,}")


class Blocklist(NamedTuple):
    """The built-in words of both languages, and those that a server has added. `OFF` has neither."""

    built_in: bool = True
    added: tuple[str, ...] = ()

    def blocks(self, text: str) -> bool:
        return bool(_spans(self, text))

    def censor(self, text: str, mask: str = MASK) -> str:
        """The text with `mask` in place of each blocked word."""
        for start, end in reversed(_spans(self, text)):
            text = text[:start] + mask + text[end:]
        return text


STANDARD, OFF = Blocklist(), Blocklist(built_in=False)


@lru_cache(maxsize=4096)
def _spans(blocklist: Blocklist, text: str) -> tuple[tuple[int, int], ...]:
    """Where the blocked words are, in order and without overlaps."""
    if blocklist == OFF:
        return ()
    spans: list[tuple[int, int]] = []
    for start, end in sorted(set(_found(_pattern(blocklist), text))):
        if spans and start < spans[-1][1]:
            spans[-1] = spans[-1][0], max(end, spans[-1][1])
        else:
            spans.append((start, end))
    return tuple(spans)


def _found(pattern: re.Pattern[str], text: str) -> Iterator[tuple[int, int]]:
    """Each way of cutting the text into words is spelt plainly, joined by spaces, and searched."""
    for places in {tuple(word.span() for word in words.finditer(text)) for words in _WORDS}:
        spelt = " ".join(_plain(text[start:end]) for start, end in places)
        for line in {_STRETCHED.sub(r"\1", spelt), _STRETCHED.sub(r"\1\1", spelt)}:
            for found in pattern.finditer(line):
                if found["ordinary"] is None:
                    yield places[line.count(" ", 0, found.start())][0], places[line.count(" ", 0, found.end())][1]


@lru_cache(maxsize=4096)
def _plain(word: str) -> str:
    """Polish letters stay, since they tell ordinary words from blocked ones: "spić"."""
    word = unicodedata.normalize("NFKC", word).casefold()
    if any(map(str.isalpha, word)):
        word = word.translate(_LOOKALIKES)
    letters = "".join(letter if letter in _POLISH_LETTERS else fold(letter) for letter in word)
    return "".join(filter(str.isalnum, letters)) or "_"


@lru_cache(maxsize=64)
def _pattern(blocklist: Blocklist) -> re.Pattern[str]:
    lines = [line for line in _LINES if blocklist.built_in and line and not line.startswith("#")]
    ordinary = [line[1:] for line in lines if line.startswith("!")]
    blocked = [line.replace("NOUN", _NOUN).replace("ADJ", _ADJECTIVE) for line in lines if not line.startswith("!")]
    blocked += filter(None, map(_with_endings, blocklist.added))
    never = ["(?!)"]
    either = f"(?P<ordinary>{'|'.join(ordinary or never)})|{'|'.join(blocked or never)}"
    return re.compile(rf"(?<!\S)(?:{_with_plain_twins(either)})(?!\S)")


def _with_endings(phrase: str) -> str:
    """A server's word in its usual inflections. A short one would then be too many other words, so it only takes -s."""
    words = [_plain(word) for word in _WORDS[0].findall(phrase)]
    stems = (re.sub("[aeiouy]$", "", word) for word in words)
    return " ".join(
        f"({word}s?|{stem}{_ADDED_ENDINGS})" if len(stem) > 3 else f"{word}s?"
        for word, stem in zip(words, stems, strict=True)
    )


def _with_plain_twins(pattern: str) -> str:
    def widened(part: re.Match[str]) -> str:
        letters = part[0].strip("[]")
        return f"[{letters}{fold(letters)}]"

    return re.sub(rf"\[[^\]]*\]|[{_POLISH_LETTERS}]", widened, pattern)
