"""What the messages of a game night and of a tournament have in common."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import LEVEL_NAMES, MarkdownFormatter, name_of, shortened
from bot.chat.pages.lobby import (
    ADD_COMPUTER,
    JOIN,
    LANGUAGE,
    LANGUAGES,
    LEAVE,
    PACE,
    PACES,
    RATED,
    REMOVE,
    START,
    TURN,
    setting,
)
from bot.chat.pages.page import Page, PageButton, Select, SelectOption, in_menus
from bot.events.model import Event, NightPlan, Pairing
from bot.events.rules import sign_up
from bot.tables.model import TURN_SECONDS
from bot.tables.rules.lobby import key_of
from games.engine import Language, Text, Tone, Words

SIGNED_UP = Text("**Taking part ({n}/{most})**", "**Grają ({n}/{most})**")
STARTS = Text("📅 Starts {date}, {countdown}.", "📅 Początek: {date}, {countdown}.")
STANDINGS = Text("Standings", "Wyniki")
MY_TABLE = Text("My table", "Mój stół")
HOST_MENU = Text("For the host", "Dla osoby prowadzącej")
REMOVE_SOMEONE = Text("Remove someone…", "Usuń kogoś…")
WHOM_TO_REMOVE = Text("Whom to remove? Their results stand.", "Kogo usunąć? Dotychczasowe wyniki zostają.")
END = Text("End it…", "Zakończ…")
END_QUESTION = Text(
    "**End it for everyone?** Games under way go on, but no longer count.",
    "**Zakończyć dla wszystkich?** Trwające gry potoczą się dalej, ale nie będą się liczyć.",
)
YES_END = Text("Yes, end it", "Tak, zakończ")
LEAVE_QUESTION = Text(
    "**Withdraw from the tournament?** You give up any game under way, and cannot come back.",
    "**Wycofać się z turnieju?** Poddasz trwającą grę i nie da się już wrócić.",
)
YES_LEAVE = Text("Yes, withdraw", "Tak, wycofuję się")
STILL_PLAYING = Text("**Still playing ({n}/{tables})**", "**Jeszcze grają ({n}/{tables})**")
OPENING = Text("opening…", "otwieram…")
STUCK = Text("⚠️ A table cannot be opened. {why}", "⚠️ Nie da się otworzyć stołu. {why}")
YOU_PLAY_IN = Text("You are playing in", "Grasz w")
NO_TABLE_NOW = Text(
    "You have no table just now. You will be called to the next.", "Nie masz teraz stołu. Zawołamy cię do następnego."
)
POINTS = Text("{n:# point|# points}", "{n:# punkt|# punkty|# punktów}")
PART_POINTS = Text("{n} points", "{n} punktu")
ONE_A_LINE = 10
"""A longer list of names runs on, so that the buttons stay on a phone's screen."""


class EventFormatter(MarkdownFormatter):
    """A `Moment` here is a time by the bot's clock."""

    def __init__(self, event: Event, language: Language | None = None, muted: bool = False) -> None:
        super().__init__(language or event.language, muted=muted)
        self.event, self._blocklist = event, event.blocklist

    def moment(self, at: float, style: str = "R") -> str:
        return f"<t:{round(at + self.event.discord_offset)}:{style}>"

    def plain_name(self, entrant: int) -> str:
        name = self._blocklist.censor(name_of(self.event.entrants[entrant].player, self.language))
        return shortened(name) if len(self.event.entrants) > ONE_A_LINE else name

    def name(self, seat: int) -> str:
        return f"**{self.quote(self.plain_name(seat)).strip() or '?'}**"

    def names(self, entrants: Iterable[int], between: str = ", ") -> str:
        return between.join(self.quote(self.plain_name(one)) for one in entrants)


def act(event_id: int, what: str, value: str = "") -> Action:
    return Action(Verb.EVENT, argument=f"{event_id:x} {what} {value}")


def number(value: Fraction) -> Text:
    return Text.same("{n}")(n=int(value) if value.denominator == 1 else round(float(value), 2))


def points_in_words(points: Fraction) -> Text:
    return POINTS(n=int(points)) if points.denominator == 1 else PART_POINTS(n=number(points))


def roster(event: Event, fmt: EventFormatter) -> Iterator[str]:
    yield fmt.format(SIGNED_UP(n=len(event.active), most=sign_up.capacity(event)))
    if len(event.active) > ONE_A_LINE:
        yield ", ".join(
            "👑 " * (event.entrants[one].player.user_id == event.host) + fmt.names([one]) for one in event.active
        )
        return
    for index in event.active:
        player = event.entrants[index].player
        badge = "🤖" if player.level else "👑" if player.user_id == event.host else "🙂"
        yield f"{badge} {fmt.name(index)}" + (f" · {fmt.format(LEVEL_NAMES[player.level])}" if player.level else "")


def date_line(event: Event, fmt: EventFormatter) -> str:
    if event.phase != "sign-up" or event.starts_at is None:
        return ""
    # The two are Discord's own markup, which a placeholder would escape.
    said = STARTS(date=Text.same(fmt.moment(event.starts_at, "F")), countdown=Text.same(fmt.moment(event.starts_at)))
    return fmt.format(said)


def terms_line(event: Event, fmt: EventFormatter, *more: Words) -> str:
    said = (*more, setting(PACE, PACES[event.pace]), RATED if event.rated else "")
    return "-# " + " · ".join(filter(None, map(fmt.format, said)))


def table_lines(event: Event, fmt: EventFormatter) -> Iterator[str]:
    """Where each game of the round is that has not yet ended."""
    tables = {pairing.number for pairing in event.rounds[-1].pairings if pairing.table_id}
    yield fmt.format(STILL_PLAYING(n=len(event.waiting), tables=len(tables)))
    for pairing in event.waiting:
        yield f"{_place_of(pairing, fmt)} {fmt.names(pairing.entrants, ' – ' if len(pairing.entrants) == 2 else ', ')}"
    if event.trouble:
        yield fmt.format(STUCK(why=event.trouble))


def buttons(event: Event, fmt: EventFormatter) -> tuple[PageButton, ...]:
    def button(text: Text, what: str, tone: Tone = Tone.PLAIN) -> PageButton:
        return PageButton(fmt.label(text), act(event.id, what), tone)

    offered = (
        (
            event.phase == "playing" and any(one.channel_id != event.channel_id for one in event.waiting),
            button(MY_TABLE, "table", Tone.MAIN),
        ),
        (sign_up.is_open(event), button(JOIN, "join", Tone.GOOD)),
        (event.phase != "over", button(LEAVE, "leave")),
        (event.phase in ("sign-up", "break"), button(START, "start", Tone.MAIN)),
        (
            bool(event.rounds) and (len(event.entrants) > ONE_A_LINE or not isinstance(event.plan, NightPlan)),
            button(STANDINGS, "standings"),
        ),
    )
    return tuple(one for is_offered, one in offered if is_offered)


def host_select(event: Event, fmt: EventFormatter) -> Select:
    choices: list[tuple[Text, str, str]] = []
    if sign_up.is_open(event):
        choices += [(setting(ADD_COMPUTER, name), "computer", level) for level, name in LEVEL_NAMES.items()]
        choices += [(setting(PACE, PACES[pace]), "set", f"pace={pace}") for pace in TURN_SECONDS if pace != event.pace]
        choices += [
            (setting(LANGUAGE, name), "set", f"language={code}")
            for code, name in LANGUAGES.items()
            if code != event.language
        ]
        choices.append((setting(RATED, TURN[not event.rated]), "set", f"rated={not event.rated}"))
    choices += [(REMOVE_SOMEONE, "whom", ""), (END, "end", "")]
    options = tuple(SelectOption(fmt.label(text), act(event.id, what, value)) for text, what, value in choices)
    return Select(fmt.label(HOST_MENU), Action(Verb.MENU), options)


def removal_page(event: Event, fmt: EventFormatter) -> Page:
    players = sorted((event.entrants[one].player for one in event.active), key=lambda player: player.name.casefold())
    options = [
        SelectOption(
            fmt.label(REMOVE(name=event.blocklist.censor(name_of(one, fmt.language)))),
            act(event.id, "remove", key_of(one)),
        )
        for one in players
    ]
    return Page.of(
        fmt.format(WHOM_TO_REMOVE), *in_menus(Select(fmt.label(REMOVE_SOMEONE), Action(Verb.MENU), tuple(options)))
    )


def question_page(event: Event, fmt: EventFormatter, what: str) -> Page:
    """Asks before "end" or "leave", which cannot be undone."""
    question, yes = (END_QUESTION, YES_END) if what == "end" else (LEAVE_QUESTION, YES_LEAVE)
    return Page.of(fmt.format(question), (PageButton(fmt.label(yes), act(event.id, what, "yes"), Tone.RISKY),))


def my_table_page(event: Event, entrant: int, fmt: EventFormatter) -> Page:
    pairing = next((one for one in event.waiting if entrant in one.entrants), None)
    said = f"{fmt.format(YOU_PLAY_IN)} {_place_of(pairing, fmt)}" if pairing else fmt.format(NO_TABLE_NOW)
    return Page.of(said, accent=None)


def _place_of(pairing: Pairing, fmt: EventFormatter) -> str:
    return f"<#{pairing.channel_id}>" if pairing.channel_id else fmt.format(OPENING)
