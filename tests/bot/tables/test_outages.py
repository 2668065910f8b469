"""Nobody is charged for time in which they could not play."""

import pytest

from storage import Conflict, Unavailable
from tests.bot.tables.builders import HOUR, deadlines, game_of, moves_made

ON_SHARD = {0: 10, 1: 1 << 22, 2: 2 << 22}
"""A server's id for each of three shards."""


async def deadline(bot, table):
    """Outages come off a table's clocks at its next change."""
    return deadlines(await bot.tables.change(table, lambda game: None))[0]


async def test_clocks_stop_while_the_gateway_is_down_but_only_on_that_shard(host):
    bot = await host.start(shard_count=3)
    tables = [await bot.add(game_of(guild_id=guild, channel_id=guild)) for guild in ON_SHARD.values()]
    await host.run_until(50)
    bot.outages.shard_down(1)
    await host.run_until(100)
    assert not bot.outages.connected
    await bot.heartbeat.shard_up(1)
    assert bot.outages.connected
    assert [await deadline(bot, table) for table in tables] == [180, 230, 180]


async def test_nobody_is_timed_out_during_a_long_outage_and_their_clock_then_runs_on(host, bot):
    table = await bot.add(game_of())
    await host.run_until(100)
    bot.outages.shard_down(0)
    await host.run_until(1000)
    assert bot.published == []
    await bot.heartbeat.shard_up(0)
    await host.run_until(1079)
    assert moves_made(await bot.tables.get(table)) == []
    await host.run_until(1081)
    assert len(moves_made(await bot.tables.get(table))) == 1


async def test_a_tap_that_comes_before_its_shard_is_known_to_be_back_is_given_the_time_so_far(host, bot):
    table = await bot.add(game_of())
    bot.outages.shard_down(0)
    await host.run_until(500)
    assert await deadline(bot, table) == 680


async def test_a_crash_costs_nobody_time_even_if_the_bot_crashes_again_before_their_table_is_touched(host, bot):
    table = await bot.add(game_of())
    await host.run_until(100)
    await host.restart(at=100 + HOUR)
    bot = await host.restart(at=100 + 2 * HOUR)
    # The last heartbeat may be 30 seconds older than the crash.
    assert 180 <= await deadline(bot, table) - 2 * HOUR <= 210


async def test_clocks_stop_while_nothing_can_be_saved_and_the_bot_recovers_by_itself_within_6_seconds(host, bot):
    table = await bot.add(game_of())
    await host.run_until(50)
    await host.refuse_writes()
    with pytest.raises(Unavailable) as failure:
        await bot.play(table, "b2")
    bot.outages.database_failed(failure.value)
    await host.run_until(249)
    assert not bot.outages.can_save
    await host.refuse_writes(False)
    await host.run_until(255)
    assert bot.outages.can_save
    assert 379 <= await deadline(await host.restart(), table) <= 385


async def test_a_reminder_that_could_not_be_saved_is_sent_once_it_can_be(host, bot):
    await bot.add(game_of())
    await host.run_until(119)
    await host.refuse_writes()
    await host.run_until(200)
    assert (bot.published, bot.outages.can_save) == ([], False)
    await host.refuse_writes(False)
    await host.run_until(213)
    assert [notice.pings for shown in bot.published for notice in shown.notices] == [(0,)]


async def test_the_bot_notices_that_it_can_save_again_even_if_no_table_tries(host, bot):
    await host.refuse_writes()
    bot.outages.database_failed(Unavailable())
    await host.run_until(13)
    assert not bot.outages.can_save
    await host.refuse_writes(False)
    await host.run_until(19)
    assert bot.outages.can_save


async def test_losing_a_race_for_a_row_is_not_an_outage(bot):
    bot.outages.database_failed(Conflict())
    assert bot.outages.can_save
