"""What `swietlica doctor` says of the database."""

import asyncio
import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from bot import Settings
from bot.cli.database_check import check_database
from storage import Store, Unusable, schema
from tests.bot.test_backups import filled
from tests.bot.test_cli import swietlica
from tests.storage.rows import as_it_is, contents_at, fill

NOBODY = 65534


def check(location):
    return asyncio.run(check_database(Settings(database=location)))


def run_sql(location, *statements):
    async def run():
        async with as_it_is(location) as database:
            return [await database.run(statement) for statement in statements]

    return asyncio.run(run())


def files_in(folder):
    return {file: file.read_bytes() for file in folder.iterdir()}


@contextmanager
def without_root():
    """Root may write to any file."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


def test_a_sound_database_passes_unchanged(location):
    before = filled(location), files_in(Path())
    assert "Tables set aside: 0" in check(location)
    assert (asyncio.run(contents_at(location)), files_in(Path())) == before


async def test_it_passes_while_the_bot_runs(location):
    await fill(store := await Store.open(location))
    assert "opens" in await check_database(Settings(database=location))
    await store.close()


@pytest.mark.parametrize("version", [0, 1])
async def test_an_older_schema_passes_and_is_not_migrated(location, version):
    async with as_it_is(location) as database:
        await schema.migrate(database, schema.MIGRATIONS[:version])
        assert f"schema {version} of" in await check_database(Settings(database=location))
        assert await schema.version_of(database, database.run) == version
        assert not await database.has_table(database.run, "write_check")


@pytest.mark.skipif(os.name == "nt", reason="POSIX permissions")
@pytest.mark.parametrize("read_only", ["live.db", "live.db.lock", "."])
def test_a_read_only_file_or_folder_fails(read_only):
    # Not under pytest's folder, which only its owner may enter.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        filled(str(folder / "live.db"))
        for path in (folder, *folder.iterdir()):
            path.chmod(0o777)
        settings, before = Settings(database=folder / "live.db"), files_in(folder)
        with without_root():
            assert "opens" in asyncio.run(check_database(settings))
        (folder / read_only).chmod(0o555)
        with without_root(), pytest.raises(Unusable, match=r"cannot be written.*Permission denied"):
            asyncio.run(check_database(settings))
        assert files_in(folder) == before


def test_doctor_fails_a_file_that_sqlite_will_only_read():
    filled("swietlica.db")
    with Path("swietlica.db").open("r+b") as file:
        # The header's "file format write version": above 2, the file is read-only.
        file.seek(18)
        file.write(b"\3")
    assert "FAIL  The database can be read but not written" in swietlica("doctor").stdout


@pytest.mark.slow
@pytest.mark.parametrize("has_data", [True, False])
def test_a_read_only_postgres_fails(postgres_url, has_data):
    if has_data:
        filled(postgres_url)
    run_sql(postgres_url, f"ALTER DATABASE {postgres_url.rpartition('/')[2]} SET default_transaction_read_only = on")
    with pytest.raises(Unusable, match="read but not written"):
        check(postgres_url)


@pytest.mark.slow
@pytest.mark.parametrize("right", ["INSERT", "UPDATE", "DELETE"])
def test_a_postgres_user_who_lacks_one_right_fails(postgres_url, right):
    filled(postgres_url)
    user = postgres_url.rpartition("/")[2]
    run_sql(postgres_url, f"CREATE USER {user} PASSWORD 'x'", f"GRANT ALL ON ALL TABLES IN SCHEMA public TO {user}")
    as_user = f"postgresql://{user}:x@{postgres_url.partition('@')[2]}"
    assert "opens" in check(as_user)
    run_sql(postgres_url, f"REVOKE {right} ON standings FROM {user}")
    with pytest.raises(Unusable, match="read but not written"):
        check(as_user)
