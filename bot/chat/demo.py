"""The real bot in a simulated Discord, served to a browser on loopback."""

import asyncio
import contextvars
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import discord
import simcord

from bot.chat.client import Swietlica, build_client
from bot.chat.preview import LivePreview
from bot.settings import Settings
from bot.tables.preferences import PersonalChoices

PLAYERS = ("Lis", "Sowa", "Jeż", "Bóbr")


@asynccontextmanager
async def demo(settings: Settings, port: int | None = None) -> AsyncIterator[Any]:
    """Yields simcord's preview, whose `url` is the page."""
    bot = build_client(settings)
    try:
        async with simcord.run(bot, check_errors=False) as env:
            guild = env.create_guild("Świetlica")
            channel = guild.create_text_channel("gry")
            managers = guild.create_role("Gospodarz", permissions=discord.Permissions(manage_guild=True))
            players = [
                guild.add_member(env.create_user(name), roles=[managers] if name == PLAYERS[0] else [])
                for name in PLAYERS
            ]
            await _prepare(env, bot, players)
            await players[0].slash(channel, "help")
            async with env.preview(channel, viewers=players, layout="channel", port=port) as preview:
                ticking = asyncio.create_task(LivePreview(env, preview).keep_time())
                try:
                    yield preview
                finally:
                    ticking.cancel()
                    await bot.hall.stop()
    finally:
        if hasattr(bot, "hall"):
            await bot.hall.store.close()


async def _prepare(env: Any, bot: Swietlica, players: list[Any]) -> None:
    # The simulator holds a tap until all that it started is done. Clocks and computers must run on without it.
    with env.time_context():
        bot.hall.tasks.context = contextvars.copy_context()
    for player in players:
        # Simulated people always have an English app.
        await bot.hall.preferences.change(PersonalChoices, player.id, language=bot.settings.language)
