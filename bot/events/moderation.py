"""What a moderator does to a person, across a server's tables and events. Each deed goes into the log."""

from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple

from bot.clock import Clock
from bot.events.model import Event, TournamentPlan
from bot.events.rules import sign_up
from bot.events.runner import EventRunner
from bot.events.service import EventService
from bot.tables.model import Person
from bot.tables.rules import removal
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal
from games.engine import Text
from storage import Store
from storage.moderation import Deed, LogEntry

NOT_THERE = Text("They are no longer there.", "Tej osoby już tam nie ma.")
NOT_BARRED = Text("They are not barred.", "Ta osoba nie ma blokady.")
NO_RESULT = Text("That result is already void, or too old.", "Ten wynik jest już unieważniony albo za stary.")


class Case(NamedTuple):
    """One moderator dealing with one person. `id` is that of the command or tap."""

    id: int
    guild_id: int
    moderator: Person
    user_id: int
    name: str


class Place(NamedTuple):
    """A table or an event that a person is at."""

    kind: Literal["table", "night", "tournament"]
    id: int
    channel_id: int
    game: str


class Moderation:
    def __init__(
        self, store: Store, tables: TableService, events: EventService, runner: EventRunner, clock: Clock
    ) -> None:
        self._store, self._tables, self._events, self._runner, self._clock = store, tables, events, runner, clock

    async def places(self, case: Case) -> list[Place]:
        """Tables first. Each is one that the person could be removed from just now."""
        found = []
        for table_id in await self._store.tables.live_with(case.user_id):
            with suppress(Refusal):
                snapshot = await self._tables.get(table_id)
                if snapshot.table.guild_id == case.guild_id:
                    removal.by_moderator(snapshot.copy(snapshot.now), case.user_id, case.moderator.id)
                    found.append(Place("table", table_id, snapshot.table.channel_id, snapshot.table.game))
        live = set(await self._store.events.live_in_guild(case.guild_id))
        for event_id in sorted(live.intersection(await self._store.events.with_user(case.user_id))):
            with suppress(Refusal):
                event = await self._events.get(event_id)
                if case.user_id in (*event.people, event.host):
                    found.append(_place_of(event))
        return found

    async def remove(self, case: Case, place_id: int) -> None:
        place = next((place for place in await self.places(case) if place.id == place_id), None)
        if place is None:
            raise Refusal(NOT_THERE)
        await self._take_out(case, place)
        await self._store.moderation.note(self._entry(case, "remove")._replace(game=place.game))

    async def bar(self, case: Case, seconds: float) -> None:
        """It also takes the person out of everything that they are in on this server."""
        await self._store.moderation.bar(self._entry(case, "bar")._replace(time=self._clock() + seconds))
        # Leaving a table can start an event's next round, so the person may have a new table by the second pass.
        for _ in range(2):
            for place in await self.places(case):
                with suppress(Refusal):
                    await self._take_out(case, place)

    async def lift(self, case: Case) -> None:
        if not await self._store.moderation.lift(self._entry(case, "lift")):
            raise Refusal(NOT_BARRED)

    async def void(self, case: Case, table_id: int) -> None:
        if not await self._store.moderation.void(self._entry(case, "void"), table_id):
            raise Refusal(NO_RESULT)

    async def note_table_ended(self, entry_id: int, guild_id: int, by: Person, game: str) -> None:
        await self._note_ending(Case(entry_id, guild_id, by, 0, ""), "end-table", game)

    async def note_event_ended(self, entry_id: int, event: Event, by: Person) -> None:
        deed: Deed = "end-tournament" if isinstance(event.plan, TournamentPlan) else "end-night"
        await self._note_ending(Case(entry_id, event.guild_id, by, 0, ""), deed, _place_of(event).game)

    async def _note_ending(self, case: Case, deed: Deed, game: str) -> None:
        await self._store.moderation.note(self._entry(case, deed)._replace(game=game))

    async def _take_out(self, case: Case, place: Place) -> None:
        if place.kind == "table":
            change = partial(removal.by_moderator, user_id=case.user_id, moderator_id=case.moderator.id)
            self._tables.publish(await self._tables.change(place.id, change))
        else:
            await self._events.change(place.id, lambda event, _: sign_up.expel(event, case.user_id, case.moderator.id))
            self._runner.wake_soon(place.id, case.guild_id)

    def _entry(self, case: Case, deed: Deed) -> LogEntry:
        by = case.moderator
        return LogEntry(case.id, case.guild_id, self._clock(), deed, by.id, by.name, case.user_id, case.name)


def _place_of(event: Event) -> Place:
    if isinstance(event.plan, TournamentPlan):
        return Place("tournament", event.id, event.channel_id, event.plan.game)
    return Place("night", event.id, event.channel_id, "")
