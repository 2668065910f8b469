"""What holds for every request that carries a page: a time limit, and text in place of a refused picture."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeAlias, TypeVar

import discord
from cachetools import TTLCache

from bot.chat.delivery.errors import INVALID_FORM_BODY, UPLOAD_REFUSED
from bot.chat.delivery.messages import MessageBuilder
from bot.chat.pages.page import Page

T = TypeVar("T")
Request: TypeAlias = Callable[[discord.ui.LayoutView, list[discord.File]], Awaitable[T]]

NO_MENTIONS = discord.AllowedMentions.none()
"""Given with every edit, since without it Discord lets any mention in the new text count."""
NO_PICTURES_SECONDS = 3600
"""How long a channel gets text after a refused upload. Many refusals get the bot's address banned."""
_LATE_ARRIVAL = 6
"""A request that was given up may still land. It is taken as lost for good after this many time limits."""


class Requests:
    def __init__(self, messages: MessageBuilder, seconds: float, text_fallback: bool = True) -> None:
        self._messages, self._seconds, self._text_fallback = messages, seconds, text_fallback
        self._without_pictures: TTLCache[int, None] = TTLCache(10_000, NO_PICTURES_SECONDS)
        self.late_arrival_seconds = _LATE_ARRIVAL * seconds

    def time_limit(self) -> asyncio.Timeout:
        """discord.py has none of its own, and waits out a rate limit however long it is."""
        return asyncio.timeout(self._seconds)

    async def send(self, page: Page, channel_id: int, request: Request[T], background: bool = False) -> T:
        """`background` is for a message that nobody has tapped for, whose picture can wait for others."""
        if channel_id in self._without_pictures:
            page = page.with_pictures_as_text()
        try:
            return await self._attempt(page, request, background)
        except discord.HTTPException as error:
            if error.code in UPLOAD_REFUSED and page.has_files and self._text_fallback:
                self._without_pictures[channel_id] = None
                page = page.after_refused_upload()
            elif error.code == INVALID_FORM_BODY and ".emoji" in error.text:
                # The host has deleted one of the bot's emojis. None is used until their list has been read again.
                self._messages.stop_using_emojis()
            else:
                raise
        return await self._attempt(page, request, background)

    async def _attempt(self, page: Page, request: Request[T], background: bool) -> T:
        view, files = await self._messages.build(page, background)
        async with self.time_limit():
            return await request(view, files)
