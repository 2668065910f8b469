"""Whether the bot could run on its database. Nothing here changes it."""

import tempfile
from contextlib import suppress
from pathlib import Path

from bot.settings import Settings
from storage import Unavailable, Unusable, schema
from storage.database import Database
from storage.sqlite import files_written
from storage.store import connect, sqlite_path
from storage.tables import Tables


class _RollBack(Exception):
    pass


def check_sharing(settings: Settings) -> None:
    if len(settings.shards) < (settings.shard_count or 1) and sqlite_path(settings.database):
        raise Unusable("Processes that each run some of the shards must share PostgreSQL: set SWIETLICA_DATABASE.")


async def check_database(settings: Settings) -> str:
    """A sentence about the database. Raises StorageError if the bot could not run on it."""
    check_sharing(settings)
    if path := sqlite_path(settings.database):
        if not path.exists():
            _check_folder(next(folder for folder in path.absolute().parents if folder.exists()), "created")
            return f"The database {path} will be created at the first start."
        # Before connecting, which would leave read-only files of SQLite's own beside a read-only database.
        _check_files(path)
    database = await connect(settings.database, claim=False)
    try:
        version = await schema.version_of(database, database.run)
        if path and (verdict := await database.run("PRAGMA quick_check(1)")) != [("ok",)]:
            raise Unusable(f"The database {path} is damaged, so restore a backup: {verdict[0][0]}")
        await _check_writes(database, must_migrate=version < len(schema.MIGRATIONS))
        aside = await Tables(database).count_set_aside() if version else 0
    finally:
        await database.close()
    return f"The database opens, with schema {version} of {len(schema.MIGRATIONS)}. Tables set aside: {aside}."


def _check_folder(folder: Path, verb: str) -> None:
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise Unusable(f"The database cannot be {verb} in {folder}: {error.strerror}.") from None


def _check_files(path: Path) -> None:
    _check_folder(path.resolve().parent, "written")
    for file in filter(Path.is_file, files_written(path)):
        try:
            file.open("r+b").close()
        except OSError as error:
            raise Unusable(f"The database cannot be written: {file}: {error.strerror}.") from None


async def _check_writes(database: Database, must_migrate: bool) -> None:
    """Try each kind of write that the bot makes, on no rows, in a transaction that is rolled back."""
    try:
        with suppress(_RollBack):
            async with database.transaction() as sql:
                for table, (column, *_) in schema.KEYS.items():
                    if await database.has_table(sql, table):
                        await sql(f"INSERT INTO {table} SELECT * FROM {table} WHERE 1 = 0")
                        await sql(f"UPDATE {table} SET {column} = {column} WHERE 1 = 0")
                        await sql(f"DELETE FROM {table} WHERE 1 = 0")
                if must_migrate:
                    await sql("CREATE TABLE write_check (id BIGINT)")
                raise _RollBack
    except Unavailable as error:
        raise Unusable(f"The database can be read but not written. {error}") from None
