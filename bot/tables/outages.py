"""When nobody could play, because a shard was disconnected or the database could not be written."""

from collections.abc import Callable

from bot.settings import Settings
from bot.tasks import Tasks
from storage import Outage, StorageError, Store, Unavailable

DEAD_AFTER_SECONDS = 8.0
"""A process that shares the database counts as dead once its last heartbeat is this old."""
DATABASE_RETRY_SECONDS = 6.0


class OutageTracker:
    """Records outages. They are taken off a table's clocks when that table is next changed."""

    def __init__(self, settings: Settings, store: Store, clock: Callable[[], float], tasks: Tasks) -> None:
        self._settings, self._store, self._clock, self._tasks = settings, store, clock, tasks
        self._outages: list[Outage] = []
        self._down_since = dict.fromkeys(settings.shards, 0.0)
        self._database_down_since: float | None = None

    async def start(self) -> None:
        """Every shard counts as down from its last saved heartbeat until `shard_up`."""
        beats = await self._store.uptime.last_beats()
        last_of_any = max(beats.values(), default=self._clock())
        self._down_since = {shard: beats.get(shard, last_of_any) for shard in self._settings.shards}
        self._outages = await self._store.uptime.outages()

    def of_guild(self, guild_id: int) -> list[Outage]:
        """Taps may arrive before their shard is known to be back, so an outage that is still open counts up to now."""
        shard = self._settings.shard_of(guild_id)
        beginnings = sorted(filter(None, (self._down_since.get(shard), self._database_down_since)))
        still_open = [Outage(shard, began, self._clock()) for began in beginnings[:1]]
        return [outage for outage in self._outages if outage.shard == shard] + still_open

    # Shards

    @property
    def connected(self) -> bool:
        return not self._down_since

    def is_down(self, shard: int) -> bool:
        return shard in self._down_since

    def shard_down(self, shard: int) -> None:
        self._down_since.setdefault(shard, self._clock())

    async def shard_up(self, shard: int) -> None:
        outage = Outage(shard, self._down_since.pop(shard), self._clock())
        self._outages.append(outage)
        await self._store.uptime.add_outage(outage)

    async def save_heartbeat(self) -> None:
        """Note that the connected shards are alive now. After a crash, this is when their outage began."""
        alive = [shard for shard in self._settings.shards if not self.is_down(shard)]
        await self._store.uptime.beat(alive, self._clock())

    async def shards_to_serve(self, now: float) -> set[int]:
        """Our own shards that are up, and those of a process that has died. Also reads other processes' outages."""
        ours = set(self._settings.shards)
        if self._store.database.shared:
            self._outages = await self._store.uptime.outages()
            beats = await self._store.uptime.last_beats()
            ours |= {shard for shard, beat_at in beats.items() if beat_at < now - DEAD_AFTER_SECONDS}
        return ours - set(self._down_since)

    # The database

    @property
    def can_save(self) -> bool:
        return self._database_down_since is None

    def database_failed(self, error: StorageError) -> None:
        """Nobody can move while nothing can be saved, so this is an outage too. It lasts until a write succeeds."""
        if self.can_save and isinstance(error, Unavailable):
            self._database_down_since = self._clock()
            self._tasks.later("database", DATABASE_RETRY_SECONDS, self._try_database)

    def database_up(self, now: float) -> None:
        began, self._database_down_since = self._database_down_since, None
        if began is not None and began < now:
            for shard in self._settings.shards:
                self._outages.append(outage := Outage(shard, began, now))
                self._tasks.spawn(self._store.uptime.add_outage(outage))

    async def _try_database(self) -> None:
        if not self.can_save:
            self._tasks.later("database", DATABASE_RETRY_SECONDS, self._try_database)
            await self.save_heartbeat()
            self.database_up(self._clock())
