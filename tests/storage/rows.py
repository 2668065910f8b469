"""Sample data, and reading a whole database back."""

from contextlib import asynccontextmanager
from dataclasses import replace

from storage import Outage, TableRow, Tally
from storage.events import EventRow
from storage.moderation import LogEntry
from storage.retention import GUILD, PERSON
from storage.schema import KEYS
from storage.standings import Details
from storage.store import connect

CLUB, OTHER_CLUB = 1_400_000_000_000_000_001, 1_400_000_000_000_000_002
FOX, OWL = 1_300_000_000_000_000_001, 1_300_000_000_000_000_002
ARCHIVE = {"archived": 3, "batches": ((0, "[1, 2]"), (2, "[3]"))}


def row(table_id, **changes):
    return TableRow(table_id, 1, CLUB, table_id, None, None, None, '{"name": "Żubr 🦬"}', None)._replace(**changes)


def win(winner, *losers, guild=CLUB, game="makao"):
    def update(before):
        return [
            one._replace(name=f"player {user}", played=one.played + 1, won=one.won + (user == winner), mu=25 / 3)
            for user, one in before.items()
        ]

    return Tally(guild, game, [winner, *losers], update)


async def fill(store, tables=2):
    """Something in every table of the schema."""
    rows = [row(n, due_at=1_800_000_000.123456, saved_match="{}", **ARCHIVE) for n in range(1, tables + 1)]
    result = replace(win(FOX, OWL), details=Details(1, 100.5, {FOX: 0, OWL: 1}, (25.0, 8.0)))
    await store.tables.save(rows, {one.id: [FOX, OWL] for one in rows}, result)
    await store.events.save(EventRow(1, 1, CLUB, 1, 1_800_000_000.5, None, "{}"), [OWL], [1])
    await store.moderation.bar(LogEntry(1, CLUB, 100.5, "bar", OWL, "Sowa", FOX, "Lis", time=1_800_000_000.5))
    await store.solvers.save(FOX, 1, 1_800_000_000.5, "{}")
    await store.set_preference(GUILD, CLUB, '{"language": "pl"}')
    await store.set_preference(PERSON, FOX, '{"dms": false}')
    await store.retention.guild_left(OTHER_CLUB, 100.5)
    await store.uptime.beat([0, 1], 200.25)
    await store.uptime.add_outage(Outage(0, 10, 20))


async def contents(database):
    return {table: sorted(await database.run(f"SELECT * FROM {table}")) for table in KEYS}


@asynccontextmanager
async def as_it_is(location):
    database = await connect(str(location), claim=False)
    try:
        yield database
    finally:
        await database.close()


async def contents_at(location):
    async with as_it_is(location) as database:
        return await contents(database)
