"""Copying a SQLite file that is in use, without holding up its writer."""

import asyncio
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Event

_PAGES_AT_ONCE = 250


async def copy_file(source: Path, target: Path) -> None:
    """Write the database as it is now, through a connection of its own. Raises sqlite3.Error or OSError."""
    abandoned = Event()
    try:
        await asyncio.to_thread(_copy, source, target, abandoned)
    finally:
        abandoned.set()


def _copy(source: Path, target: Path, abandoned: Event) -> None:
    # If the file had gone, a plain connection would make an empty database and back that up.
    existing = f"{source.absolute().as_uri()}?mode=rw"
    with (
        closing(sqlite3.connect(existing, uri=True, isolation_level=None)) as live,
        target.open("ab") as file,
        closing(sqlite3.connect(target)) as copy,
    ):

        def after_each_step(*_: int) -> None:
            if abandoned.is_set():
                raise InterruptedError
            # Flushed all at once at the end, the copy would keep the disk from every commit for that long.
            os.fsync(file.fileno())

        # Outside a transaction, the copying would start again after each move.
        live.execute("BEGIN")
        live.execute("SELECT 1 FROM sqlite_master").fetchall()
        live.backup(copy, pages=_PAGES_AT_ONCE, progress=after_each_step)
