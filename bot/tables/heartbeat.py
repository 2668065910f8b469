"""The process's periodic work: saying that it is alive, finding the tables that are due, and deleting old data."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

from bot.clock import Clock
from bot.settings import Settings
from bot.tables.outages import DEAD_AFTER_SECONDS, OutageTracker
from bot.tables.scheduler import HORIZON_SECONDS, Scheduler
from bot.tasks import Tasks, unhurried
from storage import Store

log = logging.getLogger(__name__)

CatchUp: TypeAlias = Callable[[Callable[[int], bool], float], Awaitable[None]]
"""Shows the changes that nobody was shown: on the servers that the first argument accepts, saved before the second."""

DAY = 86_400
BEAT_SECONDS = 30.0
SHARED_BEAT_SECONDS = 2.0
"""With a shared database the beat also brings news of other processes, so it is quicker."""
IDLE_BEAT_SECONDS = 600.0
"""With no table due soon the beat slows down, so that an idle bot hardly touches the disk."""
PULSE_SECONDS, IDLE_PULSE_SECONDS = 1.0, 30.0
"""A clock with a pulse is read this often, so that a longer silence shows that the process stood still."""
CONNECTION_SURVIVES_SECONDS = 40.0
"""Discord wants a heartbeat about this often, so after a longer gap it has probably hung up."""
DEAD_CONNECTION_FOUND_SECONDS = 70.0
"""discord.py gives up on a connection after a minute of silence."""
OUTAGES_KEPT_DAYS = 30
SOLVERS_KEPT_DAYS = 365
"""How long a record of daily puzzles outlasts its owner's latest try."""


class Heartbeat:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        clock: Clock,
        tasks: Tasks,
        outages: OutageTracker,
        scheduler: Scheduler,
        catch_up: CatchUp,
    ) -> None:
        self._settings, self._store, self._clock, self._tasks = settings, store, clock, tasks
        self._outages, self._scheduler, self._catch_up = outages, scheduler, catch_up
        self._idle = False
        self._pruned_at = 0.0
        clock.add_gap_listener(self._on_gap)

    async def shard_up(self, shard: int) -> None:
        """End the shard's outage, and beat at once to pick up its tables."""
        if self._outages.is_down(shard):
            self._tasks.cancel(("unconfirmed", shard))
            try:
                await self._outages.shard_up(shard)
            finally:
                await self._beat(after_outage=True)

    def _on_gap(self, began: float, ended: float) -> None:
        """Start an outage. After a long gap it lasts until each shard is heard from, or would have been found dead."""
        log.warning("The bot stood still for %.0f s. The tables get that time back", ended - began)
        self._outages.process_stood_still(began)
        wait = 0.0 if ended - began < CONNECTION_SURVIVES_SECONDS else DEAD_CONNECTION_FOUND_SECONDS
        for shard in self._settings.shards:
            if wait or not self._tasks.is_set(("unconfirmed", shard)):
                self._tasks.later(("unconfirmed", shard), wait, partial(self._trust_connection, shard))

    def heard_from(self, guild_id: int) -> None:
        """An event has arrived from this server, or with 0 from a DM, so its shard's connection is alive."""
        if self._outages.is_unconfirmed(shard := self._settings.shard_of(guild_id)):
            self._tasks.later(("unconfirmed", shard), 0, partial(self._trust_connection, shard))

    async def _trust_connection(self, shard: int) -> None:
        if self._outages.is_unconfirmed(shard):
            await self.shard_up(shard)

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
        async for table_id, guild_id, due_at in unhurried(due):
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
        seconds = IDLE_BEAT_SECONDS if idle else busy_seconds
        self._tasks.later("heartbeat", seconds, self._beat)
        if self._clock.pulse:
            self._schedule_pulse()
        else:
            self._clock.expect_reading_within(seconds)

    def _schedule_pulse(self) -> None:
        seconds = IDLE_PULSE_SECONDS if self._idle else PULSE_SECONDS
        self._clock.expect_reading_within(seconds)
        self._tasks.later("pulse", seconds, self._pulse)

    async def _pulse(self) -> None:
        self._schedule_pulse()

    async def _prune(self, now: float) -> None:
        self._pruned_at = now
        await self._store.retention.prune_moderation(now)
        await self._store.retention.prune(
            ended_before=now - self._settings.keep_finished_days * DAY,
            left_before=now - self._settings.keep_departed_days * DAY,
            outages_before=now - OUTAGES_KEPT_DAYS * DAY,
        )
        await self._store.retention.prune_solvers(now - SOLVERS_KEPT_DAYS * DAY)
