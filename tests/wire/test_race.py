"""Six people hammering one button."""

import asyncio
import random
import time
from itertools import pairwise

import pytest

from bot import Settings
from games.kit.race import COOL_DOWN
from tests.wire import until
from tests.wire.api import UPDATE
from tests.wire.world import EPOCH

pytestmark = pytest.mark.slow

SECONDS = 30
BETWEEN_VOLLEYS = 0.25
LEEWAY = 1.0
"""A tap that reaches a stalled bot late counts from its arrival, and so does the cool-down after it."""


def made_at(tap):
    return (tap.id >> 22) / 1000 + EPOCH


async def test_six_people_tapping_at_once_are_all_answered_and_played_in_the_order_of_their_taps(club):
    discord, dice, taps, redraws = club.discord, random.Random(1), [], []
    usual = Settings()
    await club.running_bot(taps_per_second=usual.taps_per_second)
    table = await club.table("wykreslanka", people=6)
    board, roll = table.channel.board, table.channel.board.control("Roll")
    await until(lambda: "Go!" in board.text, "the countdown to end")
    discord.watchers.append(lambda message: message is board and redraws.append(time.monotonic()))

    began, counted = time.monotonic(), set()
    while time.monotonic() - began < SECONDS:
        # The taps of a volley are made 5 ms apart, and arrive in another order.
        now = time.time()
        volley = [(person, now - 0.005 * place) for place, person in enumerate(dice.sample(club.people, 6))]
        taps += [discord.tap(person, board, roll, made_at=at) for person, at in dice.sample(volley, 6)]
        await asyncio.sleep(BETWEEN_VOLLEYS)
        counted.update((await table.saved()).table.recent_taps)
    await until(lambda: not discord.unanswered, "every tap to be answered")

    async def accounted_for():
        saved = await table.saved()
        counted.update(saved.table.recent_taps)
        return saved if len(saved.moves) == len(counted) else None

    saved = await until(accounted_for, "every move to be traced to its tap")
    await table.caught_up()
    taps.sort(key=made_at)
    played = [tap for tap in taps if tap.id in counted]
    assert [seat for seat, _ in saved.moves] == [saved.table.seat_of(tap.person.id) for tap in played]

    last_played = {}
    for tap in taps:
        if tap.id in counted:
            last_played[tap.person] = made_at(tap)
        elif not (saved.match.outcome and made_at(tap) >= made_at(played[-1])):
            assert made_at(tap) - last_played[tap.person] < COOL_DOWN + LEEWAY
    for person in club.people:
        (reason,) = [tap.told for tap in taps if tap.person is person and tap.told]
        assert reason.startswith("Not so fast") or (saved.match.outcome and "over" in reason)
    assert len(played) >= 6 * 8

    # The board that ends a race does not wait its turn.
    paced = redraws[:-1]
    assert len(paced) >= 6
    assert min(third - first for first, third in zip(paced, paced[2:], strict=False)) >= 0.99 * usual.redraw_seconds
    # Only the direct answer to a tap may come sooner than that after another redraw.
    answers = [tap.answered_at for tap in taps if tap.answer_type == UPDATE]
    for earlier, later in pairwise(paced):
        assert later - earlier >= 0.99 * usual.redraw_seconds or any(abs(at - later) < 0.05 for at in answers)
    slowest = max(tap.answered_at - tap.sent_at for tap in taps)
    print(f"{len(taps)} taps, {len(played)} played, {len(redraws)} redraws, slowest answer {slowest:.2f} s")
