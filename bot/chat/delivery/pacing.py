"""Keeping within Discord's rate limits, and keeping people within ours."""

import time
from collections import OrderedDict, deque
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from typing import Any, TypeAlias

from cachetools import LRUCache

from bot.tasks import Tasks

Work: TypeAlias = Callable[[], Coroutine[Any, Any, None]]

REQUESTS_BEFORE_DMS_WAIT = 35
"""Discord allows the whole bot 50 requests a second. The rest are kept for boards and pings."""
BUSY_RENDER_QUEUE = 5
"""This many pictures waiting to be drawn mean that the render worker or the event loop is falling behind."""
MOST_TICKS_SKIPPED = 3
"""However busy the bot is, one waiting job starts on every fourth tick, so DMs slow down but never stop."""
MOST_UNDER_WAY = 30
"""While Discord stalls, each job holds a picture and a connection, and afterwards they all land in one second."""
BURST_SECONDS = 3


class RequestBudget:
    """Counts the requests that Discord's global limit counts. `share` is this process's part of that limit."""

    def __init__(self, share: float) -> None:
        self.per_second = max(1, round(REQUESTS_BEFORE_DMS_WAIT * share))
        self._spent: deque[float] = deque(maxlen=self.per_second)

    def spend(self) -> None:
        self._spent.append(time.perf_counter())

    @property
    def exhausted(self) -> bool:
        return len(self._spent) == self._spent.maxlen and time.perf_counter() - self._spent[0] < 1


class BackgroundQueue:
    """Requests that nobody has tapped for, and that therefore give way to those that somebody has.

    They wait while the budget is exhausted or Discord stalls, and slow down while pictures queue up. Those that have
    had to wait start one at a time and oldest first, since a burst of them would hold up taps.
    """

    def __init__(self, budget: RequestBudget, tasks: Tasks, render_queue_length: Callable[[], int]) -> None:
        self._budget, self._tasks, self._render_queue_length = budget, tasks, render_queue_length
        self._waiting: OrderedDict[Hashable, Work] = OrderedDict()
        self._ticks_skipped = self._under_way = 0

    async def run(self, key: Hashable, work: Work) -> None:
        """Now, or else later in the background. Work that is already waiting under this key keeps its place."""
        if self._must_wait or self._is_busy:
            self._waiting.setdefault(key, work)
            self._schedule_tick()
        else:
            self._waiting.pop(key, None)
            await self._do(work)

    @property
    def _must_wait(self) -> bool:
        return self._budget.exhausted or self._under_way >= MOST_UNDER_WAY

    @property
    def _is_busy(self) -> bool:
        return self._render_queue_length() >= BUSY_RENDER_QUEUE

    async def _do(self, work: Work) -> None:
        self._under_way += 1
        try:
            await work()
        finally:
            self._under_way -= 1

    async def _tick(self) -> None:
        self._ticks_skipped += 1
        may_start = not self._must_wait and (self._ticks_skipped > MOST_TICKS_SKIPPED or not self._is_busy)
        if self._waiting and may_start:
            self._ticks_skipped = 0
            self._tasks.spawn(self._do(self._waiting.popitem(last=False)[1]))
        self._schedule_tick()

    def _schedule_tick(self) -> None:
        if self._waiting and not self._tasks.is_set(self):
            self._tasks.later(self, 1 / self._budget.per_second, self._tick)


class TapRateLimit:
    """Allows each person a steady rate of taps, and a burst of a few seconds' worth."""

    def __init__(self, per_second: float) -> None:
        self.per_second = per_second
        self._used_until: LRUCache[int, float] = LRUCache(10_000)

    def allows(self, user_id: int) -> bool:
        now, used_until = time.perf_counter(), self._used_until.get(user_id, 0.0)
        if used_until - now > BURST_SECONDS:
            return False
        self._used_until[user_id] = max(used_until, now) + 1 / self.per_second
        return True


class EditSerializer:
    """One edit of a message at a time, so an older one never lands on a newer. Requests meanwhile merge into one."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._wanted_again: dict[Hashable, bool] = {}

    async def run(self, key: Hashable, edit: Callable[[], Awaitable[None]], again: Work) -> bool:
        """Returns False, without calling `edit`, if another is under way. That one's `again` runs when it is done."""
        if key in self._wanted_again:
            self._wanted_again[key] = True
            return False
        self._wanted_again[key] = False
        try:
            await edit()
        finally:
            if self._wanted_again.pop(key):
                self._tasks.spawn(again())
        return True
