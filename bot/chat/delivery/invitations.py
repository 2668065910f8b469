"""Telling people of a new lobby: those whose seats it keeps, or the role that the server has named."""

from collections.abc import Callable
from contextlib import suppress

import discord

from bot.chat.delivery.errors import NETWORK_TROUBLE
from bot.chat.delivery.pings import Pings
from bot.chat.delivery.sender import Sender
from bot.chat.markdown import MarkdownFormatter
from bot.tables.preferences import Preferences, ServerPreferences
from bot.tables.rules import seats
from bot.tables.snapshot import Snapshot
from games.engine import Seat, Text
from storage import StorageError

CHALLENGES = Text("{game}: {who} challenges you.", "{game}: {who} rzuca ci wyzwanie.")
ASKS_FOR_REMATCH = Text("{game}: {who} asks for a rematch.", "{game}: {who} proponuje rewanż.")
LOOKS_FOR_PLAYERS = Text("{game}: {who} has opened a table.", "{game}: {who} zaprasza do stołu.")
ROLE_PING_SECONDS = 30 * 60
"""The least time between two pings of a server's role."""
_FAILURES = (discord.HTTPException, StorageError, *NETWORK_TROUBLE)
"""The lobby shows the same, so a lost message is not sent again."""


class Invitations:
    def __init__(self, sender: Sender, pings: Pings, preferences: Preferences, clock: Callable[[], float]) -> None:
        self._sender, self._pings, self._preferences, self._clock = sender, pings, preferences, clock
        self._pinging: set[int] = set()

    async def send(self, snapshot: Snapshot, opened_from: int) -> None:
        """A role is pinged in `opened_from`, since a ping in a new thread would add all its members to the thread."""
        table = snapshot.table
        fmt = MarkdownFormatter(table.language, snapshot)
        text = fmt.format((CHALLENGES if table.challenged else LOOKS_FOR_PLAYERS)(game=snapshot.info.name, who=Seat(0)))
        with suppress(*_FAILURES):
            if table.challenged:
                await self._pings.call(table.channel_id, text, [table.challenged])
            elif len(table.players) == 1 and seats.free(snapshot) and (role := await self._role_due(table.guild_id)):
                where = "" if table.channel_id == opened_from else f" <#{table.channel_id}>"
                await self._sender.notify(opened_from, f"{text}{where} <@&{role}>", role=role)

    async def call_to_rematch(self, snapshot: Snapshot) -> None:
        """Only after a slow game, since the players of a live one are still watching."""
        table = snapshot.table
        if table.is_slow and (awaited := seats.awaited(table)):
            text = ASKS_FOR_REMATCH(game=snapshot.info.name, who=Seat(snapshot.seat(table.host)))
            with suppress(*_FAILURES):
                await self._pings.call(
                    table.channel_id, MarkdownFormatter(table.language, snapshot).format(text), awaited
                )

    async def _role_due(self, guild_id: int) -> int | None:
        """The server's role, if it may be pinged now. The time is saved, so that a restart allows no extra ping."""
        if guild_id in self._pinging:
            return None
        self._pinging.add(guild_id)
        try:
            server, now = await self._preferences.get(ServerPreferences, guild_id), self._clock()
            if server.lobby_role is None or 0 <= now - server.role_pinged_at < ROLE_PING_SECONDS:
                return None
            if not self._sender.has_role(guild_id, server.lobby_role):
                return None
            await self._preferences.change(ServerPreferences, guild_id, role_pinged_at=now)
            return server.lobby_role
        finally:
            self._pinging.discard(guild_id)
