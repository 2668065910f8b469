"""Checks that every sentence can be written in both languages, and assumes no gender in Polish."""

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache

from games.engine import Text
from games.engine.scene import Label
from games.engine.text import LANGUAGES, PLACEHOLDER, Formatter
from games.testing.errors import ConformanceError, require

GENDERED = re.compile(r"\{who\} (?:nie )?\w+(?:ał|ił|ył|ął|ała|iła|yła|ęła)\b|\w{2,}(?:łeś|łaś)\b|\(a\)")
"""Polish past tenses, which differ for men and women, and the "(a)" that is written to cover both."""


def check_wording(thing: object) -> None:
    """Check every `Text` in a screen, a form, a sequence or another `Text`."""
    for text in dict.fromkeys(texts_in(thing)):
        _check_text(text)


def texts_in(thing: object) -> Iterator[Text]:
    pending = [thing]
    while pending:
        part = pending.pop()
        kind: type = type(part)
        if isinstance(part, Text):
            yield part
            pending += [value for _, value in part.args]
        elif isinstance(part, tuple | list):
            pending += part
        elif isinstance(part, Label):
            pending.append(part.words)
        elif names := _fields_to_search(kind):
            pending += [getattr(part, name) for name in names]


@cache
def _fields_to_search(kind: type) -> tuple[str, ...]:
    # A backdrop or an animation may hold thousands of shapes.
    return tuple(f.name for f in fields(kind) if f.name not in ("backdrop", "frames")) if is_dataclass(kind) else ()


def _check_text(text: Text) -> None:
    _check_templates(text.en, text.pl)
    for language in LANGUAGES:
        try:
            Formatter(language).format(text)
        except (KeyError, ValueError) as fault:
            raise ConformanceError(
                f"{getattr(text, language)!r} lacks an argument or has the wrong number of plural forms: {fault!r}"
            ) from fault


@lru_cache(maxsize=4096)
def _check_templates(english: str, polish: str) -> None:
    names = [{found[1] for found in PLACEHOLDER.finditer(side)} for side in (english, polish)]
    require(names[0] == names[1], f"{english!r} and {polish!r} have different placeholders")
    require(bool(english) == bool(polish), f"{english or polish!r} is in one language only")
    require(not GENDERED.search(polish), f"{polish!r} assumes a gender: use the present tense")
