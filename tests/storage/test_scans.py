"""Reads that may be large: they give the right answer, and no move waits for them."""

import asyncio
import random

import pytest
from openskill.models import PlackettLuce

from bot.tables.rules.results import RATING, rating
from storage import Standing, StorageError, Store, Tally
from tests.storage.rows import CLUB, FOX, OTHER_CLUB, OWL, contents_at, fill, row, win


async def test_a_game_s_best_are_the_rated_by_rating_and_then_the_rest_by_wins(store):
    dice, people = random.Random(1), []
    for user in range(60):
        # Some skills differ by less than a point of rating, and some ratings are below zero.
        skill = (1, dice.choice([-9, 20, 20.001, 30]), dice.choice([2, 8])) if user % 3 else (0, None, None)
        people.append(Standing("makao", user, "Gracz", dice.randint(3, 4), dice.randint(0, 2), *skill))
    await store.tables.save([row(1)], {}, Tally(CLUB, "makao", range(60), lambda _: people))
    await store.tables.save([row(2)], {}, win(FOX, OWL, game="warcaby"))
    await store.tables.save([row(3)], {}, win(FOX, OWL, guild=OTHER_CLUB))
    for one in (one for one in people if one.rated):
        assert rating(one) == round(1000 + 40 * PlackettLuce().rating(one.mu, one.sigma).ordinal())
    people.sort(key=lambda one: (not one.rated, -(rating(one) or 0), -one.won, one.played, one.user_id))
    for limit in (10, 99):
        assert await store.standings.best_in_game(CLUB, "makao", RATING, limit) == people[:limit]


async def test_the_best_overall_have_most_wins_in_fewest_games(store):
    for n, tally in enumerate((win(1, 2), win(2, 4, game="wojna"), win(3, 1), win(1, 4, game="wojna"))):
        await store.tables.save([row(n)], {}, tally)
    best = [(one.name, one.won, one.played) for one in await store.standings.best_overall(CLUB, 3)]
    assert best == [("player 1", 2, 3), ("player 3", 1, 1), ("player 2", 1, 2)]


async def test_moves_are_saved_while_slow_scans_run(store):
    await store.tables.save([row(1)], {})
    count = "WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 50000) SELECT MAX(n) FROM up"
    scans = [asyncio.create_task(store.database.scan(count)) for _ in range(12)]
    await asyncio.sleep(0)
    saves = 0
    while not scans[-1].done():
        saves += 1
        await store.tables.save([row(1, version=saves + 1)], {})
    assert await asyncio.gather(*scans) == [[(50000,)]] * 12
    assert saves > 1


async def test_a_scan_of_sqlite_cannot_write():
    store = await Store.open("test.db")
    with pytest.raises(StorageError, match="readonly"):
        await store.database.scan("DELETE FROM standings")
    await store.close()


async def test_a_backup_does_not_wait_for_a_save_or_hold_half_of_one(store, tmp_path):
    await fill(store)
    async with store.database.transaction() as sql:
        await sql("DELETE FROM sitters")
        await store.database.back_up(tmp_path / "kept.db")
    assert len((await contents_at("kept.db"))["sitters"]) == 4
