"""Answering one interaction: exactly once, and within Discord's three seconds."""

import asyncio
from typing import Any, TypeVar

import discord
from discord import File
from discord.ui import LayoutView

from bot.chat.delivery.errors import ALREADY_ANSWERED, DEAD_INTERACTION
from bot.chat.delivery.requests import NO_MENTIONS, Request, Requests
from bot.chat.delivery.sender import EditToken
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.page import LEAST_CHECKSUM, DraftChecksum, Page
from bot.chat.permissions import may_attach
from bot.chat.places import place_of
from bot.clock import Clock
from bot.tables.model import Person
from bot.tables.rules.moves import Tap
from games.engine import Language, Text

T = TypeVar("T")
DEFER_AFTER_SECONDS = 2.0
"""Discord wants an answer within three seconds, and the last is left for the network."""


def app_language(interaction: discord.Interaction) -> Language:
    """The language of the person's Discord app."""
    return "pl" if interaction.locale is discord.Locale.polish else "en"


class Reply:
    def __init__(self, interaction: discord.Interaction, requests: Requests, clock: Clock) -> None:
        self.interaction, self._requests, self._clock = interaction, requests, clock
        self.language = app_language(interaction)
        self.table_id: int | None = None
        """The table that this is about, once that is known."""
        self.on_hand = False
        """The tapped message is about a table, and is not its board."""
        self.updated = False
        """The message that was tapped has been replaced."""
        self._defer_at = asyncio.get_running_loop().time() + DEFER_AFTER_SECONDS
        self._one_answer = asyncio.Lock()
        self._answered = False
        self._has_placeholder = False
        """The answer was deferred with a private "thinking" message, which is waiting to be filled."""
        self._cut_off_answer_landed = False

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
        """The tap was on a message that only this person sees. A board never counts, even in their DM."""
        message = self.interaction.message
        is_dm_hand = self.on_hand and place_of(self.interaction) == "bot_dm"
        return message is not None and (message.flags.ephemeral or is_dm_hand)

    @property
    def draft_shown(self) -> DraftChecksum | None:
        """Of the draft that the tapped message showed, if it showed one."""
        message = self.interaction.message
        first = message.components[0] if message and message.components else None
        number = first.id if isinstance(first, discord.TextDisplay) else None
        return DraftChecksum(number) if number and number >= LEAST_CHECKSUM else None

    @property
    def is_answered(self) -> bool:
        return self._answered

    @property
    def is_form(self) -> bool:
        return self.interaction.type is discord.InteractionType.modal_submit

    @property
    def is_select(self) -> bool:
        return "values" in (self.interaction.data or ())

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

    def edit_token(self, message_id: int) -> EditToken:
        """For a message that this reply has sent or updated, or was acknowledged on."""
        interaction = self.interaction
        issued_at = self._clock.from_discord(interaction.created_at.timestamp())
        return EditToken(interaction.followup, interaction.channel_id or 0, message_id, issued_at)

    async def acknowledge(self, thinking: bool = False) -> None:
        """Defer the answer, if none has been given. A command then shows a private placeholder; a tap if `thinking`."""
        async with self._one_answer:
            if not self._answered:
                await self._defer(thinking or self.interaction.message is None)

    async def finish(self) -> None:
        """Answer the interaction if nothing has, and fill in a placeholder that is still showing."""
        await self.acknowledge()
        if self._has_placeholder:
            await self.tell(Text.same("✅"))

    async def tell(self, text: Text, fmt: MarkdownFormatter | None = None) -> None:
        await self.privately(Page.of((fmt or self.fmt).format(text), accent=None))

    async def privately(self, page: Page) -> int:
        """Send a message for this person alone, and return its id."""

        async def answer(view: LayoutView, files: list[File]) -> int | None:
            response = self.interaction.response
            sent = await response.send_message(view=view, files=files, ephemeral=True, allowed_mentions=NO_MENTIONS)
            return sent.message_id

        async def follow_up(view: LayoutView, files: list[File]) -> int:
            webhook = self.interaction.followup
            return (await webhook.send(view=view, ephemeral=True, wait=True, allowed_mentions=NO_MENTIONS)).id

        if message_id := await self._answer_first(page, answer, thinking=True):
            return message_id
        if self._has_placeholder or self._cut_off_answer_landed:
            self._has_placeholder = self._cut_off_answer_landed = False
            return await self._send(page, self._edit_original)
        # Discord refuses a follow-up that has both files and Components V2, but allows an edit that adds the files.
        message_id = await self._send(page.without_files(), follow_up)
        if page.has_files:
            await self._send(page, self.edit_token(message_id).edit)
        return message_id

    async def publicly(self, page: Page) -> int | None:
        """Answer a command in the channel and return the message's id, or None if it is too late for that."""

        async def answer(view: LayoutView, files: list[File]) -> int | None:
            response = self.interaction.response
            sent = await response.send_message(view=view, files=files, silent=True, allowed_mentions=NO_MENTIONS)
            return sent.message_id

        message_id = await self._answer_first(page, answer, thinking=True)
        if self._cut_off_answer_landed:
            self._cut_off_answer_landed = False
            return await self._send(page, self._edit_original)
        return message_id

    async def update(self, page: Page) -> None:
        """Replace the message that was tapped."""

        async def answer(view: LayoutView, files: list[File]) -> int | None:
            await self.interaction.response.edit_message(view=view, attachments=files, allowed_mentions=NO_MENTIONS)
            return self.message_id

        if not await self._answer_first(page, answer, thinking=False):
            self._cut_off_answer_landed = False
            await self._send(page, self._edit_original)
        self.updated = True

    async def show(self, page: Page) -> int:
        """Replace the private message that was tapped, or else send a new one. Returns the message's id."""
        if self.message_id is None or not self.in_private:
            return await self.privately(page)
        await self.update(page)
        return self.message_id

    async def open_form(self, modal: discord.ui.Modal) -> bool:
        """Returns False if it is too late: Discord takes a form only as an interaction's first answer."""
        async with self._one_answer, self._requests.time_limit():
            if self._answered:
                return False
            await self.interaction.response.send_modal(modal)
            self._answered = True
            return True

    async def reset_private_menu(self) -> None:
        """Send a private message again as it is, since a menu shows a refused choice until its message is edited."""
        message = self.interaction.message
        async with self._one_answer, self._requests.time_limit():
            if message and self.is_select and self.in_private and not (self._answered or message.attachments):
                view = LayoutView.from_message(message, timeout=None)
                view.stop()
                await self.interaction.response.edit_message(view=view, allowed_mentions=NO_MENTIONS)
                self._answered = True

    async def _answer_first(self, page: Page, answer: Request[int | None], thinking: bool) -> int | None:
        """Try to give the page as the interaction's first answer. Returns None if that has been given, or deferred.

        An upload that is still under way at the deadline is cut off, since nothing else can be sent meanwhile.
        """

        async def request(view: LayoutView, files: list[File]) -> int | None:
            async with self._one_answer:
                if self._answered:
                    return None
                try:
                    async with asyncio.timeout_at(self._defer_at if files else None):
                        message_id = await answer(view, files)
                except TimeoutError:
                    self._cut_off_answer_landed = not await self._defer(thinking) and self._answered
                    return None
                self._answered = True
                return message_id

        return None if self._answered else await self._send(page, request)

    async def _defer(self, thinking: bool) -> bool:
        """Returns False if Discord has already had an answer, or has given up waiting for one."""
        try:
            async with self._requests.time_limit():
                await self.interaction.response.defer(ephemeral=thinking, thinking=thinking)
        except discord.HTTPException as error:
            if error.code not in DEAD_INTERACTION:
                raise
            self._answered = error.code == ALREADY_ANSWERED
            return False
        self._answered, self._has_placeholder = True, thinking
        return True

    async def _edit_original(self, view: LayoutView, files: list[File]) -> int:
        edit = self.interaction.edit_original_response
        return (await edit(view=view, attachments=files, allowed_mentions=NO_MENTIONS)).id

    async def _send(self, page: Page, request: Request[T]) -> T:
        return await self._requests.send(page, self.interaction.channel_id or 0, request)
