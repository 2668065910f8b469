"""Getting a hand or a notice into someone's DMs by the bot's own token: opening the channel, posting, editing."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

import discord
from cachetools import TTLCache

from bot.chat.delivery import errors
from bot.chat.delivery.sender import Sender
from bot.chat.pages.page import Page
from storage import Store
from storage.retention import DM

CLOSED_DM_SECONDS = 3600
"""Someone who refused a DM is not tried again for this long, since many refusals get the bot's address banned."""


class DmsClosed(Exception):
    """The person takes no DMs from the bot."""


class DmSender:
    def __init__(self, sender: Sender, store: Store) -> None:
        self._sender, self._store = sender, store
        self._closed: TTLCache[int, None] = TTLCache(8000, CLOSED_DM_SECONDS)

    async def deliver(self, user_id: int, old: tuple[int, int] | None, page: Page, nonce: str) -> tuple[int, int]:
        """Edit the message `old`, or else post a new one. Returns the channel and message that now show the page."""
        with self._unless_closed(user_id):
            post = partial(self._sender.post, page=page, nonce=nonce)
            return old if old and await self._edit(old, page) else await self._post(user_id, post)

    async def notify(self, user_id: int, text: str, nonce: str) -> tuple[int, int]:
        """Post plain text that notifies. Returns its channel and message."""
        with self._unless_closed(user_id):
            return await self._post(user_id, partial(self._sender.notify, text=text, mentions=[user_id], nonce=nonce))

    def is_closed(self, user_id: int) -> bool:
        return user_id in self._closed

    @contextmanager
    def _unless_closed(self, user_id: int) -> Iterator[None]:
        if self.is_closed(user_id):
            raise DmsClosed
        try:
            yield
        except discord.HTTPException as error:
            if errors.is_temporary(error) or (error.code not in errors.DMS_REFUSED and error.status != 403):
                raise
            self._closed[user_id] = None
            raise DmsClosed from None

    async def _edit(self, message: tuple[int, int], page: Page) -> bool:
        try:
            await self._sender.edit(*message, page, background=True)
        except discord.HTTPException as error:
            if error.code not in errors.DM_LOST:
                raise
            return False
        return True

    async def _post(self, user_id: int, post: Callable[[int], Awaitable[int]]) -> tuple[int, int]:
        # Discord limits how fast DMs may be opened, so each person's channel is opened once and then stored.
        if stored := await self._store.preference(DM, user_id):
            with suppress(discord.NotFound):
                return int(stored), await post(int(stored))
        channel_id = await self._sender.open_dm(user_id)
        await self._store.set_preference(DM, user_id, str(channel_id))
        return channel_id, await post(channel_id)
