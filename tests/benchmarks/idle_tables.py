"""Start-up time and memory with many idle tables in the database.

    python -m tests.benchmarks.idle_tables [--tables 0 10000 100000] [--rounds 3]

Each table is a game of draughts 30 moves in, at a move a day. The bot is on 500 servers in every run. Start-up runs
from launching the process to its answer to a first command; memory is read once its start-up chores are done.
"""

import argparse
import asyncio
import random
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.tables.model import Player, Table
from games import Match
from storage import Store, TableRow
from tests.benchmarks.crowd import cpu_seconds, megabytes
from tests.benchmarks.playing import step
from tests.wire import BotProcess, Discord

SERVERS = 500
CHORES_SECONDS = 3
DAY = 86_400


async def fill(path, count, guilds):
    match, dice, now = Match("warcaby", seed=1), random.Random(1), time.time()
    for _ in range(30):
        match.wait(60)
        step(match, dice)
    store, saved = await Store.open(str(path)), match.dump()
    for start in range(1, count + 1, 10_000):
        rows, sitters = [], {}
        for number in range(start, min(start + 10_000, count + 1)):
            sitters[number], guild = (2 * number, 2 * number + 1), guilds[number % len(guilds)]
            players = [Player(user_id=user, name="Gracz") for user in sitters[number]]
            where = {"id": number, "guild_id": guild, "channel_id": number, "host": 2 * number, "players": players}
            table = Table(**where, game="warcaby", phase="playing", language="pl", pace="day", at=now, touched_at=now)
            due_at = now + dice.uniform(0.1, 1) * DAY
            rows.append(TableRow(number, 1, guild, number, due_at, None, None, table.model_dump_json(), saved))
        await store.tables.save(rows, sitters)
    await store.close()


async def start_up(discord, channel, folder, database):
    async with BotProcess(discord, folder, database=database, emojis=False) as bot:
        began = time.monotonic()
        await bot.start()
        await discord.slash(discord.person("Gracz"), channel, "help").answer()
        seconds = time.monotonic() - began
        await asyncio.sleep(CHORES_SECONDS)
        figures = seconds, sum(map(cpu_seconds, bot.family())), sum(map(megabytes, bot.family()))
        await bot.stop()
        return figures


async def measure(counts, rounds):
    with TemporaryDirectory() as folder:
        async with Discord() as discord:
            guilds = [discord.guild() for _ in range(SERVERS)]
            channel, files = discord.channel(guilds[0]), {count: Path(folder, f"{count}.db") for count in counts}
            for count, file in files.items():
                await fill(file, count, guilds)
            runs = {count: [] for count in counts}
            for count in counts * rounds:
                runs[count].append(await start_up(discord, channel, folder, files[count]))
        previous = None
        for count in counts:
            seconds, cpu, memory = map(statistics.median, zip(*runs[count], strict=True))
            growth = f" ({seconds / previous[0] - 1:+.0%}, {memory / previous[1] - 1:+.0%})" if previous else ""
            size = files[count].stat().st_size / 1e6
            print(f"{count:7} tables: {seconds:.2f} s, {memory:.0f} MB{growth}; CPU {cpu:.2f} s; file {size:.0f} MB")
            previous = seconds, memory


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", type=int, nargs="+", default=[0, 10_000, 100_000])
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    asyncio.run(measure(args.tables, args.rounds))


if __name__ == "__main__":
    main()
