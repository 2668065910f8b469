"""Stopping the bot in the middle of play. WIRE_KILLS=200 gives the long run."""

import asyncio
import os
import random
import signal
from collections import Counter

import pytest

from tests.wire import until
from tests.wire.api import UPDATE
from tests.wire.tables import turn_moves

pytestmark = pytest.mark.slow

KILLS = int(os.environ.get("WIRE_KILLS", "6"))
MIXED = (("warcaby", 2, 0), ("makao", 3, 0), ("yatzy", 2, 0), ("chinczyk", 2, 1), ("kolko-i-krzyzyk", 1, 1))


def has_a_choice(match, seat):
    """Otherwise the table plays the move by itself."""
    only, *others = match.moves(seat)
    return bool(others) or match.game.hidden or only in match.game.ceremonies


def chosen_since(before, after):
    """The moves between two saves that can only have come from a person."""
    match, chosen = before.match.copy(), []
    assert after.match.inputs[: len(match.inputs)] == match.inputs, "a saved move is gone"
    for given in after.match.inputs[len(match.inputs) :]:
        if given.kind == "move":
            if after.table.players[given.seat].user_id and has_a_choice(match, given.seat):
                chosen.append((given.seat, given.move))
            match.play(given.seat, given.move)
        elif given.kind == "wait":
            match.wait(given.seconds)
        else:
            match.interrupt()
    assert match.state == after.match.state
    return chosen


class Players:
    """The people at one table. They send one move at a time, and hold the database to what they were told."""

    def __init__(self, club, plan, dice, tally):
        self._club, self._plan, self._dice, self._tally = club, plan, dice, tally
        self._table = self._checked = self._sent = self._move = self._last_played = None

    async def sit_down(self):
        if self._table:
            await self._table.caught_up()
            await self.check()
        if not self._table or self._checked.match.outcome:
            game, people, computers = self._plan
            self._table = await self._club.table(game, people, computers=computers)
            self._checked, self._last_played = await self._table.saved(), None
            self._tally["games"] += 1
        elif self._last_played:
            self._club.discord.send(self._last_played)

    async def play(self):
        while not self._checked.match.outcome:
            saved, match = self._checked, self._checked.match
            seat = next((seat for seat in match.waiting_for() if self._table.person(saved, seat)), None)
            if seat is not None and has_a_choice(match, seat):
                self._move = seat, self._dice.choice(turn_moves(match, seat))
                self._sent = self._table.send(saved, *self._move, on=self._table.hand(saved, seat))
                await self._sent.answer()
                await until(self._is_settled, "a move to be saved or refused")
            else:
                await asyncio.sleep(0.02)
            await self.check()

    async def check(self):
        saved = await self._table.saved()
        chosen = chosen_since(self._checked, saved)
        sent, self._sent, self._checked = self._sent, None, saved
        acknowledged = sent and (sent.answer_type == UPDATE or "✅" in sent.told)
        assert chosen == [self._move] if acknowledged else chosen in ([], [self._move] if sent else [])
        self._last_played = sent if chosen else self._last_played
        if sent:
            self._tally["acknowledged" if acknowledged else "saved only" if chosen else "cut off unsaved"] += 1

    async def _is_settled(self):
        return self._sent.id in (await self._table.saved()).table.recent_taps


async def play_and_stop(club, bot, rounds, how):
    dice, tally, exit_codes = random.Random(), Counter(), set()
    tables = [Players(club, plan, dice, tally) for plan in MIXED]
    for _ in range(rounds):
        if how is signal.SIGKILL and dice.random() < 0.1:
            await bot.launch("run")
            await asyncio.sleep(dice.uniform(0.5, 2))
            await bot.kill()
            tally["killed while starting"] += 1
        await bot.start()
        await asyncio.gather(*(players.sit_down() for players in tables))
        playing, so_far = [asyncio.create_task(players.play()) for players in tables], tally["acknowledged"]
        try:
            await until(lambda so_far=so_far: tally["acknowledged"] > so_far, "play to go on")
            await asyncio.sleep(dice.uniform(0, 0.5))
            exit_codes.add(await bot.stop(how))
        finally:
            for task in playing:
                task.cancel()
            for ended in await asyncio.gather(*playing, return_exceptions=True):
                if isinstance(ended, Exception):
                    raise ended
    await bot.start()
    await asyncio.gather(*(players.sit_down() for players in tables))
    print(dict(tally))
    return exit_codes


async def test_no_acknowledged_move_is_lost_or_played_twice_when_the_bot_is_killed(club):
    assert await play_and_stop(club, club.bot(), KILLS, signal.SIGKILL) == {-signal.SIGKILL}


async def test_sigterm_in_the_middle_of_play_stops_the_bot_cleanly(club):
    bot = club.bot()
    assert await play_and_stop(club, bot, 2, signal.SIGTERM) == {0}
    assert bot.log.count("Stopped") == 2
    assert "Unclosed" not in bot.log
    assert "leaked" not in bot.log
