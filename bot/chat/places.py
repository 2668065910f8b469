"""Where an interaction comes from, and so what the bot can do there."""

import discord

from bot.tables.model import NO_SERVER, Place
from bot.tables.rules import user_install
from games import GameInfo


def place_of(interaction: discord.Interaction) -> Place:
    if interaction.guild_id is None:
        return "user_install" if interaction.context.private_channel else "bot_dm"
    is_member = interaction.is_guild_integration() or interaction.client.get_guild(interaction.guild_id) is not None
    return "server" if is_member else "user_install"


def server_of(interaction: discord.Interaction) -> int:
    """The server whose settings and results apply. One that has not invited the bot has none."""
    return (interaction.guild_id or NO_SERVER) if place_of(interaction) == "server" else NO_SERVER


def works_here(interaction: discord.Interaction, info: GameInfo) -> bool:
    return place_of(interaction) != "user_install" or user_install.can_play(info)
