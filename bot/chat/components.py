"""A page as Discord's components and files.

They are written out as the JSON that is sent. discord.py's own items take several times as long to make the same.
"""

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Any, TypeAlias

import discord
from discord import ButtonStyle, ChannelType, ComponentType, ui

from bot import metrics
from bot.chat.actions import NOTHING, Action
from bot.chat.page import ChannelDropdown, Dropdown, Entry, Key, Page, Picture, Upload
from bot.render.painter import LONG_QUEUE, PAINTER
from games.engine import Tone

Part: TypeAlias = dict[str, Any]

MOST_TEXT = 4000
USUAL_PATIENCE, UNASKED_PATIENCE = 0.15, 0.5
"""Seconds for which a picture gives way to more urgent ones."""
_BLACK_SUIT = re.compile("([♠♣])[\ufe0e\ufe0f]?")
_STYLES = {
    Tone.PLAIN: ButtonStyle.secondary,
    Tone.MAIN: ButtonStyle.primary,
    Tone.GOOD: ButtonStyle.success,
    Tone.RISKY: ButtonStyle.danger,
}
_PLAYABLE_CHANNELS = (ChannelType.text, ChannelType.forum, ChannelType.voice)


class _Written(ui.LayoutView):
    """It has no items and waits for no tap, so it needs none of a view's setting up."""

    timeout = None

    def __init__(self, parts: list[Part]) -> None:
        self._parts = parts

    def is_finished(self) -> bool:
        # A finished view is never stored. One router answers every tap, also after a restart.
        return True

    def is_dispatchable(self) -> bool:
        return False

    def to_components(self) -> list[Part]:
        return self._parts

    def has_components_v2(self) -> bool:
        return True


class _InMemory(discord.File):
    def close(self) -> None:
        """discord.py's own leaves the buffer pointing at itself, which would keep a picture until a collection."""


async def built(page: Page, unasked: bool = False) -> tuple[ui.LayoutView, list[discord.File]]:
    """`unasked` is for a hand that is brought up to date in the background."""
    drawn = [await _drawn(block, unasked) if isinstance(block, Picture) else block for block in page.blocks]
    places = count()
    texts = iter(_fitted([_legible(block) for block in drawn if isinstance(block, str)]))
    parts = [_text(next(texts)) if isinstance(block, str) else _block(block, places) for block in drawn]
    if page.accent is not None:
        parts = [_part(ComponentType.container, components=parts, accent_color=page.accent)]
    uploads = (block for block in drawn if isinstance(block, Upload))
    return _Written(parts), [_InMemory(io.BytesIO(upload.data), upload.name) for upload in uploads]


def clipped(text: str, length: int) -> str:
    """Discord counts in UTF-16, where an emoji is two."""
    if 2 * len(text) <= length or _length(text) <= length:
        return text
    return text.encode("utf-16-le")[: 2 * (length - 1)].decode("utf-16-le", "ignore") + "…"


async def _drawn(picture: Picture, unasked: bool) -> Upload:
    patience = UNASKED_PATIENCE if unasked else 0 if picture.urgent else USUAL_PATIENCE
    # An animation costs ten stills, and the still that it ends on shows the same flick as a trail.
    scene = picture.scene
    if scene.frames and PAINTER.queue >= LONG_QUEUE:
        scene = replace(scene, frames=())
        metrics.NOT_ANIMATED.inc()
    name = "board.gif" if scene.frames else "board.png"
    return Upload(name, await PAINTER.paint(scene, picture.language, patience), picture.alt)


def _legible(text: str) -> str:
    """As emoji, black vanishes on Discord's dark theme, so suits become letters and discs turn grey."""
    if "♠" in text or "♣" in text:
        text = _BLACK_SUIT.sub("\\1\ufe0e", text)
    return text.replace("⚫", "🌑")


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _fitted(texts: list[str]) -> list[str]:
    while (excess := sum(map(_length, texts)) - MOST_TEXT) > 0:
        longest = max(range(len(texts)), key=lambda index: len(texts[index]))
        texts[longest] = clipped(texts[longest], max(100, _length(texts[longest]) - excess))
    return texts


def _part(kind: ComponentType, **fields: Any) -> Part:
    return {"type": kind.value, **fields}


def _text(text: str) -> Part:
    return _part(ComponentType.text_display, content=text)


def _block(block: tuple[Key, ...] | Dropdown | ChannelDropdown | Upload, places: Iterator[int]) -> Part:
    match block:
        case Upload():
            return _upload(block)
        case Dropdown():
            row = [_menu(block, next(places))]
        case ChannelDropdown():
            row = [_channel_menu(block, next(places))]
        case _:
            row = [_button(key, next(places)) for key in block]
    return _part(ComponentType.action_row, components=row)


def _upload(upload: Upload) -> Part:
    media = {"url": f"attachment://{upload.name}"}
    if upload.alt is None:
        return _part(ComponentType.file, file=media)
    described = {"description": clipped(upload.alt, 1024)} if upload.alt else {}
    return _part(ComponentType.media_gallery, items=[{"media": media, **described}])


def _button(key: Key, place: int) -> Part:
    if key.url:
        button = _part(ComponentType.button, style=ButtonStyle.link.value, url=key.url)
    else:
        button = _part(ComponentType.button, style=_STYLES[key.tone].value, custom_id=key.action.packed(place))
        button["disabled"] = key.action == NOTHING
    if key.label:
        button["label"] = clipped(_legible(key.label), 80)
    if key.emoji:
        button["emoji"] = {"name": key.emoji}
    return button


def _menu(menu: Dropdown, place: int) -> Part:
    return _part(
        ComponentType.select,
        custom_id=menu.action.packed(place),
        placeholder=clipped(menu.prompt, 150),
        options=[_option(entry, index) for index, entry in enumerate(menu.entries)],
        min_values=menu.least,
        max_values=min(menu.most, len(menu.entries)),
    )


def _option(entry: Entry, place: int) -> Part:
    value = entry.value.packed(place) if isinstance(entry.value, Action) else f"{place}|{entry.value}"
    option: Part = {"label": clipped(_legible(entry.label), 100), "value": value, "default": entry.chosen}
    if entry.note:
        option["description"] = clipped(entry.note, 100)
    if entry.emoji:
        option["emoji"] = {"name": entry.emoji}
    return option


def _channel_menu(menu: ChannelDropdown, place: int) -> Part:
    return _part(
        ComponentType.channel_select,
        custom_id=menu.action.packed(place),
        placeholder=menu.prompt,
        channel_types=[kind.value for kind in _PLAYABLE_CHANNELS],
        default_values=[{"id": str(channel_id), "type": "channel"} for channel_id in menu.chosen],
        min_values=0,
        max_values=25,
    )
