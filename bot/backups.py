"""Backups on a schedule, of which only the latest few are kept."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.settings import Settings
from bot.tasks import Tasks
from storage import StorageError, Store
from storage.backup import UNFINISHED, write_backup

log = logging.getLogger(__name__)

CHECK_SECONDS = 600.0
"""How often to look whether one is due. A timer for the whole interval would stand still while the host sleeps."""
_MARK_KEY = "backups", 0
_TIME = "%Y%m%d-%H%M%S"


class ScheduledBackups:
    """The folder is the only record of when backups were made, so a restart changes nothing.

    Each name holds a random mark that is kept in the database. It tells these files from the host's own backups, and
    from another bot's in the same folder.
    """

    def __init__(self, settings: Settings, store: Store, clock: Callable[[], float], tasks: Tasks) -> None:
        self._settings, self._store, self._clock, self._tasks = settings, store, clock, tasks
        self._interval = settings.backup_hours * 3600

    def start(self) -> None:
        # Of processes that share a database, exactly one runs the first shard.
        if self._settings.backup_folder and 0 in self._settings.shards:
            self._tasks.spawn(self._check(Path(self._settings.backup_folder).expanduser()))

    async def _check(self, folder: Path) -> None:
        try:
            await self._back_up_if_due(folder)
        except (StorageError, OSError) as error:
            log.error("The scheduled backup in %s failed, and will be tried again: %s", folder, error)
        finally:
            self._tasks.later("backup", min(CHECK_SECONDS, self._interval), lambda: self._check(folder))

    async def _back_up_if_due(self, folder: Path) -> None:
        prefix, now = f"swietlica-auto-{await self._mark()}-", self._clock()
        earlier = await asyncio.to_thread(_prepare_folder, folder, prefix)
        # One dated far ahead, by a clock that was wrong, must not put off the next until then.
        if any(abs(now - made_at) < self._interval for made_at in earlier):
            return
        target = folder / f"{prefix}{datetime.fromtimestamp(now, UTC):{_TIME}}.db"
        await write_backup(self._store.database, target)
        log.info("Backed up to %s", target)
        for made_at in sorted(earlier, reverse=True)[self._settings.backups_kept - 1 :]:
            await asyncio.to_thread(earlier[made_at].unlink)

    async def _mark(self) -> str:
        if (mark := await self._store.preference(*_MARK_KEY)) is None:
            await self._store.set_preference(*_MARK_KEY, mark := secrets.token_hex(4))
        return mark


def _prepare_folder(folder: Path, prefix: str) -> dict[float, Path]:
    """Create the folder, delete what a crash left half written, and return our backups by their times."""
    folder.mkdir(parents=True, exist_ok=True)
    for unfinished in folder.glob(f"{prefix}*.db{UNFINISHED}*"):
        unfinished.unlink()
    backups = {}
    for file in folder.iterdir():
        with suppress(ValueError):
            backups[datetime.strptime(file.name, f"{prefix}{_TIME}.db").replace(tzinfo=UTC).timestamp()] = file
    return backups
