"""Posting, editing and deleting messages other than as the answer to an interaction."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import cast

import discord
from discord import File
from discord.ui import LayoutView

from bot.chat.delivery.errors import NETWORK_TROUBLE, UNKNOWN_PERSON
from bot.chat.delivery.messages import clipped
from bot.chat.delivery.pacing import RequestBudget
from bot.chat.delivery.requests import NO_MENTIONS, Requests
from bot.chat.pages.page import Page

TOKEN_SECONDS = 14 * 60
"""Discord's tokens last 15 minutes. The last minute is left for clocks that differ, and for slow requests."""


def new_nonce() -> str:
    return secrets.token_hex(12)


@dataclass(frozen=True, slots=True)
class EditToken:
    """The means to edit a message through the interaction that last touched it, outside the global rate limit.

    Thousands are kept at once, so it holds the interaction's webhook and not the interaction with its whole message.
    """

    webhook: discord.Webhook
    channel_id: int
    message_id: int
    issued_at: float

    def is_valid(self, now: float) -> bool:
        return now - self.issued_at < TOKEN_SECONDS

    async def edit(self, view: LayoutView, files: list[File]) -> None:
        await self.webhook.edit_message(self.message_id, view=view, attachments=files, allowed_mentions=NO_MENTIONS)


class Sender:
    """Counts each request that Discord's global rate limit counts."""

    def __init__(self, client: discord.Client, requests: Requests, budget: RequestBudget) -> None:
        self._client, self._requests, self._budget = client, requests, budget
        self.late_arrival_seconds = requests.late_arrival_seconds

    async def post(self, channel_id: int, page: Page, nonce: str | None = None) -> int:
        """Post silently, since a page's push notification would be blank. Returns the message's id.

        For a few minutes, Discord answers a second post with the same `nonce` with the message that the first made.
        """

        async def request(view: LayoutView, files: list[File]) -> int:
            send = self._channel(channel_id).send
            return (await send(view=view, files=files, nonce=once, allowed_mentions=NO_MENTIONS, silent=True)).id

        once = nonce or new_nonce()
        self._budget.spend()
        return await self._requests.send(page, channel_id, request)

    async def notify(
        self,
        channel_id: int,
        text: str,
        mentions: Collection[int] = (),
        role: int | None = None,
        nonce: str | None = None,
    ) -> int:
        """Post plain text, which is what a lock screen can show. Only `mentions` and `role` are notified."""
        roles = [discord.Object(role)] if role else False
        allowed = discord.AllowedMentions(everyone=False, roles=roles, users=[*map(discord.Object, mentions)])
        self._budget.spend()
        async with self._requests.time_limit():
            send, silent = self._channel(channel_id).send, not (mentions or role)
            once = nonce or new_nonce()
            return (await send(clipped(text, 2000), allowed_mentions=allowed, silent=silent, nonce=once)).id

    async def edit(self, channel_id: int, message_id: int, page: Page, background: bool = False) -> None:
        async def request(view: LayoutView, files: list[File]) -> None:
            message = self._channel(channel_id).get_partial_message(message_id)
            await message.edit(view=view, attachments=files, allowed_mentions=NO_MENTIONS)

        self._budget.spend()
        await self._requests.send(page, channel_id, request, background)

    async def edit_with_token(self, token: EditToken, page: Page, background: bool = False) -> None:
        await self._requests.send(page, token.channel_id, token.edit, background)

    async def follow_up(self, token: EditToken, page: Page) -> EditToken:
        """Post for everyone through an answered interaction. Discord takes no files here, so an edit must add them."""

        async def request(view: LayoutView, files: list[File]) -> int:
            return (await token.webhook.send(view=view, wait=True, silent=True, allowed_mentions=NO_MENTIONS)).id

        return replace(token, message_id=await self._requests.send(page.without_files(), token.channel_id, request))

    async def delete(self, channel_id: int, message_id: int) -> None:
        self._budget.spend()
        async with self._requests.time_limit():
            await self._channel(channel_id).get_partial_message(message_id).delete()

    async def delete_with_token(self, token: EditToken) -> None:
        async with self._requests.time_limit():
            await token.webhook.delete_message(token.message_id)

    async def fetch(self, channel_id: int, message_id: int) -> discord.Message:
        self._budget.spend()
        async with self._requests.time_limit():
            return await self._channel(channel_id).fetch_message(message_id)

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        """True only if Discord says that the person is not on the server."""
        if (guild := self._client.get_guild(guild_id)) is None:
            return False
        self._budget.spend()
        try:
            async with self._requests.time_limit():
                await guild.fetch_member(user_id)
        except discord.HTTPException as error:
            return error.code in UNKNOWN_PERSON
        except NETWORK_TROUBLE:
            pass
        return False

    async def member(self, guild_id: int, user_id: int) -> discord.Member | None:
        """None if the person is not on the server."""
        if (guild := self._client.get_guild(guild_id)) is None:
            return None
        self._budget.spend()
        try:
            async with self._requests.time_limit():
                return await guild.fetch_member(user_id)
        except discord.NotFound:
            return None

    def has_role(self, guild_id: int, role_id: int) -> bool:
        guild = self._client.get_guild(guild_id)
        return guild is not None and guild.get_role(role_id) is not None

    async def open_dm(self, user_id: int) -> int:
        """Returns the channel's id."""
        self._budget.spend()
        async with self._requests.time_limit():
            return (await self._client.create_dm(discord.Object(user_id))).id

    async def open_thread(self, parent_id: int, name: str) -> int:
        """It is archived after a quiet week, the longest allowed: taps do not keep it open, and then edits fail."""
        self._budget.spend()
        async with self._requests.time_limit():
            found = self._client.get_channel(parent_id) or await self._client.fetch_channel(parent_id)
            parent, public = cast("discord.TextChannel", found), discord.ChannelType.public_thread
            return (await parent.create_thread(name=clipped(name, 100), type=public, auto_archive_duration=10080)).id

    def _channel(self, channel_id: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel_id)
