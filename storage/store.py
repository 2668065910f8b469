"""An open, migrated database."""

from __future__ import annotations

from pathlib import Path

from storage import schema
from storage.database import Database
from storage.errors import Unusable
from storage.retention import Retention
from storage.sqlite import Sqlite
from storage.standings import Standings
from storage.tables import Tables
from storage.uptime import Uptime


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.tables = Tables(database)
        self.standings = Standings(database)
        self.uptime = Uptime(database)
        self.retention = Retention(database)

    @classmethod
    async def open(cls, location: str) -> Store:
        """Open a SQLite path or a PostgreSQL URL, creating and migrating as needed."""
        database = await connect(location)
        try:
            await schema.migrate(database)
            await database.prepare()
        except BaseException:
            await database.close()
            raise
        return cls(database)

    async def close(self) -> None:
        await self.database.close()

    async def preference(self, kind: str, owner_id: int) -> str | None:
        rows = await self.database.run("SELECT body FROM preferences WHERE kind = ? AND owner_id = ?", kind, owner_id)
        return rows[0][0] if rows else None

    async def set_preference(self, kind: str, owner_id: int, body: str) -> None:
        await self.database.run(
            "INSERT INTO preferences VALUES (?, ?, ?) ON CONFLICT (kind, owner_id) DO UPDATE SET body = excluded.body",
            *(kind, owner_id, body),
        )


def sqlite_path(location: str) -> Path | None:
    """The file that a location names, or None for PostgreSQL."""
    if location.startswith(("postgres://", "postgresql://")):
        return None
    path = location.removeprefix("sqlite:///")
    if "://" in path:
        raise Unusable("The database must be a file's path or a postgresql:// URL.")
    return Path(path).expanduser()


async def connect(location: str, *, claim: bool = True) -> Database:
    """The database as it is, with nothing migrated."""
    if path := sqlite_path(location):
        return await Sqlite.open(path, claim=claim)
    try:
        from storage.postgres import Postgres
    except ModuleNotFoundError:
        raise Unusable("PostgreSQL needs the postgres extra: pip install '.[postgres]'.") from None
    return await Postgres.open(location)
