"""Who is playing: the list above a board, and a large table's whole list on a page of its own."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import MarkdownFormatter, is_large
from bot.chat.pages.page import GREY, Page, PageButton
from bot.chat.pages.screen import lines
from bot.tables.model import Table
from bot.tables.rules import results
from bot.tables.snapshot import Snapshot
from games import Match, Outcome
from games.engine import Screen, Text
from games.engine.scene import SEAT_EMOJI

PLAYERS = Text("Players", "Gracze")
HAS_LEFT = Text("left", "poza grą")
MEDALS = ("🥇", "🥈", "🥉")
PODIUM = 5
"""How many of a large table's best players get a line each when the game is over."""
NO_BREAK = "\u00a0"


def roster(snapshot: Snapshot, match: Match, screen: Screen, fmt: MarkdownFormatter) -> str:
    """A line for each seat. A large table's seats run on in small print, and at its end only the best are shown."""
    outcome, seats = results.result(snapshot), range(match.players)
    entries = _Entries(snapshot.table, match, screen, fmt)
    if not is_large(snapshot.table):
        places = outcome.ranking if outcome and outcome.winners and match.players > 2 else ()
        medals = {seat: medal for tied, medal in zip(places, MEDALS, strict=False) for seat in tied}
        return lines(*(entries.line(seat, fmt.name(seat), medals.get(seat, "")) for seat in seats))
    if outcome and outcome.winners:
        return lines(*entries.by_place(outcome, fmt.name)[:PODIUM])
    return "-# " + " ".join(entries.compact(seat) for seat in seats if seat not in match.gone)


def players_button(snapshot: Snapshot, fmt: MarkdownFormatter) -> PageButton:
    return PageButton(fmt.label(PLAYERS), Action(Verb.PLAYERS, snapshot.table.id), emoji="👥")


def players_page(snapshot: Snapshot, match: Match, fmt: MarkdownFormatter) -> Page:
    """Everyone by their whole name, and once there is a result, by place."""
    outcome, entries = results.result(snapshot), _Entries(snapshot.table, match, match.board(), fmt)

    def whole_name(seat: int) -> str:
        return fmt.player(snapshot.table.players[seat])

    if outcome:
        listed = entries.by_place(outcome, whole_name)
    else:
        listed = [entries.line(seat, whole_name(seat)) for seat in range(match.players)]
    return Page.of(f"**{fmt.format(PLAYERS)}: {fmt.format(snapshot.info.name)}**", lines(*listed), accent=GREY)


@dataclass(frozen=True, slots=True)
class _Entries:
    table: Table
    match: Match
    screen: Screen
    fmt: MarkdownFormatter

    def line(self, seat: int, name: str, medal: str = "") -> str:
        return self._with_note(seat, " ".join(filter(None, (*self._marks(seat), name, self._badge(seat), medal))))

    def compact(self, seat: int) -> str:
        parts = (*self._marks(seat), self.fmt.name(seat), self._badge(seat), self._note(seat))
        return NO_BREAK.join(filter(None, parts))

    def by_place(self, outcome: Outcome, name: Callable[[int], str]) -> list[str]:
        """These have no seat numbers, which would be taken for places."""
        listed: list[str] = []
        for tied in outcome.ranking:
            place = MEDALS[len(listed)] if outcome.winners and len(listed) < len(MEDALS) else f"{len(listed) + 1}\\."
            for seat in tied:
                parts = (place, self._marks(seat)[0], name(seat), self._badge(seat))
                listed.append(self._with_note(seat, " ".join(filter(None, parts))))
        return listed

    def _marks(self, seat: int) -> tuple[str, ...]:
        side = self.match.side(seat)
        marker = self.match.game.marker(side)
        # Pictures number the seats' counters, for those who cannot tell the colours apart.
        return (marker, f"`{side + 1}`") if marker == SEAT_EMOJI[side] else (marker,)

    def _badge(self, seat: int) -> str:
        player = self.table.players[seat]
        return "🤖" if player.level else "⏩" if player.autoplay else ""

    def _note(self, seat: int) -> str:
        notes = self.screen.notes
        return self.fmt.format(HAS_LEFT if seat in self.match.gone else notes[seat] if notes else "")

    def _with_note(self, seat: int, entry: str) -> str:
        return " · ".join(filter(None, (entry, self._note(seat))))
