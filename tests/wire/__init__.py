"""A small Discord on loopback, which the real bot process talks to through unmodified discord.py.

async with Discord() as discord, BotProcess(discord, folder) as bot:
    channel, host = discord.channel(discord.guild()), discord.person("Lis")
    await bot.start()
    board = await start_game(discord, channel, "warcaby", [host, discord.person("Sowa")])
    tap = await discord.tap(host, board, board.controls()[0]).answer()
"""

from tests.wire.process import BotProcess
from tests.wire.server import Discord
from tests.wire.tables import start_game
from tests.wire.world import until

__all__ = ["BotProcess", "Discord", "start_game", "until"]
