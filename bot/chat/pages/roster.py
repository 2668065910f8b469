"""Who is playing: the list above a board, and a large table's whole list on a page of its own."""

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import MarkdownFormatter, is_large
from bot.chat.pages.page import GREY, Page, PageButton
from bot.chat.pages.screen import lines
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
    outcome = results.result(snapshot)
    if not is_large(snapshot.table):
        medals = _medals(outcome) if match.players > 2 else {}
        return lines(*(_entry(snapshot, screen, seat, fmt, medals.get(seat, "")) for seat in range(match.players)))
    if outcome and outcome.winners:
        return lines(*_by_place(snapshot, screen, outcome, fmt, whole_names=False)[:PODIUM])
    staying = (seat for seat in range(match.players) if seat not in match.gone)
    entries = (_entry(snapshot, screen, seat, fmt, separator=" ") for seat in staying)
    return "-# " + " ".join(entry.replace(" ", NO_BREAK) for entry in entries)


def players_button(snapshot: Snapshot, fmt: MarkdownFormatter) -> PageButton:
    return PageButton(fmt.label(PLAYERS), Action(Verb.PLAYERS, snapshot.table.id), emoji="👥")


def players_page(snapshot: Snapshot, match: Match, fmt: MarkdownFormatter) -> Page:
    """Everyone by their whole name, and once there is a result, by place."""
    outcome, screen = results.result(snapshot), match.board()
    if outcome:
        listed = _by_place(snapshot, screen, outcome, fmt, whole_names=True)
    else:
        listed = [_entry(snapshot, screen, seat, fmt, whole_name=True) for seat in range(match.players)]
    return Page.of(f"**{fmt.format(PLAYERS)}: {fmt.format(snapshot.info.name)}**", lines(*listed), accent=GREY)


def _by_place(
    snapshot: Snapshot, screen: Screen, outcome: Outcome, fmt: MarkdownFormatter, whole_names: bool
) -> list[str]:
    listed: list[str] = []
    medals = _medals(outcome)
    for tied in outcome.ranking:
        place = len(listed) + 1
        for seat in tied:
            entry = _entry(snapshot, screen, seat, fmt, medals.get(seat, ""), whole_name=whole_names)
            listed.append(f"{place}\\. {entry}")
    return listed


def _medals(outcome: Outcome | None) -> dict[int, str]:
    places = outcome.ranking if outcome and outcome.winners else ()
    return {seat: medal for tied, medal in zip(places, MEDALS, strict=False) for seat in tied}


def _entry(
    snapshot: Snapshot,
    screen: Screen,
    seat: int,
    fmt: MarkdownFormatter,
    medal: str = "",
    separator: str = " · ",
    whole_name: bool = False,
) -> str:
    match, player = snapshot.match, snapshot.table.players[seat]
    assert match
    side = match.side(seat)
    marker = match.game.marker(side)
    # Pictures number the seats' counters, for those who cannot tell the colours apart.
    number = f" `{side + 1}`" if marker == SEAT_EMOJI[side] else ""
    note = HAS_LEFT if seat in match.gone else screen.notes[seat] if screen.notes else ""
    badge = " 🤖" if player.level else " ⏩" if player.autoplay else ""
    name = f"{marker}{number} {fmt.player(player) if whole_name else fmt.name(seat)}{badge} {medal}".rstrip()
    return separator.join(filter(None, (name, fmt.format(note))))
