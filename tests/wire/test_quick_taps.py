"""Several taps on one drawn message, made faster than the network can redraw it."""

import asyncio
import time

import pytest

from games.dice.holding import keep_move
from tests.wire import until
from tests.wire.server import REAL_DELAY

pytestmark = pytest.mark.slow

BETWEEN_TAPS = 0.04


async def tap_quickly(discord, person, message, controls):
    taps = []
    for control in controls:
        taps.append(discord.tap(person, message, control))
        await asyncio.sleep(BETWEEN_TAPS)
    return [await tap.answer() for tap in taps]


async def thrown_dice(club):
    """A Yatzy table after its first throw, with who threw, the dice, their buttons, and the one that throws again."""
    table = await club.table("yatzy")
    await table.play("roll")
    await table.after(1)
    saved = await table.caught_up()
    controls = table.board(saved).controls()
    return table, table.person(saved, saved.moves[0][0]), saved.match.state.cup.dice, controls[:5], controls[5]


async def last_move(table, count):
    return (await table.after(count)).moves[-1][1]


async def test_quick_taps_add_up_on_a_slow_network(open_club):
    club = await open_club(delay=REAL_DELAY)
    discord = club.discord
    await club.running_bot()

    async def three_dice_and_roll():
        table, person, dice, buttons, roll = await thrown_dice(club)
        await tap_quickly(discord, person, table.channel.board, [*buttons[::2], roll])
        assert await last_move(table, 2) == keep_move(dice[::2])

    async def ids_outlast_a_redraw():
        table, person, dice, buttons, roll = await thrown_dice(club)
        board, edits = table.channel.board, table.channel.board.edits
        await discord.tap(person, board, buttons[0]).answer()
        await until(lambda: board.edits > edits)
        await tap_quickly(discord, person, board, [buttons[1], buttons[0], buttons[4], roll])
        assert await last_move(table, 2) == keep_move([dice[1], dice[4]])

    async def roll_arrives_first():
        table, person, dice, buttons, roll = await thrown_dice(club)
        now = time.time()
        # The fourth die is tapped after Roll, so it is thrown.
        for control, at in ((roll, now - 0.1), (buttons[3], now), (buttons[2], now - 0.2)):
            discord.tap(person, table.channel.board, control, made_at=at)
        assert await last_move(table, 2) == keep_move([dice[2]])

    async def aiming_on_a_panel():
        table = await club.table("celnosc")
        person, board = club.people[0], table.channel.board
        panel = (await discord.tap(person, board, "Aim").answer()).original
        await until(lambda: "Go!" in panel.text, "the start")
        controls = [panel.control(label) for label in ("Power +10", "Power +10", "−2", "Flick")]
        await tap_quickly(discord, person, panel, controls)
        assert (await last_move(table, 1)).endswith(" 68")

    async def both_ends_of_a_run():
        table = await club.table("taktix")
        saved = await table.saved()
        person, board, now = table.person(saved, saved.match.waiting_for()[0]), table.channel.board, time.time()
        for control, at in ((board.control("c1"), now), (board.control("a1"), now - 0.1)):
            discord.tap(person, board, control, made_at=at)
        assert await last_move(table, 1) == "a1-c1"

    cases = (three_dice_and_roll, ids_outlast_a_redraw, roll_arrives_first, aiming_on_a_panel, both_ends_of_a_run)
    async with asyncio.timeout(30):
        results = await asyncio.gather(*(asyncio.wait_for(case(), 25) for case in cases), return_exceptions=True)
    assert {case.__name__: repr(result) for case, result in zip(cases, results, strict=True) if result} == {}
    await until(lambda: not discord.unanswered, "every tap to be answered")


async def test_a_burst_of_early_taps_leaves_one_private_message(open_club):
    club = await open_club(delay=REAL_DELAY)
    await club.running_bot()
    table = await club.table("wykreslanka")
    board = table.channel.board
    await tap_quickly(club.discord, club.people[0], board, [board.control("Roll")] * 6)
    await asyncio.sleep(2 * REAL_DELAY[1])
    (note,) = [one.text for one in table.channel.messages.values() if one.private]
    assert note.startswith(("Not yet", "Not so fast"))
