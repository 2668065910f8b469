"""Who is barred from a server's games, and the log of what its moderators have done."""

from typing import Literal, NamedTuple, TypeAlias

from storage import results
from storage.database import Database, Sql

Deed: TypeAlias = Literal["remove", "bar", "lift", "void", "end-table", "end-night", "end-tournament"]


class Bar(NamedTuple):
    user_id: int
    name: str
    """Empty once the person has been forgotten."""
    until: float


class LogEntry(NamedTuple):
    """A person who has been forgotten has the id 0 and no name, as has the `user` of an ending."""

    id: int
    guild_id: int
    at: float
    deed: Deed
    moderator_id: int
    moderator_name: str
    user_id: int
    user_name: str
    game: str = ""
    """Of the table, the tournament or the result. Empty for a night."""
    time: float | None = None
    """When the bar ends, or when the voided game did."""


_COLUMNS = ", ".join(LogEntry._fields)


class Moderation:
    """Each change is saved together with its entry in the log."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def barred_until(self, guild_id: int, user_id: int, now: float) -> float | None:
        rows = await self._database.run(
            "SELECT until FROM bars WHERE guild_id = ? AND user_id = ? AND until > ?", guild_id, user_id, now
        )
        return rows[0][0] if rows else None

    async def bars(self, guild_id: int, now: float) -> list[Bar]:
        """Those that end soonest first."""
        rows = await self._database.scan(
            "SELECT user_id, name, until FROM bars WHERE guild_id = ? AND until > ? ORDER BY until", guild_id, now
        )
        return [Bar(*row) for row in rows]

    async def bar(self, entry: LogEntry) -> None:
        """It replaces any earlier bar."""
        async with self._database.transaction() as sql:
            await sql(
                """INSERT INTO bars VALUES (?, ?, ?, ?)
                   ON CONFLICT (guild_id, user_id) DO UPDATE SET name = excluded.name, until = excluded.until""",
                *(entry.guild_id, entry.user_id, entry.user_name, entry.time),
            )
            await _note(sql, entry)

    async def lift(self, entry: LogEntry) -> bool:
        """Returns False if the person was not barred."""
        async with self._database.transaction() as sql:
            lifted = await sql(
                "DELETE FROM bars WHERE guild_id = ? AND user_id = ? AND until > ? RETURNING until",
                *(entry.guild_id, entry.user_id, entry.at),
            )
            if lifted:
                await _note(sql, entry)
        return bool(lifted)

    async def void(self, entry: LogEntry, table_id: int) -> bool:
        """Returns False if the server has no such result."""
        async with self._database.transaction() as sql:
            if taken := await results.void(sql, entry.guild_id, table_id):
                await _note(sql, entry._replace(game=taken[0].game, time=taken[0].ended_at))
        return bool(taken)

    async def note(self, entry: LogEntry) -> None:
        await _note(self._database.run, entry)

    async def log(self, guild_id: int, limit: int, skip: int = 0) -> list[LogEntry]:
        """The latest first."""
        rows = await self._database.scan(
            f"SELECT {_COLUMNS} FROM moderation_log WHERE guild_id = ? ORDER BY at DESC, id DESC LIMIT ? OFFSET ?",
            *(guild_id, limit, skip),
        )
        return [LogEntry(*row) for row in rows]


async def _note(sql: Sql, entry: LogEntry) -> None:
    await sql(f"INSERT INTO moderation_log ({_COLUMNS}) VALUES ({', '.join('?' * len(entry))})", *entry)
