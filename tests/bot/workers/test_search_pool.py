"""Computer players in real worker processes."""

import asyncio
import os
import time

import pytest

from bot.workers import search_pool
from bot.workers.search_pool import SearchPool
from games import Match
from games.logic.in_a_row.rules import TicTacToe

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


async def test_under_load_jobs_do_not_queue_up(pool, monkeypatch):
    monkeypatch.setattr(search_pool, "OVERRUN_SECONDS", 60)
    places = await asyncio.gather(*(pool.think(match_of(TellingWhere), 0, "hard") for _ in range(30)))
    assert places.count(str(os.getpid())) == 30 - search_pool.QUEUE_PER_WORKER


async def test_with_no_workers_each_waiting_job_still_halves_the_next_ones_time(monkeypatch):
    monkeypatch.setattr(search_pool, "think", lambda *job: job[-1])
    alone, match = SearchPool(workers=0, seconds=32), Match("kolko-i-krzyzyk")
    assert await asyncio.gather(*(alone.think(match, 0, "hard") for _ in range(8))) == [32, 16, 8, 4, 2, 1, 0, 0]
    assert await alone.think(match, 0, "hard") == 32


async def test_with_no_workers_a_search_that_overruns_costs_one_careless_move(monkeypatch):
    monkeypatch.setattr(search_pool, "think", lambda *job: time.sleep(1))
    monkeypatch.setattr(search_pool, "OVERRUN_SECONDS", 0)
    match = Match("kolko-i-krzyzyk")
    assert await SearchPool(workers=0, seconds=0.01).think(match, 0, "hard") in match.moves(0)
