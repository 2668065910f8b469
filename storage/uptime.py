"""When each shard was last alive, and when it was not."""

from collections.abc import Iterable
from typing import NamedTuple

from storage.database import Database


class Outage(NamedTuple):
    shard: int
    began: float
    ended: float


class Uptime:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def beat(self, shards: Iterable[int], now: float) -> None:
        for shard in shards:
            await self._database.run(
                "INSERT INTO heartbeats VALUES (?, ?) ON CONFLICT (shard) DO UPDATE SET beat_at = excluded.beat_at",
                *(shard, now),
            )

    async def last_beats(self) -> dict[int, float]:
        return dict(await self._database.run("SELECT shard, beat_at FROM heartbeats"))

    async def server_time(self) -> float:
        """Seconds since 1970 by PostgreSQL's own clock. SQLite has no server to ask."""
        ((now,),) = await self._database.run("SELECT extract(epoch FROM clock_timestamp())")
        return float(now)

    async def add_outage(self, outage: Outage) -> None:
        await self._database.run(
            "INSERT INTO outages (shard, began, ended) VALUES (?, ?, ?) ON CONFLICT DO NOTHING", *outage
        )

    async def outages(self) -> list[Outage]:
        rows = await self._database.run("SELECT shard, began, ended FROM outages ORDER BY ended")
        return [Outage(*row) for row in rows]
