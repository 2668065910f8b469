"""Tables wake by themselves, on time."""

import pytest

from bot.tables.rules import lifecycle, votes
from bot.tables.scheduler import BROKEN
from games import catalog
from tests.bot.tables.builders import (
    ALA,
    BARTEK,
    CHANNEL,
    HOUR,
    JACK_HUNT,
    TIC_TAC_TOE,
    game_of,
    lobby_of,
    moves_made,
)


def pings(bot):
    return [notice.pings for shown in bot.published for notice in shown.notices]


async def test_a_player_is_reminded_and_then_moved_for_and_both_are_shown(host, bot):
    table = await bot.add(game_of())
    await host.run_until(119.9)
    assert bot.published == []
    await host.run_until(120.1)
    assert pings(bot) == [(0,)]
    await host.run_until(179.9)
    assert moves_made(await bot.tables.get(table)) == []
    await host.run_until(180.1)
    assert len(moves_made(bot.published[-1])) == 1


async def test_a_player_who_moves_in_time_is_not_reminded(host, bot):
    table = await bot.add(game_of())
    await host.run_until(119)
    await bot.play(table, "b2")
    await host.run_until(238)
    assert bot.published == []


async def test_computers_move_in_turn_each_after_a_pause_and_each_move_is_shown_once(host, bot):
    table = await bot.add(game_of("do-100", people=1, computers=2))
    for turn in range(2):
        await bot.play(table, (await bot.tables.get(table)).match.moves(0)[0])
        await host.run_until(10 * turn + 0.5)
        assert len(bot.published) == 2 * turn
        await host.run_until(10 * turn + 10)
    assert [len(moves_made(shown)) for shown in bot.published] == [2, 3, 5, 6]


async def test_a_race_runs_on_its_own_clock(host, bot):
    await bot.add(game_of(JACK_HUNT, 3))
    await host.run_until(5.1)
    assert [shown.match.state.turned for shown in bot.published] == [1]


async def test_a_computer_waits_out_a_pause(host, bot):
    table = await bot.add(game_of("do-100", people=2, computers=1))
    for seat in (0, 1):
        await bot.play(table, (await bot.tables.get(table)).match.moves(seat)[0])
    for person, motion in [(ALA, "pause"), (BARTEK, "pause"), (ALA, "end")]:
        await bot.tables.change(table, lambda game, vote=(person, motion): votes.propose(game, *vote))
    await host.run_until(200)
    assert len(moves_made(await bot.tables.change(table, lambda game: votes.resume(game, ALA)))) == 2
    await host.run_until(205)
    assert len(moves_made(await bot.tables.get(table))) == 3


async def test_a_lobby_closes_on_time_although_that_was_far_off_when_it_was_saved(host, bot):
    await bot.add(lobby_of())
    await host.run_until(15 * 60 - 0.1)
    assert bot.published == []
    await host.run_until(15 * 60 + 0.1)
    assert [shown.table.closed for shown in bot.published] == [lifecycle.EXPIRED]


def bug(*args):
    raise RuntimeError("a bug")


@pytest.mark.parametrize(("game", "people", "method"), [(JACK_HUNT, 3, "ring"), (TIC_TAC_TOE, 2, "apply")])
async def test_a_bug_in_a_games_clock_or_a_computers_move_closes_the_table_with_an_id_from_the_log(
    host, bot, monkeypatch, logged_errors, game, people, method
):
    await bot.add(game_of(game, people))
    monkeypatch.setattr(catalog.get(game).game_class, method, bug)
    await host.run_until(HOUR)
    assert bot.published[-1].table.closed in [BROKEN(id=logged.args[0]) for logged in logged_errors]
    assert await bot.tables.in_channel(CHANNEL) is None
    logged_errors.clear()
