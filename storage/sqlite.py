"""One SQLite file, for one process."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import Any

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

from storage.database import Database, Row, Sql
from storage.errors import Conflict, Unavailable, Unusable
from storage.sqlite_backup import copy_file

BUSY_SECONDS = 1.0
"""How long to wait for someone else's lock: short enough to leave time to tell the player."""


class Sqlite(Database):
    shared = False

    def __init__(self, path: Path, *, claim: bool = True) -> None:
        """With `claim`, no other process may connect in the same way until this one closes the file or dies."""
        self._path, self._claims = path, claim
        self._file_lock: BaseFileLock | None = None
        self._open_connection: aiosqlite.Connection | None = None
        self._scanner: aiosqlite.Connection | None = None
        """A second connection, which only reads. A database in memory cannot have one."""
        self._in_memory = path.name == ":memory:"
        self._one_at_a_time = asyncio.Lock()

    async def connect(self) -> None:
        if self._path.is_dir():
            raise Unusable(f"{self._path} is a folder: name a file for the database.")
        self._file_lock = _claim(self._path) if self._claims and not self._in_memory else None
        try:
            self._open_connection = await _connect(self._path)
            if not self._in_memory:
                self._scanner = await _connect(self._path)
                await self._scanner.execute_fetchall("PRAGMA query_only = ON")
        except sqlite3.Error as error:
            await self.close()
            raise Unusable(f"The database {self._path} cannot be opened: {error}.") from error

    @property
    def _connection(self) -> aiosqlite.Connection:
        if self._open_connection is None:
            raise Unavailable("The database is closed.")
        return self._open_connection

    async def prepare(self) -> None:
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = FAST"):
            await self.run(f"PRAGMA {pragma}")

    async def run(self, statement: str, *values: Any) -> list[Row]:
        await self._outside_any_transaction()
        return await self._execute(statement, *values)

    async def scan(self, statement: str, *values: Any) -> list[Row]:
        if self._scanner is None:
            return await self.run(statement, *values)
        with self._as_storage_errors():
            return [tuple(row) for row in await self._scanner.execute_fetchall(statement, values)]

    async def checkpoint(self) -> None:
        await self.scan("PRAGMA wal_checkpoint(PASSIVE)")

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        async with self._one_at_a_time:
            try:
                await self._execute("BEGIN IMMEDIATE")
                yield self._execute
                await self._execute("COMMIT")
            except BaseException:
                with suppress(sqlite3.Error, ValueError, Unavailable):
                    await self._connection.rollback()
                raise

    async def _outside_any_transaction(self) -> None:
        """Wait for the open transaction to end, without holding the lock during the statement that follows.

        The connection runs statements in the order sent, so one sent straight after this precedes the next BEGIN.
        """
        async with self._one_at_a_time:
            pass

    async def _execute(self, statement: str, *values: Any) -> list[Row]:
        with self._as_storage_errors():
            return [tuple(row) for row in await self._connection.execute_fetchall(statement, values)]

    @contextmanager
    def _as_storage_errors(self) -> Iterator[None]:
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
        if self._in_memory:
            raise Unusable("A database in memory cannot be backed up.")
        try:
            await copy_file(self._path, target)
        except (sqlite3.Error, OSError) as error:
            raise Unavailable(f"The backup {target} cannot be written: {error}.") from error

    async def close(self) -> None:
        async with self._one_at_a_time:
            connections = self._scanner, self._open_connection
            self._scanner = self._open_connection = None
            for connection in filter(None, connections):
                await connection.close()
            file_lock, self._file_lock = self._file_lock, None
            if file_lock:
                file_lock.release()


async def _connect(path: Path) -> aiosqlite.Connection:
    connection = await _daemon_connection(path)
    # With strict decoding, one damaged byte would raise the error of a locked database, and quote the row in it.
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _daemon_connection(path: Path) -> aiosqlite.Connection:
    """A connection whose thread lets the program exit without closing it, which is safe as every write is committed.

    aiosqlite has no option for this, but a thread inherits the daemon flag from the one that creates it.
    """
    made: list[aiosqlite.Connection] = []
    maker = Thread(
        target=lambda: made.append(aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)), daemon=True
    )
    maker.start()
    maker.join()
    return made[0]


def was_ever_claimed(path: Path) -> bool:
    """Whether a bot has run on this file. If none has, it may be a backup in a folder where no lock can be made."""
    return _lock_file(path).exists()


def files_written(path: Path) -> list[Path]:
    """The database, and the files that a running bot keeps beside it."""
    return [path, Path(f"{path.resolve()}-wal"), Path(f"{path.resolve()}-shm"), _lock_file(path)]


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
