"""The log under a board or a hand: what has happened since the reader's last turn, in the room that a phone has."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.page import PageButton
from bot.tables.snapshot import Snapshot
from games import Match
from games.engine import Seat, Text
from games.engine.event_log import seats_named
from games.engine.step import Event

HISTORY = Text("History", "Historia")
LEFT_OUT = Text("-# The rest is in the game's History.", "-# Reszta jest w Historii gry.")
ROW_LENGTH = 36
"""About how many characters a phone shows in a row."""
BOARD_ROWS, PANEL_ROWS = 8, 6
EXTRA_ROWS_FOR_NEWS = 6
LEAST_LINES = 3
"""Lines from before the reader's last turn fill the log up to this many."""

_step = attrgetter("step")
_SUBJECT = "{who} "
_VERB_AND_OBJECT = re.compile(r"[^{]+ (\{\w+\})")


@dataclass(slots=True)
class Line:
    """One event, or several that one player's moves made in a row."""

    events: list[Event]
    subject: Seat | None = None
    is_news: bool = False
    shortened: bool = False

    def written(self, fmt: MarkdownFormatter) -> str:
        if self.subject is None or len(self.events) == 1:
            return fmt.format(self.events[0].text)
        texts = [event.text for event in self.events[-1 if self.shortened else 0 :]]
        clauses = (_clause(text, before, fmt) for before, text in zip([None, *texts], texts, strict=False))
        return f"{fmt.name(self.subject.seat)} {'… ' * self.shortened}{', '.join(clauses)}"


def history_button(snapshot: Snapshot, fmt: MarkdownFormatter) -> PageButton:
    return PageButton(fmt.label(HISTORY), Action(Verb.HISTORY, snapshot.table.id), emoji="📜")


def log_lines(snapshot: Snapshot, fmt: MarkdownFormatter, seat: int | None = None) -> list[str]:
    """The log of a seat's panel, or with no seat the board's, which every person at the table reads."""
    if (match := snapshot.match) is None:
        return []
    readers = {seat} if seat is not None else set(snapshot.people or range(match.players))
    # Those on turn set the start, or else one person who is out of the game would keep the log at its longest.
    since = min(match.last_turns[reader] for reader in readers.intersection(match.waiting_for()) or readers)
    events = with_remarks(snapshot, match.log_with_news(seat))
    if match.game.short_log and events and seat is None:
        since = events[-1].step
    news = _news(match, events[bisect_left(events, since, key=_step) :], readers)
    lines = _latest(events, news, since)
    shown, dropped = _fitted(lines, fmt, BOARD_ROWS if seat is None else PANEL_ROWS)
    incomplete = any(line.events[-1].step > since for line in dropped) or not match.log_is_whole_since(since)
    return [quoted(line) for line in [fmt.format(LEFT_OUT)] * incomplete + shown]


def with_remarks(snapshot: Snapshot, events: list[Event]) -> list[Event]:
    """The game's events and the table's own remarks, oldest first."""
    remarks = [Event(text, None, step) for step, text in snapshot.table.remarks]
    return sorted(events + remarks, key=_step) if remarks else events


def folded(events: Iterable[Event], most_clauses: int) -> list[Line]:
    """Sentences in a row about one player become one line."""
    lines: list[Line] = []
    for subject, run in groupby(events, lambda event: _subject(event.text)):
        told, size = list(run), most_clauses if subject else 1
        lines += (Line(told[start : start + size], subject) for start in range(0, len(told), size))
    return lines


def quoted(line: str) -> str:
    return "> " + line.replace("\n", "\n> ")


def rows_taken(written: str) -> int:
    """About how many rows these lines of Markdown fill on a phone."""
    return sum(-(-_visible_length(row) // ROW_LENGTH) for row in written.split("\n"))


def _visible_length(row: str) -> int:
    return len(row) - row.count("*") - row.count("`") - row.count("\ufe0f")


def _latest(events: list[Event], news: set[int], since: int) -> list[Line]:
    """The lines that reach past a step, and at least a few. It works backwards, so older events cost nothing."""
    lines: list[Line] = []
    for event in reversed(events):
        is_news = id(event) in news
        subject = None if is_news else _subject(event.text)
        if subject and lines and lines[-1].subject == subject:
            lines[-1].events.insert(0, event)
        elif event.step < since and len(lines) >= LEAST_LINES:
            break
        else:
            lines.append(Line([event], subject, is_news))
    return lines[::-1]


def _news(match: Match, events: list[Event], readers: set[int]) -> set[int]:
    """The `id` of each event that touches a reader, and of the move behind it if it does not say whose that was."""
    news = set()
    for before, event in zip([None, *events], events, strict=False):
        if not readers.isdisjoint(match.news_to(event)):
            news.add(id(event))
            if before and before.step == event.step:
                mover = match.mover_at(event.step)
                if mover in seats_named(before.text) - seats_named(event.text):
                    news.add(id(before))
    return news


def _fitted(lines: list[Line], fmt: MarkdownFormatter, room: int) -> tuple[list[str], list[Line]]:
    """The lines to show, and those dropped. Oldest first, turns are cut to their endings, and then dropped.

    News takes extra room before it crowds out the last few others, and goes last. The latest line always stays.
    """
    if len(lines) > room:
        for line in lines[:-1]:
            line.shortened = True
    written = {index: line.written(fmt) for index, line in enumerate(lines)}
    rows = {index: rows_taken(text) for index, text in written.items()}
    for index, line in enumerate(lines):
        if rows[index] > 1 and not line.shortened and sum(rows.values()) > room:
            line.shortened = True
            written[index] = line.written(fmt)
            rows[index] = rows_taken(written[index])
    news_rows = sum(rows[index] for index, line in enumerate(lines) if line.is_news)
    most, dropped = room + EXTRA_ROWS_FOR_NEWS, []
    for is_news, limit in ((False, min(most, max(room, news_rows + LEAST_LINES))), (True, most)):
        for index, line in enumerate(lines[:-1]):
            if line.is_news == is_news and sum(rows.values()) > limit:
                del written[index], rows[index]
                dropped.append(line)
    return list(written.values()), dropped


def _subject(text: Text) -> Seat | None:
    """The player with whose name the sentence opens, if more can follow it after a comma."""
    who = dict(text.args).get("who") if _can_be_a_clause(text.en, text.pl) else None
    return who if isinstance(who, Seat) else None


@lru_cache(maxsize=512)
def _can_be_a_clause(*templates: str) -> bool:
    return all(one.startswith(_SUBJECT) and "\n" not in one and not one.endswith((".", "!", "?")) for one in templates)


def _clause(text: Text, before: Text | None, fmt: MarkdownFormatter) -> str:
    """The sentence without its subject, and without its verb too if that is the same as before: "rolls 3, 5"."""
    template = (text.pl if fmt.language == "pl" else text.en).removeprefix(_SUBJECT)
    if before and before.en == text.en and (parts := _VERB_AND_OBJECT.fullmatch(template)):
        template = parts[1]
    return fmt.format(Text(template, template, text.args))
