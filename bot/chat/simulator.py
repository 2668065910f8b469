"""The demo's simulated Discord server: one channel and four players."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import Context, copy_context
from typing import Any, NamedTuple

import discord
import simcord

PLAYERS = ("Lis", "Sowa", "Jeż", "Bóbr")


class SimulatedServer(NamedTuple):
    env: Any
    channel: Any
    players: list[Any]
    background_context: Context
    """The simulator holds a tap until every task that it started is done. Tasks run in this context are exempt."""


@asynccontextmanager
async def simulated_server(client: discord.Client) -> AsyncIterator[SimulatedServer]:
    async with simcord.run(client, check_errors=False) as env:
        guild = env.create_guild("Świetlica")
        channel = guild.create_text_channel("gry")
        managers = guild.create_role("Gospodarz", permissions=discord.Permissions(manage_guild=True))
        players = [
            guild.add_member(env.create_user(name), roles=[managers] if name == PLAYERS[0] else []) for name in PLAYERS
        ]
        with env.time_context():
            context = copy_context()
        yield SimulatedServer(env, channel, players, context)
