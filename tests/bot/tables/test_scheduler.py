"""Tables wake by themselves, on time."""

import asyncio

import pytest

from bot.tables.computer_turns import ComputerTurns
from bot.tables.model import Person, Player
from bot.tables.rules import lifecycle, votes
from bot.tables.scheduler import BROKEN
from games import Match, catalog
from tests.bot.tables.builders import (
    ALA,
    BARTEK,
    CHANNEL,
    HOUR,
    JACK_HUNT,
    OPENED,
    TIC_TAC_TOE,
    game_of,
    lobby_of,
    moves_made,
    settled,
    tap,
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


@pytest.mark.slow
async def test_all_who_answer_in_the_last_second_count_however_slowly_they_are_saved(host, bot, monkeypatch):
    people = [Person(10**18 + seat, f"P{seat}", "pl") for seat in range(29)]
    game = lobby_of("panstwa-miasta", 0, 1, host=people[0].id)
    game.table.players[:0] = map(Player.of, people)
    game.match = Match(game.table.game, 30, 1, position={"letter": "K", "categories": ["zwierzeta"]}, computers=[29])
    game.table.phase = "playing"
    table, save = await bot.add(settled(game)), bot.repository.save

    async def save_slowly(*snapshots):
        host.now += 0.2
        await save(*snapshots)

    async def think_at_once(*_):
        return "write zwierzeta koń"

    monkeypatch.setattr(bot.searches, "think", think_at_once)
    await host.run_until(91)
    searched = await bot.tables.get(table)
    monkeypatch.setattr(bot.repository, "save", save_slowly)
    answers = [bot.tables.play(table, tap(person, 89.5), lambda _: ["write zwierzeta kot"]) for person in people]
    computers = ComputerTurns(bot.tables, bot.searches, lambda: OPENED + 91)
    # The computer's move queues in the middle, so its turn comes when the round's grace has run out.
    await asyncio.gather(*answers[:15], computers.play(searched, 29), *answers[15:])
    await bot.tables.change(table, lifecycle.wake)
    match = (await bot.tables.get(table)).match
    assert match.state.phase == "judging"
    assert all(score > 0 for score in match.scores()[:29])
