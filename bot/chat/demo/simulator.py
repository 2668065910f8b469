"""The demo's simulated Discord server, which runs in real time: one channel and four players."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any, NamedTuple

import discord
import simcord

from bot.chat.demo.languages import AppLanguages
from games.engine import Language

NAME = "Świetlica"
PLAYERS = ("Lis", "Sowa", "Jeż", "Bóbr")
ANSWER_SECONDS = 3.0
"""How long Discord waits for the answer to an interaction."""


class SimulatedServer(NamedTuple):
    env: simcord.Env
    channel: simcord.ChannelHandle
    players: list[simcord.MemberActor]
    languages: AppLanguages


class WallClock:
    elapsed = 0.0

    def now(self) -> datetime:
        return datetime.now(UTC)


class RealTimeEnv(simcord.Env):
    """Leaves the bot's tasks and timers to asyncio. simcord would hold each tap until they had all come to rest."""

    def __init__(self, client: discord.Client) -> None:
        super().__init__(client)
        self.backend.clock = WallClock()  # type: ignore[assignment]
        self.backend.bot_user.name = NAME

    def _bot_scope(self) -> Any:
        return self.time_context()

    async def _settle_internal(self, *, dispatch: str | None = None, **_: Any) -> None:
        if dispatch == "INTERACTION_CREATE":
            interaction = next(reversed(self.backend.interactions.values()))
            for _attempt in range(int(ANSWER_SECONDS / 0.01)):
                if interaction.responded:
                    return
                await asyncio.sleep(0.01)


@asynccontextmanager
async def simulated_server(client: discord.Client, language: Language) -> AsyncIterator[SimulatedServer]:
    """Each player's app starts in `language`, and the first player has asked for help."""
    env = RealTimeEnv(client)
    await env.start()
    try:
        await client.wait_until_ready()
        guild = env.create_guild(NAME)
        channel = guild.create_text_channel("gry")
        managers = guild.create_role(
            "Gospodarz", permissions=discord.Permissions(manage_guild=True, manage_messages=True)
        )
        players = [
            guild.add_member(env.create_user(name), roles=[managers] if name == PLAYERS[0] else []) for name in PLAYERS
        ]
        languages = AppLanguages(env, language)
        await players[0].slash(channel, "pomoc" if language == "pl" else "help")
        yield SimulatedServer(env, channel, players, languages)
    finally:
        await env.shutdown()
