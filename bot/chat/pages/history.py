"""A game's whole log, a page at a time."""

from bot.chat.custom_id import NOTHING, Action, Verb
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.log import HISTORY, folded, rows_taken
from bot.chat.pages.page import GREY, Page, PageButton
from bot.chat.pages.screen import lines
from bot.tables.snapshot import Snapshot
from games.engine import Language, Text
from games.engine.step import Event

PAGE = Text("page {n}", "strona {n}")
FIRST, EARLIER = Text("Start", "Początek"), Text("Earlier", "Wcześniej")
LATER, LATEST = Text("Later", "Później"), Text("Latest", "Najnowsze")
NOTHING_YET = Text("The history starts with the first move.", "Historia zaczyna się od pierwszego ruchu.")
ONLY_THE_END = Text(
    "-# This game cannot be replayed from its start, so only its latest events are here.",
    "-# Tej gry nie da się odtworzyć od początku, więc są tu tylko ostatnie zdarzenia.",
)
LAST_PAGE = "last"
PAGE_ROWS = 24
_CLAUSES_IN_A_LINE = 8


def history_page(snapshot: Snapshot, events: list[Event], language: Language, number: int | None, whole: bool) -> Page:
    """Pages count from the game's start, so that each keeps its lines as the game goes on. None is the last."""
    fmt = MarkdownFormatter(language, snapshot)
    pages = _paged([line.written(fmt) for line in folded(events, most_clauses=_CLAUSES_IN_A_LINE)])
    number = len(pages) if number is None else max(1, min(number, len(pages)))

    def button(label: Text, to: int | str, enabled: bool = True) -> PageButton:
        return PageButton(fmt.label(label), Action(Verb.HISTORY, snapshot.table.id, str(to)) if enabled else NOTHING)

    return Page.of(
        f"**{fmt.format(HISTORY)}: {fmt.format(snapshot.info.name)}** · {fmt.format(PAGE(n=number))}",
        lines("" if whole else fmt.format(ONLY_THE_END), *pages[number - 1]) or fmt.format(NOTHING_YET),
        (button(EARLIER, number - 1, number > 1), button(LATER, number + 1, number < len(pages))),
        (button(FIRST, 1, number > 1), button(LATEST, LAST_PAGE)),
        accent=GREY,
    )


def _paged(written: list[str]) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    used = 0
    for line in written:
        rows = rows_taken(line)
        if pages[-1] and used + rows > PAGE_ROWS:
            pages.append([])
            used = 0
        pages[-1].append(line)
        used += rows
    return pages
