"""Tables to and from the database. They load on demand, and only recently used ones stay in memory."""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress

from cachetools import LRUCache
from pydantic import ValidationError

from bot.tables.model import Table
from bot.tables.rules import lifecycle, results
from bot.tables.saved_match import load_match, with_match
from bot.tables.snapshot import GONE, Refusal, Snapshot
from games import BadRecord, Match, catalog
from games.engine import Code, Text
from storage import Store, TableRow

log = logging.getLogger(__name__)

UNREADABLE = Text(
    "The saved game at this table cannot be read, so it has been set aside. The channel is free for a new one.",
    "Nie da się odczytać zapisu tej gry, więc został odłożony. Kanał jest wolny, można zacząć nową.",
)
NOT_INSTALLED = Text(
    "The game {game} is no longer installed. This table is kept, and goes on if the bot's host installs it again. "
    "A moderator can free the channel with /end.",
    "Gra {game} nie jest już zainstalowana. Stół czeka i ruszy, gdy osoba utrzymująca bota znów ją zainstaluje. "
    "Moderator może zwolnić kanał poleceniem /zakończ.",
)
TABLES_IN_MEMORY = 1500
FINISHED_IN_MEMORY = 50
"""Enough for the rematches and replays that follow a game. More would push live tables out of memory."""


class GameNotInstalled(Refusal):
    """The table's game came from a package that has since been removed."""

    def __init__(self, table_id: int, game_id: str) -> None:
        super().__init__(NOT_INSTALLED(game=Code(game_id)))
        self.table_id, self.game_id = table_id, game_id


class TableRepository:
    """Loads and saves tables. A save fails if the row has changed since it was loaded."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._cache: LRUCache[int, Snapshot] = LRUCache(TABLES_IN_MEMORY)
        self._finished: deque[int] = deque()
        self._preparing: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._prepared: set[str] = set()

    def __len__(self) -> int:
        """How many tables are in memory."""
        return len(self._cache)

    async def live_in_channel(self, channel_id: int) -> int | None:
        return await self._store.tables.live_in_channel(channel_id)

    async def live_with(self, user_id: int) -> list[int]:
        return await self._store.tables.live_with(user_id)

    async def lobbies_in(self, guild_id: int) -> list[Snapshot]:
        return _for_listing(await self._store.tables.lobbies_in(guild_id))

    async def listed_for(self, user_id: int) -> list[Snapshot]:
        """The live tables that mention this person, without their matches."""
        return _for_listing(await self._store.tables.live_bodies_with(user_id))

    async def load(self, table_id: int, now: float) -> Snapshot:
        cached = self._cache.get(table_id)
        if cached and not self._store.database.shared:
            return cached
        version, archived = (cached.version, cached.archived) if cached else (0, 0)
        row = await self._store.tables.get(table_id, newer_than=version, inputs_from=archived)
        if row is not None:
            return self._remember(await self._parse(row, cached, now))
        if cached is None:
            raise Refusal(GONE)
        return self._remember(cached)

    async def save(self, before: Snapshot | None, after: Snapshot, new_lobbies: Sequence[Snapshot] = ()) -> None:
        """Raises Conflict if the table has changed since `before`.

        The save that ends a game also counts its result. That and the `new_lobbies` are all saved, or nothing is.
        """
        await self._prepare_game(after.match)
        users = {} if before and before.table.users == after.table.users else {after.table.id: after.table.users}
        was_live = before is not None and before.table.phase != "over"
        rows = [_row(after, before.archived if before else 0)]
        for lobby in new_lobbies:
            rows.append(_row(lobby, 0))
            users[lobby.table.id] = lobby.table.users
        try:
            await self._store.tables.save(rows, users, results.tally(after) if was_live else None)
        except BaseException:
            # The database may have committed before the error reached us, so the cached copy may be out of date.
            self._evict(after.table.id)
            raise
        for saved, row in zip((after, *new_lobbies), rows, strict=True):
            saved.version, saved.archived = row.version, row.archived
            self._remember(saved)

    async def set_aside(self, table_id: int, fault: str, now: float) -> None:
        self._evict(table_id)
        await self._store.tables.set_aside(table_id, fault, now)
        # Another task may have loaded it again during the write.
        self._evict(table_id)

    def evict_finished(self) -> None:
        """Call this after deleting finished tables from the database."""
        while self._finished:
            self._evict(self._finished.pop())

    async def _parse(self, row: TableRow, cached: Snapshot | None, now: float) -> Snapshot:
        """The row comes without the inputs that were archived when `cached` was saved."""
        known = cached.match.inputs.first(cached.archived) if cached and cached.match else None
        try:
            table = Table.model_validate_json(row.body)
            if table.game and not catalog.has(table.game):
                log.warning("Table %x waits for the game %r, which is not installed", row.id, table.game)
                await self._store.tables.suspend(row.id)
                raise GameNotInstalled(row.id, table.game)
            match = None if row.saved_match is None else load_match(row.saved_match, row.archived, row.batches, known)
        except (ValidationError, BadRecord) as error:
            fault = str(error) if isinstance(error, BadRecord) else "the table's own data is damaged"
            log.error("Table %x is set aside: %s", row.id, fault)
            await self.set_aside(row.id, fault, now)
            raise Refusal(UNREADABLE) from None
        await self._prepare_game(match)
        suspended = row.due_at is None and row.ended_at is None
        return Snapshot(table, match, row.version, now, suspended=suspended, archived=row.archived)

    async def _prepare_game(self, match: Match | None) -> None:
        """Load a game's data, such as word lists, in a thread. Loaded during a move, it would stall every table."""
        if match is None or match.info.id in self._prepared:
            return
        async with self._preparing[match.info.id]:
            if match.info.id not in self._prepared:
                await asyncio.to_thread(match.game.prepare)
                self._prepared.add(match.info.id)

    def _remember(self, snapshot: Snapshot) -> Snapshot:
        """Cache and return the newer of this and the cached one, since a slow read may end after a later save."""
        table_id = snapshot.table.id
        cached = self._cache.get(table_id)
        self._cache[table_id] = newest = cached if cached and cached.version >= snapshot.version else snapshot
        if newest.table.phase == "over" and table_id not in self._finished:
            self._finished.append(table_id)
            if len(self._finished) > FINISHED_IN_MEMORY:
                self._evict(self._finished.popleft())
        return newest

    def _evict(self, table_id: int) -> None:
        self._cache.pop(table_id, None)


def _for_listing(bodies: list[str]) -> list[Snapshot]:
    """Copies that stay out of the cache and are never saved. A table that cannot be opened is left out."""
    tables = []
    for body in bodies:
        with suppress(ValidationError):
            tables.append(Table.model_validate_json(body))
    return [Snapshot(table) for table in tables if catalog.has(table.game)]


def _row(snapshot: Snapshot, archived: int) -> TableRow:
    table = snapshot.table
    row = TableRow(
        id=table.id,
        version=snapshot.version + 1,
        guild_id=table.guild_id,
        channel_id=table.channel_id,
        due_at=lifecycle.due_at(snapshot),
        ended_at=table.ended_at,
        unshown_since=snapshot.now,
        body=table.model_dump_json(),
        saved_match=None,
    )
    return with_match(row, snapshot.match, archived) if snapshot.match else row
