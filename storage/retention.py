"""Removing data: on request, and when it has been kept long enough."""

from storage.database import Database

GUILD, PERSON = "guild", "person"
"""Kinds of preferences."""


class Retention:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def forget_person(self, user_id: int) -> None:
        """Finished tables go whole, since their records may hold what the person wrote."""
        async with self._database.transaction() as sql:
            await sql(
                "DELETE FROM game_tables WHERE ended_at IS NOT NULL"
                " AND id IN (SELECT table_id FROM sitters WHERE user_id = ?)",
                user_id,
            )
            await sql("DELETE FROM sitters WHERE user_id = ?", user_id)
            await sql("DELETE FROM standings WHERE user_id = ?", user_id)
            await sql("DELETE FROM preferences WHERE kind = ? AND owner_id = ?", PERSON, user_id)

    async def known_guilds(self) -> set[int]:
        rows = await self._database.run(
            "SELECT guild_id FROM standings UNION SELECT owner_id FROM preferences WHERE kind = ?", GUILD
        )
        return {row[0] for row in rows}

    async def departed_guilds(self) -> set[int]:
        return {row[0] for row in await self._database.run("SELECT guild_id FROM departures")}

    async def guild_left(self, guild_id: int, now: float) -> None:
        await self._database.run("INSERT INTO departures VALUES (?, ?) ON CONFLICT DO NOTHING", guild_id, now)

    async def guild_returned(self, guild_id: int) -> None:
        await self._database.run("DELETE FROM departures WHERE guild_id = ?", guild_id)

    async def prune(self, *, ended_before: float, left_before: float, outages_before: float) -> None:
        departed = "(SELECT guild_id FROM departures WHERE left_at < ?)"
        async with self._database.transaction() as sql:
            await sql("DELETE FROM game_tables WHERE ended_at < ?", ended_before)
            await sql("DELETE FROM outages WHERE ended < ?", outages_before)
            await sql(f"DELETE FROM game_tables WHERE guild_id IN {departed}", left_before)
            await sql(f"DELETE FROM standings WHERE guild_id IN {departed}", left_before)
            await sql(f"DELETE FROM preferences WHERE kind = ? AND owner_id IN {departed}", GUILD, left_before)
            await sql("DELETE FROM departures WHERE left_at < ?", left_before)
