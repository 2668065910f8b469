"""Saved game nights and tournaments. As with tables, a row's version lets only one writer make each change."""

from collections.abc import Collection
from typing import NamedTuple

from storage.database import Database, Sql
from storage.errors import Conflict

_COLUMNS = "id, version, guild_id, channel_id, due_at, ended_at, body"


class EventRow(NamedTuple):
    id: int
    version: int
    """1 for a new event, and one more with each save."""
    guild_id: int
    channel_id: int
    due_at: float | None
    ended_at: float | None
    body: str


class Events:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, event_id: int) -> EventRow | None:
        rows = await self._database.run(f"SELECT {_COLUMNS} FROM events WHERE id = ?", event_id)
        return EventRow(*rows[0]) if rows else None

    async def save(self, row: EventRow, users: Collection[int], awaited_tables: Collection[int]) -> None:
        """All or nothing. The row is due at once, until `mark_handled`. Raises Conflict."""
        async with self._database.transaction() as sql:
            if row.version == 1:
                await sql(f"INSERT INTO events ({_COLUMNS}, unhandled) VALUES (?, ?, ?, ?, ?, ?, ?, 1)", *row)
            elif not await sql(
                """UPDATE events SET version = ?, due_at = ?, ended_at = ?, body = ?, unhandled = 1
                   WHERE id = ? AND version = ? RETURNING id""",
                *(row.version, row.due_at, row.ended_at, row.body, row.id, row.version - 1),
            ):
                raise Conflict(f"event {row.id} has changed")
            await _replace(sql, "event_users", row.id, users)
            await _replace(sql, "event_tables", row.id, awaited_tables)

    async def mark_handled(self, event_id: int, version: int) -> None:
        """All that follows from this version has been done and shown."""
        await self._database.run(
            "UPDATE events SET unhandled = 0 WHERE id = ? AND version = ? AND unhandled = 1", event_id, version
        )

    async def set_aside(self, event_id: int, now: float) -> None:
        """End an event that cannot be read. Its row stays for the bot's host to look at."""
        async with self._database.transaction() as sql:
            await sql("UPDATE events SET ended_at = ?, due_at = NULL, unhandled = 0 WHERE id = ?", now, event_id)
            await _replace(sql, "event_tables", event_id, ())

    async def due(self, until: float) -> list[tuple[int, int, float]]:
        """The id, server and time of each event that needs work by then, latest first.

        The time is 0 if a change is unhandled, or if a table whose result is awaited has ended or does not exist.
        """
        return await self._database.scan(
            """SELECT id, guild_id, due_at FROM events WHERE due_at <= ?
               UNION SELECT id, guild_id, 0 FROM events WHERE unhandled = 1
               UNION SELECT events.id, events.guild_id, 0 FROM event_tables
                   JOIN events ON events.id = event_id LEFT JOIN game_tables ON game_tables.id = table_id
                   WHERE game_tables.id IS NULL OR game_tables.ended_at IS NOT NULL
               ORDER BY 3 DESC""",
            until,
        )

    async def live_in_channel(self, channel_id: int) -> list[int]:
        return await self._ids("SELECT id FROM events WHERE channel_id = ? AND ended_at IS NULL", channel_id)

    async def live_in_guild(self, guild_id: int) -> list[int]:
        return await self._ids("SELECT id FROM events WHERE guild_id = ? AND ended_at IS NULL", guild_id)

    async def with_user(self, user_id: int) -> list[int]:
        """Finished ones too."""
        return await self._ids("SELECT event_id FROM event_users WHERE user_id = ?", user_id)

    async def _ids(self, statement: str, *values: object) -> list[int]:
        return [row[0] for row in await self._database.run(statement, *values)]


async def _replace(sql: Sql, table: str, event_id: int, ids: Collection[int]) -> None:
    await sql(f"DELETE FROM {table} WHERE event_id = ?", event_id)
    if ids:
        marks = ", ".join(["(?, ?)"] * len(ids))
        await sql(f"INSERT INTO {table} VALUES {marks}", *(value for one in ids for value in (event_id, one)))
