"""Telling someone why their taps did not count, in one private message however often they tap."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.chat.delivery import errors
from bot.chat.delivery.reply import Reply
from bot.chat.delivery.sender import EditToken, Sender
from bot.chat.pages.page import Page
from bot.tasks import Tasks

NOTE_SECONDS = 15.0
"""How long a note stays after the last tap that it explains."""


@dataclass(slots=True)
class _Note:
    text: str = ""
    token: EditToken | None = None
    sending: asyncio.Lock = field(default_factory=asyncio.Lock)


class RefusalNotes:
    """A message for each refused tap would push the board off a phone's screen, in the middle of a race."""

    def __init__(self, tasks: Tasks, clock: Callable[[], float], sender: Sender) -> None:
        self._tasks, self._clock, self._sender = tasks, clock, sender
        self._notes: dict[tuple[int | None, int], _Note] = {}

    async def tell(self, reply: Reply, text: str) -> None:
        """Answer with a new note, or else put the reason on the one that this person has in this channel."""
        key = reply.interaction.channel_id, reply.person.id
        note, page = self._notes.setdefault(key, _Note()), Page.of(text, accent=None)
        self._tasks.later(("note", key), NOTE_SECONDS, partial(self._remove, key))
        if note.token or note.sending.locked():
            await reply.acknowledge()
        async with note.sending:
            if not await self._reuse(note, text, page):
                note.token = reply.edit_token(await reply.privately(page))
            note.text = text

    async def _reuse(self, note: _Note, text: str, page: Page) -> bool:
        if not (note.token and note.token.is_valid(self._clock())):
            return False
        if text != note.text:
            try:
                await self._sender.edit_with_token(note.token, page)
            except discord.NotFound:
                return False
        return True

    async def _remove(self, key: tuple[int | None, int]) -> None:
        if (note := self._notes.pop(key, None)) is None:
            return
        async with note.sending:
            with suppress(discord.HTTPException, *errors.NETWORK_TROUBLE):
                if note.token:
                    await self._sender.delete_with_token(note.token)
