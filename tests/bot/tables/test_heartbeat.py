"""The periodic work: finding due tables, standing in for a dead process, and deleting old data."""

from bot.tables.preferences import ServerPreferences
from tests.bot.tables.builders import DAY, FIRST_SEAT_WINS, GUILD, HOUR, OPENED, deadlines, game_of, moves_made


async def test_after_a_restart_a_computer_moves_without_anyone_touching_its_table(host, bot):
    await bot.play(await bot.add(game_of(people=1, computers=1)), "b2")
    bot = await host.restart(at=HOUR)
    await host.run_until(HOUR + 5)
    assert len(moves_made(bot.published[-1])) == 2


async def test_after_a_restart_every_board_catches_up_and_later_only_those_that_have_had_time_to_be_shown(host, bot):
    assert bot.caught_up == [OPENED]
    await bot.add(game_of())
    await host.run_until(30)
    assert host.now - 30 < bot.caught_up[-1] < host.now - 1


async def test_an_idle_bot_leaves_the_disk_alone_until_a_table_opens(host, bot):
    await host.run_until(300)
    assert await host.store.uptime.last_beats() == {0: OPENED}
    await bot.add(game_of(pace="day"))
    await host.run_until(330)
    assert await host.store.uptime.last_beats() == {0: OPENED + 330}


async def test_a_process_runs_only_its_own_tables_while_the_other_is_alive(host):
    one, other = await host.start_sharing()
    await one.add(game_of(pace="fast"))
    # The other process beats first, so it would be the first to find the table.
    host.processes.reverse()
    await host.run_until(41)
    assert (len(one.published), len(other.published)) == (1, 0)


async def test_the_tables_of_a_process_that_has_been_silent_for_8_seconds_are_run_by_another(host):
    one, other = await host.start_sharing()
    await one.play(await one.add(game_of(people=1, computers=1)), "b2")
    host.processes.remove(one)
    # A reconnection puts the survivor's beats out of step, so that one falls just short of 8 seconds.
    await host.run_until(1.5)
    other.outages.shard_down(1)
    await other.heartbeat.shard_up(1)
    await host.run_until(7.9)
    assert other.published == []
    await host.run_until(10.1)
    assert len(moves_made(other.published[-1])) == 2


async def test_a_process_learns_that_another_has_brought_its_tables_time_forward(host):
    one, other = await host.start_sharing()
    table = await one.add(game_of(people=1, computers=1))
    await host.run_until(1.5)
    await other.play(table, "b2")
    host.processes.remove(other)
    await host.run_until(3)
    assert len(moves_made(one.published[-1])) == 2


async def test_a_move_through_one_process_allows_for_an_outage_of_the_other(host):
    one, other = await host.start_sharing()
    table = await one.add(game_of())
    one.outages.shard_down(0)
    await host.run_until(5)
    await one.heartbeat.shard_up(0)
    await host.run_until(8)
    assert deadlines(await other.tables.change(table, lambda game: None)) == [185, None]


async def test_old_games_and_departed_servers_are_deleted_at_start_once_their_set_time_is_up(host, bot):
    table = await bot.add(game_of())
    await bot.play(table, *FIRST_SEAT_WINS)
    await bot.preferences.change(ServerPreferences, GUILD + 1, pace="day")
    await host.store.retention.guild_left(GUILD + 1, host.now)

    async def kept(at):
        await host.restart(at, keep_finished_days=2.5, keep_departed_days=5)
        await host.run_until(at)
        return bool(await host.store.tables.get(table)), GUILD + 1 in await host.store.retention.known_guilds()

    assert await kept(2.5 * DAY - 1) == (True, True)
    assert await kept(2.5 * DAY + 1) == (False, True)
    assert await kept(5 * DAY - 1) == (False, True)
    assert await kept(5 * DAY + 1) == (False, False)


async def test_a_running_bot_deletes_old_games_about_every_six_hours(host):
    bot = await host.start(keep_finished_days=0.01)
    table = await bot.add(game_of())
    await bot.play(table, *FIRST_SEAT_WINS)
    await host.run_until(5.5 * HOUR)
    assert await host.store.tables.get(table)
    await host.run_until(6.5 * HOUR)
    assert await host.store.tables.get(table) is None


async def test_an_outage_is_remembered_for_longer_than_any_turn_lasts_but_not_for_ever(host, bot):
    await host.restart(at=HOUR)
    for days, remembered in [(14, True), (90, False)]:
        await host.restart(at=days * DAY)
        await host.run_until(days * DAY)
        assert any(outage.ended == OPENED + HOUR for outage in await host.store.uptime.outages()) is remembered
