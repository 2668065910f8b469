import asyncio
import os
import stat
from pathlib import Path

import pytest

from bot import Settings
from bot.backups import ScheduledBackups
from bot.tasks import Tasks
from storage import Store
from tests.bot.chat.room import open_room
from tests.bot.chat.test_database_faults import GAME, moves_made, play
from tests.storage.rows import contents, contents_at, fill

NEW_YEAR_2026, HOUR = 1_767_225_600, 3600
FOLDER = Path("kopie")


async def run_at(hour, store, **settings):
    """Start a bot's backups, and stop them once the first check is done."""
    tasks = Tasks()
    chosen = Settings(**{"backup_folder": FOLDER, "backups_kept": 2} | settings)
    ScheduledBackups(chosen, store, lambda: NEW_YEAR_2026 + hour * HOUR, tasks).start()
    await tasks.stop(grace_seconds=30)


def files():
    return sorted(FOLDER.iterdir())


def dates():
    return [file.stem[-15:] for file in files()]


async def test_one_is_made_when_due_whatever_the_restarts_and_the_oldest_go(store):
    await fill(store)
    for hour in (0, 1, 23.9):
        await run_at(hour, store)
    assert dates() == ["20260101-000000"]
    for hour in (24, 25, 60):
        await run_at(hour, store)
    assert dates() == ["20260102-000000", "20260103-120000"]
    assert await contents_at(files()[-1]) == await contents(store.database)
    assert os.name == "nt" or stat.S_IMODE(files()[-1].stat().st_mode) == 0o600


@pytest.mark.parametrize("settings", [{"backup_folder": ""}, {"shard_count": 2, "shard_ids": [1]}])
async def test_none_is_made_unasked_or_by_a_second_process(store, settings):
    await run_at(0, store, **settings)
    assert not list(Path().rglob("swietlica-auto-*"))  # noqa: ASYNC240


async def test_only_its_own_files_are_deleted():
    ours, another_bot = await Store.open("ours.db"), await Store.open("other.db")
    await run_at(0, ours)
    (first,) = files()
    await run_at(0, another_bot)
    for name in ("swietlica-20200101-000000.db", f"{first.stem}-keep.db", f"{first.name}.gz"):
        (FOLDER / name).write_text("precious")
    others = set(files()) - {first}
    first.with_name(f"{first.name}.part").write_text("left by a crash")
    await run_at(24, ours, backups_kept=1)
    assert set(files()) == others | {first.with_name(first.name.replace("20260101", "20260102"))}
    assert len(others) == 4
    await ours.close()
    await another_bot.close()


async def test_a_backup_dated_by_a_wrong_clock_stops_no_later_ones(store):
    for hour in (24 * 365, 0, 1):
        await run_at(hour, store)
    assert dates() == ["20260101-000000", "20270101-000000"]


async def test_a_failed_backup_deletes_nothing(logged_errors):
    store = await Store.open("live.db")
    await run_at(0, store)
    Path("live.db").rename("moved.db")  # noqa: ASYNC240
    await run_at(24, store, backups_kept=1)
    assert "backup in kopie failed" in logged_errors.pop().getMessage()
    assert dates() == ["20260101-000000"]
    await store.close()


async def test_the_running_bot_plays_on_after_a_failure_and_tries_again(tmp_path, logged_errors):
    await asyncio.to_thread(FOLDER.write_text, "a file in the folder's way")
    async with open_room(tmp_path / "live.db", backup_folder=FOLDER) as room:
        await play(room, await room.start(GAME), "a1")
        assert await moves_made(room) == ["a1"]
        assert "backup in kopie failed" in logged_errors.pop().getMessage()
        await asyncio.to_thread(FOLDER.unlink)
        await room.wait(601)
    assert len((await contents_at(*files()))["game_tables"]) == 1
