"""The little that the rest of this package needs from a database. SQL is written once, with ? for values."""

from abc import ABC, abstractmethod
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Any, Protocol, TypeAlias

Row: TypeAlias = tuple[Any, ...]


class Sql(Protocol):
    async def __call__(self, statement: str, *values: Any) -> list[Row]: ...


class Database(ABC):
    shared: bool
    """Other processes may be writing too."""

    @abstractmethod
    async def connect(self) -> None:
        """Until this has succeeded, and again after `close`, every statement raises Unavailable."""

    @abstractmethod
    async def run(self, statement: str, *values: Any) -> list[Row]:
        """Run one statement and commit it."""

    @abstractmethod
    async def scan(self, statement: str, *values: Any) -> list[Row]:
        """Run a read that may be slow. Scans wait for each other, and nothing else waits for them."""

    @abstractmethod
    def transaction(self) -> AbstractAsyncContextManager[Sql]: ...

    @abstractmethod
    async def has_table(self, sql: Sql, name: str) -> bool: ...

    @abstractmethod
    async def lock_schema(self, sql: Sql) -> None:
        """Keep other processes from migrating until this transaction ends."""

    @abstractmethod
    async def back_up_before_migrating(self, version: int) -> None: ...

    @abstractmethod
    async def back_up(self, target: Path) -> None:
        """Write a whole, consistent copy as a SQLite file, even while the bot runs."""

    @abstractmethod
    async def close(self) -> None: ...

    async def checkpoint(self) -> None:  # noqa: B027
        """Do now the maintenance that a run of writes has made due, so that no move's commit has to."""

    async def prepare(self) -> None:  # noqa: B027
        """Apply settings that alter the file. Called once the schema check has shown that the database is ours."""
