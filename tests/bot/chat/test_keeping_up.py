"""What keeps a busy bot prompt, and what gives way for it."""

import asyncio
import gc
import io

import discord
import pytest

from bot import Settings
from bot.chat import pacing
from bot.chat.pacing import Backlog, Budget
from bot.tables.sitting import Refusal
from bot.tables.tasks import Tasks
from bot.tables.timekeeper import Timekeeper
from storage import Store
from tests.storage.rows import row


class Queue:
    """A backlog whose turns come when the test says."""

    def __init__(self):
        self.short, self.busy, self.done = False, False, []
        self.per_second, self._timers, self._spawned = 35, {}, []
        self.backlog = Backlog(self, self, lambda: self.busy)

    def is_set(self, key):
        return key in self._timers

    def later(self, key, seconds, work):
        self._timers[key] = work

    def spawn(self, work):
        self._spawned.append(work)

    async def ask(self, *names):
        for name in names:
            await self.backlog.run(name, lambda name=name: self._do(name))

    async def turns(self, count):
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
    queue.short = True
    await queue.ask("a", "b", "a", "c")
    await queue.turns(20)
    assert queue.done == ["at once"]
    queue.short = False
    await queue.turns(1)
    assert queue.done == ["at once", "a"]
    await queue.ask("c")
    await queue.turns(20)
    assert queue.done == ["at once", "a", "c", "b"]
    assert not queue.is_set(queue.backlog)


async def test_dms_slow_down_but_never_stop_while_the_bot_is_busy():
    queue = Queue()
    queue.busy = True
    await queue.ask(*range(10))
    await queue.turns(12)
    assert queue.done == [0, 1, 2]


async def test_while_discord_stalls_only_so_many_dms_are_under_way_and_the_rest_follow():
    async def stalled():
        await recovered.wait()
        raise TimeoutError

    queue, recovered = Queue(), asyncio.Event()
    stuck = [asyncio.create_task(queue.backlog.run(key, stalled)) for key in range(pacing.MOST_UNDER_WAY)]
    await asyncio.sleep(0)
    await queue.ask("a", "b")
    await queue.turns(20)
    assert queue.done == []
    recovered.set()
    await asyncio.gather(*stuck, return_exceptions=True)
    await queue.turns(2)
    assert queue.done == ["a", "b"]


def test_the_budget_is_short_once_this_process_has_spent_its_share():
    budget = Budget(share=0.2)
    for _ in range(pacing.REQUESTS_BEFORE_DMS_WAIT // 5):
        assert not budget.short
        budget.spend()
    assert budget.short


async def test_the_sweep_leaves_alone_a_drawn_board_whose_hands_are_queueing(tmp_path):
    async def show(table_id):
        shown.append(table_id)

    shown, tasks, store = [], Tasks(), await Store.open(str(tmp_path / "test.db"))
    await store.tables.save([row(table_id, unshown_since=1.0) for table_id in (1, 2)], {})
    timekeeper = Timekeeper(Settings(), store, lambda: 100.0, tasks, show, show)
    await timekeeper.start()
    timekeeper.mark_shown(1, version=1)
    timekeeper.hands_behind.add((1, 0))
    await timekeeper.shard_up(0)
    await tasks.stop()
    still_marked = await store.tables.unshown(100.0)
    await store.close()
    assert shown == [2] and len(still_marked) == 2


@pytest.fixture
def garbage():
    """Gives what only a collection could free."""

    def found():
        gc.collect()
        return list(gc.garbage)

    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    yield found
    gc.set_debug(0)
    gc.garbage.clear()


async def test_an_answered_tap_and_its_picture_are_freed_without_a_collection(room, request):
    await room.start("warcaby")
    garbage = request.getfixturevalue("garbage")
    for _ in range(3):
        (seat,) = (await room.match()).waiting_for()
        await room.use((await room.seated())[seat], room.board(), room.board().game_controls()[0][1])
    await asyncio.sleep(0)
    assert [thing for thing in garbage() if isinstance(thing, discord.Interaction | io.BytesIO)] == []


@pytest.mark.parametrize("game", ["kolko-i-krzyzyk", "wykreslanka"])
async def test_a_refused_tap_is_freed_without_a_collection(room, request, game):
    _, second = await room.start(game)
    garbage = request.getfixturevalue("garbage")
    assert room.refusal(await room.use(second, room.board(), room.board().game_controls()[0][1]))
    await asyncio.sleep(0)
    assert [thing for thing in garbage() if isinstance(thing, Refusal | discord.Interaction)] == []
