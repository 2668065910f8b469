"""The database, with one attribute for each kind of data in it."""

from __future__ import annotations

from pathlib import Path

from storage import schema
from storage.database import Database
from storage.errors import Unusable
from storage.events import Events
from storage.moderation import Moderation
from storage.results import Results
from storage.retention import Retention
from storage.solvers import Solvers
from storage.sqlite import Sqlite
from storage.standings import Standings
from storage.tables import Tables
from storage.uptime import Uptime


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.tables = Tables(database)
        self.events = Events(database)
        self.moderation = Moderation(database)
        self.standings = Standings(database)
        self.results = Results(database)
        self.solvers = Solvers(database)
        self.uptime = Uptime(database)
        self.retention = Retention(database)

    @classmethod
    async def open(cls, location: str) -> Store:
        """Open a SQLite path or a PostgreSQL URL, creating and migrating as needed."""
        store = cls(database_at(location))
        await store.start()
        return store

    async def start(self) -> None:
        """Connect, creating and migrating the database as needed."""
        await self.database.connect()
        try:
            await schema.migrate(self.database)
            await self.database.prepare()
        except BaseException:
            await self.database.close()
            raise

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


def database_at(location: str, *, claim: bool = True) -> Database:
    """The database that a SQLite path or a PostgreSQL URL names, not yet connected."""
    if path := sqlite_path(location):
        return Sqlite(path, claim=claim)
    try:
        from storage.postgres import Postgres
    except ModuleNotFoundError:
        raise Unusable("PostgreSQL needs the postgres extra: pip install '.[postgres]'.") from None
    return Postgres(location)


async def connect(location: str, *, claim: bool = True) -> Database:
    """The database as it is, with nothing migrated."""
    database = database_at(location, claim=claim)
    await database.connect()
    return database
