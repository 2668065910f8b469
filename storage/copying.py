"""Copying everything from one database into another."""

from itertools import chain

from storage.database import Database, Row, Sql
from storage.errors import Unusable
from storage.schema import KEYS

_BATCH = 100
"""Few enough rows to decode between two moves, since a running bot backs up PostgreSQL in this way."""


async def copy_rows(source: Sql, target: Database) -> int:
    """Copy into an empty database of the same schema, all or nothing, and return the number of rows."""
    copied = 0
    async with target.transaction() as sql:
        for table, key in KEYS.items():
            if await sql(f"SELECT 1 FROM {table} LIMIT 1"):
                raise Unusable("The database to copy into already holds data.")
            last: Row = ()
            while rows := await _batch_after(source, table, key, last):
                values = ", ".join([f"({_marks(rows[0])})"] * len(rows))
                await sql(f"INSERT INTO {table} VALUES {values}", *chain(*rows))
                copied += len(rows)
                last = rows[-1][: len(key)]
    return copied


async def _batch_after(source: Sql, table: str, key: tuple[str, ...], last: Row) -> list[Row]:
    columns = ", ".join(key)
    after = f"WHERE ({columns}) > ({_marks(last)})" if last else ""
    return await source(f"SELECT * FROM {table} {after} ORDER BY {columns} LIMIT {_BATCH}", *last)


def _marks(row: Row) -> str:
    return ", ".join("?" * len(row))
