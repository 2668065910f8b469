"""Bringing tables and messages into line with a saved event.

Every step can be repeated, and the database says which events have steps left. So after a crash, or in another
process, waking the event again finishes the work.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol
from weakref import WeakValueDictionary

from bot.clock import Clock
from bot.events.model import Announcement, Event, Pairing
from bot.events.opening import EventOpener
from bot.events.rules import lifecycle, results, sign_up
from bot.events.service import EventService
from bot.faults import report
from bot.settings import Settings
from bot.tables.outages import OutageTracker
from bot.tables.repository import GameNotInstalled
from bot.tables.rules import removal, votes
from bot.tables.scheduler import HORIZON_SECONDS
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from bot.tasks import Tasks
from games.engine import Text
from storage import StorageError
from storage.events import Events

BROKEN = Text(
    "It hit a bug. The bot's host can find it in the log as {id}.",
    "Wystąpił błąd. Osoba utrzymująca bota znajdzie go w logu jako {id}.",
)
RETRY_SECONDS = 30.0
_MARGIN_SECONDS = 0.002
"""The event loop may fire a timer a millisecond early."""


class Display(Protocol):
    """What the chat does for an event."""

    async def show(self, event_id: int) -> bool:
        """Bring its message up to date. Returns False if that should be tried again."""

    async def announce(self, event: Event, announcement: Announcement) -> bool:
        """Returns False if it should be tried again."""

    async def open_in_thread(self, event: Event, pairing: Pairing, snapshot: Snapshot) -> None:
        """Save and show the table in a thread. Raises Refusal if there is none to be had."""


class EventRunner:
    def __init__(
        self,
        settings: Settings,
        rows: Events,
        events: EventService,
        opener: EventOpener,
        tables: TableService,
        outages: OutageTracker,
        display: Display,
        tasks: Tasks,
        clock: Clock,
    ) -> None:
        self._settings, self._rows, self._events, self._opener = settings, rows, events, opener
        self._tables, self._outages, self._display, self._tasks, self._clock = tables, outages, display, tasks, clock
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._queued: set[int] = set()

    def wake_soon(self, event_id: int, guild_id: int) -> None:
        """Another process's event is left to that process's next sweep, so that two do not both open a thread."""
        if self._settings.shard_of(guild_id) in self._settings.shards:
            self._tasks.spawn(self._wake(event_id, guild_id))

    def on_table_saved(self, snapshot: Snapshot) -> None:
        if snapshot.table.event and snapshot.table.phase == "over":
            self.wake_soon(snapshot.table.event.id, snapshot.table.guild_id)

    async def sweep(self, is_ours: Callable[[int], bool]) -> None:
        """Set a timer for each event that has work left, or will have before the next sweep."""
        due = {row[0]: row for row in await self._rows.due(self._clock() + HORIZON_SECONDS)}
        for event_id, guild_id, due_at in due.values():
            if is_ours(guild_id) and not self._tasks.is_set(("retry-event", event_id)):
                self._set_timer(event_id, guild_id, due_at)

    async def close(self, event_id: int, why: Text) -> None:
        def close(event: Event, now: float) -> None:
            if event.phase != "over":
                event.close(why, now)

        with suppress(Refusal):
            self.wake_soon(event_id, (await self._events.change(event_id, close)).guild_id)

    async def forget(self, user_id: int) -> None:
        """Call this before deleting the person's finished tables, whose results may not have been collected yet."""
        for event_id in await self._rows.with_user(user_id):
            with suppress(Refusal):
                await self._collect(await self._events.get(event_id))
                event = await self._events.change(event_id, lambda event, _: sign_up.forget(event, user_id))
                self.wake_soon(event_id, event.guild_id)

    def _set_timer(self, event_id: int, guild_id: int, due_at: float | None) -> None:
        if due_at is None or due_at > self._clock() + HORIZON_SECONDS:
            self._tasks.cancel(("event", event_id))
        else:
            seconds = due_at - self._clock() + _MARGIN_SECONDS
            self._tasks.later(("event", event_id), seconds, partial(self._wake, event_id, guild_id))

    async def _wake(self, event_id: int, guild_id: int) -> None:
        # While nobody can reach the bot, nothing may start. The sweep that follows the outage comes back to it.
        if event_id in self._queued or self._outages.is_down(self._settings.shard_of(guild_id)):
            return
        self._queued.add(event_id)
        async with self._locks.setdefault(event_id, asyncio.Lock()):
            self._queued.remove(event_id)
            self._tasks.later(("retry-event", event_id), RETRY_SECONDS, partial(self._wake, event_id, guild_id))
            try:
                if not await self._run(event_id):
                    return
            except Refusal:
                pass
            except StorageError as error:
                self._outages.database_failed(error)
                raise
            except Exception as error:
                # Otherwise it would fail in the same way at every sweep.
                fault = report(error, f"running event {event_id:x}")
                if (event := await self._events.get(event_id)).phase == "over":
                    await self._rows.mark_handled(event_id, event.version)
                else:
                    await self.close(event_id, BROKEN(id=fault))
            self._tasks.cancel(("retry-event", event_id))

    async def _run(self, event_id: int) -> bool:
        """Returns False if something has to be tried again."""
        event = await self._events.get(event_id)
        await self._release_tables(event)
        event = await self._open_tables(await self._collect(event))
        self._set_timer(event_id, event.guild_id, lifecycle.due_at(event))
        for announcement in event.announcements:
            if not await self._display.announce(event, announcement):
                return False
            event = await self._events.change(event_id, partial(_drop, announcement=announcement))
        if not await self._display.show(event_id):
            return False
        await self._rows.mark_handled(event_id, event.version)
        return event.trouble is None

    async def _table(self, pairing: Pairing) -> Snapshot | None:
        try:
            return await self._tables.get(pairing.table_id)
        except GameNotInstalled:
            await self._tables.close(pairing.table_id, lifecycle.GAME_GONE)
        except Refusal:
            pass
        return None

    async def _collect(self, event: Event) -> Event:
        """Record which tables are open, and the results of those that have ended."""
        found = [(one, await self._table(one)) for one in event.waiting if event.phase == "playing"]

        def record(event: Event, now: float) -> None:
            for pairing, snapshot in found:
                if snapshot and pairing.channel_id is None:
                    lifecycle.note_opened(event, pairing.table_id, snapshot.table.channel_id)
                if snapshot.table.phase == "over" if snapshot else pairing.channel_id is not None:
                    results.record(event, pairing.table_id, snapshot, now, self._events.random)

        return await self._events.change(event.id, record)

    async def _release_tables(self, event: Event) -> None:
        """Take whoever has left the event away from their table. Once it is over, no more games begin."""
        for pairing in event.waiting:
            if not (snapshot := await self._table(pairing)) or snapshot.table.phase == "over":
                continue
            if event.phase == "over" and snapshot.table.phase == "lobby":
                await self._tables.close(pairing.table_id, event.closed or sign_up.OVER)
            for player in (snapshot.table.players[seat] for seat in snapshot.people):
                if player.user_id and player.user_id not in event.people:
                    rule = removal.by_rival if player.entrant in pairing.put_out else votes.leave
                    with suppress(Refusal):
                        leave = partial(rule, user_id=player.user_id)
                        self._tables.publish(await self._tables.change(pairing.table_id, leave))

    async def _open_tables(self, event: Event) -> Event:
        """Each is noted at once, so that people who ask can be sent to it."""
        while event.phase == "playing" and (
            pairing := next((one for one in event.waiting if not one.channel_id), None)
        ):
            try:
                in_thread = await self._opener.needs_thread(event)
                snapshot = await self._opener.new_table(event, pairing, in_thread)
                if in_thread:
                    await self._display.open_in_thread(event, pairing, snapshot)
                else:
                    self._tables.publish(await self._tables.add(snapshot))
            except Refusal as refusal:
                if not await self._table(pairing):
                    return await self._events.change(event.id, partial(lifecycle.note_trouble, why=refusal.why))
            event = await self._collect(event)
        return event


def _drop(event: Event, now: float, announcement: Announcement) -> None:
    with suppress(ValueError):
        event.announcements.remove(announcement)
