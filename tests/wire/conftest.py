from contextlib import AsyncExitStack

import pytest

from tests.wire import BotProcess, Discord, start_game
from tests.wire.tables import Ledger, Seated
from tests.wire.world import PATIENCE_SECONDS

NAMES = ("Lis", "Sowa", "Jeż", "Bóbr", "Żubr", "Ryś")
QUICK = {"think_seconds": 0.05, "pacing": 0, "taps_per_second": 1000, "log_level": "DEBUG", "emojis": False}
# So that a busy machine fails no test. Those about the deadline or the rate limits set Discord's own.
LENIENT = {
    "answer_seconds": PATIENCE_SECONDS,
    "global_limit": (10_000, 1),
    "channel_limit": (1000, 1),
    "token_limit": (1000, 1),
}


class Club:
    """A Discord, its people, and the bot's processes, which share one database."""

    def __init__(self, stack, discord, folder, database):
        self._stack, self._folder, self._database = stack, folder, database
        self.discord, self.guild, self.bots = discord, discord.guild(), []
        self.people = [discord.person(name) for name in NAMES]
        self.ledger = Ledger(database)
        stack.push_async_exit(self.ledger)

    def bot(self, **settings):
        settings = QUICK | {"database": self._database} | settings
        self.bots.append(BotProcess(self.discord, self._folder, f"bot{len(self.bots)}", **settings))
        self._stack.push_async_exit(self.bots[-1])
        return self.bots[-1]

    async def running_bot(self, **settings):
        await (bot := self.bot(**settings)).start()
        return bot

    async def table(self, game, people=2, channel=None, skipping=0, **how):
        channel = channel or self.discord.channel(self.guild)
        await start_game(self.discord, channel, game, self.people[skipping:][:people], **how)
        table = Seated(self.discord, self.ledger, channel)
        await table.caught_up()
        return table


@pytest.fixture
async def open_club(tmp_path):
    """Whatever the test does, the bot must send nothing malformed, and log neither an error nor its token."""
    clubs = []
    async with AsyncExitStack() as stack:

        async def opened(database=tmp_path / "swietlica.db", **limits):
            discord = await stack.enter_async_context(Discord(**LENIENT | limits))
            clubs.append(Club(stack, discord, tmp_path, database))
            return clubs[-1]

        yield opened
    for club in clubs:
        assert club.discord.complaints == []
        for bot in club.bots:
            print(bot.log[-5000:])
            signs = (" ERROR ", "Traceback", bot.settings["token"])
            assert [line for line in bot.log.splitlines() if any(sign in line for sign in signs)] == []


@pytest.fixture
async def club(open_club):
    return await open_club()
