"""Keeping within Discord's rate limits, and keeping people within ours."""

import asyncio
import time
from collections import OrderedDict, deque
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from typing import Any, TypeAlias

from cachetools import LRUCache

from bot.tasks import Tasks

Work: TypeAlias = Callable[[], Coroutine[Any, Any, None]]
Job: TypeAlias = Callable[[], Awaitable[object]]

BACKGROUND_SHARE, URGENT_SHARE = 0.7, 0.9
"""Of the global rate limit: how much may be in use before a hand waits. The rest is kept for boards and pings."""
TOKEN_EDITS_PER_SECOND = 400
"""The pace at which waiting edits through tokens start. Discord sets no limit on these as a whole."""
BUSY_RENDER_QUEUE = 5
"""This many pictures waiting to be drawn mean that the render worker or the event loop is falling behind."""
MOST_TICKS_SKIPPED = 3
"""However busy the bot is, one waiting job starts on every fourth tick, so hands slow down but never stop."""
MOST_UNDER_WAY = 60
"""While Discord stalls, each job holds a picture and a connection, and afterwards they all land in one second."""
BURST_SECONDS = 3


class RequestBudget:
    """Counts the requests that Discord's global limit counts. `per_second` is this process's part of that limit."""

    def __init__(self, per_second: float) -> None:
        self.per_second = per_second
        self._spent: deque[float] = deque()

    def spend(self) -> None:
        self._forget_old()
        self._spent.append(time.perf_counter())

    def allows(self, urgent: bool) -> bool:
        self._forget_old()
        return len(self._spent) < max(1, round(self.per_second * (URGENT_SHARE if urgent else BACKGROUND_SHARE)))

    def _forget_old(self) -> None:
        a_second_ago = time.perf_counter() - 1
        while self._spent and self._spent[0] <= a_second_ago:
            self._spent.popleft()


class BackgroundQueue:
    """Requests that nobody has tapped for, and that therefore give way to those that somebody has.

    They wait while the budget, if there is one, is used up or Discord stalls, and slow down while pictures queue up.
    Those that have had to wait start one at a time, since a burst would hold up taps: the urgent, and then the oldest.
    """

    def __init__(self, budget: RequestBudget | None, tasks: Tasks, render_queue_length: Callable[[], int]) -> None:
        self._budget, self._tasks, self._render_queue_length = budget, tasks, render_queue_length
        self._urgent: OrderedDict[Hashable, Job] = OrderedDict()
        self._waiting: OrderedDict[Hashable, Job] = OrderedDict()
        self._ticks_skipped = self._under_way = 0

    async def run(self, key: Hashable, job: Job, urgent: bool = False) -> None:
        """Now, or else later in the background. A job replaces one that waits under the same key, in its place."""
        mine, other = (self._urgent, self._waiting) if urgent else (self._waiting, self._urgent)
        other.pop(key, None)
        if self._may_start(urgent) and not self._urgent and (urgent or not (self._waiting or self._is_busy)):
            await self._do(job)
        else:
            mine[key] = job
            self._schedule_tick()

    def _may_start(self, urgent: bool) -> bool:
        return self._under_way < MOST_UNDER_WAY and (self._budget is None or self._budget.allows(urgent))

    @property
    def _is_busy(self) -> bool:
        return self._render_queue_length() >= BUSY_RENDER_QUEUE

    async def _do(self, job: Job) -> None:
        self._under_way += 1
        try:
            await job()
        finally:
            self._under_way -= 1

    async def _tick(self) -> None:
        self._ticks_skipped += 1
        urgent = bool(self._urgent)
        has_turn = urgent or self._ticks_skipped > MOST_TICKS_SKIPPED or not self._is_busy
        if (jobs := self._urgent or self._waiting) and has_turn and self._may_start(urgent):
            self._ticks_skipped = 0
            self._tasks.spawn(self._do(jobs.popitem(last=False)[1]))
        self._schedule_tick()

    def _schedule_tick(self) -> None:
        if (self._urgent or self._waiting) and not self._tasks.is_set(self):
            per_second = self._budget.per_second if self._budget else TOKEN_EDITS_PER_SECOND
            self._tasks.later(self, 1 / per_second, self._tick)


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
        self._under_way: dict[Hashable, asyncio.Event] = {}
        self._wanted_again: set[Hashable] = set()

    def is_busy(self, key: Hashable) -> bool:
        return key in self._under_way

    def repeat_afterwards(self, key: Hashable) -> None:
        """Have the edit that is under way run its `again` when it is done."""
        self._wanted_again.add(key)

    async def run(self, key: Hashable, edit: Job, again: Work) -> bool:
        """Returns False, without calling `edit`, if another is under way. That one's `again` runs when it is done."""
        if self.is_busy(key):
            self.repeat_afterwards(key)
            return False
        self._under_way[key] = asyncio.Event()
        try:
            await edit()
        finally:
            self._under_way.pop(key).set()
            if key in self._wanted_again:
                self._wanted_again.remove(key)
                self._tasks.spawn(again())
        return True

    async def run_next(self, key: Hashable, edit: Job, again: Work) -> None:
        """As `run`, but wait for an edit that is under way instead of merging with it."""
        while done := self._under_way.get(key):
            await done.wait()
        await self.run(key, edit, again)
