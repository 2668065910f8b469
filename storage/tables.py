"""Saved tables. Each row has a version, so two writers can never both apply a move."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from storage.batching import Batcher
from storage.database import Database, Row, Sql
from storage.errors import Conflict
from storage.standings import Tally, record

_COLUMNS = "id, version, guild_id, channel_id, due_at, ended_at, unshown_since, body, saved_match, archived"
_MARKS = "(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
_SWEPT_AT_ONCE = 5000
_MARKED_AT_ONCE = 20
_COMPARED_AT_ONCE = 100


class TableRow(NamedTuple):
    id: int
    version: int
    """1 for a new table, and one more with each save."""
    guild_id: int
    channel_id: int
    due_at: float | None
    """When the table next needs waking. None if it has ended, or is suspended."""
    ended_at: float | None
    unshown_since: float | None
    """Set until the board is known to show this version."""
    body: str
    saved_match: str | None
    """The match's record, without its first `archived` inputs."""
    archived: int = 0
    batches: tuple[tuple[int, str], ...] = ()
    """Rows of `match_inputs`, to append or as read: the number of inputs before each batch, and its inputs."""

    @property
    def columns(self) -> Row:
        return self[:-1]


class Tables:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._updates = Batcher(self._update_together)

    async def get(self, table_id: int, newer_than: int = 0, inputs_from: int = 0) -> TableRow | None:
        """`inputs_from` is the `archived` of an earlier version, whose batches need not be read again."""
        rows = await self._database.run(
            f"SELECT {_COLUMNS} FROM game_tables WHERE id = ? AND version > ? AND fault IS NULL", table_id, newer_than
        )
        row = TableRow(*rows[0]) if rows else None
        if row is None or row.archived <= inputs_from:
            return row
        # Batches never change, so these fit the row even if a move has been saved since it was read.
        batches = await self._database.run(
            "SELECT step, inputs FROM match_inputs WHERE table_id = ? AND step >= ? AND step < ? ORDER BY step",
            *(table_id, inputs_from, row.archived),
        )
        if not batches and not await self._ids("SELECT id FROM game_tables WHERE id = ?", table_id):
            return None  # Deleted between the two reads.
        return row._replace(batches=tuple(batches))

    async def save(
        self, rows: Sequence[TableRow], users: Mapping[int, Collection[int]], tally: Tally | None = None
    ) -> None:
        """Write the rows, the users of each table in `users`, and a result: all or nothing. Raises Conflict."""
        if len(rows) == 1 and not users and not tally:
            (row,) = rows
            # PostgreSQL groups the commits of its connections by itself.
            if not self._database.shared and row.version > 1:
                if not await self._updates.write(row.id, row):
                    raise Conflict(f"table {row.id} has changed")
                return
            if not row.batches:
                await _write(self._database.run, row)
                return

        async with self._database.transaction() as sql:
            for row in rows:
                await _write(sql, row)
            for table_id, user_ids in users.items():
                await sql("DELETE FROM sitters WHERE table_id = ?", table_id)
                for user_id in user_ids:
                    await sql("INSERT INTO sitters VALUES (?, ?)", table_id, user_id)
            if tally:
                await record(sql, tally)

    async def set_aside(self, table_id: int, fault: str, now: float) -> None:
        """Keep a table that cannot be read for the host to look at, and free its channel."""
        await self._database.run(
            "UPDATE game_tables SET fault = ?, ended_at = ?, due_at = NULL, unshown_since = NULL WHERE id = ?",
            *(fault, now, table_id),
        )

    async def suspend(self, table_id: int) -> None:
        """Keep a table that cannot be played for now, and stop waking and showing it until it is next saved."""
        await self._database.run("UPDATE game_tables SET due_at = NULL, unshown_since = NULL WHERE id = ?", table_id)

    async def mark_shown(self, versions: Mapping[int, int]) -> None:
        """In several commits, so that moves can be saved in between."""
        shown = sorted(versions.items())
        for start in range(0, len(shown), _MARKED_AT_ONCE):
            if start:
                await self._database.checkpoint()
            some = shown[start : start + _MARKED_AT_ONCE]
            any_of = " OR ".join(["(id = ? AND version = ?)"] * len(some))
            await self._database.run(f"UPDATE game_tables SET unshown_since = NULL WHERE {any_of}", *chain(*some))

    async def live_in_channel(self, channel_id: int) -> int | None:
        found = await self._ids("SELECT id FROM game_tables WHERE channel_id = ? AND ended_at IS NULL", channel_id)
        return found[0] if found else None

    async def live_in_guild(self, guild_id: int) -> list[int]:
        return await self._ids("SELECT id FROM game_tables WHERE guild_id = ? AND ended_at IS NULL", guild_id)

    async def lobbies_in(self, guild_id: int) -> list[str]:
        """The body of each table whose game has yet to start."""
        rows = await self._database.scan(
            "SELECT body FROM game_tables WHERE guild_id = ? AND ended_at IS NULL AND saved_match IS NULL", guild_id
        )
        return [body for (body,) in rows]

    async def live_bodies_with(self, user_id: int) -> list[str]:
        rows = await self._database.scan(
            "SELECT body FROM sitters JOIN game_tables ON id = table_id WHERE user_id = ? AND ended_at IS NULL", user_id
        )
        return [body for (body,) in rows]

    async def live_with(self, user_id: int) -> list[int]:
        return await self._ids(
            "SELECT id FROM sitters JOIN game_tables ON id = table_id WHERE user_id = ? AND ended_at IS NULL", user_id
        )

    async def live_or_unshown_containing(self, text: str) -> list[int]:
        found = await self._database.scan(
            "SELECT id FROM game_tables WHERE (ended_at IS NULL OR unshown_since IS NOT NULL) AND body LIKE ?",
            f"%{text}%",
        )
        return [table_id for (table_id,) in found]

    async def delete(self, table_id: int) -> None:
        await self._database.run("DELETE FROM game_tables WHERE id = ?", table_id)

    async def due(self, until: float) -> list[tuple[int, int, float]]:
        """The id, server and time of each table that wants waking by then, soonest first."""
        return await self._database.scan(
            "SELECT id, guild_id, due_at FROM game_tables WHERE due_at <= ? ORDER BY due_at LIMIT ?",
            *(until, _SWEPT_AT_ONCE),
        )

    async def unshown(self, since_before: float) -> list[tuple[int, int]]:
        """The id and server of each table whose latest change may not have been shown."""
        return await self._database.scan(
            "SELECT id, guild_id FROM game_tables WHERE unshown_since <= ? LIMIT ?", since_before, _SWEPT_AT_ONCE
        )

    async def changed_elsewhere(self, versions: Mapping[int, int]) -> list[int]:
        """The ids of those tables that another process has taken past the given versions."""
        changed, ids = [], list(versions) if self._database.shared else []
        for start in range(0, len(ids), _COMPARED_AT_ONCE):
            # Padded to one length, so that PostgreSQL prepares one statement and not hundreds.
            some = (ids[start : start + _COMPARED_AT_ONCE] + [0] * _COMPARED_AT_ONCE)[:_COMPARED_AT_ONCE]
            query = f"SELECT id, version FROM game_tables WHERE id IN ({', '.join('?' * len(some))})"
            rows = await self._database.scan(query, *some)
            changed += [table_id for table_id, version in rows if version > versions.get(table_id, version)]
        return changed

    async def count_set_aside(self) -> int:
        return len(await self._database.scan("SELECT id FROM game_tables WHERE fault IS NOT NULL"))

    async def _update_together(self, rows: Sequence[TableRow]) -> list[int]:
        """One commit. Returns the ids of the rows whose version was the next."""
        if not any(row.batches for row in rows):
            return await _update_all(self._database.run, rows)
        async with self._database.transaction() as sql:
            updated = await _update_all(sql, rows)
            await _append_batches(sql, [row for row in rows if row.id in updated])
        return updated

    async def _ids(self, statement: str, *values: object) -> list[int]:
        return [row[0] for row in await self._database.run(statement, *values)]


async def _write(sql: Sql, row: TableRow) -> None:
    if row.version == 1:
        await sql(f"INSERT INTO game_tables ({_COLUMNS}) VALUES {_MARKS}", *row.columns)
    elif not await sql(
        """UPDATE game_tables SET version = ?, due_at = ?, ended_at = ?, unshown_since = ?, body = ?, saved_match = ?,
           archived = ? WHERE id = ? AND version = ? AND fault IS NULL RETURNING id""",
        *(row.version, row.due_at, row.ended_at, row.unshown_since, row.body, row.saved_match, row.archived),
        *(row.id, row.version - 1),
    ):
        raise Conflict(f"table {row.id} has changed")
    await _append_batches(sql, [row])


async def _update_all(sql: Sql, rows: Sequence[TableRow]) -> list[int]:
    updated = await sql(
        f"""WITH next ({_COLUMNS}) AS (VALUES {", ".join([_MARKS] * len(rows))})
            UPDATE game_tables SET version = next.version, due_at = next.due_at, ended_at = next.ended_at,
                unshown_since = next.unshown_since, body = next.body, saved_match = next.saved_match,
                archived = next.archived
            FROM next WHERE game_tables.id = next.id AND game_tables.version = next.version - 1 AND fault IS NULL
            RETURNING id""",
        *chain.from_iterable(row.columns for row in rows),
    )
    return [table_id for (table_id,) in updated]


async def _append_batches(sql: Sql, rows: Sequence[TableRow]) -> None:
    if batches := [(row.id, *batch) for row in rows for batch in row.batches]:
        await sql(f"INSERT INTO match_inputs VALUES {', '.join(['(?, ?, ?)'] * len(batches))}", *chain(*batches))
