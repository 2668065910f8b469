"""Tables that are many moves into a game, played through the bot's own table service."""

import random
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

from bot import Settings
from bot.app import App
from bot.clock import Clock
from bot.tables.model import Player, Table
from bot.tables.snapshot import Snapshot
from games import Match
from tests.benchmarks.playing import step

GAME, SEATS = "10000", 10
"""Played at random by so many, it lasts over a thousand moves."""
NOW = 1_800_000_000.0


@asynccontextmanager
async def running_app(location):
    """With no Discord. Its clock stands still, so no timer falls due."""
    app = App(Settings(workers=0, database=location), Clock(lambda: NOW, monotonic=lambda: 0.0))
    await app.store.start()
    await app.outages.start()
    try:
        yield app
    finally:
        await app.tasks.stop()
        await app.store.close()


def advance(match):
    """Two inputs, as for a real tap: the time that has passed, and the move."""
    match.wait(1)
    step(match, random.Random(len(match.inputs)))


@cache
def _played(moves):
    match = Match(GAME, SEATS, seed=1)
    for _ in range(moves):
        advance(match)
    return match


async def add_table(app, table_id, moves, guild_id=1):
    players = [Player(user_id=seat + 1, name="Gracz") for seat in range(SEATS)]
    where = {"id": table_id, "guild_id": guild_id, "channel_id": table_id, "host": 1, "players": players}
    table = Table(**where, game=GAME, phase="playing", language="pl", at=NOW, touched_at=NOW)
    return await app.tables.add(Snapshot(table, _played(moves).copy(), now=NOW))


async def move(app, table_id):
    return await app.tables.change(table_id, lambda snapshot: advance(snapshot.match))


async def bytes_logged(database):
    """A count that rises with every byte that the database writes to its write-ahead log."""
    if database.shared:
        return int((await database.run("SELECT pg_current_wal_insert_lsn() - '0/0'"))[0][0])
    # Otherwise the log would be overwritten from its start, and stop growing.
    await database.run("PRAGMA wal_autocheckpoint = 0")
    (_, _, file), *_ = await database.run("PRAGMA database_list")
    return Path(f"{file}-wal").stat().st_size  # noqa: ASYNC240
