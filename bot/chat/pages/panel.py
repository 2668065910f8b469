"""One seat's private message."""

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.page import GREY, Page, PageButton
from bot.chat.pages.screen import control_blocks, lines, log_lines, scene_block, turn_line
from bot.chat.pages.table import result_line
from bot.tables.model import Table
from bot.tables.snapshot import NOT_SEATED, Snapshot
from games.engine import Language, Text

REFRESH = Text("Refresh", "Odśwież")
TO_THE_TABLE = Text("To the table", "Do stołu")
NOTHING_PRIVATE = Text("There is nothing private to show just now.", "Nie ma teraz nic, co widzisz tylko ty.")


def link_to(table: Table) -> str:
    # The channel, not the board's message, which is replaced whenever chat buries it.
    return f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"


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
    back = (PageButton(fmt.label(TO_THE_TABLE), url=link_to(table)),) if link else ()
    if match is None or table.phase == "over" or seat in match.gone:
        ending = result_line(snapshot, fmt) if table.phase == "over" else fmt.format(NOT_SEATED)
        return Page.of(lines(title, said, ending), back, accent=GREY)

    footer = (PageButton(fmt.label(REFRESH), Action(Verb.HAND, table.id), emoji="🔄"), *back)
    if (screen := match.panel(seat, draft)) is None:
        return Page.of(lines(title, said or fmt.format(NOTHING_PRIVATE)), footer, accent=GREY)
    status = (*map(fmt.format, screen.status), turn_line(snapshot, fmt, seat))
    return Page.of(
        f"{title} · {match.game.marker(seat)}",
        None if screen.scene.on_buttons else scene_block(screen.scene, fmt, pictures),
        lines(*log_lines(snapshot, fmt, seat, most=3)),
        lines(*status, said),
        *control_blocks(snapshot, screen, fmt),
        footer,
        accent=None,
    )
