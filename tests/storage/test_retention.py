import asyncio
import itertools

import pytest

from storage import Outage
from storage.moderation import LogEntry
from storage.retention import DM, GUILD, LOG_KEPT_SECONDS, PERSON, SMALL_ROWS_AT_ONCE
from tests.storage.rows import ARCHIVE, CLUB, FOX, OTHER_CLUB, OWL, contents, fill, row, win

NOTHING = {"ended_before": 0, "left_before": 0, "outages_before": 0}


async def ids(store, table="game_tables"):
    return sorted({found[0] for found in (await contents(store.database))[table]})


async def test_only_tables_that_ended_long_enough_ago_are_pruned(store):
    await store.tables.save([row(1, ended_at=99), row(2, ended_at=100), row(3)], {1: [FOX], 2: [FOX]}, win(FOX, OWL))
    await store.retention.prune(**NOTHING | {"ended_before": 100})
    assert await ids(store) == [2, 3]
    assert await ids(store, "sitters") == [2]
    assert len(await store.standings.of_game(CLUB, "makao")) == 2


async def test_old_outages_are_pruned(store):
    await store.uptime.add_outage(Outage(0, 1, 99))
    await store.uptime.add_outage(Outage(0, 1, 101))
    await store.retention.prune(**NOTHING | {"outages_before": 100})
    assert await store.uptime.outages() == [Outage(0, 1, 101)]


async def test_a_server_s_data_goes_some_time_after_the_bot_first_left_it(store):
    for n, guild in enumerate((CLUB, OTHER_CLUB)):
        await store.tables.save([row(n, guild_id=guild)], {n: [FOX]}, win(FOX, OWL, guild=guild))
        await store.set_preference(GUILD, guild, "{}")
    await store.retention.guild_left(CLUB, 50)
    await store.retention.guild_left(CLUB, 500)
    await store.retention.prune(**NOTHING | {"left_before": 50})
    assert await store.retention.known_guilds() == {CLUB, OTHER_CLUB}
    await store.retention.prune(**NOTHING | {"left_before": 51})
    assert str(CLUB) not in repr(await contents(store.database))
    assert await ids(store) == await ids(store, "sitters") == [1]
    assert await store.preference(GUILD, OTHER_CLUB) == "{}"
    assert await ids(store, "standings") == [OTHER_CLUB]


async def test_a_server_that_invites_the_bot_back_keeps_its_data(store):
    await store.set_preference(GUILD, CLUB, "{}")
    await store.retention.guild_left(CLUB, 50)
    await store.retention.guild_returned(CLUB)
    await store.retention.prune(**NOTHING | {"left_before": 100})
    assert await store.retention.known_guilds() == {CLUB}


async def test_forgetting_a_person_removes_them_and_their_finished_games_only(store):
    sitters = {1: [FOX, OWL], 2: [OWL], 3: [FOX, OWL]}
    await store.tables.save([row(1, ended_at=5), row(2, ended_at=5), row(3)], sitters, win(FOX, OWL))
    for user in (FOX, OWL):
        await store.set_preference(PERSON, user, "{}")
        await store.set_preference(DM, user, "5")
    await store.retention.forget_person(FOX)
    assert str(FOX) not in repr(await contents(store.database))
    assert await ids(store) == await ids(store, "sitters") == [2, 3]
    assert len(await store.standings.of_person(CLUB, OWL)) == 1
    assert (await store.preference(PERSON, OWL), await store.preference(DM, OWL)) == ("{}", "5")


CLEAN_UPS = {
    "finished": lambda retention: retention.prune(**NOTHING | {"ended_before": 100}),
    "departed": lambda retention: retention.prune(**NOTHING | {"left_before": 100}),
    "forgotten": lambda retention: retention.forget_person(FOX),
}


@pytest.mark.parametrize("clean_up", CLEAN_UPS.values(), ids=CLEAN_UPS)
async def test_a_large_clean_up_lets_moves_through_and_takes_the_inputs_too(store, clean_up):
    old = [row(n, ended_at=5, **ARCHIVE) for n in range(1, SMALL_ROWS_AT_ONCE + 5)]
    await store.tables.save([row(0, guild_id=OTHER_CLUB, **ARCHIVE), *old], {one.id: [FOX] for one in old})
    await store.retention.guild_left(CLUB, 50)
    cleaning, versions, left = asyncio.create_task(clean_up(store.retention)), itertools.count(2), set()
    while not cleaning.done():
        await store.tables.save([row(0, version=next(versions))], {})
        left.add(len(await store.database.run("SELECT id FROM game_tables")))
    await cleaning
    assert left - {1, len(old) + 1}, "no move was saved in the middle of it"
    assert await ids(store) == await ids(store, "match_inputs") == [0]


async def test_all_the_results_of_a_large_server_go(store):
    await store.tables.save([row(1)], {}, win(*range(2 * SMALL_ROWS_AT_ONCE + 1)))
    await store.retention.guild_left(CLUB, 50)
    await store.retention.prune(**NOTHING | {"left_before": 100})
    assert not any((await contents(store.database)).values())


async def test_a_departed_server_leaves_nothing_in_any_table_but_what_is_personal(store):
    await fill(store)
    assert all((await contents(store.database)).values())
    await store.retention.guild_left(CLUB, 50)
    await store.retention.prune(**NOTHING | {"left_before": 51})
    left = await contents(store.database)
    assert str(CLUB) not in repr(left)
    assert {table for table in left if left[table]} == {
        *("puzzle_solvers", "preferences", "departures", "heartbeats", "outages")
    }


async def test_a_forgotten_person_stays_only_in_a_bar_and_without_a_name(store):
    await fill(store)
    await store.moderation.note(LogEntry(2, CLUB, 101, "remove", FOX, "Lis", OWL, "Sowa"))
    await store.retention.forget_person(FOX)
    left = await contents(store.database)
    assert [table for table in left if str(FOX) in repr(left[table])] == ["bars"]
    assert "Lis" not in repr(left)
    assert await store.moderation.barred_until(CLUB, FOX, 200)
    assert [(one.moderator_id, one.user_id) for one in await store.moderation.log(CLUB, 5)] == [(0, OWL), (OWL, 0)]


async def test_an_event_that_cannot_be_read_goes_with_anyone_in_it(store):
    await fill(store)
    await store.events.set_aside(1, 5)
    await store.retention.forget_person(FOX)
    assert await ids(store, "events") == [1]
    await store.retention.forget_person(OWL)
    assert await ids(store, "events") == await ids(store, "event_users") == []


async def test_a_bar_goes_when_it_ends_and_its_entry_in_the_log_later(store):
    await store.moderation.bar(LogEntry(1, CLUB, 100, "bar", OWL, "Sowa", FOX, "Lis", time=200))
    kept = []
    for now in (199, 200, 100 + LOG_KEPT_SECONDS, 101 + LOG_KEPT_SECONDS):
        await store.retention.prune_moderation(now)
        known = await store.retention.known_guilds()
        kept.append((await ids(store, "bars"), await ids(store, "moderation_log"), known))
    assert kept == [([CLUB], [1], {CLUB}), ([], [1], {CLUB}), ([], [1], {CLUB}), ([], [], set())]
