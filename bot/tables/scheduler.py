"""Waking a table when one of its clocks runs out, or a computer's move is due.

A timer is only a hint to look at a table. The saved row decides, and its version lets just one process act.
"""

import asyncio
from collections.abc import Callable
from functools import partial

from bot.faults import report
from bot.settings import Settings
from bot.tables.computer_turns import ComputerTurns, due_seats
from bot.tables.outages import DATABASE_RETRY_SECONDS, OutageTracker
from bot.tables.rules import lifecycle
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from bot.tasks import Tasks
from games.engine import Text
from storage import StorageError

BROKEN = Text(
    "This game hit a bug and cannot go on. The bot's host can find it in the log as {id}.",
    "W tej grze wystąpił błąd i nie może toczyć się dalej. Osoba utrzymująca bota znajdzie go w logu jako {id}.",
)
HORIZON_SECONDS = 660.0
"""Only tables due this soon have a timer, so idle ones cost nothing. The slowest heartbeat finds the rest in time."""
_MARGIN_SECONDS = 0.002
"""The event loop may fire a timer a millisecond early, when the table is not yet due."""


class Scheduler:
    def __init__(
        self,
        settings: Settings,
        clock: Callable[[], float],
        tasks: Tasks,
        tables: TableService,
        outages: OutageTracker,
        computers: ComputerTurns,
    ) -> None:
        self._settings, self._clock, self._tasks = settings, clock, tasks
        self._tables, self._outages, self._computers = tables, outages, computers

    def schedule(self, snapshot: Snapshot) -> None:
        """Set the table's timer for whatever is due next."""
        table = snapshot.table
        self._computers.prepare(table)
        self.set_timer(table.id, table.guild_id, lifecycle.due_at(snapshot, self._computers.thinking_at(table.id)))

    def set_timer(self, table_id: int, guild_id: int, due_at: float | None) -> None:
        if due_at is None or due_at > self._clock() + HORIZON_SECONDS:
            self._tasks.cancel(table_id)
        else:
            seconds = due_at - self._clock() + _MARGIN_SECONDS
            self._tasks.later(table_id, seconds, partial(self._on_timer, table_id, guild_id))

    def has_timer(self, table_id: int) -> bool:
        return self._tasks.is_set(table_id)

    async def _on_timer(self, table_id: int, guild_id: int) -> None:
        # While players cannot reach the bot, their time must not run out. The heartbeat sets the timer again later.
        if not self._outages.is_down(self._settings.shard_of(guild_id)):
            await self._wake(table_id)

    async def _wake(self, table_id: int) -> None:
        try:
            await self._run_due(await self._tables.get(table_id))
        except Refusal:
            pass
        except StorageError as error:
            self._outages.database_failed(error)
            self._tasks.later(("retry", table_id), DATABASE_RETRY_SECONDS, partial(self._wake, table_id))
            raise
        except Exception as error:
            # The table is still due, so it would wake again at once and fail in the same way for ever.
            await self._close_broken(table_id, report(error, f"waking table {table_id:x}"))

    async def _run_due(self, snapshot: Snapshot) -> None:
        table_id, now = snapshot.table.id, self._clock()
        due_at = lifecycle.due_at(snapshot, self._computers.thinking_at(table_id))
        if due_at is None or due_at > now:
            # Someone has moved since the timer was set, perhaps in another process.
            self.schedule(snapshot)
            return

        def wake(waking: Snapshot) -> None:
            waking.now = max(now, waking.table.at)
            lifecycle.wake(waking)

        if not self._only_computers_due(snapshot, now):
            match = snapshot.match
            # Taps made just before the time ran out may still be on their way, and must be played first.
            contested = snapshot.contested or bool(match and match.game.tempo(match.state).grace)
            snapshot = await self._tables.change_in_order(table_id, now, wake, contested)
            self._tables.publish(snapshot)
        if snapshot.table.phase == "playing" and not snapshot.table.paused_until:
            for seat in self._computers.claim(snapshot, now):
                self._tasks.spawn(self._play_computer(snapshot, seat))
            self.schedule(await self._tables.get(table_id))

    def _only_computers_due(self, snapshot: Snapshot, now: float) -> bool:
        """If so, waking the table would change nothing, and the save before the search can be skipped."""
        outages = self._outages.of_guild(snapshot.table.guild_id)
        others_due_at = lifecycle.due_at(snapshot, due_seats(snapshot, now)) or now
        return others_due_at > now and not any(outage.ended > snapshot.table.at for outage in outages)

    async def _play_computer(self, snapshot: Snapshot, seat: int) -> None:
        table_id = snapshot.table.id
        try:
            await self._computers.play(snapshot, seat)
        except Refusal:
            pass
        except StorageError:
            await asyncio.sleep(DATABASE_RETRY_SECONDS)
        except Exception as error:
            await self._close_broken(table_id, report(error, f"moving for a computer at table {table_id:x}"))
        finally:
            self._computers.release(table_id, seat)
        await self._wake(table_id)

    async def _close_broken(self, table_id: int, fault_id: str) -> None:
        try:
            await self._tables.close(table_id, BROKEN(id=fault_id))
        except Exception:
            await self._tables.set_aside(table_id, f"fault {fault_id}")
