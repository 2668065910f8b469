"""What a table may change, and the dice and letters that follow from it."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from games.engine import Offer, Options, Text
from games.words.categories import CATEGORIES, DICE, Category, homemade
from games.words.languages import LANGUAGES, get_language
from games.words.typed import tidy

MOST_HOMEMADE = 12
LONGEST_NAME = 24
SLOW_TURN = 30 * 60

TOO_FEW = Text(
    "at least {n} categories must stay in, one for each die.",
    "w grze musi zostać co najmniej {n} kategorii, po jednej na kostkę.",
)

LANGUAGE_OFFER = Offer(
    Text("Language of the words", "Język słów"), tuple(LANGUAGES), {code: one.name for code, one in LANGUAGES.items()}
)
_LENGTH = Offer(Text("Time to write", "Czas na pisanie"), (60, 90, 120, 180), {n: f"{n} s" for n in (60, 90, 120, 180)})
_TARGET = Offer(Text("Points to win", "Punkty do wygranej"), (5, 10, 15, 20))
_TWINS = Offer(Text("Ć, Ł, Ś, Ź, Ż count as C, L, S, Z", "Ć, Ł, Ś, Ź, Ż liczą się jak C, L, S, Z"))
_LETTER_FIRST = Offer(Text("Letter before the dice", "Najpierw litera, potem kostki"))
_GRAB = Offer(Text("Race for the dice", "Kostki: kto pierwszy, ten lepszy"))
_LEFT_OUT = Offer(
    Text("Categories left out", "Pominięte kategorie"),
    tuple(CATEGORIES),
    {key: category.name for key, category in CATEGORIES.items()},
    several=True,
)
_HOMEMADE = Offer(Text("Own categories, with commas", "Własne kategorie, po przecinku"))


class WordOptions(Options):
    """What every word game offers."""

    language: Annotated[str, AfterValidator(lambda code: get_language(code).code), LANGUAGE_OFFER] = "pl"
    seconds: Annotated[int, Field(ge=20, le=600), _LENGTH] = 90
    twin_letters: Annotated[bool, _TWINS] = False
    own_categories: Annotated[str, Field(max_length=400), _HOMEMADE] = ""
    turn_seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0

    @property
    def is_slow(self) -> bool:
        """The players are not there at once, so each starts their own writing time."""
        return self.turn_seconds >= SLOW_TURN

    def homemade(self) -> dict[str, Category]:
        """The table's own categories, by id."""
        typed = (tidy(part)[:LONGEST_NAME].strip() for part in re.split(r"[,;\n]", self.own_categories))
        names = list({name.casefold(): name for name in typed if name}.values())[:MOST_HOMEMADE]
        return {f"extra-{number}": homemade(name) for number, name in enumerate(names, start=1)}

    def initials(self, letter: str) -> str:
        """The letters that a word may begin with when this tile is up."""
        return get_language(self.language).initials(letter, self.twin_letters)


class SlowkaOptions(WordOptions):
    target: Annotated[int, Field(ge=1, le=60), _TARGET] = 15
    letter_first: Annotated[bool, _LETTER_FIRST] = False
    grab_dice: Annotated[bool, _GRAB] = False
    left_out: Annotated[tuple[str, ...], _LEFT_OUT] = ()
    computers: tuple[int, ...] = ()
    """Kept for programs and saves from release 1.0.0. The engine copies it to `Game.computers`."""

    @model_validator(mode="after")
    def _fills_the_dice(self) -> Self:
        if unknown := set(self.left_out) - set(CATEGORIES):
            raise ValueError(f"there is no category called {min(unknown)!r}")
        if len(self.categories()) < len(DICE):
            raise ValueError(TOO_FEW(n=len(DICE)))
        return self

    def categories(self) -> dict[str, Category]:
        """Those in play, by id."""
        return {key: category for key, category in CATEGORIES.items() if key not in self.left_out} | self.homemade()

    def dice(self) -> list[list[str]]:
        """The faces of each die. Own categories go where there is most room, and a bare die borrows a face."""
        in_play = self.categories()
        dice = [[face for face in die if face in in_play] for die in DICE]
        for key in in_play:
            if key not in CATEGORIES:
                min(dice, key=len).append(key)
        for die in dice:
            if not die:
                die.append(max(dice, key=len).pop())
        return dice
