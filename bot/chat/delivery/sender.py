"""Posting, editing and deleting messages other than as the answer to an interaction."""

from collections.abc import Iterable
from dataclasses import dataclass

import discord

from bot.chat.delivery.messages import MessageBuilder
from bot.chat.delivery.pacing import RequestBudget
from bot.chat.pages.page import Page

TOKEN_SECONDS = 14 * 60
"""Discord's tokens last 15 minutes. The last minute is left for clocks that differ, and for slow requests."""


@dataclass(frozen=True, slots=True)
class EditToken:
    """The means to edit a message through the interaction that last touched it, outside the global rate limit.

    Thousands are kept at once, so it holds the interaction's webhook and not the interaction with its whole message.
    """

    webhook: discord.Webhook
    message_id: int
    issued_at: float
    may_attach: bool
    in_dm: bool

    def is_valid(self, now: float) -> bool:
        return now - self.issued_at < TOKEN_SECONDS


class Sender:
    """Counts each request that Discord's global rate limit counts."""

    def __init__(self, client: discord.Client, messages: MessageBuilder, budget: RequestBudget) -> None:
        self._client, self._messages, self._budget = client, messages, budget

    async def post(self, channel_id: int, page: Page, mentions: Iterable[int] = ()) -> int:
        """Returns the new message's id. Only the users in `mentions` can be pinged by it."""
        self._budget.spend()
        view, files = await self._messages.build(page)
        allowed = discord.AllowedMentions(everyone=False, roles=False, users=[*map(discord.Object, mentions)])
        return (await self._channel(channel_id).send(view=view, files=files, allowed_mentions=allowed)).id

    async def edit(self, channel_id: int, message_id: int, page: Page, background: bool = False) -> None:
        self._budget.spend()
        view, files = await self._messages.build(page, background)
        await self._channel(channel_id).get_partial_message(message_id).edit(view=view, attachments=files)

    async def edit_with_token(self, token: EditToken, page: Page, background: bool = False) -> None:
        view, files = await self._messages.build(page, background)
        await token.webhook.edit_message(token.message_id, view=view, attachments=files)

    async def delete(self, channel_id: int, message_id: int) -> None:
        self._budget.spend()
        await self._channel(channel_id).get_partial_message(message_id).delete()

    async def open_dm(self, user_id: int) -> int:
        """Returns the channel's id."""
        self._budget.spend()
        return (await self._client.create_dm(discord.Object(user_id))).id

    def _channel(self, channel_id: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel_id)
