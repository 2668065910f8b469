"""Timers, the heartbeat that dates an outage, and the sweep that finds what other processes left behind.

A timer is only a hint to look at a table. The saved row decides, and its version lets just one process act.
"""

import logging
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, TypeAlias

from bot.settings import Settings
from bot.tables.tasks import Tasks
from storage import Outage, StorageError, Store, Unavailable

log = logging.getLogger(__name__)

Visit: TypeAlias = Callable[[int], Coroutine[Any, Any, None]]
DAY = 86_400
BEAT_SECONDS = 30.0
SHARED_BEAT_SECONDS = 2.0
IDLE_BEAT_SECONDS = 600.0
HORIZON_SECONDS = 660.0
"""Only tables due this soon have a timer. The sweep finds the rest in time."""
DEAD_AFTER_SECONDS = 8.0
DATABASE_RETRY_SECONDS = 6.0
OUTAGES_KEPT_DAYS = 30
_TICK = 0.002


class Timekeeper:
    def __init__(
        self, settings: Settings, store: Store, clock: Callable[[], float], tasks: Tasks, wake: Visit, show: Visit
    ) -> None:
        self._settings, self._store, self._clock, self._tasks = settings, store, clock, tasks
        self._wake, self._show = wake, show
        self._outages: list[Outage] = []
        self._down_since: dict[int, float] = {}
        self._unsaved_since: float | None = None
        self._shown: dict[int, int] = {}
        self.hands_behind: set[tuple[int, int]] = set()
        """Each table and seat whose DM is yet to be edited. Until it is, the table does not count as shown."""
        self._idle = False
        self._pruned_at = 0.0
        self.beat_at = 0.0

    async def start(self) -> None:
        """Every shard counts as down from its last heartbeat until `shard_up`."""
        beats = await self._store.uptime.last_beats()
        last_of_any = max(beats.values(), default=self._clock())
        self._down_since = {shard: beats.get(shard, last_of_any) for shard in self._settings.shards}
        self._outages = await self._store.uptime.outages()

    async def stop(self) -> None:
        try:
            await self._sign_of_life()
        except StorageError as error:
            log.warning("%s", error)

    @property
    def connected(self) -> bool:
        return not self._down_since

    def shard_down(self, shard: int) -> None:
        self._down_since.setdefault(shard, self._clock())

    async def shard_up(self, shard: int) -> None:
        if (began := self._down_since.pop(shard, None)) is None:
            return
        outage = Outage(shard, began, self._clock())
        self._outages.append(outage)
        try:
            await self._store.uptime.add_outage(outage)
        finally:
            await self._beat(catching_up=True)

    @property
    def can_save(self) -> bool:
        return self._unsaved_since is None

    def database_failed(self, error: StorageError) -> None:
        """Nobody can move while nothing can be saved, so this is an outage too. It lasts until a write succeeds."""
        if self.can_save and isinstance(error, Unavailable):
            self._unsaved_since = self._clock()
            self._tasks.later("database", DATABASE_RETRY_SECONDS, self._try_database)

    def database_up(self, now: float) -> None:
        began, self._unsaved_since = self._unsaved_since, None
        if began is not None and began < now:
            for shard in self._settings.shards:
                self._outages.append(outage := Outage(shard, began, now))
                self._tasks.spawn(self._store.uptime.add_outage(outage))

    async def _try_database(self) -> None:
        if not self.can_save:
            self._tasks.later("database", DATABASE_RETRY_SECONDS, self._try_database)
            await self._sign_of_life()
            self.database_up(self._clock())

    def outages_of(self, guild_id: int) -> list[Outage]:
        """A shard's events may arrive before it is known to be back, so an outage still open counts up to now."""
        shard = self._settings.shard_of(guild_id)
        beginnings = sorted(filter(None, (self._down_since.get(shard), self._unsaved_since)))
        open_ended = [Outage(shard, began, self._clock()) for began in beginnings[:1]]
        return [outage for outage in self._outages if outage.shard == shard] + open_ended

    def mark_shown(self, table_id: int, version: int) -> None:
        """Written with the next heartbeat, to save a write for every move."""
        self._shown[table_id] = version

    def arm(self, table_id: int, guild_id: int, due_at: float | None) -> None:
        if due_at is None or due_at > self._clock() + HORIZON_SECONDS:
            self._tasks.cancel(table_id)
        else:
            self._tasks.later(table_id, due_at - self._clock() + _TICK, partial(self._fire, table_id, guild_id))
        if self._idle:
            self._beat_again(idle=False)

    async def _fire(self, table_id: int, guild_id: int) -> None:
        if self._settings.shard_of(guild_id) not in self._down_since:
            await self._wake(table_id)

    async def _beat(self, catching_up: bool = False) -> None:
        self._beat_again(idle=False)
        await self._sign_of_life()
        now, tables = self._clock(), self._store.tables
        ours = await self._shards_to_serve(now)
        due = await tables.due(now + HORIZON_SECONDS)
        for table_id, guild_id, due_at in due:
            # Another process may have brought a table's time forward, so there the row overrules our timer.
            may_be_early = self._store.database.shared and due_at <= now + 2 * SHARED_BEAT_SECONDS
            if self._settings.shard_of(guild_id) in ours and (may_be_early or not self._tasks.is_set(table_id)):
                self.arm(table_id, guild_id, due_at)
        for table_id, guild_id in await tables.unshown(now if catching_up else now - DEAD_AFTER_SECONDS):
            if self._settings.shard_of(guild_id) in ours and not self._awaits_only_hands(table_id):
                self._tasks.spawn(self._show(table_id))
        if now - self._pruned_at > DAY / 4:
            await self._prune(now)
        if not due and not self._store.database.shared:
            self._beat_again(idle=True)

    def _awaits_only_hands(self, table_id: int) -> bool:
        """Its board is drawn and its DMs are queueing. Showing hundreds of those again would stall every table."""
        return table_id in self._shown

    def _beat_again(self, idle: bool) -> None:
        self._idle = idle
        busy_seconds = SHARED_BEAT_SECONDS if self._store.database.shared else BEAT_SECONDS
        self._tasks.later("beat", IDLE_BEAT_SECONDS if idle else busy_seconds, self._beat)

    async def _sign_of_life(self) -> None:
        now = self._clock()
        await self._store.uptime.beat([shard for shard in self._settings.shards if shard not in self._down_since], now)
        self.beat_at = now
        behind = {table_id for table_id, _ in self.hands_behind}
        shown = {table_id: self._shown.pop(table_id) for table_id in self._shown.keys() - behind}
        if shown:
            await self._store.tables.mark_shown(shown)

    async def _shards_to_serve(self, now: float) -> set[int]:
        """Our own shards that are up, and those of a process that has died."""
        ours = set(self._settings.shards)
        if self._store.database.shared:
            self._outages = await self._store.uptime.outages()
            beats = await self._store.uptime.last_beats()
            ours |= {shard for shard, beat_at in beats.items() if beat_at < now - DEAD_AFTER_SECONDS}
        return ours - set(self._down_since)

    async def _prune(self, now: float) -> None:
        self._pruned_at = now
        await self._store.retention.prune(
            ended_before=now - self._settings.keep_finished_days * DAY,
            left_before=now - self._settings.keep_departed_days * DAY,
            outages_before=now - OUTAGES_KEPT_DAYS * DAY,
        )
