"""Removing data: on request, and when it has been kept long enough."""

import asyncio
import time
from itertools import chain

from storage.database import Database
from storage.schema import KEYS

GUILD, PERSON, DM = "guild", "person", "dm"
"""Kinds of preferences. The owner of the last two is a person."""
TABLES_AT_ONCE, SMALL_ROWS_AT_ONCE = 10, 50
LOG_KEPT_SECONDS = 90 * 86_400
"""As long as the longest bar, so that the log always says who set one."""
_RESULT_TABLES = ("results", "standings", "seasons", "rivalries")


class Retention:
    """Deleting takes many small commits, so that moves are saved in between. What is broken off can be run again."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def forget_person(self, user_id: int) -> None:
        """Finished tables go whole, since their records may hold what the person wrote."""
        theirs = "id IN (SELECT table_id FROM sitters WHERE user_id = ?)"
        await self._delete("game_tables", f"ended_at IS NOT NULL AND {theirs}", user_id)
        # Every event that can be read has dropped the person by now, so this finds those that were set aside.
        entered = "id IN (SELECT event_id FROM event_users WHERE user_id = ?)"
        await self._delete("events", f"ended_at IS NOT NULL AND {entered}", user_id)
        await self._delete("sitters", "user_id = ?", user_id)
        await self._forget_in_moderation(user_id)
        for table in _RESULT_TABLES:
            await self._delete(table, "user_id = ?", user_id)
        await self._delete("rivalries", "rival_id = ?", user_id)
        await self._delete("puzzle_solvers", "user_id = ?", user_id)
        await self._delete("preferences", "kind IN (?, ?) AND owner_id = ?", PERSON, DM, user_id)

    async def _forget_in_moderation(self, user_id: int) -> None:
        """A bar keeps the person's id until it ends, since otherwise anyone could lift their own."""
        await self._database.run("UPDATE bars SET name = '' WHERE user_id = ?", user_id)
        for role in ("user", "moderator"):
            await self._database.run(
                f"UPDATE moderation_log SET {role}_id = 0, {role}_name = '' WHERE {role}_id = ?", user_id
            )

    async def known_guilds(self) -> set[int]:
        rows = await self._database.scan(
            """SELECT DISTINCT guild_id FROM standings UNION SELECT guild_id FROM events
               UNION SELECT guild_id FROM bars UNION SELECT guild_id FROM moderation_log
               UNION SELECT owner_id FROM preferences WHERE kind = ?""",
            GUILD,
        )
        return {row[0] for row in rows}

    async def departed_guilds(self) -> set[int]:
        return {row[0] for row in await self._database.scan("SELECT guild_id FROM departures")}

    async def guild_left(self, guild_id: int, now: float) -> None:
        await self._database.run("INSERT INTO departures VALUES (?, ?) ON CONFLICT DO NOTHING", guild_id, now)

    async def guild_returned(self, guild_id: int) -> None:
        await self._database.run("DELETE FROM departures WHERE guild_id = ?", guild_id)

    async def prune(self, *, ended_before: float, left_before: float, outages_before: float) -> None:
        departed = "(SELECT guild_id FROM departures WHERE left_at < ?)"
        await self._delete("game_tables", "ended_at < ?", ended_before)
        await self._delete("events", "ended_at < ?", ended_before)
        await self._delete("results", "ended_at < ?", ended_before)
        await self._delete("outages", "ended < ?", outages_before)
        await self._delete("game_tables", f"guild_id IN {departed}", left_before)
        await self._delete("events", f"guild_id IN {departed}", left_before)
        for table in (*_RESULT_TABLES, "bars", "moderation_log"):
            await self._delete(table, f"guild_id IN {departed}", left_before)
        await self._delete("preferences", f"kind = ? AND owner_id IN {departed}", GUILD, left_before)
        await self._delete("departures", "left_at < ?", left_before)

    async def prune_moderation(self, now: float) -> None:
        await self._delete("bars", "until <= ?", now)
        await self._delete("moderation_log", "at < ?", now - LOG_KEPT_SECONDS)

    async def prune_solvers(self, played_before: float) -> None:
        await self._delete("puzzle_solvers", "played_at < ?", played_before)

    async def _delete(self, table: str, condition: str, *values: object) -> None:
        """The rows are found by a scan, so that the search for them does not hold up a write either."""
        key, most = KEYS[table], TABLES_AT_ONCE if table in ("game_tables", "events") else SMALL_ROWS_AT_ONCE
        find = f"SELECT {', '.join(key)} FROM {table} WHERE {condition} LIMIT {most}"
        one_row = f"({' AND '.join(f'{column} = ?' for column in key)})"
        while found := await self._database.scan(find, *values):
            began = time.perf_counter()
            await self._database.run(f"DELETE FROM {table} WHERE {' OR '.join([one_row] * len(found))}", *chain(*found))
            if len(found) < most:
                return
            await self._database.checkpoint()
            # Leave the disk to the moves for at least half of the time.
            await asyncio.sleep(time.perf_counter() - began)
