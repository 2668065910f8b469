"""The real process on a host that sleeps, or whose clock differs from Discord's."""

import asyncio
import os
import re
import signal
import time

import pytest

from tests.wire import until

pytestmark = pytest.mark.slow

STOPPED_SECONDS = 11


async def test_a_stopped_process_charges_nobody_and_a_tap_that_waited_for_it_is_played(club):
    bot = await club.running_bot()
    turns = await club.table("kolko-i-krzyzyk")
    hunt = await club.table("polowanie-na-walety", people=1, computers=2, skipping=2)
    before = await turns.saved()

    os.kill(bot.pid, signal.SIGSTOP)
    hunted = await hunt.saved()
    await asyncio.sleep(STOPPED_SECONDS)
    waited = turns.send(before, before.match.waiting_for()[0], "b2")
    os.kill(bot.pid, signal.SIGCONT)

    await waited.answer()
    assert (await turns.after(1)).match.now < time.time() - before.table.at - STOPPED_SECONDS + 1

    async def woken():
        return saved if (saved := await hunt.saved()).version > hunted.version else None

    assert "interrupt" in [given.kind for given in (await until(woken)).match.inputs]
    assert (await hunt.saved()).match.state.turned == hunted.match.state.turned


@pytest.mark.parametrize("host_ahead", [3, -3600])
async def test_reactions_and_countdowns_go_by_discords_clock(club, monkeypatch, host_ahead):
    monkeypatch.setattr("tests.wire.world.SKEW", -host_ahead)
    await club.running_bot()
    began = time.time()
    table = await club.table("kurtuazja", people=3)
    board = table.channel.board
    starts = int(re.search(r"<t:(\d+):R>", board.text)[1]) + host_ahead
    assert began + 4 < starts < time.time() + 6

    await until(lambda: "Get ready" not in board.text, "the first card")
    # Both taps arrive together, so only Discord's timestamps can tell them apart.
    await asyncio.sleep(0.8)
    now = time.time()
    for person, made_at in zip(club.people, (now, now - 0.4), strict=False):
        club.discord.tap(person, board, "Pat", made_at=made_at)
    match = (await table.after(2)).match
    first, second = (seen.now for seen in match.replay() if seen.inputs and seen.inputs[-1].kind == "move")
    assert second - first == pytest.approx(0.4, abs=0.05)
