"""Where an interaction comes from, and so what the bot can do there."""

import asyncio

import discord

from bot.tables.model import NO_SERVER, Place
from bot.tables.rules import user_install
from games import catalog


def place_of(interaction: discord.Interaction) -> Place:
    if interaction.guild_id is None:
        return "user_install" if interaction.context.private_channel else "bot_dm"
    is_member = interaction.is_guild_integration() or interaction.client.get_guild(interaction.guild_id) is not None
    return "server" if is_member else "user_install"


def server_of(interaction: discord.Interaction) -> int:
    """The server whose settings and results apply. One that has not invited the bot has none."""
    return (interaction.guild_id or NO_SERVER) if place_of(interaction) == "server" else NO_SERVER


async def games_refused(interaction: discord.Interaction) -> frozenset[str]:
    """The ids of the games that do not work here. Finding them imports every game, so it is done in a thread."""
    if place_of(interaction) != "user_install":
        return frozenset()
    return await asyncio.to_thread(lambda: frozenset(one.id for one in catalog.all() if not user_install.can_play(one)))
