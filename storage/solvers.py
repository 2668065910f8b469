"""Each person's record of daily puzzles."""

from storage.database import Database


class Solvers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, user_id: int) -> tuple[int, str] | None:
        """The version and the body."""
        rows = await self._database.run("SELECT version, body FROM puzzle_solvers WHERE user_id = ?", user_id)
        return (rows[0][0], rows[0][1]) if rows else None

    async def save(self, user_id: int, version: int, played_at: float, body: str) -> bool:
        """Returns False, and saves nothing, if the stored version is not the one before."""
        saved = await self._database.run(
            """INSERT INTO puzzle_solvers VALUES (?, ?, ?, ?) ON CONFLICT (user_id) DO UPDATE
               SET version = excluded.version, played_at = excluded.played_at, body = excluded.body
               WHERE puzzle_solvers.version = excluded.version - 1 RETURNING version""",
            *(user_id, version, played_at, body),
        )
        return bool(saved)
