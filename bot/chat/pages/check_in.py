"""A table of a night or a tournament before its game, and the way back from it."""

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import MarkdownFormatter, countdown
from bot.chat.pages.lobby import RULES, terms
from bot.chat.pages.page import GREY, Page, PageButton
from bot.chat.pages.screen import lines
from bot.tables.model import Table
from bot.tables.snapshot import Snapshot
from games.engine import Text, Tone

READY = Text("Ready", "Jestem")
STARTS_WHEN_READY = Text(
    "The game starts when everyone has tapped **Ready**. Whoever has not loses their place",
    "Gra ruszy, gdy wszyscy naciśną **Jestem**. Kto tego nie zrobi, straci miejsce",
)
PART_OF = {
    "night": Text("🌙 Game night, game {n}. Standings:", "🌙 Wieczór gier, gra {n}. Wyniki:"),
    "tournament": Text("🏆 Tournament, round {n}. Standings:", "🏆 Turniej, runda {n}. Wyniki:"),
}


def check_in_page(snapshot: Snapshot, fmt: MarkdownFormatter, warning: str) -> Page:
    table, info = snapshot.table, snapshot.info
    title = f"### {fmt.format(info.name)}"
    if table.closed or not (table.event and table.event.ready_by):
        return Page.of(lines(title, f"⏹ {fmt.format(table.closed or '')}", event_line(table, fmt)), accent=GREY)
    roster = (f"{'🤖' if one.level else '⏳' if one.awaited else '✅'} {fmt.player(one)}" for one in table.players)
    return Page.of(
        lines(title, fmt.format(info.summary), event_line(table, fmt)),
        lines(*roster, f"{fmt.format(STARTS_WHEN_READY)} {countdown(table, table.event.ready_by)}."),
        lines("-# " + " · ".join(map(fmt.format, terms(snapshot))), warning),
        (
            PageButton(fmt.label(READY), Action(Verb.READY, table.id), Tone.GOOD),
            PageButton(fmt.label(RULES), Action(Verb.RULES, argument=info.id), emoji="📖"),
        ),
    )


def event_line(table: Table, fmt: MarkdownFormatter) -> str:
    """Empty unless the table is away from its event's channel."""
    link = table.event
    if link is None or link.channel_id == table.channel_id:
        return ""
    return f"-# {fmt.format(PART_OF[link.kind](n=link.round))} <#{link.channel_id}>"
