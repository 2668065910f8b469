"""A message as plain data. It is hashable, so an edit that would change nothing can be skipped."""

import zlib
from collections.abc import Iterator
from typing import TypeAlias

from msgspec import Struct

from bot.chat.custom_id import NOTHING, Action
from games.engine import Language, Text, Tone
from games.engine.layout import MENU_LENGTH
from games.engine.scene import Scene
from games.engine.text import Formatter

AMBER, GREEN, GREY = 0xF8C430, 0x389C50, 0x9094A0
LEAST_CHECKSUM = 2**30
"""Discord numbers the components that have no id from 1, so those are never taken for a checksum."""
PICTURE_REFUSED = Text(
    "-# ⚠️ Discord refused a picture here, so for now the bot uses text.",
    "-# ⚠️ Discord odrzucił tu obrazek, więc na razie bot używa tekstu.",
)
FILE_REFUSED = Text("⚠️ Discord does not take this file here.", "⚠️ Discord nie przyjmuje tu tego pliku.")


class PageButton(Struct, frozen=True):
    """A button. With NOTHING to do and no link, it is greyed out."""

    label: str
    action: Action = NOTHING
    tone: Tone = Tone.PLAIN
    emoji: str | None = None
    url: str | None = None


class SelectOption(Struct, frozen=True):
    label: str
    value: Action | str
    chosen: bool = False
    note: str | None = None
    emoji: str | None = None


class Select(Struct, frozen=True):
    prompt: str
    action: Action
    options: tuple[SelectOption, ...]
    least: int = 1
    most: int = 1


class ChannelSelect(Struct, frozen=True):
    prompt: str
    action: Action
    chosen: tuple[int, ...]


class RoleSelect(Struct, frozen=True):
    prompt: str
    action: Action
    chosen: int | None


class Picture(Struct, frozen=True):
    scene: Scene
    language: Language
    alt: str
    text: str = ""
    """What stands in for it if Discord refuses the upload."""
    urgent: bool = False
    """Drawn before other pictures. A move in a race has already lost time waiting for earlier taps."""


class Attachment(Struct, frozen=True):
    name: str
    data: bytes
    alt: str | None = None
    """With alt text, the file is shown as a picture. Without, it is offered for download."""
    language: Language = "en"


class DraftChecksum(Struct, frozen=True):
    """Says unseen which draft a message shows, so that a bot which has lost that draft can tell.

    It travels as the numeric id of the message's first component, and comes back with every tap.
    """

    number: int

    @staticmethod
    def of(draft: str) -> "DraftChecksum":
        return DraftChecksum(LEAST_CHECKSUM + zlib.crc32(draft.encode()) % LEAST_CHECKSUM)


Block: TypeAlias = (
    str | tuple[PageButton, ...] | Select | ChannelSelect | RoleSelect | Picture | Attachment | DraftChecksum
)


class Page(Struct, frozen=True):
    blocks: tuple[Block, ...]
    accent: int | None = AMBER
    """The colour of the frame. Boards have none, since on a phone it takes an eighth of the picture's width."""

    @staticmethod
    def of(*blocks: Block | None, accent: int | None = AMBER) -> "Page":
        """Empty blocks are left out."""
        return Page(tuple(block for block in blocks if block), accent)

    @property
    def has_files(self) -> bool:
        return any(isinstance(block, Picture | Attachment) for block in self.blocks)

    def with_pictures_as_text(self) -> "Page":
        return Page.of(*(one.text if isinstance(one, Picture) else one for one in self.blocks), accent=self.accent)

    def after_refused_upload(self) -> "Page":
        """With text in place of each file, and the reason."""
        return Page.of(*map(_as_refused, self.blocks), accent=self.accent)

    def without_files(self) -> "Page":
        kept = (block for block in self.blocks if not isinstance(block, Picture | Attachment))
        return Page(tuple(kept), self.accent)


def in_menus(select: Select, later_prompt: str = "") -> Iterator[Select]:
    """As many menus as Discord needs for these options."""
    for start in range(0, len(select.options), MENU_LENGTH):
        prompt = later_prompt if start and later_prompt else select.prompt
        yield Select(prompt, select.action, select.options[start : start + MENU_LENGTH])


def _as_refused(block: Block) -> Block:
    if isinstance(block, Picture):
        return f"{block.text}\n{Formatter(block.language).format(PICTURE_REFUSED)}".lstrip("\n")
    return Formatter(block.language).format(FILE_REFUSED) if isinstance(block, Attachment) else block
