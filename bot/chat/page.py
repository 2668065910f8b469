"""A message as plain data, and its translation into Discord's components."""

import io
import re
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, TypeAlias

import discord
from discord import ui

from bot.chat.actions import NOTHING, Action
from bot.render.painter import PAINTER
from games.engine import Language, Tone
from games.engine.scene import Scene

MOST_TEXT = 4000
AMBER, GREEN, GREY = 0xF8C430, 0x389C50, 0x9094A0
_BLACK_SUIT = re.compile("([♠♣])[\ufe0e\ufe0f]?")
_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.MAIN: discord.ButtonStyle.primary,
    Tone.GOOD: discord.ButtonStyle.success,
    Tone.RISKY: discord.ButtonStyle.danger,
}


@dataclass(frozen=True, slots=True)
class Key:
    """A button. With NOTHING to do and no link, it is greyed out."""

    label: str
    action: Action = NOTHING
    tone: Tone = Tone.PLAIN
    emoji: str | None = None
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    label: str
    value: Action | str
    chosen: bool = False
    note: str | None = None
    emoji: str | None = None


@dataclass(frozen=True, slots=True)
class Dropdown:
    prompt: str
    action: Action
    entries: tuple[Entry, ...]
    least: int = 1
    most: int = 1


@dataclass(frozen=True, slots=True)
class ChannelDropdown:
    prompt: str
    action: Action
    chosen: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Picture:
    scene: Scene
    language: Language
    alt: str


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    data: bytes
    alt: str | None = None
    """Given for a picture, which is then shown rather than offered."""


Block: TypeAlias = str | tuple[Key, ...] | Dropdown | ChannelDropdown | Picture | Upload


@dataclass(frozen=True, slots=True)
class Page:
    blocks: tuple[Block, ...]
    accent: int | None = AMBER
    """The colour of the frame. Boards have none, since on a phone it takes an eighth of the picture's width."""

    @staticmethod
    def of(*blocks: Block | None, accent: int | None = AMBER) -> "Page":
        """Empty blocks are left out."""
        return Page(tuple(block for block in blocks if block), accent)

    def without_files(self) -> "Page":
        kept = (block for block in self.blocks if not isinstance(block, Picture | Upload))
        return Page(tuple(kept), self.accent)


def clipped(text: str, length: int) -> str:
    """Discord counts in UTF-16, where an emoji is two."""
    if _length(text) <= length:
        return text
    return text.encode("utf-16-le")[: 2 * (length - 1)].decode("utf-16-le", "ignore") + "…"


async def built(page: Page) -> tuple[ui.LayoutView, list[discord.File]]:
    drawn = [await _drawn(block) if isinstance(block, Picture) else block for block in page.blocks]
    places = count()
    texts = iter(_fitted([_legible(block) for block in drawn if isinstance(block, str)]))
    items = [ui.TextDisplay(next(texts)) if isinstance(block, str) else _item(block, places) for block in drawn]
    view = ui.LayoutView(timeout=None)
    for item in items if page.accent is None else [ui.Container(*items, accent_colour=page.accent)]:
        view.add_item(item)
    # A stopped view is never stored. One router answers every tap, also after a restart.
    view.stop()
    return view, [discord.File(io.BytesIO(block.data), block.name) for block in drawn if isinstance(block, Upload)]


async def _drawn(picture: Picture) -> Upload:
    # An animation costs ten stills, and the still that it ends on shows the same flick as a trail.
    scene = replace(picture.scene, frames=()) if PAINTER.is_behind else picture.scene
    name = "board.gif" if scene.frames else "board.png"
    return Upload(name, await PAINTER.paint(scene, picture.language), picture.alt)


def _legible(text: str) -> str:
    """As emoji, black vanishes on Discord's dark theme, so suits become letters and discs turn grey."""
    return _BLACK_SUIT.sub("\\1\ufe0e", text).replace("⚫", "🌑")


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _fitted(texts: list[str]) -> list[str]:
    while (excess := sum(map(_length, texts)) - MOST_TEXT) > 0:
        longest = max(range(len(texts)), key=lambda index: len(texts[index]))
        texts[longest] = clipped(texts[longest], max(100, _length(texts[longest]) - excess))
    return texts


def _item(block: tuple[Key, ...] | Dropdown | ChannelDropdown | Upload, places: "count[int]") -> ui.Item[Any]:
    match block:
        case Upload(alt=None):
            return ui.File(f"attachment://{block.name}")
        case Upload():
            alt = clipped(block.alt or "", 1024)
            return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{block.name}", description=alt))
        case Dropdown():
            return ui.ActionRow(
                ui.Select(
                    custom_id=block.action.packed(next(places)),
                    placeholder=clipped(block.prompt, 150),
                    options=[_option(entry, index) for index, entry in enumerate(block.entries)],
                    min_values=block.least,
                    max_values=min(block.most, len(block.entries)),
                )
            )
        case ChannelDropdown():
            return ui.ActionRow(
                ui.ChannelSelect(
                    custom_id=block.action.packed(next(places)),
                    placeholder=block.prompt,
                    channel_types=[discord.ChannelType.text, discord.ChannelType.forum, discord.ChannelType.voice],
                    default_values=[discord.Object(channel_id) for channel_id in block.chosen],
                    min_values=0,
                    max_values=25,
                )
            )
        case _:
            return ui.ActionRow(*(_button(key, next(places)) for key in block))


def _button(key: Key, place: int) -> ui.Button[Any]:
    label = clipped(_legible(key.label), 80) or None
    if key.url:
        return ui.Button(label=label, emoji=key.emoji, url=key.url)
    return ui.Button(
        label=label,
        emoji=key.emoji,
        style=_STYLES[key.tone],
        custom_id=key.action.packed(place),
        disabled=key.action == NOTHING,
    )


def _option(entry: Entry, place: int) -> discord.SelectOption:
    return discord.SelectOption(
        label=clipped(_legible(entry.label), 100),
        value=entry.value.packed(place) if isinstance(entry.value, Action) else f"{place}|{entry.value}",
        description=entry.note and clipped(entry.note, 100),
        emoji=entry.emoji,
        default=entry.chosen,
    )
