"""The real bot in a simulated Discord, served to a browser on loopback."""

import asyncio
import contextvars
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord
import simcord

from bot.chat.client import Swietlica, build_client
from bot.settings import Settings
from bot.tables.preferences import PersonalChoices

PLAYERS = ("Lis", "Sowa", "Jeż", "Bóbr")
TICK_SECONDS = 0.2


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
                ticking = asyncio.create_task(_keep_time(env, preview))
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


async def _keep_time(env: Any, preview: Any) -> None:
    """The simulator's clock and page stand still unless they are pushed.

    Its public calls for that turn away a tap that comes at the same moment, so this reaches into the pinned version.
    """
    offset, requests_shown, publish = env._virtual_time - time.perf_counter(), 0, preview._publish

    def publish_and_count(*page: Any, **why: Any) -> None:
        nonlocal requests_shown
        requests_shown = len(env.http_requests)
        publish(*page, **why)

    preview._publish = publish_and_count
    while True:
        await asyncio.sleep(TICK_SECONDS)
        env._move_clock(time.perf_counter() + offset)
        if len(env.http_requests) != requests_shown:
            with suppress(simcord.SetupError, TimeoutError):
                await preview.refresh()
