"""Keeping within Discord's rate limits, and keeping people within ours."""

import time
from collections import OrderedDict, deque
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from typing import Any, TypeAlias

from bot.recent import Recent
from bot.tables.tasks import Tasks

Work: TypeAlias = Callable[[], Coroutine[Any, Any, None]]

REQUESTS_BEFORE_DMS_WAIT = 35
"""Of Discord's 50 a second for the whole bot."""
MOST_TURNS_MISSED = 3
"""However busy the bot is, waiting work gets a quarter of the budget."""
MOST_UNDER_WAY = 30
"""While Discord stalls, each holds a picture and a connection, and afterwards they all land in the same second."""
BURST_SECONDS = 3


class Budget:
    """Counts the requests that Discord's global limit counts. `share` is this process's part of that limit."""

    def __init__(self, share: float) -> None:
        self.per_second = max(1, round(REQUESTS_BEFORE_DMS_WAIT * share))
        self._spent: deque[float] = deque(maxlen=self.per_second)

    def spend(self) -> None:
        self._spent.append(time.perf_counter())

    @property
    def short(self) -> bool:
        return len(self._spent) == self._spent.maxlen and time.perf_counter() - self._spent[0] < 1


class Backlog:
    """Work that nobody has tapped for. It waits while the budget is short or Discord stalls.

    It slows down while the bot is busy. What has had to wait is let go singly and oldest first, since a burst would
    hold up taps.
    """

    def __init__(self, budget: Budget, tasks: Tasks, is_busy: Callable[[], bool]) -> None:
        self._budget, self._tasks, self._is_busy = budget, tasks, is_busy
        self._waiting: OrderedDict[Hashable, Work] = OrderedDict()
        self._turns_missed = self._under_way = 0

    async def run(self, key: Hashable, work: Work) -> None:
        """Now, or else later in the background. Work that is already waiting under this key keeps its place."""
        if self._must_wait or self._is_busy():
            self._waiting.setdefault(key, work)
            self._look_again_soon()
        else:
            self._waiting.pop(key, None)
            await self._do(work)

    @property
    def _must_wait(self) -> bool:
        return self._budget.short or self._under_way >= MOST_UNDER_WAY

    async def _do(self, work: Work) -> None:
        self._under_way += 1
        try:
            await work()
        finally:
            self._under_way -= 1

    async def _let_one_go(self) -> None:
        self._turns_missed += 1
        may_go = not self._must_wait and (self._turns_missed > MOST_TURNS_MISSED or not self._is_busy())
        if self._waiting and may_go:
            self._turns_missed = 0
            self._tasks.spawn(self._do(self._waiting.popitem(last=False)[1]))
        self._look_again_soon()

    def _look_again_soon(self) -> None:
        if self._waiting and not self._tasks.is_set(self):
            self._tasks.later(self, 1 / self._budget.per_second, self._let_one_go)


class TapLimit:
    def __init__(self, per_second: float) -> None:
        self._gap = 1 / per_second
        self._booked_until: Recent[int, list[float]] = Recent(10_000, lambda: [0.0])

    def allows(self, user_id: int) -> bool:
        now, booked = time.perf_counter(), self._booked_until[user_id]
        if booked[0] - now > BURST_SECONDS:
            return False
        booked[0] = max(booked[0], now) + self._gap
        return True


class Redraws:
    """One edit of a message at a time, so an older one never lands on a newer. Requests meanwhile merge into one."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._wanted_again: dict[Hashable, bool] = {}

    async def run(self, key: Hashable, draw: Callable[[], Awaitable[None]], again: Work) -> bool:
        """Returns False if an edit was under way. `again` then runs when it is done."""
        if key in self._wanted_again:
            self._wanted_again[key] = True
            return False
        self._wanted_again[key] = False
        try:
            await draw()
        finally:
            if self._wanted_again.pop(key):
                self._tasks.spawn(again())
        return True
