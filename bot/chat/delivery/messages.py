"""A page as discord.py's view and files."""

import io
import re
from collections import Counter
from dataclasses import replace
from typing import Any, TypeVar

import discord
from discord import ButtonStyle, ChannelType, ui

from bot import metrics
from bot.chat.custom_id import NOTHING, Action
from bot.chat.delivery.emojis import Emojis
from bot.chat.pages.page import (
    Attachment,
    ChannelSelect,
    DraftChecksum,
    Page,
    PageButton,
    Picture,
    RoleSelect,
    Select,
    SelectOption,
)
from bot.workers.renderer import Renderer
from games.engine import Tone

T = TypeVar("T")
MOST_TEXT = 4000
LONG_QUEUE = 8
"""With this many pictures waiting to be drawn, animations are shown as stills."""
USUAL_WAIT_SECONDS, BACKGROUND_WAIT_SECONDS = 0.15, 0.5
"""How long a picture lets more urgent ones go first."""
_BLACK_SUIT = re.compile("([♠♣])[\ufe0e\ufe0f]?")
_STYLES = {
    Tone.PLAIN: ButtonStyle.secondary,
    Tone.MAIN: ButtonStyle.primary,
    Tone.GOOD: ButtonStyle.success,
    Tone.RISKY: ButtonStyle.danger,
}


class MessageBuilder:
    def __init__(self, renderer: Renderer, emojis: Emojis | None = None) -> None:
        self._renderer, self._emojis = renderer, emojis or Emojis()

    async def build(self, page: Page, background: bool = False) -> tuple[ui.LayoutView, list[discord.File]]:
        """`background` is for a message that nobody has tapped for, whose picture can wait for others."""
        if self._emojis.are_for(page):
            page = self._with_emojis(page)
        shown = [one for one in page.blocks if not isinstance(one, DraftChecksum)]
        blocks = [await self._render(one, background) if isinstance(one, Picture) else one for one in shown]
        places: Counter[Action] = Counter()
        texts = iter(_fitted([_legible(block) for block in blocks if isinstance(block, str)]))
        items = [ui.TextDisplay(next(texts)) if isinstance(block, str) else _item(block, places) for block in blocks]
        view = ui.LayoutView(timeout=None)
        for item in items if page.accent is None else [ui.Container(*items, accent_colour=page.accent)]:
            view.add_item(item)
        for checksum in (one for one in page.blocks if isinstance(one, DraftChecksum)):
            view.children[0].id = checksum.number
        # discord.py does not store a stopped view. The router answers every tap, so buttons outlive a restart.
        view.stop()
        return view, [discord.File(io.BytesIO(one.data), one.name) for one in blocks if isinstance(one, Attachment)]

    def stop_using_emojis(self) -> None:
        self._emojis.use({})

    def _with_emojis(self, page: Page) -> Page:
        """An emoji takes some 40 characters, so text that would no longer fit stays plain."""
        page = self._emojis.on_controls(page)
        blocks = tuple(self._emojis.in_text(one) if isinstance(one, str) else one for one in page.blocks)
        fits = sum(_length(_legible(one)) for one in blocks if isinstance(one, str)) <= MOST_TEXT
        return Page(blocks, page.accent) if fits else page

    async def _render(self, picture: Picture, background: bool) -> Attachment:
        can_wait = BACKGROUND_WAIT_SECONDS if background else 0 if picture.urgent else USUAL_WAIT_SECONDS
        scene = picture.scene
        # An animation costs as much as ten stills, and the still that it ends on shows the same flick as a trail.
        if scene.frames and self._renderer.queue_length >= LONG_QUEUE:
            scene = replace(scene, frames=())
            metrics.NOT_ANIMATED.inc()
        name = "board.gif" if scene.frames else "board.png"
        return Attachment(name, await self._renderer.render(scene, picture.language, can_wait), picture.alt)


def clipped(text: str, length: int) -> str:
    """Cut to a length as Discord counts it: in UTF-16 units, of which an emoji takes two."""
    if 2 * len(text) <= length or _length(text) <= length:
        return text
    return text.encode("utf-16-le")[: 2 * (length - 1)].decode("utf-16-le", "ignore") + "…"


def _legible(text: str) -> str:
    """Black emoji vanish on Discord's dark theme, so black suits are shown as text, and black discs get a rim."""
    if "♠" in text or "♣" in text:
        text = _BLACK_SUIT.sub("\\1\ufe0e", text)
    return text.replace("⚫", "🔳")


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _fitted(texts: list[str]) -> list[str]:
    """Clip the longest texts until all fit in one message."""
    while (excess := sum(map(_length, texts)) - MOST_TEXT) > 0:
        longest = max(range(len(texts)), key=lambda index: len(texts[index]))
        texts[longest] = clipped(texts[longest], max(100, _length(texts[longest]) - excess))
    return texts


def _next_place(places: Counter[T], meaning: T) -> int:
    """Counts only the controls that mean the same, so that an id does not change when others come and go."""
    places[meaning] += 1
    return places[meaning] - 1


def _item(
    block: tuple[PageButton, ...] | Select | ChannelSelect | RoleSelect | Attachment, places: Counter[Action]
) -> ui.Item[Any]:
    match block:
        case Attachment(alt=None):
            return ui.File(f"attachment://{block.name}")
        case Attachment():
            alt = clipped(block.alt or "", 1024) or None
            return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{block.name}", description=alt))
        case Select():
            return ui.ActionRow(_select(block, places))
        case ChannelSelect():
            return ui.ActionRow(_channel_select(block, places))
        case RoleSelect():
            return ui.ActionRow(_role_select(block, places))
        case _:
            return ui.ActionRow(*(_button(button, places) for button in block))


def _button(button: PageButton, places: Counter[Action]) -> ui.Button[Any]:
    label = clipped(_legible(button.label), 80) or None
    if button.url:
        return ui.Button(label=label, emoji=button.emoji or None, url=button.url)
    return ui.Button(
        label=label,
        emoji=_legible(button.emoji or "") or None,
        style=_STYLES[button.tone],
        custom_id=button.action.pack(_next_place(places, button.action)),
        disabled=button.action == NOTHING,
    )


def _select(select: Select, places: Counter[Action]) -> ui.Select[Any]:
    values: Counter[Action | str] = Counter()
    return ui.Select(
        custom_id=select.action.pack(_next_place(places, select.action)),
        placeholder=clipped(select.prompt, 150),
        options=[_option(option, values) for option in select.options],
        min_values=select.least,
        max_values=min(select.most, len(select.options)),
    )


def _option(option: SelectOption, places: Counter[Action | str]) -> discord.SelectOption:
    place = _next_place(places, option.value)
    return discord.SelectOption(
        label=clipped(_legible(option.label), 100),
        value=option.value.pack(place) if isinstance(option.value, Action) else f"{place}|{option.value}",
        description=clipped(option.note, 100) if option.note else None,
        emoji=_legible(option.emoji or "") or None,
        default=option.chosen,
    )


def _channel_select(select: ChannelSelect, places: Counter[Action]) -> ui.ChannelSelect[Any]:
    return ui.ChannelSelect(
        custom_id=select.action.pack(_next_place(places, select.action)),
        placeholder=select.prompt,
        channel_types=[ChannelType.text, ChannelType.forum, ChannelType.voice],
        default_values=[discord.Object(channel_id) for channel_id in select.chosen],
        min_values=0,
        max_values=25,
    )


def _role_select(select: RoleSelect, places: Counter[Action]) -> ui.RoleSelect[Any]:
    return ui.RoleSelect(
        custom_id=select.action.pack(_next_place(places, select.action)),
        placeholder=select.prompt,
        default_values=[discord.Object(select.chosen)] if select.chosen else [],
        min_values=0,
    )
