"""The CPU that a command takes on a server with many results: python -m tests.benchmarks.club [--results 100000]

Thirty people have played that many games of two to four, spread over the whole catalogue and two years. The last 30
days' tables are still stored, and the server is at its limit of live ones: the caller is up to 100 moves into 25
games, and 175 are open lobbies. The bot is then restarted, so the first call finds no table in memory.

Each command goes through the real bot in simcord, so the time includes SQLite's thread, the picture, and simcord's own
work. The target is under 50 ms; `/help`, which reads nothing, shows what the rig costs.
"""

import argparse
import asyncio
import random
import statistics
import time
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.tables.model import Person
from bot.tables.rules import lobby, terms
from games import catalog
from storage import TableRow, Tally
from storage.results import season_of
from storage.standings import Details, record
from tests.bot.chat.room import open_room
from tests.games.conformance.cases import random_play

PEOPLE, REPEATS, TWO_YEARS = 30, 15, 730 * 86_400
KEPT, OWN_TABLES, LOBBIES, MOVES = 30 * 86_400, 25, 175, 100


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
    stored = {}
    async with room.app.store.database.transaction() as sql:
        for table_id in range(count):
            players, ended_at = dice.sample(users, dice.randint(2, 4)), now - dice.random() * TWO_YEARS
            await record(sql, tally(room.guild.id, dice.choice(games), table_id, ended_at, players))
            if ended_at > now - KEPT:
                stored[TableRow(table_id, 1, room.guild.id, 1, None, ended_at, None, "{}", "{}")] = players
    await room.app.store.tables.save(list(stored), {row.id: players for row, players in stored.items()})


async def open_tables(room):
    dice, caller = random.Random(1), Person(room.people[0].id, "Lis", "en")
    for number in range(OWN_TABLES + LOBBIES):
        channel, info = room.guild.create_text_channel(f"gry-{number}"), dice.choice(catalog.all())
        host = caller if number < OWN_TABLES else Person(100 + number, f"Gracz {number}", "pl")
        snapshot = await room.app.opener.new_lobby(room.guild.id, channel.id, host, info, [])
        terms.set_table(snapshot, host, "pace", "day")
        if host is caller:
            for guest in room.people[1 : max(2, info.players[0])]:
                lobby.join(snapshot, Person(guest.id, guest.name, "pl"))
            lobby.start(snapshot, host)
            for match in islice(random_play(snapshot.match.copy(), number), MOVES):
                snapshot.match = snapshot.match if match.outcome else match.copy()
        with room.env._bot_scope():
            await room.app.presenter.show(await room.app.tables.add(snapshot))
        await room.env.settle()


def commands(room):
    return [
        ("help", {}),
        ("tables", {}),
        ("stats", {}),
        ("stats", {"player": room.people[1]}),
        ("leaderboard", {}),
        ("leaderboard", {"game": "warcaby"}),
        ("leaderboard", {"season": season_of(room.app.clock())}),
    ]


async def measure(results):
    with TemporaryDirectory() as folder:
        # Otherwise the restart would set about deleting old results in the middle of the measurement.
        async with open_room(Path(folder) / "club.db", keep_finished_days=800) as room:
            await fill(room, results)
            await open_tables(room)
            await room.app.progress.save()
            await room.restart()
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
