"""When nobody could play, because the process stood still, a shard was disconnected or nothing could be saved."""

from bot.clock import Clock
from bot.settings import Settings
from bot.tasks import Tasks
from storage import Outage, StorageError, Store, Unavailable

DEAD_AFTER_SECONDS = 8.0
"""A process that shares the database counts as dead once its last heartbeat is this old."""
DATABASE_RETRY_SECONDS = 6.0
UNKNOWN_DOWNTIME_SECONDS = 30.0
"""How long the bot is taken to have been away when the wall clock has gone back since it last ran."""


async def starting_time(store: Store, wall: float) -> float:
    """Where the bot's clock starts: never before the last heartbeat, since saved tables are timed by it."""
    last_beat = max((await store.uptime.last_beats()).values(), default=0.0)
    if store.database.shared:
        # The hosts of several processes may disagree, and the database's clock is the one that they all have.
        return max(await store.uptime.server_time(), last_beat)
    return wall if wall >= last_beat else last_beat + UNKNOWN_DOWNTIME_SECONDS


class OutageTracker:
    """Records outages. They are taken off a table's clocks when that table is next changed."""

    def __init__(self, settings: Settings, store: Store, clock: Clock, tasks: Tasks) -> None:
        self._settings, self._store, self._clock, self._tasks = settings, store, clock, tasks
        self._outages: list[Outage] = []
        self._down_since = dict.fromkeys(settings.shards, 0.0)
        self._unconfirmed: set[int] = set()
        """The shards that are down only because the process stood still. Their connections may have survived."""
        self._database_down_since: float | None = None

    async def start(self) -> None:
        """Every shard counts as down from its last saved heartbeat until `shard_up`."""
        beats = await self._store.uptime.last_beats()
        last_of_any = max(beats.values(), default=self._clock())
        self._down_since = {shard: beats.get(shard, last_of_any) for shard in self._settings.shards}
        self._outages = await self._store.uptime.outages()

    def of_guild(self, guild_id: int) -> list[Outage]:
        """Taps may arrive before their shard is known to be back, so an outage that is still open counts up to now."""
        shard, now = self._settings.shard_of(guild_id), self._clock()
        down_since = self._down_since.get(shard) if shard in self._settings.shards else self._all_down_since()
        beginnings = sorted(filter(None, (down_since, self._database_down_since)))
        still_open = [Outage(shard, began, now) for began in beginnings[:1]]
        # Outages may overlap, and are discounted from the earliest beginning on.
        return sorted([outage for outage in self._outages if outage.shard == shard] + still_open)

    # Shards

    @property
    def connected(self) -> bool:
        return not self._down_since

    def is_down(self, shard: int) -> bool:
        """Another process's shard counts as down while all of ours are, since that process may have stopped too."""
        self._clock()  # Reading the clock is what finds a gap.
        return shard in self._down_since or self._all_down_since() is not None

    def is_unconfirmed(self, shard: int) -> bool:
        return shard in self._unconfirmed

    def process_stood_still(self, since: float) -> None:
        """The host slept or the process was stopped. Every shard is down until `shard_up`."""
        for shard in self._settings.shards:
            if shard not in self._down_since:
                self._down_since[shard] = since
                self._unconfirmed.add(shard)

    def shard_down(self, shard: int) -> None:
        self._down_since.setdefault(shard, self._clock())
        self._unconfirmed.discard(shard)

    async def shard_up(self, shard: int) -> None:
        now, all_down_since = self._clock(), self._all_down_since()
        self._unconfirmed.discard(shard)
        await self._record(Outage(shard, self._down_since.pop(shard), now))
        if self._store.database.shared and all_down_since is not None:
            await self._record_for_others(all_down_since, now)

    async def save_heartbeat(self) -> None:
        """Note that the connected shards are alive now. After a crash, this is when their outage began."""
        now = self._clock()
        await self._store.uptime.beat([shard for shard in self._settings.shards if shard not in self._down_since], now)

    async def shards_to_serve(self, now: float) -> set[int]:
        """Our own shards that are up, and those of a process that has died. Also reads other processes' outages."""
        ours = set(self._settings.shards)
        if self._store.database.shared:
            self._outages = await self._store.uptime.outages()
            beats = await self._store.uptime.last_beats()
            ours |= {shard for shard, beat_at in beats.items() if beat_at < now - DEAD_AFTER_SECONDS}
            self._clock.catch_up(max(beats.values(), default=now))
        return {shard for shard in ours if not self.is_down(shard)}

    def _all_down_since(self) -> float | None:
        return max(self._down_since.values()) if len(self._down_since) == len(self._settings.shards) else None

    async def _record_for_others(self, since: float, now: float) -> None:
        """If no process was running, the first one back must not run the others' tables as if time had passed."""
        beats = await self._store.uptime.last_beats()
        others = {shard: beat_at for shard, beat_at in beats.items() if shard not in self._settings.shards}
        if (began := max([since, *others.values()])) < now - DEAD_AFTER_SECONDS:
            for shard in others:
                await self._record(Outage(shard, began, now))

    async def _record(self, outage: Outage) -> None:
        self._outages.append(outage)
        await self._store.uptime.add_outage(outage)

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
