"""Choosing a game: how many people, how long, and then a few games that fit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.guide import ANY_LENGTH, BROWSE, LENGTH, NOTHING_FITS, Filter
from bot.chat.pages.lobby import minutes_in_words
from bot.chat.pages.page import Page, PageButton, Select, SelectOption
from bot.chat.pages.screen import lines
from games import GameInfo
from games.engine import Level, Text, Tone
from games.engine.layout import MENU_LENGTH
from games.engine.mind import LEVELS
from games.engine.scene import SEAT_EMOJI

HOW_MANY = Text("### How many of you are there?", "### Ile was jest?")
JUST_ME = Text("Just me", "Tylko ja")
MORE_OF_US = Text("More than that", "Więcej")
PEOPLE = Text("{n:# person|# people}", "{n:# osoba|# osoby|# osób}")
HOW_LONG = Text("### How much time do you have?", "### Ile macie czasu?")
WHICH_GAME = Text("### Tap a game to open its table", "### Wybierz grę, a otworzy się stół")
WHICH_CHALLENGE = Text("### Challenge them to which game?", "### Do jakiej gry wyzywasz?")
OTHER_GAMES = Text("Other games", "Inne gry")
BACK = Text("Back", "Wstecz")
NEAREST = Text("There is no such game. Did you mean one of these?", "Nie ma takiej gry. Może chodzi o którąś z tych?")
NONE_NEAR = Text("There is no such game.", "Nie ma takiej gry.")
HELP_ME_CHOOSE = Text("Help me choose", "Pomóż wybrać")

GAMES_DESCRIBED = 5
LENGTHS = (5, 15, 30)
_BUTTONS_IN_A_ROW = 3
"""Discord allows five, but games' names are long."""


@dataclass(frozen=True, slots=True)
class TableRequest:
    """What has been said so far about the table that someone wants. It travels in the ids of the controls."""

    game: str = ""
    computers: int = 0
    level: Level = "normal"
    opponent: int = 0
    """The user id of the person to challenge."""
    people: int = 0
    minutes: int | None = None
    """0 for any length, and None until that has been asked."""

    def action(self, verb: Verb = Verb.CHOOSE) -> Action:
        parts = (self.game, self.computers, self.level, self.opponent, self.people, self.minutes)
        return Action(verb, argument=" ".join(str(part) for part in parts if part is not None))

    @classmethod
    def unpack(cls, argument: str) -> Self:
        """Raises ValueError. Buttons from release 1.0.0 hold only the first three parts."""
        game, computers, level, *rest = argument.split(" ")
        count, *numbers = map(int, (computers, *rest))
        known = next((one for one in LEVELS if one == level), None)
        if known is None or len(numbers) > 3 or min((count, *numbers)) < 0 or count >= len(SEAT_EMOJI):
            raise ValueError(argument)
        return cls(game, count, known, *numbers)

    def seats_in(self, info: GameInfo) -> int:
        """Someone who is alone gets as many computers as the game needs."""
        if self.people == 1 and not self.computers:
            return next((count for count in info.players if count > 1), 1)
        return self.people + self.computers

    def fits(self, info: GameInfo) -> bool:
        return Filter(players=self.seats_in(info), minutes=self.minutes or 0).fits(info)

    def for_game(self, info: GameInfo) -> Self:
        return replace(self, game=info.id, computers=self.seats_in(info) - self.people)


def how_many_page(request: TableRequest, fmt: MarkdownFormatter) -> Page:
    def button(people: int) -> PageButton:
        return PageButton(fmt.label(JUST_ME) if people == 1 else str(people), replace(request, people=people).action())

    more = tuple(
        SelectOption(fmt.label(PEOPLE(n=n)), replace(request, people=n).action()) for n in range(9, len(SEAT_EMOJI) + 1)
    )
    return Page.of(
        fmt.format(HOW_MANY),
        tuple(map(button, range(1, 5))),
        tuple(map(button, range(5, 9))),
        Select(fmt.label(MORE_OF_US), Action(Verb.MENU), more),
    )


def how_long_page(request: TableRequest, fmt: MarkdownFormatter, may_go_back: bool = True) -> Page:
    lengths = {**{minutes: LENGTH(n=minutes) for minutes in LENGTHS}, 0: ANY_LENGTH}
    buttons = [PageButton(fmt.label(label), replace(request, minutes=n).action()) for n, label in lengths.items()]
    back = PageButton(fmt.label(BACK), replace(request, people=0).action(), emoji="◀️")
    return Page.of(fmt.format(HOW_LONG), tuple(buttons[:2]), tuple(buttons[2:]), (back,) if may_go_back else None)


def which_game_page(request: TableRequest, games: Sequence[GameInfo], fmt: MarkdownFormatter) -> Page:
    def length(info: GameInfo) -> str:
        return f"{minutes_in_words(info, request.seats_in(info))} min"

    described, others = games[:GAMES_DESCRIBED], games[GAMES_DESCRIBED:][:MENU_LENGTH]
    listed = (f"**{fmt.format(one.name)}** · {length(one)}\n-# {fmt.format(one.summary)}" for one in described)
    buttons = [PageButton(fmt.label(one.name), request.for_game(one).action(), Tone.GOOD) for one in described]
    options = tuple(
        SelectOption(
            f"{fmt.label(one.name)} · {length(one)}", request.for_game(one).action(), note=fmt.label(one.summary)
        )
        for one in others
    )
    back = PageButton(fmt.label(BACK), replace(request, minutes=None).action(), emoji="◀️")
    title = NOTHING_FITS if not games else WHICH_CHALLENGE if request.opponent else WHICH_GAME
    return Page.of(
        lines(fmt.format(title), *listed),
        *_in_rows(buttons),
        Select(fmt.label(OTHER_GAMES), Action(Verb.MENU), options) if options else None,
        None if request.opponent else (back,),
    )


def nearest_page(request: TableRequest, games: Sequence[GameInfo], fmt: MarkdownFormatter) -> Page:
    buttons = [PageButton(fmt.label(one.name), replace(request, game=one.id).action(), Tone.GOOD) for one in games]
    ways_on = (
        PageButton(fmt.label(HELP_ME_CHOOSE), request.action()),
        PageButton(fmt.label(BROWSE), Filter().action, emoji="🎲"),
    )
    return Page.of(fmt.format(NEAREST if games else NONE_NEAR), *_in_rows(buttons), ways_on)


def _in_rows(buttons: Sequence[PageButton]) -> list[tuple[PageButton, ...]]:
    return [tuple(buttons[start : start + _BUTTONS_IN_A_ROW]) for start in range(0, len(buttons), _BUTTONS_IN_A_ROW)]
