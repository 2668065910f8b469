import asyncio

import pytest

from storage import Conflict, Outage, Store, Tally
from storage.retention import GUILD, PERSON
from tests.storage.rows import CLUB, FOX, OTHER_CLUB, OWL, contents, fill, row, win


async def test_a_table_comes_back_exactly_after_reopening(location):
    saved = row(2**48 - 1, due_at=1_800_000_000.123456, unshown_since=0.1, saved_match="'?\"\\ $1 %s")
    store = await Store.open(location)
    await store.tables.save([saved], {})
    await store.close()
    store = await Store.open(location)
    assert await store.tables.get(saved.id) == saved
    assert await store.tables.get(saved.id, newer_than=1) is None
    assert await store.tables.get(7) is None
    await store.close()


async def test_of_writers_who_saw_the_same_version_only_one_saves_and_is_counted(store):
    await store.tables.save([row(1)], {})
    saves = [store.tables.save([row(1, version=2, body=str(n))], {}, win(FOX, OWL)) for n in range(6)]
    results = await asyncio.gather(*saves, return_exceptions=True)
    assert sum(isinstance(result, Conflict) for result in results) == 5
    assert (await store.tables.get(1)).body == str(results.index(None))
    assert [(one.played, one.won) for one in await store.standings.of_person(CLUB, FOX)] == [(1, 1)]


async def test_results_that_land_together_are_all_counted(store):
    pairs = [(FOX, OWL), (OWL, FOX)] * 4
    await asyncio.gather(*(store.tables.save([row(n)], {}, win(*pair)) for n, pair in enumerate(pairs)))
    assert [(one.played, one.won) for one in await store.standings.of_game(CLUB, "makao")] == [(8, 4), (8, 4)]


async def test_a_channel_holds_one_live_table(store):
    await store.tables.save([row(1, channel_id=5)], {})
    with pytest.raises(Conflict):
        await store.tables.save([row(2, channel_id=5)], {2: [FOX]})
    await store.tables.save([row(1, channel_id=5, version=2, ended_at=9), row(2, channel_id=5)], {})
    assert await store.tables.live_in_channel(5) == 2


async def test_a_save_that_fails_at_its_last_step_leaves_nothing(store):
    await fill(store)
    before = await contents(store.database)
    broken = Tally(CLUB, "warcaby", [FOX], lambda standings: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        await store.tables.save([row(1, version=2), row(9)], {1: [OWL], 9: [FOX]}, broken)
    assert await contents(store.database) == before


async def test_a_cancelled_transaction_leaves_nothing_and_blocks_nobody(store):
    written = asyncio.Event()

    async def hang():
        async with store.database.transaction() as sql:
            await sql("INSERT INTO departures VALUES (1, 1)")
            written.set()
            await asyncio.Event().wait()

    task = asyncio.create_task(hang())
    await written.wait()
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)
    await store.retention.guild_left(2, 1)
    assert await store.retention.departed_guilds() == {2}


async def test_live_tables_are_found_by_server_and_by_person(store):
    await store.tables.save([row(1), row(2, ended_at=5), row(3, guild_id=OTHER_CLUB)], {1: [FOX], 2: [FOX], 3: [FOX]})
    await store.tables.save([row(3, version=2)], {3: [OWL]})
    assert await store.tables.live_in_guild(CLUB) == [1]
    assert await store.tables.live_with(FOX) == [1]
    assert await store.tables.live_with(OWL) == [3]


async def test_due_tables_come_soonest_first(store):
    await store.tables.save([row(1, due_at=30), row(2, due_at=10), row(3, due_at=31), row(4)], {})
    assert await store.tables.due(30) == [(2, CLUB, 10), (1, CLUB, 30)]


async def test_showing_an_older_version_does_not_mark_the_newer_as_shown(store):
    await store.tables.save([row(1, unshown_since=5), row(2, unshown_since=5)], {})
    await store.tables.save([row(2, version=2, unshown_since=6)], {})
    await store.tables.mark_shown({1: 1, 2: 1})
    assert await store.tables.unshown(10) == [(2, CLUB)]
    assert await store.tables.unshown(5.5) == []


async def test_a_table_set_aside_is_kept_but_takes_no_part(store):
    await store.tables.save([row(1, due_at=1, unshown_since=1, saved_match="evidence")], {1: [FOX]})
    await store.tables.set_aside(1, "damaged", 50)
    with pytest.raises(Conflict):
        await store.tables.save([row(1, version=2)], {})
    assert await store.tables.get(1) is await store.tables.live_in_channel(1) is None
    assert await store.tables.due(99) == await store.tables.unshown(99) == await store.tables.live_with(FOX) == []
    assert await store.tables.count_set_aside() == 1
    assert await store.database.run("SELECT saved_match, fault FROM game_tables") == [("evidence", "damaged")]


async def test_totals_add_up_the_games_of_one_server(store):
    for n, tally in enumerate((win(FOX, OWL), win(FOX, OWL, game="warcaby"), win(OWL, FOX, guild=OTHER_CLUB))):
        await store.tables.save([row(n)], {}, tally)
    totals = await store.standings.best_overall(CLUB, 10)
    assert {one.user_id: (one.played, one.won) for one in totals} == {FOX: (2, 2), OWL: (2, 0)}


async def test_preferences_are_replaced_and_kept_apart_by_kind(store):
    await store.set_preference(GUILD, 1, "old")
    await store.set_preference(GUILD, 1, "new")
    assert (await store.preference(GUILD, 1), await store.preference(PERSON, 1)) == ("new", None)


async def test_heartbeats_keep_the_latest_and_an_outage_is_kept_once(store):
    await store.uptime.beat([0, 1], 10)
    await store.uptime.beat([1], 20)
    for outage in (Outage(1, 30, 40), Outage(0, 10, 15), Outage(1, 30, 40)):
        await store.uptime.add_outage(outage)
    assert await store.uptime.last_beats() == {0: 10, 1: 20}
    assert await store.uptime.outages() == [Outage(0, 10, 15), Outage(1, 30, 40)]
