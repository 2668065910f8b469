"""What keeps a busy bot prompt, and what gives way for it."""

import asyncio
import gc

import discord

from bot.chat.custom_id import Verb
from bot.chat.delivery import pacing
from bot.chat.delivery.pacing import BackgroundQueue, RequestBudget
from bot.chat.delivery.progress import DeliveryProgress
from storage import Store
from tests.storage.rows import row


class Queue:
    """A background queue whose ticks come when the test says."""

    def __init__(self):
        self.exhausted, self.busy, self.done = False, False, []
        self.per_second, self._timers, self._spawned = 35, {}, []
        self.background = BackgroundQueue(self, self, lambda: pacing.BUSY_RENDER_QUEUE * self.busy)

    def allows(self, urgent):
        return not self.exhausted

    def is_set(self, key):
        return key in self._timers

    def later(self, key, seconds, work):
        self._timers[key] = work

    def spawn(self, work):
        self._spawned.append(work)

    async def ask(self, *names, urgent=False):
        for name in names:
            await self.background.run(name, lambda name=name: self._do(name), urgent)

    async def ticks(self, count):
        for _ in range(count):
            if self._timers:
                await self._timers.popitem()[1]()
            while self._spawned:
                await self._spawned.pop()

    async def _do(self, name):
        self.done.append(name)


async def test_dms_wait_out_a_short_budget_and_then_leave_singly_and_oldest_first():
    queue = Queue()
    await queue.ask("at once")
    queue.exhausted = True
    await queue.ask("a", "b", "a", "c")
    await queue.ticks(20)
    assert queue.done == ["at once"]
    queue.exhausted = False
    await queue.ticks(1)
    assert queue.done == ["at once", "a"]
    await queue.ask("c")
    await queue.ticks(20)
    assert queue.done == ["at once", "a", "b", "c"]
    assert not queue.is_set(queue.background)


async def test_dms_slow_down_but_never_stop_while_the_bot_is_busy():
    queue = Queue()
    queue.busy = True
    await queue.ask(*range(10))
    await queue.ticks(12)
    assert queue.done == [0, 1, 2]


async def test_while_discord_stalls_only_so_many_dms_are_under_way_and_the_rest_follow():
    async def stalled():
        await recovered.wait()
        raise TimeoutError

    queue, recovered = Queue(), asyncio.Event()
    stuck = [asyncio.create_task(queue.background.run(key, stalled)) for key in range(pacing.MOST_UNDER_WAY)]
    await asyncio.sleep(0)
    await queue.ask("a", "b")
    await queue.ticks(20)
    assert queue.done == []
    recovered.set()
    await asyncio.gather(*stuck, return_exceptions=True)
    await queue.ticks(2)
    assert queue.done == ["a", "b"]


async def test_the_hand_of_a_player_on_turn_goes_first_even_while_the_bot_is_busy():
    queue = Queue()
    queue.exhausted = True
    await queue.ask("a", "b", "c")
    await queue.ask("d", "b", urgent=True)
    queue.exhausted, queue.busy = False, True
    await queue.ticks(2)
    assert queue.done == ["d", "b"]
    await queue.ticks(20)
    assert queue.done == ["d", "b", "a", "c"]


def test_hands_stop_short_of_the_rate_limit_and_those_on_turn_last():
    budget, allowed = RequestBudget(per_second=10), []
    for _ in range(10):
        allowed.append((budget.allows(urgent=False), budget.allows(urgent=True)))
        budget.spend()
    assert allowed == [(True, True)] * 7 + [(False, True)] * 2 + [(False, False)]


async def test_a_drawn_board_whose_hands_are_queueing_stays_marked_but_is_not_shown_again():
    def is_ours(guild_id):
        return True

    store = await Store.open(":memory:")
    await store.tables.save([row(table_id, unshown_since=1.0) for table_id in (1, 2, 3)], {})
    progress = DeliveryProgress(store.tables)
    progress.board_shown(1, version=1)
    progress.hand_pending(1, seat=0)
    progress.board_shown(3, version=1)
    assert await progress.left_behind(is_ours, 100.0) == [2]
    assert [table_id for table_id, _ in await store.tables.unshown(100.0)] == [1, 2]
    progress.hand_shown(1, seat=0)
    await progress.save()
    assert [table_id for table_id, _ in await store.tables.unshown(100.0)] == [2]
    await store.close()


def interactions_in_memory():
    gc.collect()
    return [thing for thing in gc.get_objects() if type(thing) is discord.Interaction]


async def test_no_tap_is_kept_once_it_has_been_answered_or_refused(room):
    """An interaction holds its whole message, so thousands of them would double the bot's memory."""
    before = len(interactions_in_memory())
    seated = await room.start("makao")
    for person in seated:
        await room.press(person, Verb.HAND)
        await room.move(person, "draw")
    await asyncio.sleep(0)
    assert len(interactions_in_memory()) <= before
