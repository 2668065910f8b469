"""A table's notices, such as the reminder that a turn is running out."""

from collections.abc import Iterable
from contextlib import suppress

import discord

from bot.chat.delivery.errors import NETWORK_TROUBLE
from bot.chat.delivery.sender import Sender
from bot.chat.markdown import MarkdownFormatter
from bot.tables.preferences import Preferences, UserPreferences
from bot.tables.snapshot import Notice, Snapshot


class Pings:
    def __init__(self, sender: Sender, preferences: Preferences) -> None:
        self._sender, self._preferences = sender, preferences

    async def call(self, channel_id: int, text: str, user_ids: Iterable[int]) -> None:
        """A message that belongs to no table, followed by a mention of each of these people who takes pings."""
        pinged = [user_id for user_id in user_ids if (await self._preferences.get(UserPreferences, user_id)).pings]
        await self._sender.notify(channel_id, " ".join((text, *(f"<@{user_id}>" for user_id in pinged))), pinged)

    async def send(self, snapshot: Snapshot, notice: Notice) -> None:
        """Those who have turned pings off are named, but not mentioned."""
        table = snapshot.table
        pinged = {
            seat: user_id
            for seat in notice.pings
            if (user_id := table.players[seat].user_id)
            and (await self._preferences.get(UserPreferences, user_id)).pings
        }
        fmt = MarkdownFormatter(table.language, snapshot, tuple(pinged))
        # A lock screen shows no board, so the text itself must say which game is meant.
        text = f"{fmt.label(snapshot.info.name)}: {fmt.format(notice.text)}"
        # A lost notice is not retried: the board shows the same, and it handles a channel that refuses messages.
        with suppress(discord.HTTPException, *NETWORK_TROUBLE):
            await self._sender.notify(table.channel_id, text, pinged.values())
