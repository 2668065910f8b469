"""Lists of words as people type them on a phone."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache

from games.words.categories import initial

LONGEST_WORD = 50
"""Short enough to fit in a button's move."""

_DISCORD_CODE = re.compile(r"<(?:a?:\w+:|@[!&]?|#)\d+>|(?<!\S):[a-z0-9_+-]+:(?!\w)|[0-9#*]\ufe0f?\u20e3")
_SMILEY = re.compile(r"(?<!\S)(?:[:;]-?[DPpO3]|[xX][dD]+|<3)(?![^\s,])")
_QUOTED = re.compile(r'["„“«]([^"„“”«»\n]*)["”“»]')
_NUMBERED = re.compile(r"\s*\(?1[\s.):-]")
_LINE_NUMBER = re.compile(r"^ *\d{1,2} +(?=\D)", re.MULTILINE)
_INLINE_NUMBER = re.compile(r"(?<= )\(?\d{1,2}[.)] *(?=[^\W\d_])")
_BARE_NUMBERED = re.compile(r"\s*1 +[^\W\d_][^\n,;]* 2 +[^\W\d_][^\n,;]*")
_BARE_NUMBER = re.compile(r" \d{1,2} +(?=[^\W\d_])")
_HEADING = re.compile(r"([^,;:\n]+?)(?::| [-–—] )")
_REMARK = re.compile(r"\(([^()\n]+)\)| [-–—] ([^,;\n]+)")
_MARKER = re.compile(r"^\W*(?:\d{1,2} ?[.):-]+(?!\d)|[a-f]\))")
_SEPARATOR = re.compile(r"[,;|•·\n\r\t\u2028\u2029]")
_WEAK_SEPARATOR = re.compile(r"[.!?]+ ?| [-+] | ?/ ?")
_IN_A_RUN = re.compile(r"[\s&+-]+")
_CONJUNCTIONS = frozenset({"", "i", "oraz", "albo", "lub"})
_STRAY = re.compile(r"[^\w '&+./-]|[_\U00010000-\U0010ffff]")
"""Signs, and the rare letters that Discord would count as two."""
_LOOSE_ENDS = re.compile(r"^\W+|[^\w+]+$")
_PLAIN_SIGNS = str.maketrans("’‘`–—‑", "'''---")


def split_list(text: str, initials: str) -> list[str]:
    """The words and titles in a text, each once. `initials` tells "kot/koń" from "AC/DC"."""
    text = _SMILEY.sub(",", _DISCORD_CODE.sub(",", text))
    text = unicodedata.normalize("NFKC", "".join(map(_plain, text)))
    text = _QUOTED.sub(lambda quoted: _unquote(quoted, initials), text)
    if _BARE_NUMBERED.fullmatch(text):
        text = _BARE_NUMBER.sub(",", text)
    if _NUMBERED.match(text):
        text = _INLINE_NUMBER.sub(",", _LINE_NUMBER.sub("", text))
    parts = (_MARKER.sub("", part) for part in _SEPARATOR.split(text))
    words = (tidy(tidy(piece)[:LONGEST_WORD]) for part in parts for piece in _pieces(part, initials))
    return without_repeats([word for word in words if word])


def without_labels(text: str, is_label: Callable[[str], bool]) -> str:
    """People say which category they mean: "Miasta: Kraków", "Kraków (miasta)", "Kraków - miasta"."""

    def cut(found: re.Match[str]) -> str:
        return "," if is_label(found[found.lastindex or 0]) else found[0]

    return _REMARK.sub(cut, _HEADING.sub(cut, text))


def tidy(text: str) -> str:
    """One word or title, without what people put around it."""
    text = unicodedata.normalize("NFC", text).translate(_PLAIN_SIGNS)
    return _LOOSE_ENDS.sub("", " ".join(_STRAY.sub(" ", text).split()))


@lru_cache(maxsize=4096)
def squashed(word: str) -> str:
    """What is left when case, spacing and punctuation do not matter."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", word).casefold()))


def without_repeats(words: list[str]) -> list[str]:
    first: dict[str, str] = {}
    for word in words:
        first.setdefault(squashed(word), word)
    return list(first.values())


def split_runs(words: list[str], initials: str, stands_alone: Callable[[str], bool]) -> list[str]:
    """Take "kot koń i krowa" for three words, where each is an answer by itself and the whole is not."""

    def parts(word: str) -> list[str]:
        run = [part for part in _IN_A_RUN.split(word) if part.casefold() not in _CONJUNCTIONS]
        apart = len(run) > 1 and all(initial(part) in initials and stands_alone(part) for part in run)
        return run if apart and not stands_alone(word) else [word]

    return without_repeats([part for word in words for part in parts(word)])


def _plain(character: str) -> str:
    """People put emoji between words as they would commas. Invisible characters go."""
    kind = unicodedata.category(character)
    if kind == "So":
        return "" if character in "®™©" else ","
    return "" if kind == "Cf" or "\ufe00" <= character <= "\ufe0f" else character


def _unquote(quoted: re.Match[str], initials: str) -> str:
    """A quoted title keeps its commas, unless the quotes are around a whole list."""
    parts = [tidy(part) for part in quoted[1].split(",")]
    is_list = all(part and initial(part) in initials for part in parts)
    inside = ",".join(parts) if is_list else " ".join(parts)
    another_follows = quoted.string[quoted.end() :].lstrip().startswith(tuple('"„“«'))
    return inside + "," * another_follows


def _pieces(part: str, initials: str) -> Iterator[str]:
    pieces = [piece for piece in map(tidy, _WEAK_SEPARATOR.split(part.translate(_PLAIN_SIGNS))) if piece]
    if all(len(piece) > 2 and initial(piece) in initials for piece in pieces):
        yield from pieces
    else:
        yield part
