"""The one way to change an event: read it, change it, let it advance, and save it if nobody else has meanwhile."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from random import Random, SystemRandom
from typing import TypeAlias
from weakref import WeakValueDictionary

from pydantic import ValidationError

from bot.clock import Clock
from bot.events.model import Event
from bot.events.rules import lifecycle
from bot.tables.outages import OutageTracker
from bot.tables.snapshot import Refusal
from games.engine import Text
from storage import Conflict, Outage
from storage.events import EventRow, Events

log = logging.getLogger(__name__)

GONE = Text("That night or tournament is gone.", "Tego wieczoru albo turnieju już nie ma.")
TOO_BUSY = Text("Too much is happening at once. Try again.", "Zbyt wiele dzieje się naraz. Spróbuj jeszcze raz.")

Change: TypeAlias = Callable[[Event, float], object]
"""Alters the event at the given time, or raises `Refusal`. It may be called again on a newer one, and in a thread."""
_ATTEMPTS = 8


class EventService:
    def __init__(self, rows: Events, outages: OutageTracker, clock: Clock, random: Random | None = None) -> None:
        self._rows, self._outages, self._clock = rows, outages, clock
        self.random = random or SystemRandom()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def get(self, event_id: int) -> Event:
        """As last saved. Raises Refusal if it is gone."""
        row = await self._rows.get(event_id)
        if row is None:
            raise Refusal(GONE)
        try:
            event = Event.model_validate_json(row.body)
        except ValidationError:
            if row.ended_at is None:
                log.error("Event %x is set aside: its data is damaged", row.id)
                await self._rows.set_aside(row.id, self._clock())
            raise Refusal(GONE) from None
        event.version = row.version
        return event

    async def exists(self, event_id: int) -> bool:
        return await self._rows.get(event_id) is not None

    async def in_channel(self, channel_id: int) -> list[Event]:
        """The live ones, the one that was last in use first."""
        found = []
        for event_id in await self._rows.live_in_channel(channel_id):
            with suppress(Refusal):
                found.append(await self.get(event_id))
        return sorted(found, key=lambda event: -event.touched_at)

    async def add(self, event: Event) -> Event:
        """Raises Conflict if its id is taken."""
        lifecycle.advance(event, self._clock(), self.random)
        await self._save(event, self._clock())
        return event

    async def change(self, event_id: int, change: Change) -> Event:
        """If anything raises, nothing has changed. What follows from a change is left to `EventRunner.wake`."""
        async with self._locks.setdefault(event_id, asyncio.Lock()):
            for _ in range(_ATTEMPTS):
                event, now = await self.get(event_id), self._clock()
                # Pairing a large round takes too long for the event loop.
                if await asyncio.to_thread(self._apply, event, change, now, self._outages.of_guild(event.guild_id)):
                    try:
                        await self._save(event, now)
                    except Conflict:
                        continue
                return event
        raise Refusal(TOO_BUSY)

    def _apply(self, event: Event, change: Change, now: float, outages: list[Outage]) -> bool:
        """Returns whether the event is now any different."""
        before = event.model_dump_json()
        if lifecycle.due_at(event) is not None:
            lifecycle.discount_outages(event, outages)
        change(event, now)
        lifecycle.advance(event, now, self.random)
        return event.model_dump_json() != before

    async def _save(self, event: Event, now: float) -> None:
        event.at, event.version = now, event.version + 1
        if self._clock.discord_offset is not None:
            event.discord_offset = round(self._clock.discord_offset, 3)
        body = event.model_dump_json(exclude_defaults=True)
        row = EventRow(
            event.id, event.version, event.guild_id, event.channel_id, lifecycle.due_at(event), event.ended_at, body
        )
        awaited = [pairing.table_id for pairing in event.waiting if event.phase != "over"]
        await self._rows.save(row, event.users, awaited)
