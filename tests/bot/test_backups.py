"""`swietlica backup` and `swietlica copy`."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from storage import Store, schema
from tests.bot.chat.room import open_room
from tests.bot.chat.test_database_faults import GAME, games_counted, moves_made, play
from tests.bot.test_cli import refusal, swietlica
from tests.storage.rows import FOX, OWL, contents_at, fill, row, win

in_a_thread = partial(asyncio.to_thread, swietlica)


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def location(request):
    return "live.db" if request.param == "sqlite" else request.getfixturevalue("postgres_url")


def filled(location, tables=2):
    async def make():
        store = await Store.open(location)
        await fill(store, tables)
        await store.close()
        return await contents_at(location)

    return asyncio.run(make())


async def test_a_game_goes_on_from_a_backup_taken_while_the_bot_ran(tmp_path):
    async with open_room(tmp_path / "live.db") as room:
        seated = await room.start(GAME)
        await play(room, seated, "a1", "b1")
        assert (await in_a_thread("backup", "kept.db", database="live.db")).exit_code == 0
        await play(room, seated, "c3")

        assert (await in_a_thread("copy", "kept.db", database="restored.db")).exit_code == 0
        room.bot.settings.database = "restored.db"
        await room.restart()
        assert await moves_made(room) == ["a1", "b1"]
        await play(room, seated, "a2", "b2", "a3")
        assert await games_counted(room) == [1, 1]


async def test_a_backup_taken_during_writes_holds_only_whole_saves(location):
    store = await Store.open(location)
    await store.tables.save([row(0)], {}, win(FOX, OWL))
    backing_up, saves = asyncio.create_task(in_a_thread("backup", "kept.db", database=location)), 1
    while not backing_up.done():
        await store.tables.save([row(saves)], {}, win(FOX, OWL))
        saves += 1
    await store.close()
    assert backing_up.result().exit_code == 0
    kept = await contents_at("kept.db")
    assert [played for _, _, _, _, played, *_ in kept["standings"]] == [len(kept["game_tables"])] * 2


def test_everything_survives_a_copy_into_either_database_and_a_backup_out_of_it(location):
    original = filled("old.db", tables=520)
    assert all(original.values())
    assert swietlica("copy", "old.db", location).stdout == f"Copied {sum(map(len, original.values()))} rows.\n"
    assert asyncio.run(contents_at(location)) == original
    assert swietlica("backup", database=location).exit_code == 0
    (kept,) = Path().glob("swietlica-*")
    assert asyncio.run(contents_at(kept)) == original


def test_copy_adds_nothing_to_a_database_that_holds_data(location):
    filled("old.db")

    async def occupy():
        store = await Store.open(location)
        await store.uptime.beat([0], 1)
        await store.close()
        return await contents_at(location)

    before = asyncio.run(occupy())
    assert "already holds data" in refusal(swietlica("copy", "old.db", location))
    assert asyncio.run(contents_at(location)) == before


def test_restoring_an_older_backup_migrates_the_copy_and_leaves_the_backup_alone(monkeypatch):
    original = filled("old.db")
    Path("shelf").mkdir()
    kept = Path(shutil.copy("old.db", "shelf"))
    before = kept.read_bytes()
    newer = (*schema.MIGRATIONS, ("UPDATE heartbeats SET beat_at = 7",))
    monkeypatch.setattr(schema, "migrate", partial(schema.migrate, migrations=newer))
    assert swietlica("copy", kept, "new.db").exit_code == 0
    assert asyncio.run(contents_at("new.db")) == original | {"heartbeats": [(0, 7), (1, 7)]}
    assert (list(kept.parent.iterdir()), kept.read_bytes()) == ([kept], before)


def test_a_backup_overwrites_nothing_and_a_failed_one_leaves_nothing():
    assert "no database at swietlica.db" in refusal(swietlica("backup"))
    assert list(Path().iterdir()) == []
    filled("swietlica.db")
    Path("kept.db").write_text("precious")
    assert "already exists" in refusal(swietlica("backup", "kept.db"))
    assert Path("kept.db").read_text() == "precious"
    assert "cannot be written" in refusal(swietlica("backup", "no-such-folder/kept.db"))


def test_what_is_not_our_database_is_not_copied():
    Path("notes.txt").write_text("shopping list\n" * 100)
    with closing(sqlite3.connect("other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    assert "cannot be read" in refusal(swietlica("copy", "notes.txt", "new.db"))
    assert "no data of Świetlica's" in refusal(swietlica("copy", "other.db", "new.db"))
    assert not Path("new.db").exists()
