import asyncio
import sqlite3
from contextlib import closing

import pytest

from storage import StorageError, Store, Unusable, schema
from storage.store import sqlite_path
from tests.storage.rows import as_it_is, contents, contents_at, fill

NOW = len(schema.MIGRATIONS)
NEXT = (*schema.MIGRATIONS, ("DELETE FROM standings", "CREATE TABLE trophies (id BIGINT)"))
BROKEN = (*schema.MIGRATIONS, ("DELETE FROM standings", "DELETE FROM no_such_table"))


async def backed_up(location, database):
    if sqlite_path(location):
        return await contents_at(f"{location}.v{NOW}.bak")
    return {table: sorted(await database.run(f"SELECT * FROM backup_v{NOW}.{table}")) for table in schema.KEYS}


async def test_a_migration_runs_once_after_a_backup(store, location):
    await fill(store)
    before = await contents(store.database)
    for _ in range(2):
        await schema.migrate(store.database, NEXT)
    assert await schema.version_of(store.database, store.database.run, len(NEXT)) == NOW + 1
    assert await contents(store.database) == before | {"standings": []}
    assert await backed_up(location, store.database) == before


async def test_a_migration_that_fails_changes_nothing_and_the_next_try_backs_up_afresh(store, location):
    await fill(store)
    before = await contents(store.database)
    with pytest.raises(StorageError):
        await schema.migrate(store.database, BROKEN)
    assert await schema.version_of(store.database, store.database.run) == NOW
    assert await contents(store.database) == before

    await store.uptime.beat([7], 1)
    later = await contents(store.database)
    await schema.migrate(store.database, NEXT)
    assert await backed_up(location, store.database) == later != before


async def test_nothing_is_migrated_if_the_backup_cannot_be_written(tmp_path):
    (tmp_path / f"test.db.v{NOW}.bak").mkdir()
    store = await Store.open("test.db")
    with pytest.raises(StorageError, match="backup"):
        await schema.migrate(store.database, NEXT)
    assert await schema.version_of(store.database, store.database.run) == NOW
    await store.close()


async def test_a_newer_database_is_refused_with_its_rows_untouched(store, location):
    await fill(store)
    await schema.migrate(store.database, NEXT)
    before = await contents(store.database)
    await store.close()
    with pytest.raises(Unusable, match="newer"):
        await Store.open(location)
    assert await contents_at(location) == before


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
def test_a_newer_sqlite_file_keeps_every_byte(tmp_path, journal):
    path = tmp_path / "test.db"
    with closing(sqlite3.connect(path)) as future:
        future.executescript(f"PRAGMA journal_mode = {journal}; CREATE TABLE schema_version AS SELECT 99 AS version")
    before = path.read_bytes()
    with pytest.raises(Unusable, match="schema 99, from a newer"):
        asyncio.run(Store.open(str(path)))
    assert path.read_bytes() == before


@pytest.mark.slow
async def test_processes_that_start_together_migrate_postgres_once(postgres_url):
    stores = await asyncio.gather(*(Store.open(postgres_url) for _ in range(4)))
    await fill(stores[0])
    before = await contents(stores[0].database)
    await asyncio.gather(*(schema.migrate(store.database, NEXT) for store in stores))
    await stores[0].database.back_up_before_migrating(NOW)  # As one that is late would.
    assert await backed_up(postgres_url, stores[0].database) == before
    for store in stores:
        await store.close()


async def test_copying_knows_every_table_and_its_key():
    await (await Store.open("test.db")).close()
    async with as_it_is("test.db") as database:
        tables = {name for (name,) in await database.run("SELECT name FROM sqlite_master WHERE type = 'table'")}
        assert tables == {*schema.KEYS, "schema_version"}
        for table, key in schema.KEYS.items():
            columns = await database.run("SELECT cid, name FROM pragma_table_info(?) WHERE pk ORDER BY pk", table)
            assert columns == list(enumerate(key))
