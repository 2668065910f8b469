"""Commands that copy the database."""

import asyncio
import tempfile
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import fail, read_settings
from storage import StorageError, Store, Unusable
from storage.backup import write_backup
from storage.copying import copy_rows
from storage.database import Database
from storage.sqlite import was_ever_claimed
from storage.store import connect, sqlite_path


def backup(target: Annotated[Path | None, typer.Argument(help="By default, a dated file here.")] = None) -> None:
    """Write a copy of the database to a new SQLite file. Safe while the bot runs."""
    target = target or Path(f"swietlica-{datetime.now(UTC):%Y%m%d-%H%M%S}.db")
    if target.exists():
        fail(f"{target} already exists, and a backup overwrites nothing.")
    try:
        asyncio.run(_back_up(read_settings().database, target))
    except StorageError as error:
        fail(str(error))
    typer.echo(f"Backed up to {target}.")


def copy(
    source: Annotated[Path, typer.Argument(help="A SQLite file: a stopped bot's, or a backup.")],
    target: Annotated[str | None, typer.Argument(help="By default, SWIETLICA_DATABASE.")] = None,
) -> None:
    """Copy a SQLite database into an empty one, such as PostgreSQL. This also restores a backup."""
    try:
        typer.echo(f"Copied {asyncio.run(_copy(str(source), target or read_settings().database))} rows.")
    except StorageError as error:
        fail(str(error))


async def _existing(location: str, claim: bool) -> Database:
    if (path := sqlite_path(location)) and not path.is_file():
        raise Unusable(f"There is no database at {path}.")
    database = await connect(location, claim=claim)
    try:
        if not await database.has_table(database.run, "schema_version"):
            raise Unusable(f"{path or 'The PostgreSQL database'} holds no data of Świetlica's.")
    except BaseException:
        await database.close()
        raise
    return database


async def _back_up(location: str, target: Path, claim: bool = False) -> None:
    database = await _existing(location, claim)
    try:
        await write_backup(database, target)
    finally:
        await database.close()


async def _copy(source: str, target: str) -> int:
    async with AsyncExitStack() as opened:
        # An old backup needs migrating, which must not change the backup itself.
        scratch = Path(opened.enter_context(tempfile.TemporaryDirectory()), "source.db")
        await _back_up(source, scratch, claim=was_ever_claimed(Path(source)))
        old = await Store.open(str(scratch))
        opened.push_async_callback(old.close)
        new = await Store.open(target)
        opened.push_async_callback(new.close)
        return await copy_rows(old.database.run, new.database)
