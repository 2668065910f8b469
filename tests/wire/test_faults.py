"""Discord at its worst: dropped sockets, repeats, refusals and slow replies."""

import asyncio
import time

import pytest

from bot.chat.custom_id import Verb
from bot.chat.delivery.reply import DEFER_AFTER_SECONDS
from tests.wire import until
from tests.wire.tables import controls_for, table_id_of, turn_moves
from tests.wire.world import ANSWER_SECONDS, THREAD

pytestmark = pytest.mark.slow

NOUGHTS = "kolko-i-krzyzyk"


async def type_move(table, move=None):
    """A typed move is answered in private, so the board has to be edited by a request of its own."""
    saved = await table.saved()
    seat = saved.match.waiting_for()[0]
    move = move or turn_moves(saved.match, seat)[0]
    typed = table.discord.slash(table.person(saved, seat), table.channel, "move", move=move)
    await table.after(len(saved.moves) + 1)
    return typed


@pytest.mark.parametrize(("resumable", "sharding"), [(True, {}), (False, {}), (True, {"shard_count": 1})])
async def test_a_dropped_gateway_stops_the_turn_clock_and_play_goes_on(club, resumable, sharding):
    gateway = club.discord.gateway
    await club.running_bot(**sharding)
    table = await club.table("makao")
    before = await table.saved()

    dropped_at = time.time()
    await gateway.drop(resumable=resumable)
    await asyncio.sleep(2.5)
    gateway.restore()
    await until(gateway.connected, "the bot to come back")
    # Asking for the board saves the table, and leaves the turn where it is.
    await club.discord.slash(club.people[0], table.channel, "board").answer()
    await until(lambda: before.table.board_message not in table.channel.messages, "the board to be posted afresh")

    given_back = (await table.saved()).table.players[0].deadline - before.table.players[0].deadline
    assert 2.4 < given_back <= time.time() - dropped_at
    assert (gateway.resumed[0], gateway.identified[0]) == ((1, 1) if resumable else (0, 2))
    await table.play()
    await table.after(1)
    await table.caught_up()


async def test_a_race_stands_still_while_the_gateway_is_down(club):
    await club.running_bot()
    table = await club.table("wykreslanka", people=1, computers=1)
    await table.after(1)

    await club.discord.gateway.drop()
    stopped = await table.saved()
    await asyncio.sleep(4)
    later = await table.saved()
    # One throw may have been under way. In 4 s a computer makes at least two.
    assert len(later.moves) <= len(stopped.moves) + 1

    club.discord.gateway.restore()
    resumed = await table.after(len(later.moves) + 1)
    wall_seconds, race_seconds = resumed.table.at - stopped.table.at, resumed.match.now - stopped.match.now
    assert wall_seconds - race_seconds > 3


async def test_a_tap_made_while_the_gateway_is_down_is_played_on_resuming(club):
    await club.running_bot()
    table = await club.table(NOUGHTS)
    await club.discord.gateway.drop()
    tap = await table.play("b2")
    club.discord.gateway.restore()
    await tap.answer()
    assert (await table.caught_up()).moves == [(0, "b2")]


async def test_a_repeated_event_is_acted_on_once(club):
    discord, host = club.discord, club.people[0]
    await club.running_bot()
    channel = discord.channel(club.guild)
    await discord.send(discord.slash(host, channel, "play", game="yatzy")).answer()
    await discord.send(discord.tap(host, channel.board, "Add a computer")).answer()
    await discord.tap(club.people[1], channel.board, "Join").answer()
    await until(lambda: "Sowa" in channel.board.text)
    assert len((await club.ledger.read(table_id_of(channel.board))).table.players) == 3

    table = await club.table("yatzy")
    roll = await discord.send(await type_move(table, "roll")).answer()
    await discord.send(roll).answer()
    assert (await table.caught_up()).moves == [(0, "roll")]
    assert "Played" in roll.told
    assert discord.traffic.requests["answer"] == len(discord.interactions)


async def test_two_taps_landing_together_move_once_and_a_stale_tap_not_at_all(club):
    discord = club.discord
    await club.running_bot()
    table = await club.table(NOUGHTS)
    saved, board = await table.saved(), table.channel.board
    first, second, old = table.person(saved, 0), table.person(saved, 1), board.control("c3")

    taps = [discord.tap(first, board, "a1"), discord.tap(first, board, "b2")]
    await until(lambda: all(tap.answer_type for tap in taps) and any(tap.told for tap in taps), "two answers")
    assert (await table.caught_up()).moves == [(0, "b2" if taps[0].told else "a1")]

    stale = discord.tap(second, board, old, crossing=True)
    await until(lambda: stale.told)
    assert "moved on" in stale.told
    assert len((await table.caught_up()).moves) == 1

    channel = discord.channel(club.guild)
    await discord.slash(first, channel, "play", game=NOUGHTS).answer()
    joins = [discord.tap(person, channel.board, "Join") for person in club.people[2:4]]
    await until(lambda: all(tap.answer_type for tap in joins) and any(tap.told for tap in joins), "two answers")
    lobby = (await club.ledger.read(table_id_of(channel.board))).table
    seated = {player.user_id for player in lobby.players}
    assert [player.user_id for player in lobby.queue] == [tap.person.id for tap in joins if tap.told]
    assert seated == {first.id, *(tap.person.id for tap in joins if not tap.told)}
    assert len(seated) == 2


@pytest.mark.parametrize("fault", [{"status": 429}, {"status": 500}, {"status": 502, "lands": True}], ids=str)
async def test_play_goes_on_when_every_kind_of_request_fails_once(club, fault):
    traffic = club.discord.traffic
    await club.running_bot()
    faults = [traffic.fault(route, **fault) for route in ("open_dm", "post", "edit", "edit_by_token")]
    table = await club.table("makao")
    faults.append(traffic.fault("answer", **fault))
    for moves in range(1, 5):
        await (type_move(table) if moves % 2 else table.play())
        await table.after(moves)
        await table.caught_up()
    assert all(one.hits for one in faults)
    assert len((await table.saved()).moves) == 4
    assert [len(channel.boards) for channel in (table.channel, club.people[0].dm, club.people[1].dm)] == [1, 1, 1]


async def test_a_board_catches_up_after_more_refusals_than_discord_py_retries(club):
    await club.running_bot()
    table, cards = await club.table(NOUGHTS), await club.table("makao")
    faults = [club.discord.traffic.fault(route, status=429, times=5) for route in ("edit_by_token", "edit")]
    await type_move(table, "b2")
    await until(lambda: faults[0].hits == 5)
    await table.caught_up()
    await cards.play()
    await cards.after(1)
    await cards.caught_up()
    assert faults[1].hits == 5


async def test_every_hand_arrives_through_the_real_rate_limits(open_club):
    club = await open_club(global_limit=(6, 2), channel_limit=(5, 5))
    await club.running_bot()
    table = await club.table("makao", people=6)
    await until(lambda: all(person.dm and person.dm.board for person in club.people), "six hands")
    await table.play()
    await table.after(1)
    await table.caught_up()
    assert club.discord.traffic.statuses[429]
    assert [len(person.dm.boards) for person in club.people] == [1] * 6


@pytest.mark.parametrize("slow_route", ["answer", "edit_by_token"])
async def test_a_slow_edit_never_puts_an_older_board_over_a_newer(club, slow_route):
    discord, release, free_cells = club.discord, asyncio.Event(), []
    await club.running_bot()
    table = await club.table(NOUGHTS)
    board = table.channel.board
    discord.watchers.append(lambda seen: seen is board and free_cells.append(len(controls_for(seen, Verb.MOVE))))

    slow = discord.traffic.fault(slow_route, hold=release)
    await (table.play("a1") if slow_route == "answer" else type_move(table, "a1"))
    await until(lambda: slow.hits)
    for move in ("b2", "c3", "a2"):
        await (await type_move(table, move)).answer()
    release.set()

    await table.caught_up()
    assert free_cells == [8, 5]


async def test_a_move_whose_answer_comes_too_late_is_kept_and_shown(club):
    await club.running_bot()
    table = await club.table(NOUGHTS)
    club.discord.answer_seconds = ANSWER_SECONDS
    club.discord.traffic.fault("answer", delay=ANSWER_SECONDS + 0.1)
    late = await table.play("b2")
    await table.after(1)
    assert (await table.caught_up()).moves == [(0, "b2")]
    assert club.discord.unanswered == [late]


async def test_deferring_a_tap_that_discord_counts_as_answered_is_no_fault(club):
    bot = await club.running_bot()
    table = await club.table(NOUGHTS)
    # The answer lands, but its reply is lost, and the bot's own deadline passes before it learns of that.
    club.discord.traffic.fault("answer", status=502, lands=True, delay=DEFER_AFTER_SECONDS)
    await type_move(table, "b2")
    await until(lambda: club.discord.traffic.statuses[400] >= 2, "the repeated answer and the deferral to be refused")
    assert (await table.caught_up()).moves == [(0, "b2")]
    assert await bot.stop() == 0
    assert "Fault" not in bot.log


async def test_a_hand_that_was_still_on_its_way_is_sent_after_a_restart(club):
    bot = await club.running_bot()
    table = await club.table("makao")
    await until(lambda: all(person.dm and person.dm.board for person in club.people[:2]))
    await table.caught_up()
    lost, edits = club.discord.traffic.fault("edit", status=500, times=1000), table.channel.board.edits
    await table.play()
    await until(lambda: lost.hits and table.channel.board.edits > edits)
    await bot.stop()
    lost.times = 0
    await bot.start()
    await table.caught_up()


async def test_an_archived_thread_is_woken_and_a_locked_one_is_not_asked_again(club):
    discord = club.discord
    thread = discord.channel(club.guild, type=THREAD, parent_id=discord.channel(club.guild).id)
    await club.running_bot()
    table = await club.table("makao", channel=thread)

    thread.archived = True
    await table.play_by_dm()
    await table.caught_up()
    assert not thread.archived
    await until(lambda: len(thread.boards) == 1, "the old board to be removed")

    thread.archived = thread.locked = True
    await table.play_by_dm()
    await until(lambda: discord.traffic.statuses[403], "the thread to refuse")
    await table.play_by_dm()

    thread.archived = thread.locked = False
    await table.play()
    await table.after(4)
    await table.caught_up()
    assert discord.traffic.statuses[403] == 1
