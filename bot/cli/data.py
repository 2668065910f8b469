"""Commands that copy the database."""

import asyncio
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import fail, read_settings
from storage import StorageError, Store, Unusable, schema
from storage.copying import copy_rows
from storage.database import Database
from storage.store import connect, sqlite_path


def backup(target: Annotated[Path | None, typer.Argument(help="By default, a dated file here.")] = None) -> None:
    """Write a copy of the database to a new SQLite file. Safe while the bot runs."""
    target = target or Path(f"swietlica-{datetime.now(UTC):%Y%m%d-%H%M%S}.db")
    if target.exists():
        fail(f"{target} already exists, and a backup overwrites nothing.")
    unfinished = target.with_name(f"{target.name}.part")
    try:
        unfinished.unlink(missing_ok=True)
        asyncio.run(_back_up(read_settings().database, unfinished))
        unfinished.rename(target)
    except (StorageError, OSError) as error:
        with suppress(OSError):
            unfinished.unlink()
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
    return await connect(location, claim=claim)


async def _back_up(location: str, target: Path) -> None:
    database = await _existing(location, claim=False)
    try:
        await database.back_up(target)
    finally:
        await database.close()


async def _copy(source: str, target: str) -> int:
    async with AsyncExitStack() as opened:
        old = await _existing(source, claim=True)
        opened.push_async_callback(old.close)
        await schema.migrate(old)
        new = await Store.open(target)
        opened.push_async_callback(new.close)
        return await copy_rows(old.run, new.database)
