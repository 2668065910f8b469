"""The list that /tables shows."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.chat.custom_id import NOTHING, Action, Verb
from bot.chat.markdown import MarkdownFormatter, countdown, name_of, shortened
from bot.chat.pages.lobby import PACES
from bot.chat.pages.page import Page, PageButton
from bot.chat.pages.panel import link_to
from bot.chat.pages.screen import lines
from bot.tables.rules import lobby
from bot.tables.rules.waiting import Idle, Status, Want
from bot.tables.snapshot import Snapshot
from games.engine import Language, Text

WAITING = Text("### Waiting for you", "### Czekają na ciebie")
YOURS = Text("### Your tables", "### Twoje stoły")
OPEN = Text("### Open to join", "### Można dołączyć")
NONE = Text("You are at no table. /play opens one.", "Nie siedzisz przy żadnym stole. Otworzysz go przez /graj.")
CHECKED = Text("Checked", "Sprawdzono")
CHECK_AGAIN = Text("Check again", "Sprawdź znowu")
STATUSES: dict[Want | Idle, Text] = {
    "move": Text("▶ Your turn", "▶ Twój ruch"),
    "vote": Text("🗳 Your vote", "🗳 Twój głos"),
    "ready": Text("🙋 Tap Ready", "🙋 Naciśnij Jestem"),
    "answer": Text("🙋 A seat is kept for you", "🙋 Czeka na ciebie miejsce"),
    "start": Text("▶ You can start", "▶ Możesz zaczynać"),
    "replaced": Text("🤖 A computer has your seat", "🤖 Twoje miejsce zajmuje komputer"),
    "others": Text("Not your turn", "Nie twój ruch"),
    "paused": Text("⏸ Paused", "⏸ Przerwa"),
    "lobby": Text("Not started yet", "Przed startem"),
    "queue": Text("You are in the queue", "Czekasz w kolejce"),
}
ON_A_PAGE = 8
"""With the longest names, more would not fit a message."""
_MOST_NAMED = 2


class Entry(NamedTuple):
    snapshot: Snapshot
    status: Status | None
    """None for a lobby that the reader could join."""


def table_list_page(
    shown: Sequence[Entry], page: int, pages: int, reader: int, language: Language, checked_at: float
) -> Page:
    """`checked_at` is by Discord's clock. The message cannot be kept current, so it says how old it is."""
    fmt = MarkdownFormatter(language)
    sections = (
        lines(fmt.format(heading), *(_entry(one, reader, language) for one in entries))
        for heading, entries in groupby(shown, _heading)
    )
    has_own = page > 0 or any(one.status for one in shown)
    paging = (
        PageButton("", _turn_to((page - 1) % pages), emoji="◀️"),
        PageButton(f"{page + 1}/{pages}", NOTHING),
        PageButton("", _turn_to((page + 1) % pages), emoji="▶️"),
    )
    return Page.of(
        None if has_own else fmt.format(NONE),
        *sections,
        f"-# {fmt.format(CHECKED)} <t:{round(checked_at)}:R>",
        (PageButton(fmt.label(CHECK_AGAIN), _turn_to(page), emoji="🔄"), *(paging if pages > 1 else ())),
    )


def _turn_to(page: int) -> Action:
    return Action(Verb.TABLES, argument=str(page))


def _heading(entry: Entry) -> Text:
    return OPEN if entry.status is None else WAITING if entry.status.is_wanted else YOURS


def _entry(entry: Entry, reader: int, language: Language) -> str:
    snapshot, status = entry
    table, fmt = snapshot.table, MarkdownFormatter(language, snapshot)
    if status is None:
        facts = [f"👥 {len(table.players)}/{lobby.capacity(snapshot)}", fmt.format(PACES[table.pace])]
    else:
        facts = [fmt.format(STATUSES[status.kind]), f"⏳ {countdown(table, status.until)}" if status.until else ""]
    others = [name_of(player, language) for player in table.players if player.user_id != reader]
    named = ", ".join(fmt.quote(shortened(table.blocklist.censor(name))) for name in others[:_MOST_NAMED])
    more = f" +{len(others) - _MOST_NAMED}" if len(others) > _MOST_NAMED else ""
    where = (f"<#{table.channel_id}>" if table.on_server else "", f"{named}{more}")
    return lines(
        _dotted(f"**[{fmt.format(snapshot.info.name)}]({link_to(table)})**", *facts),
        f"-# {_dotted(*where)}" if any(where) else "",
    )


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
