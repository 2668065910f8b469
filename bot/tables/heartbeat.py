"""The process's periodic work: saying that it is alive, finding the tables that are due, and deleting old data."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.settings import Settings
from bot.tables.outages import DEAD_AFTER_SECONDS, OutageTracker
from bot.tables.scheduler import HORIZON_SECONDS, Scheduler
from bot.tasks import Tasks
from storage import Store

CatchUp: TypeAlias = Callable[[Callable[[int], bool], float], Awaitable[None]]
"""Shows the changes that nobody was shown: on the servers that the first argument accepts, saved before the second."""

DAY = 86_400
BEAT_SECONDS = 30.0
SHARED_BEAT_SECONDS = 2.0
"""With a shared database the beat also brings news of other processes, so it is quicker."""
IDLE_BEAT_SECONDS = 600.0
"""With no table due soon the beat slows down, so that an idle bot hardly touches the disk."""
OUTAGES_KEPT_DAYS = 30


class Heartbeat:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        clock: Callable[[], float],
        tasks: Tasks,
        outages: OutageTracker,
        scheduler: Scheduler,
        catch_up: CatchUp,
    ) -> None:
        self._settings, self._store, self._clock, self._tasks = settings, store, clock, tasks
        self._outages, self._scheduler, self._catch_up = outages, scheduler, catch_up
        self._idle = False
        self._pruned_at = 0.0

    async def shard_up(self, shard: int) -> None:
        """End the shard's outage, and beat at once to pick up its tables."""
        if self._outages.is_down(shard):
            try:
                await self._outages.shard_up(shard)
            finally:
                await self._beat(after_outage=True)

    def leave_idle(self) -> None:
        """A table is in use, so a crash must be dated closely enough to give its players their time back."""
        if self._idle:
            self._schedule_next(idle=False)

    async def _beat(self, after_outage: bool = False) -> None:
        self._schedule_next(idle=False)
        await self._outages.save_heartbeat()
        now, shared = self._clock(), self._store.database.shared
        shards = await self._outages.shards_to_serve(now)

        def is_ours(guild_id: int) -> bool:
            return self._settings.shard_of(guild_id) in shards

        due = await self._store.tables.due(now + HORIZON_SECONDS)
        if not due and not shared:
            self._schedule_next(idle=True)
        for table_id, guild_id, due_at in due:
            # Another process may have brought the table's time forward since our timer was set.
            may_be_earlier = shared and due_at <= now + 2 * SHARED_BEAT_SECONDS
            if is_ours(guild_id) and (may_be_earlier or not self._scheduler.has_timer(table_id)):
                self._scheduler.set_timer(table_id, guild_id, due_at)
        # A change made just now is most likely being shown by the process that made it.
        await self._catch_up(is_ours, now if after_outage else now - DEAD_AFTER_SECONDS)
        if now - self._pruned_at > DAY / 4:
            # A large clean-up takes its time, and a shard that has just come up is waiting for this beat.
            self._tasks.spawn(self._prune(now))

    def _schedule_next(self, idle: bool) -> None:
        self._idle = idle
        busy_seconds = SHARED_BEAT_SECONDS if self._store.database.shared else BEAT_SECONDS
        self._tasks.later("heartbeat", IDLE_BEAT_SECONDS if idle else busy_seconds, self._beat)

    async def _prune(self, now: float) -> None:
        self._pruned_at = now
        await self._store.retention.prune(
            ended_before=now - self._settings.keep_finished_days * DAY,
            left_before=now - self._settings.keep_departed_days * DAY,
            outages_before=now - OUTAGES_KEPT_DAYS * DAY,
        )
