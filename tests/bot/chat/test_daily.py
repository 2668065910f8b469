import asyncio
import re
from datetime import UTC, date, datetime, timedelta

import pytest

from bot.events.daily import DailyPuzzles
from bot.tasks import Tasks
from bot.workers.search_pool import SearchPool
from games.puzzles import puzzle_for
from games.puzzles.kryptos import HiddenHand
from tests.bot.chat.room import Seen

DAY = 86_400
PUZZLE = HiddenHand((2, 4, 6, 8), ("<=12", "13-24", "25-36"))
HAND, MISSES = ("2", "4", "6", "8"), ("10", "12", "1")


@pytest.fixture
def same_every_day(monkeypatch):
    """Making a day's puzzle may take seconds, and these tests are about what is done with it."""
    monkeypatch.setattr("bot.workers.search_worker.search_batch", lambda *_: PUZZLE)


async def opened(room, person):
    return room.answer(await room.slash(person, "daily"))


async def tapped(room, person, cards):
    page = await opened(room, person)
    for card in cards:
        await room.tap(person, card, Seen(room, page.message))
    return Seen(room, page.message)


@pytest.mark.usefixtures("same_every_day")
async def test_it_is_solved_in_private_across_a_restart_and_shared_without_the_answer(room):
    fox, owl = room.people[:2]
    page = await tapped(room, fox, ["10", "2"])
    assert page.message.flags.ephemeral and page.has_picture and "Next puzzle: <t:" in page.text
    await room.restart()
    for card in HAND[1:]:
        await room.tap(fox, card, Seen(room, page.message))
    page = Seen(room, page.message)
    assert "❌✅✅✅✅ **Solved with 1 mistake.**" in page.text and "1 day in a row" in page.text

    await room.tap(fox, "Share", page)
    shared = room.board()
    assert "❌✅✅✅✅" in shared.text and f"<@{fox.id}>" in shared.text
    assert not shared.has_picture and "cards are" not in shared.text
    assert Seen(room, page.message).labels == []
    assert "already shared" in room.refusal(await room.tap_as_it_was(fox, page, "Share the result"))
    assert "Mistakes: 0 of 3" in room.refusal(await room.tap(owl, "Today's puzzle", shared))


@pytest.mark.usefixtures("same_every_day")
async def test_stale_and_forged_taps_change_nothing(room):
    fox = room.people[0]
    page = await opened(room, fox)
    await room.tap(fox, "10", page)
    await room.tap_as_it_was(fox, page, "12")
    stamp = Seen(room, page.message).buttons[0]["custom_id"].split("|")[2]
    for argument in ("move 99", "move", "draft \0"):
        await room.forge(fox, Seen(room, page.message), f"da|0|{stamp}|ff|{argument}")
    assert "Mistakes: 1 of 3" in Seen(room, page.message).text
    assert "Finish" in room.refusal(await room.forge(fox, Seen(room, page.message), f"da|0|{stamp}|ff|share"))
    await room.skip(DAY)
    await room.tap(fox, "12", Seen(room, page.message))
    assert "day is over" in (text := Seen(room, page.message).text) and "Mistakes: 0 of 3" in text


@pytest.mark.slow
@pytest.mark.usefixtures("same_every_day")
async def test_forget_me_and_a_year_of_absence_delete_the_record(room):
    fox, owl = room.people[:2]
    for person in (fox, owl):
        await tapped(room, person, ["2"])
    await room.tap(fox, "Delete", room.answer(await room.slash(fox, "forget-me")))
    assert await room.app.store.solvers.get(fox.id) is None
    await room.skip(364 * DAY)
    assert await room.app.store.solvers.get(owl.id)
    await room.skip(2 * DAY)
    assert await room.app.store.solvers.get(owl.id) is None


async def test_tomorrows_puzzle_is_ready_by_midnight_and_each_is_made_once(room, monkeypatch):
    made = []
    monkeypatch.setattr("bot.workers.search_worker.search_batch", lambda day, _: made.append(day) or PUZZLE)
    for person in room.people[:2]:
        page = await opened(room, person)
    [today] = made
    await room.skip(int(re.search(r"<t:(\d+)", page.text)[1]) - room.env.now().timestamp() - 1)
    assert made == [today, today + timedelta(1)]
    await room.skip(2)
    assert str(made[1]) in (await opened(room, person)).text and len(made) == 2


async def test_a_puzzle_that_is_slow_to_find_is_promised_in_time_and_then_shown(room, monkeypatch):
    async def slowly(day, is_awaited=True):
        return await asyncio.sleep(30, PUZZLE)

    monkeypatch.setattr(room.app.searches, "puzzle", slowly)
    result = await room.people[0].slash(room.channel, "daily")
    await room.wait(2.5)
    assert result.acknowledged
    await room.wait(30)
    assert "Which card is hidden?" in room.answer(result).text and room.answer(result).message.flags.ephemeral


@pytest.mark.slow
async def test_a_worker_with_no_time_to_spare_makes_the_same_puzzle():
    day, pool = date(2027, 1, 13), SearchPool(1, 0)
    try:
        assert await pool.puzzle(day) == puzzle_for(day)
    finally:
        await pool.stop()


@pytest.fixture
async def daily(store, same_every_day):
    tasks = Tasks()
    yield DailyPuzzles(store.solvers, SearchPool(0, 1), tasks, "Europe/Warsaw")
    await tasks.stop()


def noon(day):
    return datetime(2027, 3, day, 12, tzinfo=UTC).timestamp()


async def play(daily, now, cards):
    progress = await daily.progress(1, now)
    for card in cards:
        progress = await daily.try_move(1, now, progress.stamp, card)
    return progress


async def test_a_streak_grows_by_the_day_and_ends_with_a_day_missed_or_failed(daily):
    days = [(1, HAND), (2, ()), (2, HAND), (2, HAND), (4, ()), (4, HAND), (5, MISSES), (6, HAND)]
    assert [(await play(daily, noon(day), cards)).streak for day, cards in days] == [1, 1, 2, 2, 0, 1, 0, 1]
    solver = (await daily.progress(1, noon(7))).solver
    assert (solver.best_streak, solver.solved) == (2, 4)


async def test_the_day_turns_at_local_midnight_also_when_the_clocks_change(daily):
    ends = [(await daily.progress(1, noon(day))).ends_at for day in (27, 28)]
    assert ends == [noon(27) + 11 * 3600, noon(28) + 10 * 3600]
    assert (await daily.progress(1, ends[0] - 1)).day == date(2027, 3, 27)
    assert (await play(daily, ends[0], ["2"])).day == date(2027, 3, 28)
    assert (await daily.progress(1, ends[0] - 1)).solver.tries == ["2"]


async def test_of_two_taps_at_once_one_counts(daily):
    stamp = (await daily.progress(1, noon(1))).stamp
    results = await asyncio.gather(*(daily.try_move(1, noon(1), stamp, card) for card in MISSES[:2]))
    assert len(results[0].solver.tries) == 1 and results[0].solver.tries == results[1].solver.tries
