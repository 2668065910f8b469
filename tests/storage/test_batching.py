import asyncio
import sqlite3
from contextlib import closing

import pytest

from storage import Conflict, Store, Unavailable
from storage.batching import MOST_AT_ONCE, Batcher
from tests.storage.rows import ARCHIVE, row


async def test_moves_saved_together_each_get_their_own_answer(store):
    for table_id in range(4):
        await store.tables.save([row(table_id)], {})
    await store.tables.set_aside(3, "damaged", 0)
    rows = [row(0, version=2, body="first"), row(0, version=2), row(1, version=3), row(2, version=2), row(3, version=2)]
    results = await asyncio.gather(*(store.tables.save([one], {}) for one in rows), return_exceptions=True)
    assert [isinstance(result, Conflict) for result in results[2:]] == [True, False, True]
    assert await store.tables.get(0) == rows[results.index(None)]
    assert sum(isinstance(result, Conflict) for result in results[:2]) == 1
    assert [await store.tables.get(1), await store.tables.get(2)] == [row(1), rows[3]]


async def test_a_save_is_in_the_file_when_it_returns(tmp_path):
    store, ids = await Store.open(str(tmp_path / "test.db")), range(MOST_AT_ONCE + 5)
    await store.tables.save([*map(row, ids)], {})

    async def version_seen_from_outside(table_id):
        await store.tables.save([row(table_id, version=2)], {})
        return outside.execute("SELECT version FROM game_tables WHERE id = ?", (table_id,)).fetchall()

    with closing(sqlite3.connect(tmp_path / "test.db")) as outside:
        assert await asyncio.gather(*map(version_seen_from_outside, ids)) == [[(2,)]] * len(ids)
    await store.close()


async def test_a_failed_commit_fails_all_its_writers_and_no_others():
    commits, disk_is_full = [], asyncio.Event()

    async def commit(items):
        commits.append(list(items))
        if len(commits) == 1:
            await disk_is_full.wait()
            raise Unavailable("The disk is full.")
        return items

    batcher = Batcher(commit)
    early = [asyncio.create_task(batcher.write(key, key)) for key in (1, 2)]
    while not commits:  # noqa: ASYNC110
        await asyncio.sleep(0)
    late = [asyncio.create_task(batcher.write(key, key)) for key in (3, 4, 5)]
    await asyncio.sleep(0)
    late.pop(0).cancel()
    disk_is_full.set()
    for writer in early:
        with pytest.raises(Unavailable):
            await writer
    assert await asyncio.gather(*late) == [True, True]
    assert commits == [[1, 2], [3, 4, 5]]


async def test_many_boards_are_marked_shown_but_not_one_that_has_moved_on(store):
    await store.tables.save([row(table_id, unshown_since=1.0) for table_id in range(120)], {})
    await store.tables.mark_shown(dict.fromkeys(range(120), 1) | {70: 0})
    assert [table_id for table_id, _ in await store.tables.unshown(2.0)] == [70]


async def test_writes_made_around_a_failing_transaction_are_not_undone_with_it(store):
    async def fail():
        async with store.database.transaction() as sql:
            for guild_id in range(100, 110):
                await sql("INSERT INTO departures VALUES (?, 1)", guild_id)
            raise ZeroDivisionError

    async def write(guild_id):
        await asyncio.sleep(guild_id / 5000)
        await store.retention.guild_left(guild_id, 1)
        await store.tables.save([row(guild_id)], {guild_id: [1]})

    _, failed, *_ = await asyncio.gather(write(0), fail(), *map(write, range(1, 10)), return_exceptions=True)
    assert isinstance(failed, ZeroDivisionError)
    assert await store.retention.departed_guilds() == set(await store.tables.live_with(1)) == set(range(10))


async def test_inputs_are_appended_only_by_the_save_that_wins(store):
    await store.tables.save([row(1), row(2)], {})
    rows = [row(1, version=2, **ARCHIVE), row(2, version=3, **ARCHIVE)]
    won, lost = await asyncio.gather(*(store.tables.save([one], {}) for one in rows), return_exceptions=True)
    assert (won, type(lost)) == (None, Conflict)
    assert await store.tables.get(1) == rows[0]
    assert (await store.tables.get(1, inputs_from=2)).batches == ARCHIVE["batches"][1:]
    assert await store.database.run("SELECT DISTINCT table_id FROM match_inputs") == [(1,)]


async def test_a_row_is_not_saved_without_its_inputs(store):
    await store.tables.save([saved := row(1, **ARCHIVE)], {})
    with pytest.raises(Conflict):
        await store.tables.save([row(1, version=2, **ARCHIVE)], {})
    assert await store.tables.get(1) == saved
