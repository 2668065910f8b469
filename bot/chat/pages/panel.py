"""One seat's private message."""

from bot.chat.actions import Action, Verb
from bot.chat.page import GREY, Key, Page
from bot.chat.pages.screen import control_blocks, lines, log_lines, scene_block, turn_line
from bot.chat.pages.table import result_line
from bot.chat.voice import ChatVoice
from bot.tables.model import Table
from bot.tables.sitting import NOT_SEATED, Sitting
from games.engine import Language, Text

REFRESH = Text("Refresh", "Odśwież")
TO_THE_TABLE = Text("To the table", "Do stołu")
NOTHING_PRIVATE = Text("There is nothing private to show just now.", "Nie ma teraz nic, co widzisz tylko ty.")


def link_to(table: Table) -> str:
    # The channel, not the board's message, which is replaced whenever chat buries it.
    return f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"


def panel_page(
    sitting: Sitting,
    seat: int,
    language: Language,
    draft: str = "",
    pictures: bool = True,
    headline: Text | None = None,
    link: bool = False,
) -> Page:
    table, match, voice = sitting.table, sitting.match, ChatVoice(language, sitting)
    title = f"### {voice.say(sitting.info.name)}"
    said = voice.say(headline) if headline else ""
    back = (Key(voice.label(TO_THE_TABLE), url=link_to(table)),) if link else ()
    if match is None or table.phase == "over" or seat in match.gone:
        ending = result_line(sitting, voice) if table.phase == "over" else voice.say(NOT_SEATED)
        return Page.of(lines(title, said, ending), back, accent=GREY)

    footer = (Key(voice.label(REFRESH), Action(Verb.HAND, table.id), emoji="🔄"), *back)
    if (screen := match.panel(seat, draft)) is None:
        return Page.of(lines(title, said or voice.say(NOTHING_PRIVATE)), footer, accent=GREY)
    status = (*map(voice.say, screen.status), turn_line(sitting, voice, seat))
    return Page.of(
        f"{title} · {match.game.marker(seat)}",
        None if screen.scene.on_buttons else scene_block(screen.scene, voice, pictures),
        lines(*log_lines(sitting, voice, seat, most=3)),
        lines(*status, said),
        *control_blocks(sitting, screen, voice),
        footer,
        accent=None,
    )
