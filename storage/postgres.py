"""PostgreSQL, for several processes at once."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import Any

import asyncpg

from storage import schema
from storage.copying import copy_rows
from storage.database import Database, Row, Sql
from storage.errors import Conflict, Unavailable, Unusable
from storage.sqlite import Sqlite

TIMEOUT_SECONDS = 10
_SCHEMA_LOCK = 0x5357_4945
_TROUBLE = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError, TimeoutError)


class Postgres(Database):
    shared = True

    def __init__(self, url: str) -> None:
        self._url = url
        self._pool: Any = None
        self._scanning = asyncio.Lock()

    async def connect(self) -> None:
        timeouts = {"timeout": TIMEOUT_SECONDS, "command_timeout": TIMEOUT_SECONDS}
        try:
            # Opening a connection takes longer than a move should wait, so a few are opened at once.
            self._pool = await asyncpg.create_pool(self._url, min_size=4, max_size=8, reset=_skip_reset, **timeouts)
        except ValueError:
            # The parser's own message may quote the password.
            raise Unavailable("The PostgreSQL address is not a valid URL.") from None
        except _TROUBLE as error:
            raise Unavailable(f"PostgreSQL cannot be reached: {error}.") from error

    async def run(self, statement: str, *values: Any) -> list[Row]:
        async with self._connection() as connection:
            return await _execute(connection, statement, *values)

    async def scan(self, statement: str, *values: Any) -> list[Row]:
        # Several at once would take the pool's connections, and the server's processors, from the moves.
        async with self._scanning:
            return await self.run(statement, *values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        async with self._connection() as connection, connection.transaction():
            yield partial(_execute, connection)

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Any]:
        if self._pool is None:
            raise Unavailable("The database is closed.")
        try:
            async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as connection:
                yield connection
        except (asyncpg.IntegrityConstraintViolationError, asyncpg.DeadlockDetectedError) as error:
            raise Conflict(type(error).__name__) from None
        except _TROUBLE as error:
            raise Unavailable(f"PostgreSQL cannot be used just now: {type(error).__name__}.") from None

    async def has_table(self, sql: Sql, name: str) -> bool:
        return bool(await sql("SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = ?", name))

    async def lock_schema(self, sql: Sql) -> None:
        await sql("SELECT pg_advisory_xact_lock(?)", _SCHEMA_LOCK)

    async def back_up_before_migrating(self, version: int) -> None:
        """The copy is a schema beside the data, since the bot's own disk may not outlive its container."""
        async with self.transaction() as sql:
            await self.lock_schema(sql)
            if await sql("SELECT version FROM schema_version") != [(version,)]:
                return  # Another process has migrated meanwhile.
            await sql(f"CREATE SCHEMA IF NOT EXISTS backup_v{version}")
            for (table,) in await sql("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"):
                if table in (*schema.KEYS, "schema_version"):
                    await sql(f"DROP TABLE IF EXISTS backup_v{version}.{table}")
                    await sql(f"CREATE TABLE backup_v{version}.{table} AS TABLE {table}")

    async def back_up(self, target: Path) -> None:
        if await schema.version_of(self, self.run) < len(schema.MIGRATIONS):
            raise Unusable("The database has an older schema: back it up with the version that wrote it, or pg_dump.")
        copy = Sqlite(target, claim=False)
        await copy.connect()
        try:
            await schema.migrate(copy)
            async with self.transaction() as snapshot:
                await snapshot("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                await copy_rows(snapshot, copy)
        finally:
            await copy.close()

    async def close(self) -> None:
        if self._pool is not None:
            self._pool.terminate()


async def _skip_reset(connection: Any) -> None:
    """Sessions hold no state here, so the pool's usual reset would only cost a round trip."""


async def _execute(connection: Any, statement: str, *values: Any) -> list[Row]:
    return [tuple(row) for row in await connection.fetch(_numbered(statement), *values)]


@cache
def _numbered(statement: str) -> str:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", statement)
