"""Writing a backup so that a file with its name is always whole."""

import asyncio
from contextlib import suppress
from pathlib import Path

from storage.database import Database
from storage.errors import Unavailable

UNFINISHED = ".part"


async def write_backup(database: Database, target: Path) -> None:
    """Only its owner may read the file, since it holds players' hands. Raises StorageError."""
    unfinished = target.with_name(target.name + UNFINISHED)
    try:
        await asyncio.to_thread(_create_empty, unfinished)
        await database.back_up(unfinished)
        await asyncio.to_thread(unfinished.rename, target)
    except OSError as error:
        raise Unavailable(f"The backup {target} cannot be written: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            await asyncio.to_thread(unfinished.unlink)


def _create_empty(file: Path) -> None:
    file.unlink(missing_ok=True)
    file.touch(mode=0o600)
