"""The real bot in a simulated Discord, served to a browser on loopback."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from bot.app import App
from bot.chat.client import discord_time
from bot.chat.preview import LivePreview
from bot.chat.simulator import simulated_server
from bot.clock import Clock
from bot.settings import Settings
from bot.tables.preferences import UserPreferences


@asynccontextmanager
async def demo(settings: Settings, port: int | None = None) -> AsyncIterator[Any]:
    """Yields simcord's preview, whose `url` is the page."""
    # The simulated Discord starts empty, so every start would draw and upload all the emojis again.
    settings = settings.model_copy(update={"emojis": False})
    # The simulator moves discord.py's clock everywhere, but the monotonic one only while it is handling an event.
    app = App(settings, Clock(discord_time, monotonic=discord_time, suspended=lambda: 0.0))
    try:
        async with simulated_server(app.client) as server:
            app.tasks.context = server.background_context
            for player in server.players:
                # Simulated people always have an English app, so the host's language is set as their own choice.
                await app.preferences.change(UserPreferences, player.id, language=settings.language)
            await server.players[0].slash(server.channel, "help")
            async with server.env.preview(server.channel, viewers=server.players, layout="channel", port=port) as page:
                ticking = asyncio.create_task(LivePreview(server.env, page).keep_time())
                try:
                    yield page
                finally:
                    ticking.cancel()
                    await app.stop()
    finally:
        await app.store.close()
