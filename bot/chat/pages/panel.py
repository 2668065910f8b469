"""One seat's private message."""

from collections.abc import Iterator

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.log import log_lines
from bot.chat.pages.page import GREY, Page, PageButton
from bot.chat.pages.roster import roster
from bot.chat.pages.screen import control_blocks, lines, scene_block, turn_line
from bot.chat.pages.table import NO, REFRESH, RESUME, YES, final_status, pause_and_vote_lines, result_line
from bot.tables.model import Table
from bot.tables.snapshot import NOT_SEATED, Snapshot
from games.engine import Language, Text, Tone

TO_THE_TABLE = Text("To the table", "Do stołu")
NOTHING_PRIVATE = Text("There is nothing private to show just now.", "Nie ma teraz nic, co widzisz tylko ty.")
PARKED = Text(
    "The board shows how the game stands. **Refresh** brings your own view back.",
    "Stan gry jest na planszy. **Odśwież** przywróci twój widok.",
)
RETIRED = Text("a newer message has taken this one's place.", "tę wiadomość zastąpiła nowsza.")


def link_to(table: Table) -> str:
    # The channel, not the board's message, which is replaced whenever chat buries it.
    return f"https://discord.com/channels/{table.guild_id or table.link_guild_id or '@me'}/{table.channel_id}"


def panel_page(
    snapshot: Snapshot,
    seat: int,
    language: Language,
    draft: str = "",
    pictures: bool = True,
    headline: Text | None = None,
    link: bool = False,
) -> Page:
    table, match, fmt = snapshot.table, snapshot.match, MarkdownFormatter(language, snapshot)
    title = f"### {fmt.format(snapshot.info.name)}"
    said = fmt.format(headline) if headline else ""
    back = (PageButton(fmt.label(TO_THE_TABLE), url=link_to(table)),) if link and table.on_server else ()
    if match and table.phase == "over":
        final = match.board()
        return Page.of(
            lines(title, roster(snapshot, match, final, fmt)),
            scene_block(final.scene, fmt, pictures),
            lines(*log_lines(snapshot, fmt, seat)),
            lines(*final_status(match, final, fmt), said, result_line(snapshot, fmt)),
            back,
            accent=None,
        )
    if match is None or seat in match.gone:
        ending = result_line(snapshot, fmt) if table.phase == "over" else fmt.format(NOT_SEATED)
        return Page.of(lines(title, said, ending), back, accent=GREY)

    footer = (*_decision_buttons(snapshot, seat, fmt), _refresh(snapshot, fmt), *back)
    pause_and_vote = pause_and_vote_lines(snapshot, fmt)
    if (screen := match.panel(seat, draft)) is None:
        return Page.of(lines(title, said or fmt.format(NOTHING_PRIVATE), pause_and_vote), footer, accent=GREY)
    live = not table.paused_until
    status = (*map(fmt.format, screen.status), turn_line(snapshot, fmt, seat)) if live else ()
    return Page.of(
        f"{title} · {match.game.marker(match.side(seat))}",
        None if screen.scene.on_buttons and live else scene_block(screen.scene, fmt, pictures),
        lines(*log_lines(snapshot, fmt, seat)),
        lines(*status, pause_and_vote, said),
        *(control_blocks(snapshot, screen, fmt, seat, draft) if live else ()),
        footer,
        accent=None,
    )


def parked_page(snapshot: Snapshot, language: Language, link: bool) -> Page:
    """For a message that cannot be kept current. Nothing on it depends on how the game stands."""
    fmt = MarkdownFormatter(language)
    back = (
        (PageButton(fmt.label(TO_THE_TABLE), url=link_to(snapshot.table)),) if link and snapshot.table.on_server else ()
    )
    title = f"### {fmt.format(snapshot.info.name)}"
    return Page.of(lines(title, fmt.format(PARKED)), (_refresh(snapshot, fmt), *back), accent=GREY)


def retired_page(snapshot: Snapshot, language: Language) -> Page:
    """For a panel or a board whose place a newer one has taken."""
    fmt = MarkdownFormatter(language)
    return Page.of(f"-# {fmt.format(snapshot.info.name)}: {fmt.format(RETIRED)}", accent=None)


def _refresh(snapshot: Snapshot, fmt: MarkdownFormatter) -> PageButton:
    return PageButton(fmt.label(REFRESH), Action(Verb.HAND, snapshot.table.id), emoji="🔄")


def _decision_buttons(snapshot: Snapshot, seat: int, fmt: MarkdownFormatter) -> Iterator[PageButton]:
    """Resuming and voting, as far as this seat can still do them."""
    table, vote = snapshot.table, snapshot.table.vote
    if table.paused_until:
        yield PageButton(fmt.label(RESUME), Action(Verb.RESUME, table.id), Tone.GOOD, "▶️")
    if vote and seat in snapshot.people:
        if seat not in vote.ayes:
            yield PageButton(fmt.label(YES), Action(Verb.AYE, table.id, vote.motion), Tone.GOOD)
        if seat not in vote.noes:
            yield PageButton(fmt.label(NO), Action(Verb.NO, table.id, vote.motion), Tone.RISKY)
