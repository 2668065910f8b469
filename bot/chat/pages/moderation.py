"""What /moderate shows. All of it is private."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import MarkdownFormatter, first_few, shortened
from bot.chat.pages.night import TITLE as NIGHT
from bot.chat.pages.page import Page, PageButton, Select, SelectOption, in_menus
from bot.chat.pages.screen import lines
from bot.chat.pages.table import RATED
from bot.clock import Clock
from bot.events.moderation import Case, Place
from bot.tables.bars import date_of
from games import catalog
from games.engine import Text, Tone, Words
from games.engine.layout import MENU_LENGTH
from storage.moderation import Bar, LogEntry
from storage.results import Result

OVERVIEW = Text(
    "### Moderation\nPick a person, or name anyone in the command's **player** option. /end closes a whole table.",
    "### Moderacja\nWybierz osobę albo wskaż dowolną w opcji **gracz** tego polecenia. Cały stół zamyka /zakończ.",
)
PLAYING_HERE = Text("Playing in this channel…", "Grają na tym kanale…")
BARRED_PEOPLE = Text("Barred ({n})…", "Z blokadą ({n})…")
LOG, EMPTY_LOG = Text("**Log**", "**Dziennik**"), Text("Nothing here.", "Nic tu nie ma.")
NEWER, OLDER = Text("Newer", "Nowsze"), Text("Older", "Starsze")
DEEDS = {
    "remove": Text("{by} removed {who}: {game}", "{by} usuwa z gry: {who}, {game}"),
    "bar": Text("{by} barred {who} until {time}", "{by} nakłada blokadę: {who}, koniec: {time}"),
    "lift": Text("{by} lifted the bar on {who}", "{by} zdejmuje blokadę: {who}"),
    "void": Text("{by} voided a result of {who}: {game}, {time}", "{by} unieważnia wynik: {who}, {game}, {time}"),
    "end-table": Text("{by} ended a table: {game}", "{by} zamyka stół: {game}"),
    "end-night": Text("{by} ended a game night", "{by} kończy wieczór gier"),
    "end-tournament": Text("{by} ended a tournament: {game}", "{by} kończy turniej: {game}"),
}
FORGOTTEN = Text("(data deleted)", "(dane usunięte)")
TOURNAMENT = Text("Tournament: {game}", "Turniej: {game}")
IS_BARRED = Text("⛔ Barred until {until}.", "⛔ Blokada kończy się: {until}.")
IS_IN = Text("Now playing in:", "Teraz gra w:")
IS_NOWHERE = Text("Not playing on this server just now.", "W tej chwili nie gra na tym serwerze.")
REMOVE_FROM, VOID_ONE = Text("Remove from…", "Usuń z gry…"), Text("Void a result…", "Unieważnij wynik…")
BAR_FOR = Text("Bar for…", "Nałóż blokadę na…")
LIFT, BACK = Text("Lift the bar", "Zdejmij blokadę"), Text("Back", "Wróć")
HOURS, DAYS = (
    Text("{n:# hour|# hours}", "{n:# godzinę|# godziny|# godzin}"),
    Text("{n:# day|# days}", "{n:# dzień|# dni|# dni}"),
)
BAR_HOURS = {1: HOURS(n=1), 6: HOURS(n=6), **{24 * days: DAYS(n=days) for days in (1, 3, 7, 30, 90)}}
MINUTES_AGO = Text("{n} min ago", "{n} min temu")
HOURS_AGO = Text("{n} h ago", "{n} godz. temu")
DAYS_AGO = Text("{n} days ago", "{n} dni temu")
WON, PLACED = Text("won", "wygrana"), Text("place {n}", "miejsce {n}")
WITH = Text("with {who}", "rywale: {who}")
REMOVE_QUESTION = Text(
    "**Remove** {who}**?** {place}\nIt counts as leaving: a game under way is lost. If you play at that table too, "
    "its game goes into nobody's statistics. Only a bar stops them from joining again.",
    "**Usunąć z gry?** {who}: {place}\nLiczy się to jak wyjście: trwająca gra jest przegrana. Jeśli też grasz przy tym "
    "stole, gra nie wejdzie do statystyk. Przed ponownym dołączeniem powstrzyma tylko blokada.",
)
BAR_QUESTION = Text(
    "**Bar** {who} **for {time}?**\nThey also leave every table, night and tournament on this server, "
    "and lose their games under way.",
    "**Nałożyć blokadę na {time}?** {who}\nTa osoba opuści też wszystkie stoły, wieczory i turnieje na tym serwerze, "
    "a trwające gry przegra.",
)
VOID_QUESTION = Text(
    "**Void this result?** {game}, {time}\n{places}\nIt leaves everyone's ratings, seasons and head-to-head records, "
    "but not the points of a night or a tournament. It cannot be undone.",
    "**Unieważnić ten wynik?** {game}, {time}\n{places}\nZniknie wszystkim z rankingów, sezonów i bilansów, ale nie "
    "z punktacji wieczoru ani turnieju. Nie da się tego cofnąć.",
)
YES = {
    "remove": Text("Yes, remove", "Tak, usuń"),
    "bar": Text("Yes, bar", "Tak, zablokuj"),
    "void": Text("Yes, void", "Tak, unieważnij"),
}
LOG_SHOWN = 6
_MOST_PEOPLE = 3 * MENU_LENGTH
"""In each list, so that the page fits a message. Anyone else can be named in the command."""
_NAME_LENGTH = 48
"""A control's id has room for this many UTF-16 units of a name."""


class Played(NamedTuple):
    """One finished game: a person's own result, and the name and place of everyone in it, best first."""

    result: Result
    players: Sequence[tuple[int, str, int]]


def act(what: str, value: int = 0, user_id: int = 0, name: str = "") -> Action:
    """The name travels with the id, since Discord sends it only with the command."""
    fitting = name.encode("utf-16-le")[: _NAME_LENGTH * 2].decode("utf-16-le", "ignore")
    return Action(Verb.MODERATE, argument=f"{what} {value:x} {user_id:x} {fitting}")


def overview_page(
    here: Mapping[int, str],
    bars: Sequence[Bar],
    log: Sequence[LogEntry],
    skip: int,
    fmt: MarkdownFormatter,
    clock: Clock,
) -> Page:
    """`log` has one entry more than is shown, if there are older ones."""

    def people(prompt: Text, names: Mapping[int, str]) -> Iterator[Select]:
        options = [
            SelectOption(name or fmt.label(FORGOTTEN), act("person", 0, user_id, name))
            for user_id, name in names.items()
        ]
        return in_menus(Select(fmt.label(prompt), Action(Verb.MENU), tuple(options[:_MOST_PEOPLE])))

    turns = ((NEWER, max(0, skip - LOG_SHOWN), skip > 0), (OLDER, skip + LOG_SHOWN, len(log) > LOG_SHOWN))
    return Page.of(
        fmt.format(OVERVIEW),
        *people(PLAYING_HERE, here),
        *people(BARRED_PEOPLE(n=len(bars)), {bar.user_id: bar.name for bar in bars}),
        lines(fmt.format(LOG), *[_log_line(entry, fmt, clock) for entry in log[:LOG_SHOWN]] or [fmt.format(EMPTY_LOG)]),
        tuple(PageButton(fmt.label(label), act("log", to)) for label, to, offered in turns if offered),
    )


def person_page(
    case: Case,
    barred_until: float | None,
    places: Mapping[Place, str],
    games: Sequence[Played],
    fmt: MarkdownFormatter,
    clock: Clock,
) -> Page:
    """`places` gives the name of each one's channel, since a menu cannot link to it."""
    channels = " ".join(f"<#{one}>" for one in dict.fromkeys(place.channel_id for place in places))
    removals = [
        SelectOption(fmt.label(_place_name(place)), _about(case, "remove?", place.id), note=channel)
        for place, channel in places.items()
    ]
    bars = [SelectOption(fmt.label(time), _about(case, "bar?", hours)) for hours, time in BAR_HOURS.items()]
    lift = [PageButton(fmt.label(LIFT), _about(case, "lift"), Tone.GOOD)] if barred_until else []
    return Page.of(
        lines(
            f"### {fmt.quote(case.name) or f'<@{case.user_id}>'}",
            fmt.format(IS_BARRED(until=date_of(barred_until, clock))) if barred_until else "",
            f"{fmt.format(IS_IN)} {channels}" if places else fmt.format(IS_NOWHERE),
        ),
        _menu(fmt.label(REMOVE_FROM), removals),
        _menu(fmt.label(BAR_FOR), bars),
        _menu(fmt.label(VOID_ONE), [_result_option(case, played, fmt, clock()) for played in games]),
        (*lift, PageButton(fmt.label(BACK), act("log"))),
    )


def remove_question(case: Case, place: Place, fmt: MarkdownFormatter) -> Page:
    where = Text.same(f"{{name}}, <#{place.channel_id}>")(name=_place_name(place))
    return _question(case, REMOVE_QUESTION(who=_name(case.name), place=where), "remove", place.id, fmt)


def bar_question(case: Case, hours: int, fmt: MarkdownFormatter) -> Page:
    return _question(case, BAR_QUESTION(who=_name(case.name), time=BAR_HOURS[hours]), "bar", hours, fmt)


def void_question(case: Case, played: Played, fmt: MarkdownFormatter, clock: Clock) -> Page:
    result = played.result
    places = first_few([Text.same("{name} ({n})")(name=_name(name), n=place + 1) for _, name, place in played.players])
    asked = VOID_QUESTION(game=_game_name(result.game), time=date_of(result.ended_at, clock), places=places)
    return _question(case, asked, "void", result.table_id, fmt)


def _question(case: Case, asked: Text, what: str, value: int, fmt: MarkdownFormatter) -> Page:
    yes = PageButton(fmt.label(YES[what]), _about(case, what, value), Tone.RISKY)
    return Page.of(fmt.format(asked), (PageButton(fmt.label(BACK), _about(case, "person")), yes))


def _about(case: Case, what: str, value: int = 0) -> Action:
    return act(what, value, case.user_id, case.name)


def _menu(prompt: str, options: Sequence[SelectOption]) -> Select | None:
    return Select(prompt, Action(Verb.MENU), tuple(options[:MENU_LENGTH])) if options else None


def _log_line(entry: LogEntry, fmt: MarkdownFormatter, clock: Clock) -> str:
    deed = DEEDS[entry.deed](
        by=_name(entry.moderator_name),
        who=_name(entry.user_name),
        game=_game_name(entry.game) if entry.game else NIGHT,
        time=date_of(entry.time or entry.at, clock),
    )
    return f"-# {fmt.format(date_of(entry.at, clock))}\n{fmt.format(deed)}"


def _result_option(case: Case, played: Played, fmt: MarkdownFormatter, now: float) -> SelectOption:
    result = played.result
    label = (_game_name(result.game), WON if result.won else PLACED(n=result.place + 1), *[RATED] * result.rated)
    rivals = [shortened(name) for user_id, name, _ in played.players if user_id != case.user_id]
    note = (_ago(now - result.ended_at), *([WITH(who=first_few(rivals))] if rivals else []))
    return SelectOption(
        " · ".join(map(fmt.label, label)), _about(case, "void?", result.table_id), note=" · ".join(map(fmt.label, note))
    )


def _ago(seconds: float) -> Text:
    minutes = max(0, int(seconds // 60))
    if minutes < 120:
        return MINUTES_AGO(n=minutes)
    return HOURS_AGO(n=minutes // 60) if minutes < 48 * 60 else DAYS_AGO(n=minutes // (24 * 60))


def _name(name: str) -> Text:
    return Text.same("**{name}**")(name=name) if name else FORGOTTEN


def _game_name(game: str) -> Words:
    return catalog.get(game).name if catalog.has(game) else game


def _place_name(place: Place) -> Words:
    if place.kind == "night":
        return NIGHT
    return TOURNAMENT(game=_game_name(place.game)) if place.kind == "tournament" else _game_name(place.game)
