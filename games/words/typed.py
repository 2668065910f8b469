"""Lists of words as people type them on a phone."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache

from games.words.categories import initial, is_closed, takes_surnames

LONGEST_WORD = 50
"""Short enough to fit in a button's move."""

_DISCORD_CODE = re.compile(r"<(?:a?:\w+:|@[!&]?|#)\d+>|(?<!\S):[a-z0-9_+-]+:(?!\w)|[0-9#*]\ufe0f?\u20e3")
_SMILEY = re.compile(r"(?<!\S)(?:[:;]-?[DPpO3]|[xX][dD]+|<3)(?![^\s,])")
_QUOTED = re.compile(r'["„“«]([^"„“”«»\n]*)["”“»]')
_NUMBERED = re.compile(r"\s*\(?1[\s.):-]")
_LINE_NUMBER = re.compile(r"^ *\d{1,2} +(?=\D)", re.MULTILINE)
_ENUMERATOR = re.compile(r"(?<![^\s,;])\(?(\d{1,2}(?= ?[.):-]+(?!\d))|[a-z]{1,4}(?=[.):]|- | - )) ?[.):-]+", re.I)
_INITIALS = re.compile(r"[A-Z]\. ?[A-Z]\. ")
_COUNTINGS = (
    [str(number) for number in range(1, 13)],
    list("abcdefghijkl"),
    ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"],
)
_LETTER_MARKER = re.compile(r"\W*([a-h]|[ivx]{1,4})[.)] +(?=\w\w)", re.IGNORECASE)
_ON_THE_LETTER = r"(?:^|\W)(?:(?:na|z|on|with|for|in|starting|beginning|that|start|the|letter|liter[aeę])\W+)*[{}]\W*$"
_INLINE_NUMBER = re.compile(r"(?<= )\(?\d{1,2}[.)] *(?=[^\W\d_])")
_BARE_NUMBERED = re.compile(r"\s*1 +[^\W\d_][^\n,;]* 2 +[^\W\d_][^\n,;]*")
_BARE_NUMBER = re.compile(r" \d{1,2} +(?=[^\W\d_])")
_HEADING = re.compile(r"([^,;:\n]+?)(?::| [-–—] )")
_REMARK = re.compile(r"\(([^()\n]+)\)| [-–—] ([^,;\n]+)")
_MARKER = re.compile(r"^\W*(?:\d{1,2} ?[.):-]+(?!\d)|[a-f]\))")
_SEPARATOR = re.compile(r"[,;|•·\n\r\t\u2028\u2029]")
_WEAK_SEPARATOR = re.compile(r"[.!?]+ ?| [-+] | ?/ ?")
_IN_A_RUN = re.compile(r"[^\s&+-]+")
_CONJUNCTIONS = frozenset({"i", "oraz", "albo", "lub", "and", "or"})
_LAST_ITEM = re.compile(r",? (?:a także|a takze|no i|i jeszcze|and also|as well as) ")
_HASH_NUMBER = re.compile(r"(?<![^\s,;])#(\d{1,2})[.):]?(?= )")
_STRAY = re.compile(r"[^\w '&+./-]|[_\U00010000-\U0010ffff]")
"""Signs, and the rare letters that Discord would count as two."""
_LOOSE_ENDS = re.compile(r"^\W+|[^\w+]+$")
_PLAIN_SIGNS = str.maketrans("’‘`–—‑", "'''---")


def split_list(text: str, initials: str) -> list[str]:
    """The words and titles in a text, each once. `initials` tells "kot/koń" from "AC/DC"."""
    text = _SMILEY.sub(",", _DISCORD_CODE.sub(",", text))
    text = unicodedata.normalize("NFKC", "".join(map(_plain, text)))
    text = _QUOTED.sub(lambda quoted: _unquote(quoted, initials), text)
    text = without_enumeration(_LAST_ITEM.sub(", and ", text))
    if _BARE_NUMBERED.fullmatch(text):
        text = _BARE_NUMBER.sub(",", text)
    if _NUMBERED.match(text):
        text = _INLINE_NUMBER.sub(",", _LINE_NUMBER.sub("", text))
    parts = (_without_opening(_MARKER.sub("", part), initials) for part in _SEPARATOR.split(text))
    words = (tidy(tidy(piece)[:LONGEST_WORD]) for part in parts for piece in _pieces(part, initials))
    return without_repeats([word for word in words if word])


def without_labels(text: str, is_label: Callable[[str], bool], initials: str = "") -> str:
    """People say which category they mean: "Miasta: Kraków", "Kraków (miasta)", "Kraków - miasta".

    With `initials`, whatever is on another letter and comes before a colon is a label too. That would spoil a title.
    """

    def cut(found: re.Match[str]) -> str:
        label = tidy(found[found.lastindex or 0])
        leads_in = initials and found[0].endswith(":") and label[:1].isalpha() and initial(label) not in initials
        return "," if label and (leads_in or is_label(label)) else found[0]

    return _REMARK.sub(cut, _HEADING.sub(cut, without_enumeration(_DISCORD_CODE.sub(",", text))))


def heading_words(heading: str, initials: str) -> str:
    """A heading without its mention of the round's letter: "Zwierzęta na K", "Animals starting with K"."""
    return re.sub(_ON_THE_LETTER.format(initials), "", heading, flags=re.IGNORECASE)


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


def split_runs(
    words: list[str],
    initials: str,
    is_answer: Callable[[str], bool],
    is_entry: Callable[[str], bool],
    categories: Collection[str],
) -> list[str]:
    """Part answers that have only spaces or "and" between them: "kot koń kura domowa", "kot i kakapo".

    `is_entry` knows the lists' own spellings, and `is_answer` also whatever else passes for one of them.
    Among titles, an "and" may belong to the answer, and two answers may be one name, as in Charlie Chaplin.
    """
    titles, closed = any(map(takes_surnames, categories)), all(map(is_closed, categories))

    def parted(text: str) -> list[str]:
        if is_entry(text) or (titles and is_answer(text)):
            return [text]
        pieces = _run_pieces(text, initials, is_answer, is_entry)
        on_letter = [piece for piece in pieces if initial(piece) in initials]
        answers = sum(is_answer(piece) or is_answer(piece.split()[0]) for piece in on_letter) if pieces[1:] else 0
        joined_by_and = not titles and len(on_letter) > 1 and not _CONJUNCTIONS.isdisjoint(text.casefold().split())
        # Three words in a row on the letter are hardly one name, even if no list has them.
        alliterates = closed and not titles and len(on_letter) == len(text.split()) > 2
        return pieces if answers > 1 or joined_by_and or alliterates else [text]

    return without_repeats([part for word in words for part in parted(word)])


def _run_pieces(
    text: str, initials: str, is_answer: Callable[[str], bool], is_entry: Callable[[str], bool]
) -> list[str]:
    """The text cut before each word that does not belong to the one before it."""
    words, pieces = list(_IN_A_RUN.finditer(text)), []

    def phrase(first: int, last: int) -> str:
        return text[words[first].start() : words[last].end()]

    def belongs(first: int, last: int) -> bool:
        word = words[last][0]
        if word.casefold() in _CONJUNCTIONS:
            return False
        if initial(word) in initials:
            return not is_answer(word) and is_answer(phrase(first, last))
        return not is_answer(word) or is_answer(phrase(first, last))

    first = 0
    while first < len(words):
        last = max(end for end in range(first, len(words)) if end == first or is_entry(phrase(first, end)))
        if last > first or words[first][0].casefold() not in _CONJUNCTIONS:
            while last + 1 < len(words) and belongs(first, last + 1):
                last += 1
            pieces.append(tidy(phrase(first, last)))
        first = last + 1
    return [piece for piece in pieces if piece]


def without_enumeration(text: str) -> str:
    """With commas for the markers of a list that counts from its start: "a) kot b) koń", "I. kot II. koń"."""
    if len(_HASH_NUMBER.findall(text)) > 1:
        text = _HASH_NUMBER.sub(r"\1)", text)
    found = [marker for marker in _ENUMERATOR.finditer(text) if not _INITIALS.match(text, marker.start())]
    for counting in _COUNTINGS:
        markers: list[re.Match[str]] = []
        for marker in found:
            follows_a_word = not markers or squashed(text[markers[-1].end() : marker.start()])
            if counting[len(markers) : len(markers) + 1] == [marker[1].lower()] and follows_a_word:
                markers.append(marker)
        if len(markers) > 1 and not squashed(re.split(r"[,:\n]", text[: markers[0].start()])[-1]):
            for marker in reversed(markers):
                text = f"{text[: marker.start()]},{text[marker.end() :]}"
            return text
    return text


def _without_opening(part: str, initials: str) -> str:
    """Drop the "and" of "and cow" and the "b." of "b. cow", where the word on the round's letter comes after it."""
    first, _, rest = part.strip().partition(" ")
    if (marker := _LETTER_MARKER.match(part)) and initial(marker[1]) not in initials:
        rest = part[marker.end() :]
    elif first not in _CONJUNCTIONS and (first.casefold() not in _CONJUNCTIONS or initial(first) in initials):
        return part
    return rest if tidy(rest) and initial(tidy(rest)) in initials else part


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
