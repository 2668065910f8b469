"""Tables to and from the database. They load on demand, and only recent ones stay in memory."""

import asyncio
import logging
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable

from pydantic import ValidationError

from bot.tables import results, upkeep
from bot.tables.model import Table
from bot.tables.sitting import GONE, Refusal, Sitting
from games import BadRecord, Match
from games.engine import Text
from storage import Store, TableRow

log = logging.getLogger(__name__)

UNREADABLE = Text(
    "The saved game at this table cannot be read, so it has been set aside. The channel is free for a new one.",
    "Nie da się odczytać zapisu tej gry, więc został odłożony. Kanał jest wolny, można zacząć nową.",
)
TABLES_IN_MEMORY = 1500
FINISHED_IN_MEMORY = 50
"""Enough for the rematches and replays that follow a game. Kept for longer, they would crowd out live tables."""


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._recent: OrderedDict[int, Sitting] = OrderedDict()
        self._finished: deque[int] = deque()
        self._preparing: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._prepared: set[str] = set()
        self.on_put_away: Callable[[int], None] = lambda table_id: None
        """Told of each finished table that leaves memory, so that what is kept beside it can go too."""

    def __len__(self) -> int:
        return len(self._recent)

    async def load(self, table_id: int, now: float) -> Sitting:
        known = self._recent.get(table_id)
        if known and not self._store.database.shared:
            return known
        row = await self._store.tables.get(table_id, newer_than=known.version if known else 0)
        if row is None:
            if known is None:
                raise Refusal(GONE)
            return self._keep(known)
        try:
            table = Table.model_validate_json(row.body)
            match = None if row.saved_match is None else Match.load(row.saved_match)
        except (ValidationError, BadRecord) as error:
            fault = str(error) if isinstance(error, BadRecord) else "the table's own data is damaged"
            log.error("Table %x is set aside: %s", table_id, fault)
            await self._store.tables.set_aside(table_id, fault, now)
            self.drop(table_id)
            raise Refusal(UNREADABLE) from None
        await self._prepare(match)
        return self._keep(Sitting(table, match, row.version, now))

    async def save(self, before: Sitting | None, after: Sitting) -> None:
        """Raises Conflict if the table has changed since `before`. A result is counted by the save that ends it."""
        sittings = [after, *filter(None, [after.successor])]
        await self._prepare(after.match)
        sitters = {
            one.table.id: one.table.users
            for one in sittings
            if before is None or one is not after or one.table.users != before.table.users
        }
        ends = before is not None and before.table.phase != "over"
        try:
            await self._store.tables.save([*map(_row, sittings)], sitters, results.tally(after) if ends else None)
        except BaseException:
            # A write that failed on its way back may still have landed.
            self.drop(after.table.id)
            raise
        for one in sittings:
            one.version += 1
            self._keep(one)

    def drop(self, table_id: int) -> None:
        self._recent.pop(table_id, None)

    def drop_finished(self) -> None:
        """Call this after deleting finished tables from the database."""
        for table_id in [key for key, sitting in self._recent.items() if sitting.table.phase == "over"]:
            self.drop(table_id)

    async def _prepare(self, match: Match | None) -> None:
        """No match is handed out before its game has loaded its data, which would hold up every other table."""
        if match is None or match.info.id in self._prepared:
            return
        async with self._preparing[match.info.id]:
            if match.info.id not in self._prepared:
                await asyncio.to_thread(match.game.prepare)
                self._prepared.add(match.info.id)

    def _keep(self, sitting: Sitting) -> Sitting:
        """A slow read must not replace what a later save has put here."""
        table_id = sitting.table.id
        known = self._recent.get(table_id)
        self._recent[table_id] = newest = known if known and known.version >= sitting.version else sitting
        self._recent.move_to_end(table_id)
        if newest.table.phase == "over" and table_id not in self._finished:
            self._finished.append(table_id)
            if len(self._finished) > FINISHED_IN_MEMORY:
                self.drop(oldest := self._finished.popleft())
                self.on_put_away(oldest)
        if len(self._recent) > TABLES_IN_MEMORY:
            self._recent.popitem(last=False)
        return newest


def _row(sitting: Sitting) -> TableRow:
    table = sitting.table
    return TableRow(
        id=table.id,
        version=sitting.version + 1,
        guild_id=table.guild_id,
        channel_id=table.channel_id,
        due_at=upkeep.due_at(sitting),
        ended_at=table.ended_at,
        unshown_since=sitting.now,
        body=table.model_dump_json(),
        saved_match=sitting.match.dump() if sitting.match else None,
    )
