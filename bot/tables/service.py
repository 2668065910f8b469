"""The one way to change a table: one change at a time, and saved before anyone is told."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TypeAlias
from weakref import WeakValueDictionary

from bot.clock import Clock
from bot.settings import Settings
from bot.tables.outages import OutageTracker
from bot.tables.repository import GameNotInstalled, TableRepository
from bot.tables.rules import joining, lifecycle, moves, notices
from bot.tables.rules.moves import Tap
from bot.tables.snapshot import Refusal, Snapshot
from bot.tables.tap_order import TapQueue
from games.engine import Text
from storage import Conflict, Outage

CHANNEL_BUSY = Text("This channel already has a table.", "Na tym kanale jest już stół.")
TOO_BUSY = Text("The table is busy. Try again.", "Przy stole jest tłok. Spróbuj jeszcze raz.")

Change: TypeAlias = Callable[[Snapshot], object]
"""Alters the snapshot that it is given, or raises `Refusal`. It may be called again on a newer snapshot."""
Listener: TypeAlias = Callable[[Snapshot], None]
_ATTEMPTS = 8


@dataclass
class _TableLocks:
    """Kept only while some task holds a reference, so that idle tables take no memory."""

    changing: asyncio.Lock = field(default_factory=asyncio.Lock)
    taps: TapQueue = field(default_factory=TapQueue)


class TableService:
    """`on_saved` hears of every save. `on_published` hears of each snapshot that is passed to `publish`."""

    def __init__(
        self,
        settings: Settings,
        repository: TableRepository,
        outages: OutageTracker,
        clock: Clock,
        on_saved: Listener,
        on_published: Listener,
    ) -> None:
        self._settings, self._repository, self._outages, self._clock = settings, repository, outages, clock
        self._on_saved, self._on_published = on_saved, on_published
        self._locks: WeakValueDictionary[int, _TableLocks] = WeakValueDictionary()

    async def get(self, table_id: int) -> Snapshot:
        """The table as last saved. Raises Refusal if it is gone or cannot be opened."""
        return await self._repository.load(table_id, self._clock())

    async def listed_for(self, user_id: int) -> list[Snapshot]:
        """Copies of this person's live tables, with the time lost to outages given back, as their next change will.

        Only one that has no outlook, because release 1.0.0 saved it, comes with its match.
        """
        found = []
        for snapshot in await self._repository.listed_for(user_id):
            table = snapshot.table
            with suppress(Refusal):
                needs_match = table.phase == "playing" and table.outlook is None
                found.append((await self.get(table.id)).copy(self._clock()) if needs_match else snapshot)
                lifecycle.discount_outages(found[-1], self._outages.of_guild(table.guild_id))
        return found

    async def in_channel(self, channel_id: int) -> Snapshot | None:
        table_id = await self._repository.live_in_channel(channel_id)
        return None if table_id is None else await self.get(table_id)

    async def of_user(self, user_id: int) -> list[Snapshot]:
        """The live tables at which this person has a seat."""
        found = []
        for table_id in await self._repository.live_with(user_id):
            with suppress(Refusal):
                snapshot = await self.get(table_id)
                snapshot.seat(user_id)
                found.append(snapshot)
        return found

    async def add(self, snapshot: Snapshot) -> Snapshot:
        self._prepare_new(snapshot)
        try:
            await self._repository.save(None, snapshot)
        except Conflict:
            raise Refusal(CHANNEL_BUSY) from None
        self._on_saved(snapshot)
        return snapshot

    async def change(self, table_id: int, change: Change) -> Snapshot:
        """Apply a change to a copy of the table, and save it. If anything raises, nothing has changed.

        Nobody is shown the result: the caller shows it as the answer to a tap, or else passes it to `publish`.
        """
        return await self._change(table_id, change)

    async def split(self, table_id: int, split_off: Callable[[Snapshot], Snapshot]) -> Snapshot:
        """As `change`, for one that also makes a new lobby, which is returned. Both are saved, or neither."""
        new_lobbies: list[Snapshot] = []

        def change(snapshot: Snapshot) -> None:
            new_lobbies[:] = [split_off(snapshot)]
            self._prepare_new(new_lobbies[0])

        await self._change(table_id, change, new_lobbies)
        self._on_saved(new_lobbies[0])
        return new_lobbies[0]

    async def _change(self, table_id: int, change: Change, new_lobbies: Sequence[Snapshot] = ()) -> Snapshot:
        locks = self._locks_of(table_id)
        async with locks.changing:
            for _ in range(_ATTEMPTS):
                before = await self.get(table_id)
                after = self._changed(before, change)
                try:
                    await self._repository.save(before, after, new_lobbies)
                except Conflict:
                    continue
                self._outages.database_up(after.now)
                self._on_saved(after)
                return after
        raise Refusal(TOO_BUSY)

    async def change_in_order(self, table_id: int, made_at: float, change: Change, contested: bool) -> Snapshot:
        """As `change`, but a contested one first waits for taps that were made earlier and are still on their way."""
        return await self._in_order(table_id, made_at + (self._clock.discord_offset or 0.0), change, contested)

    async def _in_order(self, table_id: int, made_at: float, change: Change, contested: bool) -> Snapshot:
        """`made_at` is by Discord's clock, so that a new estimate of its offset cannot reorder two taps."""
        if not contested:
            return await self.change(table_id, change)
        locks = self._locks_of(table_id)
        return await locks.taps.in_order(made_at, self._settings.gather_seconds, lambda: self.change(table_id, change))

    async def play(
        self, table_id: int, tap: Tap, typed: Callable[[Snapshot], Sequence[str]], on_guess: Listener | None = None
    ) -> tuple[Snapshot, list[str]]:
        """Play the moves that `typed` gives for the latest snapshot. Returns the table, and the moves as listed.

        While a contested tap waits for earlier ones, `on_guess` is given the table as it will be if none comes.
        That table is not saved, so nobody may be shown it.
        """

        def rule(snapshot: Snapshot, made: Tap) -> list[str]:
            joining.join_to_move(snapshot, made.person, made.at)
            return moves.play(snapshot, made, typed(snapshot))

        return await self.play_by(table_id, tap, rule, on_guess)

    async def play_by(
        self, table_id: int, tap: Tap, rule: Callable[[Snapshot, Tap], list[str]], on_guess: Listener | None = None
    ) -> tuple[Snapshot, list[str]]:
        """As `play`, with a rule that makes the moves itself. It is given the tap with its time by the bot's clock."""
        played: list[str] = []

        def change(snapshot: Snapshot) -> None:
            played[:] = rule(snapshot, replace(tap, at=self._clock.from_discord(tap.at)))

        snapshot = await self.get(table_id)
        if on_guess and snapshot.contested and self._locks_of(table_id).taps.is_empty:
            with suppress(Refusal):
                on_guess(self._changed(snapshot, change))
        return await self._in_order(table_id, tap.at, change, snapshot.contested), played

    async def close(self, table_id: int, why: Text) -> None:
        """End a table that cannot go on, and publish it."""
        try:
            self.publish(await self.change(table_id, lambda snapshot: lifecycle.abort(snapshot, why)))
        except GameNotInstalled as missing:
            await self.set_aside(table_id, f"the game {missing.game_id} is not installed")

    async def set_aside(self, table_id: int, fault: str) -> None:
        """Free the channel of a table that cannot even be closed. Its row stays for the bot's host to look at."""
        await self._repository.set_aside(table_id, fault, self._clock())

    def publish(self, snapshot: Snapshot) -> None:
        """Have a change shown to the players in the background."""
        self._on_published(snapshot)

    def _prepare_new(self, snapshot: Snapshot) -> None:
        lifecycle.after_change(snapshot, self._settings.pacing)
        notices.after_change(None, snapshot)
        self._note_discord_offset(snapshot, 0.0)

    def _changed(self, before: Snapshot, change: Change) -> Snapshot:
        after, outages = before.copy(self._clock()), self._outages.of_guild(before.table.guild_id)
        if before.suspended:
            outages = [Outage(self._settings.shard_of(before.table.guild_id), before.table.at, after.now)]
        lifecycle.rewind(after)
        lifecycle.discount_outages(after, outages)
        change(after)
        lifecycle.after_change(after, self._settings.pacing)
        notices.after_change(before, after)
        after.secret = moves.is_secret_move(before, after)
        self._note_discord_offset(after, before.table.discord_offset)
        return after

    def _note_discord_offset(self, snapshot: Snapshot, last_known: float) -> None:
        offset = self._clock.discord_offset
        snapshot.table.discord_offset = last_known if offset is None else round(offset, 3)

    def _locks_of(self, table_id: int) -> _TableLocks:
        return self._locks.get(table_id) or self._locks.setdefault(table_id, _TableLocks())
