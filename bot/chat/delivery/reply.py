"""Answering one interaction: exactly once, and within Discord's three seconds."""

import asyncio
from contextlib import suppress
from typing import Any

import discord

from bot.chat.delivery.messages import MessageBuilder
from bot.chat.delivery.sender import EditToken
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.page import Page
from bot.chat.permissions import may_attach
from bot.clock import Clock
from bot.tables.model import Person
from bot.tables.rules.moves import Tap
from games.engine import Language, Text


def app_language(interaction: discord.Interaction) -> Language:
    """The language of the person's Discord app."""
    return "pl" if interaction.locale is discord.Locale.polish else "en"


class Reply:
    def __init__(self, interaction: discord.Interaction, messages: MessageBuilder, clock: Clock) -> None:
        self.interaction, self._messages, self._clock = interaction, messages, clock
        self.language = app_language(interaction)
        self.table_id: int | None = None
        """The table that this is about, once that is known."""
        self._one_answer = asyncio.Lock()
        self._sent_id: int | None = None
        self._thinking = False
        """A command was deferred, so its private placeholder is waiting to be filled."""

    @property
    def person(self) -> Person:
        return Person(self.interaction.user.id, self.interaction.user.display_name, self.language)

    @property
    def fmt(self) -> MarkdownFormatter:
        return MarkdownFormatter(self.language)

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

    def edit_token(self) -> EditToken | None:
        """For editing the message later: the one that was sent as the answer, or else the one that was tapped."""
        interaction, message_id = self.interaction, self._sent_id or self.message_id
        if message_id is None:
            return None
        issued_at, in_dm = self._clock.from_discord(interaction.created_at.timestamp()), interaction.guild_id is None
        return EditToken(interaction.followup, message_id, issued_at, self.may_attach, in_dm)

    async def acknowledge(self, thinking: bool = False) -> None:
        """Defer the answer, if none has been given. A command then shows a private placeholder; a tap if `thinking`."""
        async with self._one_answer:
            if not self.interaction.response.is_done():
                self._thinking = thinking or self.interaction.message is None
                with suppress(discord.NotFound):
                    await self.interaction.response.defer(ephemeral=self._thinking, thinking=self._thinking)

    async def finish(self) -> None:
        """Answer the interaction if nothing has, and fill in a placeholder that is still showing."""
        await self.acknowledge()
        if self._thinking:
            await self.tell(Text.same("✅"))

    async def tell(self, text: Text, fmt: MarkdownFormatter | None = None) -> None:
        await self.privately(Page.of((fmt or self.fmt).format(text), accent=None))

    async def privately(self, page: Page) -> bool:
        """Send a message for this person alone. Returns whether it was the first answer, which `edit_token` edits."""
        view, files = await self._messages.build(page)
        async with self._one_answer:
            if not self.interaction.response.is_done():
                answer = await self.interaction.response.send_message(view=view, files=files, ephemeral=True)
                self._sent_id = answer.message_id
                return True
            if self._thinking:
                self._thinking = False
                self._sent_id = (await self.interaction.edit_original_response(view=view, attachments=files)).id
                return True
        # Discord refuses a follow-up that has both files and Components V2, but allows an edit that adds the files.
        bare, _ = await self._messages.build(page.without_files() if files else page)
        sent = await self.interaction.followup.send(view=bare, ephemeral=True, wait=True)
        if files:
            await sent.edit(view=view, attachments=files)
        return False

    async def publicly(self, page: Page) -> int | None:
        """Answer a command in the channel and return the message's id, or None if it is too late for that."""
        view, files = await self._messages.build(page)
        async with self._one_answer:
            if self.interaction.response.is_done():
                return None
            self._sent_id = (await self.interaction.response.send_message(view=view, files=files)).message_id
            return self._sent_id

    async def update(self, page: Page) -> None:
        """Replace the message that was tapped."""
        view, files = await self._messages.build(page)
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
        """Returns False if it is too late: Discord takes a form only as an interaction's first answer."""
        async with self._one_answer:
            if self.interaction.response.is_done():
                return False
            await self.interaction.response.send_modal(modal)
            return True
