"""A save costs the same late in a game as early, and loses none of the record."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.tables.saved_match import INPUTS_IN_A_BATCH
from bot.tables.snapshot import Refusal
from games import Match
from storage import schema
from storage.store import connect
from tests.bot.tables.long_games import add_table, advance, bytes_logged, move, running_app
from tests.storage.rows import contents

RELEASED = Path(__file__).parents[2] / "saved" / "1.0.0" / "database.sql"
MOVES_IN_A_BATCH = INPUTS_IN_A_BATCH // 2


async def reloaded(location, table_id):
    async with running_app(location) as app:
        return (await app.tables.get(table_id)).match


async def test_a_move_writes_no_more_late_in_a_game(location):
    written = {}
    async with running_app(location) as app:
        for moves in (50, 1000):
            await add_table(app, moves, moves)
            before = await bytes_logged(app.store.database)
            for _ in range(MOVES_IN_A_BATCH):
                last = await move(app, moves)
            written[moves] = await bytes_logged(app.store.database) - before
    assert 0 < written[1000] < 1.25 * written[50]
    assert (await reloaded(location, 1000)).dump() == last.match.dump()


async def test_tables_that_move_together_each_keep_their_whole_record(location):
    async with running_app(location) as app:
        for moves in (1, 7, 40):
            await add_table(app, moves, moves)
        for _ in range(MOVES_IN_A_BATCH + 1):
            latest = await asyncio.gather(*(move(app, table_id) for table_id in (1, 7, 40)))
    assert [(await reloaded(location, one.table.id)).dump() for one in latest] == [one.match.dump() for one in latest]


@pytest.mark.slow
async def test_a_process_reads_only_the_inputs_that_another_has_added(postgres_url):
    async with running_app(postgres_url) as one, running_app(postgres_url) as other:
        saved = (await add_table(one, 1, 100)).match
        await other.tables.get(1)
        await one.store.database.run("UPDATE match_inputs SET inputs = 'not to be read again'")
        for app in [one, other] * MOVES_IN_A_BATCH + [one] * 2 * MOVES_IN_A_BATCH + [other]:
            read = (await app.tables.get(1)).match
            assert (read.dump(), read.inputs.waits) == (saved.dump(), saved.inputs.waits)
            saved = (await move(app, 1)).match


@pytest.mark.parametrize("damage", ["DELETE FROM match_inputs", "UPDATE match_inputs SET inputs = '[['"])
async def test_a_game_whose_earlier_inputs_are_damaged_is_set_aside(damage, logged_errors):
    async with running_app("test.db") as app:
        await add_table(app, 1, 50)
        await app.store.database.run(damage)
    with pytest.raises(Refusal, match="set aside"):
        await reloaded("test.db", 1)
    assert "set aside" in logged_errors.pop().getMessage()


async def test_games_saved_by_1_0_0_are_migrated_whole_and_play_on(location):
    async with running_app(":memory:") as app:
        long_game = await add_table(app, 1, 50)
    body, record = long_game.table.model_dump_json(), long_game.match.dump()
    with closing(sqlite3.connect(":memory:")) as released:
        released.executescript(RELEASED.read_text("utf-8"))
        released.execute("INSERT INTO game_tables VALUES (1, 1, 1, 1, 2e9, NULL, NULL, ?, ?, NULL)", (body, record))
        existing = {name for (name,) in released.execute("SELECT name FROM sqlite_master")}
        tables = [table for table in schema.KEYS if table in existing]
        old = {table: sorted(released.execute(f"SELECT * FROM {table}")) for table in tables}
    database = await connect(location)
    await schema.migrate(database, schema.MIGRATIONS[:1])
    for table, rows in old.items():
        for row in rows:
            await database.run(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", *row)
    await database.close()

    async with running_app(location) as app:
        migrated = await contents(app.store.database)
        assert migrated["game_tables"] == [(*row, 0) for row in old["game_tables"]]
        assert all(migrated[table] == old[table] for table in ("sitters", "standings", "preferences"))
        await move(app, 1)
        assert await app.store.database.run("SELECT archived FROM game_tables WHERE id = 1") == [(102,)]
    advance(expected := Match.load(record))
    assert (await reloaded(location, 1)).dump() == expected.dump()
