"""Sentences in both languages, and the formatter that turns them into strings.

    DRAWS = Text("{who} draws {n:a card|# cards}", "{who} dobiera {n:kartę|# karty|# kart}")
    DRAWS(who=Seat(0), n=5)

A template is trusted and may hold Markdown. A `str` argument never is: the formatter escapes it.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias

from babel import Locale
from babel.numbers import format_decimal

Language: TypeAlias = Literal["en", "pl"]
LANGUAGES: tuple[Language, ...] = ("en", "pl")

PLURAL_FORMS = {"en": ("one", "other"), "pl": ("one", "few", "many")}
PLACEHOLDER = re.compile(r"\{(\w+)(?::([^}]*))?\}")


@dataclass(frozen=True, slots=True)
class Seat:
    """Written as the player's name. Polish would inflect a name and we cannot, so make it the sentence's subject."""

    seat: int


@dataclass(frozen=True, slots=True)
class Moment:
    """A time on the match's clock, written as a live countdown: "in 40 seconds"."""

    at: float


@dataclass(frozen=True, slots=True)
class Code:
    """Something to type, such as a move."""

    code: str


@dataclass(frozen=True, slots=True)
class Text:
    en: str
    pl: str
    args: tuple[tuple[str, Argument], ...] = ()

    def __call__(self, **args: Argument) -> Text:
        """Fill the placeholders. A tuple is written as a list with commas."""
        return Text(self.en, self.pl, (*self.args, *args.items()))

    def __str__(self) -> str:
        return Formatter("en").format(self)

    @staticmethod
    def same(template: str) -> Text:
        """A template that has no words to translate."""
        return Text(template, template)

    @staticmethod
    def joined(separator: str, *parts: Atom) -> Text:
        named = {f"part{index}": part for index, part in enumerate(parts)}
        return Text.same(separator.join(f"{{{name}}}" for name in named))(**named)


Atom: TypeAlias = int | float | str | Seat | Moment | Code | Text
Argument: TypeAlias = Atom | tuple[Atom, ...]
Words: TypeAlias = Text | str
"""A sentence, or symbols that read the same in every language."""


class Formatter:
    """Turns a `Text` into a plain string. The chat has a subclass that knows players' names and Markdown."""

    def __init__(self, language: Language, now: float = 0.0) -> None:
        self.language = language
        self.now = now

    def format(self, words: Words) -> str:
        if isinstance(words, str):
            return words
        template = words.pl if self.language == "pl" else words.en
        if "{" not in template:
            return template
        result, placeholders = _split(template)
        args = dict(words.args)
        for name, plurals, following in placeholders:
            result += self._fill(args[name], plurals) + following
        return result

    def name(self, seat: int) -> str:
        return f"{'Gracz' if self.language == 'pl' else 'Player'} {seat + 1}"

    def moment(self, at: float) -> str:
        return f"{'za' if self.language == 'pl' else 'in'} {max(0, round(at - self.now))} s"

    def code(self, code: str) -> str:
        return code

    def quote(self, untrusted: str) -> str:
        return untrusted

    def _fill(self, value: Argument, plurals: str | None = None) -> str:
        match value:
            case int() if plurals is not None:
                return _plural(self.language, value, plurals)
            case Text():
                return self.format(value)
            case Seat():
                return self.name(value.seat)
            case Moment():
                return self.moment(value.at)
            case Code():
                return self.code(value.code)
            case tuple():
                return ", ".join(map(self._fill, value))
            case str():
                return self.quote(value)
            case float():
                return _decimal(self.language, value)
            case _:
                return str(value)


class Voice(Formatter):
    """`Formatter` under the names that release 1.0.0 used. Subclasses written then may override `say`."""

    def say(self, words: Words) -> str:
        return super().format(words)

    def format(self, words: Words) -> str:
        return self.say(words)


@lru_cache(maxsize=2048)
def _split(template: str) -> tuple[str, tuple[tuple[str, str | None, str], ...]]:
    """Its opening words, and then each placeholder's name and plural forms with the words that follow it."""
    opening, *rest = PLACEHOLDER.split(template)
    return opening, tuple(zip(rest[0::3], rest[1::3], rest[2::3], strict=True))


@lru_cache(maxsize=256)
def _decimal(language: Language, number: float) -> str:
    # The cache treats -0.0 and 0.0 as one key, so both must give "0". Adding 0.0 turns -0.0 into 0.0.
    return format_decimal(number + 0.0, locale=language)


@lru_cache(maxsize=512)
def _plural(language: Language, number: int, plurals: str) -> str:
    forms = dict(zip(PLURAL_FORMS[language], plurals.split("|"), strict=True))
    return forms[Locale(language).plural_form(number)].replace("#", str(number))
