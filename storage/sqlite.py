"""One SQLite file, for one process."""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

from storage.database import Database, Row, Sql, Work
from storage.errors import Conflict, Unavailable, Unusable

BUSY_SECONDS = 1.0
"""How long to wait for someone else's lock: short enough to leave time to tell the player."""


class Sqlite(Database):
    shared = False

    def __init__(self, path: Path, connection: aiosqlite.Connection, claim: BaseFileLock | None) -> None:
        self._path, self._connection, self._claim = path, connection, claim
        self._one_at_a_time = asyncio.Lock()
        self._closed = False
        # Otherwise one damaged byte makes its row look like an outage for ever, and the error quotes the row.
        connection.text_factory = lambda data: data.decode(errors="replace")

    @classmethod
    async def open(cls, path: Path, *, claim: bool = True) -> Sqlite:
        """With `claim`, no other process may open the file in the same way until this one closes it or dies."""
        if path.is_dir():  # noqa: ASYNC240
            raise Unusable(f"{path} is a folder: name a file for the database.")
        lock = _claim(path) if claim and path.name != ":memory:" else None
        opening = aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
        if thread := getattr(opening, "_thread", None):
            # Every write is committed at once, so a program that never closes its bot may simply exit.
            thread.daemon = True
        try:
            return cls(path, await opening, lock)
        except sqlite3.Error as error:
            if lock:
                lock.release()
            raise Unusable(f"The database {path} cannot be opened: {error}.") from error

    async def prepare(self) -> None:
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = FAST"):
            await self.run(f"PRAGMA {pragma}")

    async def run(self, statement: str, *values: Any) -> list[Row]:
        await self._outside_any_transaction()
        return await self._execute(statement, *values)

    async def atomically(self, work: Work) -> None:
        # Statement by statement, a busy event loop would keep every other table waiting for a dozen of its turns.
        await self._outside_any_transaction()
        with self._in_our_words():
            await self._connection._execute(_at_one_go, self._connection._conn, work)  # type: ignore[no-untyped-call]

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        async with self._one_at_a_time:
            try:
                await self._execute("BEGIN IMMEDIATE")
                yield self._execute
                await self._execute("COMMIT")
            except BaseException:
                with suppress(sqlite3.Error, ValueError):
                    await self._connection.rollback()
                raise

    async def _outside_any_transaction(self) -> None:
        """The connection's thread works in order, so what is sent straight after this precedes the next one."""
        async with self._one_at_a_time:
            pass

    async def _execute(self, statement: str, *values: Any) -> list[Row]:
        with self._in_our_words():
            return [tuple(row) for row in await self._connection.execute_fetchall(statement, values)]

    @contextmanager
    def _in_our_words(self) -> Iterator[None]:
        if self._closed:
            raise Unavailable("The database is closed.")
        try:
            yield
        except sqlite3.IntegrityError as error:
            raise Conflict(str(error)) from error
        except sqlite3.OperationalError as error:
            raise Unavailable(f"The database {self._path} cannot be used just now: {error}.") from error
        except sqlite3.DatabaseError as error:
            raise Unusable(f"The database {self._path} cannot be read: {error}.") from error

    async def has_table(self, sql: Sql, name: str) -> bool:
        return bool(await sql("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?", name))

    async def lock_schema(self, sql: Sql) -> None:
        """A transaction already locks the whole file."""

    async def back_up_before_migrating(self, version: int) -> None:
        await self.back_up(self._path.with_name(f"{self._path.name}.v{version}.bak"))

    async def back_up(self, target: Path) -> None:
        try:
            with closing(sqlite3.connect(target, check_same_thread=False)) as copy:
                await self._connection.backup(copy)
        except sqlite3.Error as error:
            raise Unavailable(f"The backup {target} cannot be written: {error}.") from error

    async def close(self) -> None:
        async with self._one_at_a_time:
            if not self._closed:
                self._closed = True
                await self._connection.close()
                if self._claim:
                    self._claim.release()


def _at_one_go(connection: sqlite3.Connection, work: Work) -> None:
    """In the connection's own thread, where a statement has nothing to wait for."""

    async def sql(statement: str, *values: Any) -> list[Row]:
        return connection.execute(statement, values).fetchall()

    connection.execute("BEGIN IMMEDIATE")
    try:
        with closing(work(sql)) as working, suppress(StopIteration):
            working.send(None)
            raise RuntimeError("a short transaction awaited something other than a statement")
        connection.execute("COMMIT")
    except BaseException:
        with suppress(sqlite3.Error):
            connection.rollback()
        raise


def was_ever_claimed(path: Path) -> bool:
    """If not, no bot is running on it, and it may be a backup in a folder that cannot be written."""
    return _lock_file(path).exists()


def _lock_file(path: Path) -> Path:
    return Path(f"{path.resolve()}.lock")


def _claim(path: Path) -> BaseFileLock:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(_lock_file(path), timeout=0, thread_local=False, is_singleton=True)
        lock.acquire()
    except Timeout:
        raise Unusable(f"Another Świetlica process is using {path}. Stop it, or share PostgreSQL instead.") from None
    except OSError as error:
        raise Unusable(f"The database {path} cannot be opened: {error.strerror}.") from error
    return lock
