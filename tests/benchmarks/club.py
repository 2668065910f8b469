"""The CPU that a command takes on a server with many results: python -m tests.benchmarks.club [--results 100000]

Thirty people have played that many games of two to four, spread over the whole catalogue and two years. Each command
goes through the real bot in simcord, so the time includes SQLite's thread, the picture, and simcord's own work. The
target is under 50 ms; `/help`, which reads nothing, shows what the rig costs.
"""

import argparse
import asyncio
import random
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from games import catalog
from storage import Tally
from storage.results import season_of
from storage.standings import Details, record
from tests.bot.chat.room import open_room

PEOPLE, REPEATS, TWO_YEARS = 30, 15, 730 * 86_400


def tally(guild_id, game, table_id, ended_at, users):
    def update(before):
        return [
            one._replace(name=f"Gracz {user % 99}", played=one.played + 1, won=one.won + (user == users[0]))
            for user, one in before.items()
        ]

    places = {user: place for place, user in enumerate(users)}
    return Tally(guild_id, game, users, update, Details(table_id, ended_at, places, (25, 8)))


async def fill(room, count):
    dice, games, now = random.Random(1), [info.id for info in catalog.all()], room.app.clock()
    users = [*(person.id for person in room.people), *range(1, PEOPLE + 1)][:PEOPLE]
    async with room.app.store.database.transaction() as sql:
        for table_id in range(count):
            players, ended_at = dice.sample(users, dice.randint(2, 4)), now - dice.random() * TWO_YEARS
            await record(sql, tally(room.guild.id, dice.choice(games), table_id, ended_at, players))


def commands(room):
    return [
        ("help", {}),
        ("stats", {}),
        ("stats", {"player": room.people[1]}),
        ("leaderboard", {}),
        ("leaderboard", {"game": "warcaby"}),
        ("leaderboard", {"season": season_of(room.app.clock())}),
    ]


async def measure(results):
    with TemporaryDirectory() as folder:
        async with open_room(Path(folder) / "club.db") as room:
            await fill(room, results)
            for name, options in commands(room):
                spent = []
                for _ in range(REPEATS):
                    await room.wait(1)
                    began = time.process_time()
                    await room.slash(room.people[0], name, **options)
                    spent.append(1000 * (time.process_time() - began))
                label = " ".join((f"/{name}", *options))
                print(f"{label:24} median {statistics.median(spent):5.1f} ms, first {spent[0]:5.1f} ms")
            began = time.process_time()
            for _ in range(REPEATS):
                await room.people[0].autocomplete(room.channel, "play", "game", "")
            print(f"{'/play suggestions':24} mean   {1000 * (time.process_time() - began) / REPEATS:5.1f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=100_000)
    asyncio.run(measure(parser.parse_args().results))
