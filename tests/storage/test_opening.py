import asyncio
import subprocess
import sys
from pathlib import Path

import pytest

from storage import Store, Unavailable, Unusable
from storage.store import sqlite_path

HOLDER = """
import asyncio, sys
from storage import Store

async def hold():
    store = await Store.open(sys.argv[1])
    await store.set_preference("person", 1, "committed")
    print("open", flush=True)
    sys.stdin.read()
    await store.close()

asyncio.run(hold())
"""


def test_a_second_process_is_refused_until_the_first_dies(tmp_path, pytestconfig):
    async def read(location):
        store = await Store.open(location)
        found = await store.preference("person", 1)
        await store.close()
        return found

    command = [sys.executable, "-c", HOLDER, tmp_path / "test.db"]
    with subprocess.Popen(command, cwd=pytestconfig.rootpath, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        try:
            assert first.stdout.readline().strip() == b"open"
            for spelling in (str(tmp_path / "test.db"), "test.db", f"sqlite:///../{tmp_path.name}/test.db"):
                with pytest.raises(Unusable, match="Another Świetlica process"):
                    asyncio.run(read(spelling))
        finally:
            first.kill()
    assert asyncio.run(read("test.db")) == "committed"


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (tmp_path / "notes.txt").write_text("shopping list\n" * 100)
    with pytest.raises(Unusable, match=r"notes\.txt cannot be read"):
        asyncio.run(Store.open("notes.txt"))
    assert (tmp_path / "notes.txt").read_text() == "shopping list\n" * 100


@pytest.mark.parametrize("location", ["folder", "file/test.db", "mysql://user:hunter2@127.0.0.1/db"])
async def test_a_place_that_cannot_hold_a_database_is_refused(tmp_path, location):
    (tmp_path / "folder").mkdir()
    (tmp_path / "file").touch()
    with pytest.raises(Unusable) as refused:
        await Store.open(location)
    assert "hunter2" not in str(refused.value)


async def test_missing_folders_are_made(tmp_path):
    await (await Store.open("dane/świetlica/test.db")).close()
    assert (tmp_path / "dane/świetlica/test.db").is_file()


def test_locations():
    assert sqlite_path("sqlite:////data/a.db") == Path("/data/a.db")
    assert sqlite_path("~/a.db") == Path.home() / "a.db"
    assert sqlite_path("postgres://db/a") is sqlite_path("postgresql://db/a") is None


@pytest.mark.slow
async def test_a_wrong_postgres_address_is_told_without_its_password(postgres_url):
    place = postgres_url.partition("@")[2]
    for url in (f"postgresql://test:hunter2@{place}", f"postgresql://test:hunter2@{place.replace(':', ':x')}"):
        with pytest.raises(Unavailable, match="PostgreSQL") as refused:
            await Store.open(url)
        assert "hunter2" not in str(refused.value)


async def test_a_closed_database_is_unavailable(store):
    await store.close()
    with pytest.raises(Unavailable):
        await store.tables.get(1)
