"""Keeping the application's emojis on Discord up to date, and learning their ids."""

import asyncio
import logging
import re

import aiohttp
import discord

from bot.chat.delivery.emojis import Emojis
from bot.chat.http_errors import describe
from bot.render.emoji_set import NAMES, VERSION
from bot.tasks import Tasks
from bot.workers.process import Worker

log = logging.getLogger(__name__)

READ_SECONDS = 60.0
"""How often the list is read: another process may be uploading, and the host can delete an emoji in the portal."""
RETRY_SECONDS = 15 * 60.0
"""The wait after a failed upload. Many refusals get the bot's address banned."""
PAUSE_SECONDS = 0.05
"""Between requests, so that most of Discord's global limit is left for play."""
REQUEST_SECONDS = 120.0
"""Long, since discord.py waits out a rate limit within the request."""
DRAW_SECONDS = 30.0
_OURS = re.compile(r"(\w+)_sw(\d+)")


class CannotDraw(Exception):
    pass


class EmojiSync:
    """Only the process that `uploads` changes anything. Discord's list is the only record of what is done."""

    def __init__(self, client: discord.Client, emojis: Emojis, tasks: Tasks, uploads: bool) -> None:
        self._client, self._emojis, self._tasks, self._uploads = client, emojis, tasks, uploads
        self._upload_at, self._has_warned = 0.0, False

    def start(self, delay: float = 0.0) -> None:
        self._tasks.later(self, delay, self._sync_and_repeat)

    async def _sync_and_repeat(self) -> None:
        try:
            await self._sync()
        except (discord.HTTPException, aiohttp.ClientError, OSError, CannotDraw) as error:
            if not self._has_warned:
                why = describe(error) if isinstance(error, discord.HTTPException) else type(error).__name__
                log.warning("The bot's emojis could not be synced (%s). Play goes on, and it will try again.", why)
            self._has_warned = True
        self.start(READ_SECONDS)

    async def _sync(self) -> None:
        async with asyncio.timeout(REQUEST_SECONDS):
            listed = await self._client.fetch_application_emojis()
        ours = [(found[1], int(found[2]), emoji) for emoji in listed if (found := _OURS.fullmatch(emoji.name))]
        current = {name: str(emoji) for name, version, emoji in ours if version == VERSION}
        self._emojis.use(current)

        loop = asyncio.get_running_loop()
        if not self._uploads or loop.time() < self._upload_at:
            return
        self._upload_at = loop.time() + RETRY_SECONDS
        if missing := [name for name in NAMES if name not in current]:
            self._emojis.use(current | await self._upload(missing))
            log.info("Uploaded %d emojis", len(missing))
        for name, version, emoji in ours:
            if name in NAMES and version < VERSION:
                await asyncio.sleep(PAUSE_SECONDS)
                async with asyncio.timeout(REQUEST_SECONDS):
                    await emoji.delete()
        self._upload_at = 0.0

    async def _upload(self, names: list[str]) -> dict[str, str]:
        uploaded, worker = {}, Worker("bot.workers.emoji_worker")
        try:
            for name in names:
                if not (image := await worker.ask(name.encode(), DRAW_SECONDS)):
                    raise CannotDraw
                await asyncio.sleep(PAUSE_SECONDS)
                async with asyncio.timeout(REQUEST_SECONDS):
                    emoji = await self._client.create_application_emoji(name=f"{name}_sw{VERSION}", image=image)
                uploaded[name] = str(emoji)
        finally:
            await worker.stop()
        return uploaded
