"""Changes to a table happen one at a time, wholly or not at all, and are saved before anyone is told."""

import asyncio

import pytest

from bot.tables.rules import lobby, votes
from bot.tables.service import CHANNEL_BUSY
from bot.tables.snapshot import GONE, Refusal
from storage import Unavailable
from tests.bot.tables.builders import (
    ALA,
    BARTEK,
    CELINA,
    CHANNEL,
    DAREK,
    FIRST_SEAT_WINS,
    JACK_HUNT,
    LUDO,
    game_of,
    lobby_of,
    moves_made,
    names,
    tap,
)


async def test_a_channel_has_one_table_until_that_table_ends(bot):
    first = await bot.add(game_of())
    with pytest.raises(Refusal) as refusal:
        await bot.add(lobby_of())
    assert refusal.value.why == CHANNEL_BUSY
    assert (await bot.tables.in_channel(CHANNEL)).table.id == first
    await bot.play(first, *FIRST_SEAT_WINS)
    assert await bot.tables.in_channel(CHANNEL) is None
    assert await bot.add(lobby_of()) == (await bot.tables.in_channel(CHANNEL)).table.id


async def test_a_table_that_does_not_exist_is_said_to_be_gone(bot):
    with pytest.raises(Refusal) as refusal:
        await bot.tables.get(404)
    assert refusal.value.why == GONE


async def test_a_persons_tables_are_those_at_which_they_still_play(bot):
    left = await bot.add(game_of(LUDO, 3, channel_id=1))
    joined = await bot.add(lobby_of(people=1, channel_id=2))
    await bot.tables.change(left, lambda table: votes.leave(table, BARTEK.id))
    await bot.tables.change(joined, lambda table: lobby.join(table, BARTEK))
    assert [found.table.id for found in await bot.tables.of_user(BARTEK.id)] == [joined]


async def test_if_one_move_of_a_tap_is_illegal_none_is_played(bot):
    table = await bot.add(game_of("ryzyko", dice=[5]))
    with pytest.raises(Refusal):
        await bot.tables.play(table, tap(ALA), lambda _: ["roll", "fly"])
    assert moves_made(await bot.tables.get(table)) == []


async def test_a_move_that_cannot_be_saved_is_not_made_and_can_be_made_later(host, bot):
    table = await bot.add(game_of())
    await host.refuse_writes()
    with pytest.raises(Unavailable):
        await bot.play(table, "a1")
    await host.refuse_writes(False)
    assert moves_made(await bot.play(table, "b2")) == ["b2"]


async def test_people_who_join_through_two_processes_at_once_all_get_a_seat(host):
    one, other = await host.start_sharing()
    table = await one.add(lobby_of(LUDO, people=1))
    joining = [(one, BARTEK), (other, CELINA), (one, DAREK)]
    await asyncio.gather(*(bot.tables.change(table, lambda t, who=who: lobby.join(t, who)) for bot, who in joining))
    assert sorted(names(await other.tables.get(table))) == ["Ala", "Bartek", "Celina", "Darek"]


async def test_in_a_race_the_tap_that_was_made_first_is_played_first(host):
    bot = await host.start(gather_seconds=0.01)
    table = await bot.add(game_of(JACK_HUNT, 3))
    await host.run_until(4)
    host.now += 2
    guesses = []
    taps = tap(ALA, 5.9), tap(BARTEK, 5.4)
    await asyncio.gather(
        *(bot.tables.play(table, one, lambda _: ["slap"], guesses.append) for one in taps), return_exceptions=True
    )
    played = [given.seat for given in (await bot.tables.get(table)).match.inputs if given.kind == "move"]
    assert played[0] == 1
    assert [moves_made(guess) for guess in guesses] == [["slap"]]
    assert not any(shown is guesses[0] for shown in bot.published)
