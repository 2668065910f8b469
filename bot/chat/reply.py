"""Answering one interaction: exactly once, and within Discord's three seconds."""

import asyncio
from contextlib import suppress
from typing import Any

import discord

from bot.chat.components import built
from bot.chat.page import Page
from bot.chat.permissions import may_attach
from bot.chat.voice import ChatVoice
from bot.tables.model import Person
from bot.tables.moves import Tap
from games.engine import Language, Text

DEAD_INTERACTION = {10062, 40060, 10015, 50027}
"""It expired, was answered already, or its token has died."""
_BULK = {"message", "data", "user", "extras", "context", "entitlements", "entitlement_sku_ids", "_original_response"}
_PARTS_OF_A_TOKEN = [part for part in discord.Interaction.__slots__ if not part.startswith("_cs_")]
"""The others are what an interaction works out when it is first asked."""


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.app_language: Language = "pl" if interaction.locale is discord.Locale.polish else "en"
        self.language = self.app_language
        self.table_id: int | None = None
        """The table that this is about, once that is known."""
        self._one_answer = asyncio.Lock()
        self._thinking = False
        """A command was deferred, so its private placeholder is waiting to be filled."""

    @property
    def person(self) -> Person:
        return Person(self.interaction.user.id, self.interaction.user.display_name, self.language)

    @property
    def voice(self) -> ChatVoice:
        return ChatVoice(self.language)

    @property
    def message_id(self) -> int | None:
        return self.interaction.message.id if self.interaction.message else None

    @property
    def in_private(self) -> bool:
        """The tap was on a message that only this person sees."""
        message = self.interaction.message
        return message is not None and (message.flags.ephemeral or self.interaction.guild_id is None)

    @property
    def is_form(self) -> bool:
        return self.interaction.type is discord.InteractionType.modal_submit

    @property
    def may_attach(self) -> bool:
        return may_attach(self.interaction)

    @property
    def values(self) -> list[str]:
        data: dict[str, Any] = dict(self.interaction.data or {})
        return list(data.get("values", ()))

    @property
    def picked(self) -> list[str]:
        """The plain values chosen from a menu."""
        return [value.partition("|")[2] for value in self.values]

    def tap(self, stamp: str | None = None) -> Tap:
        return Tap(self.interaction.id, self.person, self.interaction.created_at.timestamp(), stamp)

    def token(self) -> discord.Interaction:
        """The interaction, good only for editing its message later. Thousands are kept, so its bulk is left out."""
        kept = object.__new__(discord.Interaction)
        for part in _PARTS_OF_A_TOKEN:
            setattr(kept, part, None if part in _BULK else getattr(self.interaction, part, None))
        return kept

    async def acknowledge(self, thinking: bool = False) -> None:
        """Stop Discord's clock. A command always shows a private placeholder; a tap only if `thinking`."""
        async with self._one_answer:
            if not self.interaction.response.is_done():
                self._thinking = thinking or self.interaction.message is None
                with suppress(discord.NotFound):
                    await self.interaction.response.defer(ephemeral=self._thinking, thinking=self._thinking)

    async def finish(self) -> None:
        """Leave nothing hanging."""
        await self.acknowledge()
        if self._thinking:
            await self.tell(Text.same("✅"))
        # The two point at each other, which would keep the tap and its message until a full garbage collection.
        self.interaction.response._parent = None  # type: ignore[assignment]

    async def tell(self, text: Text, voice: ChatVoice | None = None) -> None:
        await self.privately(Page.of((voice or self.voice).say(text), accent=None))

    async def privately(self, page: Page) -> bool:
        """Send a message for this person alone. Returns whether it is the interaction's own, and so can be edited."""
        view, files = await built(page)
        async with self._one_answer:
            if not self.interaction.response.is_done():
                await self.interaction.response.send_message(view=view, files=files, ephemeral=True)
                return True
            if self._thinking:
                self._thinking = False
                await self.interaction.edit_original_response(view=view, attachments=files)
                return True
        # A follow-up may not carry files together with these components, but an edit of it may.
        bare, _ = await built(page.without_files() if files else page)
        sent = await self.interaction.followup.send(view=bare, ephemeral=True, wait=True)
        if files:
            await sent.edit(view=view, attachments=files)
        return False

    async def publicly(self, page: Page) -> int | None:
        """Answer a command in the channel and return the message's id, or None if it is too late for that."""
        view, files = await built(page)
        async with self._one_answer:
            if self.interaction.response.is_done():
                return None
            return (await self.interaction.response.send_message(view=view, files=files)).message_id

    async def update(self, page: Page) -> None:
        """Replace the message that was tapped."""
        view, files = await built(page)
        async with self._one_answer:
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(view=view, attachments=files)
            else:
                await self.interaction.response.edit_message(view=view, attachments=files)

    async def show(self, page: Page) -> bool:
        """Replace the private message that was tapped, or else send a new one. Returns whether it can be edited."""
        if not self.in_private:
            return await self.privately(page)
        await self.update(page)
        return True

    async def open_form(self, modal: discord.ui.Modal) -> bool:
        """A form can only be the first answer."""
        async with self._one_answer:
            if self.interaction.response.is_done():
                return False
            await self.interaction.response.send_modal(modal)
            return True
