"""Computer players in real worker processes."""

import asyncio
import os
import signal
import threading
import time

import pytest

from bot.workers import search_pool
from bot.workers.search_pool import SearchPool
from games import Match
from games.engine.mind import FLOOR
from games.logic.in_a_row.rules import TicTacToe
from tests.benchmarks.watched import Watched

pytestmark = pytest.mark.slow


class Crashing(TicTacToe):
    def think(self, view, seat, mind):
        os._exit(1)


class Hanging(TicTacToe):
    def think(self, view, seat, mind):
        time.sleep(600)


class Faulty(TicTacToe):
    def think(self, view, seat, mind):
        print("a stray line")
        raise KeyError("-".join(["a", "secret", "hand"]))


class TellingWhere(TicTacToe):
    def think(self, view, seat, mind):
        return str(os.getpid())


class Slow(TicTacToe):
    def think(self, view, seat, mind):
        time.sleep(0.1)
        return str(os.getpid())


class Tireless(TicTacToe):
    def think(self, view, seat, mind):
        while not mind.tired():
            pass
        return "b2"


class TellingIfTired(TicTacToe):
    def think(self, view, seat, mind):
        return str(mind.tired(10**6))


def match_of(game_class):
    match = Match("kolko-i-krzyzyk")
    match.game = game_class(2, match.game.options)
    return match


@pytest.fixture
async def pool():
    workers = SearchPool(workers=1, seconds=0.05)
    yield workers
    await workers.stop()


@pytest.mark.parametrize("failing", [Crashing, Hanging])
async def test_a_worker_that_fails_costs_one_careless_move_and_is_replaced(pool, failing, monkeypatch):
    monkeypatch.setattr(search_pool, "OVERRUN_SECONDS", 60)
    first_worker = await pool.think(match_of(TellingWhere), 0, "hard")
    monkeypatch.setattr(search_pool, "OVERRUN_SECONDS", 1)
    assert await pool.think(match_of(failing), 0, "hard") in match_of(failing).moves(0)
    monkeypatch.setattr(search_pool, "OVERRUN_SECONDS", 60)
    assert int(await pool.think(match_of(TellingWhere), 0, "hard")) not in (int(first_worker), os.getpid())


async def test_a_bug_is_logged_without_its_message_and_spares_the_worker(pool, monkeypatch, logged_errors):
    monkeypatch.setattr(search_pool, "OVERRUN_SECONDS", 60)
    worker = await pool.think(match_of(TellingWhere), 0, "hard")
    assert await pool.think(match_of(Faulty), 0, "hard") in match_of(Faulty).moves(0)
    logged = logged_errors.pop().getMessage()
    assert "KeyError" in logged and "test_search_pool.py" in logged and "a-secret-hand" not in logged
    assert await pool.think(match_of(TellingWhere), 0, "hard") == worker


async def test_under_load_every_job_does_the_floor_of_work_in_the_worker(pool):
    match = Match("warcaby")
    match.game = Watched(match.game)
    thoughts = await asyncio.gather(*(pool.think(match, 0, "hard") for _ in range(20)))
    assert min(thought.work for thought in thoughts) >= FLOOR[-1]
    (process,) = {thought.process for thought in thoughts}
    assert process != os.getpid()


async def test_time_in_the_queue_does_not_count_as_hanging(pool, monkeypatch):
    worker = await pool.think(match_of(TellingWhere), 0, "hard")
    monkeypatch.setattr(search_pool, "OVERRUN_SECONDS", 1)
    assert await asyncio.gather(*(pool.think(match_of(Slow), 0, "hard") for _ in range(15))) == [worker] * 15


@pytest.mark.parametrize("failing", [Crashing, Hanging])
async def test_jobs_behind_one_that_fails_are_still_searched(pool, failing, monkeypatch):
    await pool.think(match_of(TellingWhere), 0, "hard")
    monkeypatch.setattr(search_pool, "OVERRUN_SECONDS", 1)
    failed = asyncio.create_task(pool.think(match_of(failing), 0, "hard"))
    await asyncio.sleep(0)
    monkeypatch.setattr(search_pool, "OVERRUN_SECONDS", 60)
    places = await asyncio.gather(*(pool.think(match_of(TellingWhere), 0, "hard") for _ in range(4)))
    failed.cancel()
    assert all(place.isdecimal() and int(place) != os.getpid() for place in places)


async def test_a_job_whose_worker_is_killed_is_tried_again(pool):
    worker = await pool.think(match_of(TellingWhere), 0, "hard")
    thinking = asyncio.create_task(pool.think(match_of(Slow), 0, "hard"))
    await asyncio.sleep(0)
    os.kill(int(worker), signal.SIGTERM)
    assert int(await thinking) not in (int(worker), os.getpid())


@pytest.mark.parametrize("workers", [0, 1])
async def test_a_race_goes_first_and_cuts_short_the_search_under_way(workers):
    pool, done = SearchPool(workers, seconds=30), []

    async def think(name, game_class, racing=False):
        await pool.think(match_of(game_class), 0, "hard", racing)
        done.append(name)

    await pool.think(match_of(TellingWhere), 0, "hard")
    try:
        async with asyncio.timeout(15):
            await asyncio.gather(think("long", Tireless), think("next", TellingWhere), think("race", Slow, racing=True))
        assert done == ["long", "race", "next"]
        assert await pool.think(match_of(TellingIfTired), 0, "hard") == "False"
    finally:
        await pool.stop()


async def test_a_move_against_the_games_own_clock_goes_first():
    pool, tossed = SearchPool(workers=0, seconds=0.01), Match("podrzuc-i-zlap", seed=1)
    (seat,) = tossed.waiting_for()
    tossed.play(seat, "toss high")
    others = [asyncio.create_task(pool.think(match_of(Slow), 0, "hard")) for _ in range(3)]
    await asyncio.sleep(0)
    await pool.think(tossed, seat, "hard")
    assert [other.done() for other in others] == [True, False, False]
    await asyncio.gather(*others)


async def test_jobs_that_are_cancelled_leave_the_pool_working(pool):
    jobs = [asyncio.create_task(pool.think(match_of(Slow), 0, "hard")) for _ in range(4)]
    await asyncio.sleep(0)
    for job in jobs[:3]:
        job.cancel()
    assert (await asyncio.wait_for(jobs[3], 30)).isdecimal()


async def test_stopping_starts_no_worker_for_the_jobs_that_wait(pool):
    await pool.think(match_of(TellingWhere), 0, "hard")
    jobs = asyncio.gather(pool.think(match_of(Hanging), 0, "hard"), pool.think(match_of(TellingWhere), 0, "hard"))
    await asyncio.sleep(0)
    await pool.stop()
    assert set(await jobs) <= set(match_of(Hanging).moves(0))


async def test_each_waiting_job_halves_the_time_of_the_one_that_starts(monkeypatch):
    all_queued = threading.Event()
    monkeypatch.setattr(search_pool, "think", lambda *job: all_queued.wait() and job[-1])
    alone, match = SearchPool(workers=0, seconds=32), Match("kolko-i-krzyzyk")
    budgets = asyncio.gather(*(alone.think(match, 0, "hard") for _ in range(8)))
    await asyncio.sleep(0)
    all_queued.set()
    assert await budgets == [32, 0.5, 1, 2, 4, 8, 16, 32]
    assert await alone.think(match, 0, "hard") == 32


async def test_with_no_workers_a_search_that_overruns_costs_one_careless_move(monkeypatch):
    monkeypatch.setattr(search_pool, "think", lambda *job: time.sleep(1))
    monkeypatch.setattr(search_pool, "OVERRUN_SECONDS", 0)
    match = Match("kolko-i-krzyzyk")
    assert await SearchPool(workers=0, seconds=0.01).think(match, 0, "hard") in match.moves(0)
