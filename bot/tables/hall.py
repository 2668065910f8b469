"""All tables of one process. Every change goes through here: one at a time, and saved before anyone is told."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias
from weakref import WeakValueDictionary

from bot.settings import Settings
from bot.tables import clocks, moves, upkeep
from bot.tables.gate import Gate
from bot.tables.moves import Tap
from bot.tables.preferences import Preferences
from bot.tables.shelf import Shelf
from bot.tables.sitting import Notice, Refusal, Sitting
from bot.tables.tasks import Tasks, report
from bot.tables.thinkers import Thinkers, any_move
from bot.tables.timekeeper import Timekeeper
from games import IllegalMove
from games.engine import Text
from storage import Conflict, StorageError, Store

CHANNEL_BUSY = Text("This channel already has a table.", "Na tym kanale jest już stół.")
TOO_BUSY = Text("The table is busy. Try again.", "Przy stole jest tłok. Spróbuj jeszcze raz.")
BROKEN = Text(
    "This game hit a bug and cannot go on. The bot's host can find it in the log as {id}.",
    "W tej grze wystąpił błąd i nie może toczyć się dalej. Osoba utrzymująca bota znajdzie go w logu jako {id}.",
)
FAULT = Text(
    "That hit a bug, and nothing has changed. The bot's host can find it in the log as {id}.",
    "Wystąpił błąd i nic się nie zmieniło. Osoba utrzymująca bota znajdzie go w logu jako {id}.",
)
NOT_SAVED = Text(
    "The bot cannot reach its database just now, so that was not played. Try again in a moment.",
    "Bot nie ma teraz dostępu do bazy danych, więc to nie zostało zapisane. Spróbuj za chwilę.",
)

Action: TypeAlias = Callable[[Sitting], object]
_ATTEMPTS = 8
_RETRY_SECONDS = 6.0


@dataclass
class _Doorway:
    """What is under way at one table. It lives only as long as someone is using it."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    gate: Gate = field(default_factory=Gate)
    thinking: set[int] = field(default_factory=set)


class Hall:
    def __init__(self, settings: Settings, store: Store, clock: Callable[[], float]) -> None:
        self.settings, self.store, self.clock = settings, store, clock
        self.tasks = Tasks()
        self.shelf = Shelf(store)
        self.preferences = Preferences(store)
        self.thinkers = Thinkers(settings.workers, settings.think_seconds)
        self.timekeeper = Timekeeper(settings, store, clock, self.tasks, self._wake, self._show_again)
        self.on_change: Callable[[Sitting], None] = lambda sitting: None
        """Told of each change that nobody tapped for. Whoever calls `change` shows that one."""
        self._doorways: WeakValueDictionary[int, _Doorway] = WeakValueDictionary()

    async def stop(self) -> None:
        await self.tasks.stop()
        await self.thinkers.stop()
        await self.timekeeper.stop()

    async def look(self, table_id: int) -> Sitting:
        return await self.shelf.load(table_id, self.clock())

    async def in_channel(self, channel_id: int) -> Sitting | None:
        table_id = await self.store.tables.live_in_channel(channel_id)
        return None if table_id is None else await self.look(table_id)

    async def add(self, sitting: Sitting) -> Sitting:
        upkeep.settle(sitting, self.settings.pacing, was_over=False)
        try:
            await self.shelf.save(None, sitting)
        except Conflict:
            raise Refusal(CHANNEL_BUSY) from None
        self._arm(sitting)
        return sitting

    async def change(self, table_id: int, action: Action) -> Sitting:
        """Apply an action to a copy of the table, and save it. If anything raises, nothing has changed."""
        doorway = self._doorway(table_id)
        async with doorway.lock:
            for _ in range(_ATTEMPTS):
                before = await self.look(table_id)
                after = self._changed(before, action)
                try:
                    await self.shelf.save(before, after)
                except Conflict:
                    continue
                self.timekeeper.database_up(after.now)
                for sitting in filter(None, (after, after.successor)):
                    self._arm(sitting)
                return after
        raise Refusal(TOO_BUSY)

    async def play(
        self, table_id: int, tap: Tap, typed: Callable[[Sitting], Sequence[str]], on_guess: Action | None = None
    ) -> tuple[Sitting, list[str]]:
        """Play what `typed` makes of the table as it then is. Returns the table, and the moves as listed.

        While a contested tap waits for earlier ones, `on_guess` is given the table as it will be if none comes.
        That table is not saved, so nobody may be shown it.
        """
        played: list[str] = []

        def action(sitting: Sitting) -> None:
            played[:] = moves.play(sitting, tap, typed(sitting))

        sitting = await self.look(table_id)
        if on_guess and sitting.contested and self._doorway(table_id).gate.is_empty:
            with suppress(Refusal):
                on_guess(self._changed(sitting, action))
        return await self._in_order(sitting, tap.at, action, sitting.contested), played

    async def close(self, table_id: int, why: Text) -> None:
        """End a table that cannot go on, and its game night with it."""

        def action(sitting: Sitting) -> None:
            if sitting.table.phase != "over":
                sitting.table.night = None if sitting.match else sitting.table.night
                sitting.close(why)

        self.on_change(await self.change(table_id, action))

    def tell_of_fault(self, sitting: Sitting, fault_id: str) -> None:
        told = sitting.twin(self.clock())
        told.notices.append(Notice(FAULT(id=fault_id)))
        self.on_change(told)

    def _changed(self, before: Sitting, action: Action) -> Sitting:
        after = before.twin(self.clock())
        upkeep.forgive(after, self.timekeeper.outages_of(after.table.guild_id))
        action(after)
        upkeep.settle(after, self.settings.pacing, was_over=before.table.phase == "over")
        return after

    async def _in_order(self, sitting: Sitting, at: float, action: Action, gather: bool) -> Sitting:
        table_id = sitting.table.id
        if not gather:
            return await self.change(table_id, action)
        doorway = self._doorway(table_id)
        return await doorway.gate.in_order(at, self.settings.gather_seconds, lambda: self.change(table_id, action))

    def _doorway(self, table_id: int) -> _Doorway:
        return self._doorways.get(table_id) or self._doorways.setdefault(table_id, _Doorway())

    def _arm(self, sitting: Sitting) -> None:
        table = sitting.table
        if table.phase != "over" and any(player.level for player in table.players):
            self.thinkers.warm_up()
        self.timekeeper.arm(table.id, table.guild_id, upkeep.due_at(sitting, self._doorway(table.id).thinking))

    async def _show_again(self, table_id: int) -> None:
        try:
            sitting = await self.look(table_id)
        except Refusal:
            return
        self.on_change(sitting.twin(self.clock()))

    async def _wake(self, table_id: int) -> None:
        try:
            await self._ring(await self.look(table_id))
        except Refusal:
            pass
        except StorageError as error:
            self.timekeeper.database_failed(error)
            self.tasks.later(("retry", table_id), _RETRY_SECONDS, lambda: self._wake(table_id))
            raise
        except Exception as error:
            # A clock that fails would fail again at once, so this table cannot go on.
            await self._give_up(table_id, report(error, f"waking table {table_id:x}"))

    async def _give_up(self, table_id: int, fault_id: str) -> None:
        try:
            await self.close(table_id, BROKEN(id=fault_id))
        except Exception:
            self.shelf.drop(table_id)
            await self.store.tables.set_aside(table_id, f"fault {fault_id}", self.clock())

    async def _ring(self, sitting: Sitting) -> None:
        doorway, now = self._doorway(sitting.table.id), self.clock()
        due = upkeep.due_at(sitting, doorway.thinking)
        if due is None or due > now:
            # Someone has moved since the timer was set, perhaps in another process.
            self._arm(sitting)
            return

        def action(waking: Sitting) -> None:
            waking.now = max(now, waking.table.at)
            upkeep.wake(waking)

        if not self._only_thinkers_due(sitting, now):
            match = sitting.match
            # Taps made just before the alarm may still be on their way.
            gather = sitting.contested or bool(match and match.game.tempo(match.state).grace)
            sitting = await self._in_order(sitting, now, action, gather)
            self.on_change(sitting)
        if sitting.table.phase == "playing" and not sitting.table.paused_until:
            for seat in _due_thinkers(sitting, now) - doorway.thinking:
                doorway.thinking.add(seat)
                self.tasks.spawn(self._move_for(sitting, seat, doorway))
            self._arm(await self.look(sitting.table.id))

    def _only_thinkers_due(self, sitting: Sitting, now: float) -> bool:
        """Then there is nothing to save before they think."""
        outages = self.timekeeper.outages_of(sitting.table.guild_id)
        others_due = upkeep.due_at(sitting, _due_thinkers(sitting, now)) or now
        return others_due > now and not any(outage.ended > sitting.table.at for outage in outages)

    async def _move_for(self, seen: Sitting, seat: int, doorway: _Doorway) -> None:
        table_id, player, match = seen.table.id, seen.table.players[seat], seen.running()
        try:
            try:
                move = await self.thinkers.think(match, seat, player.level or "normal", hurry=seen.contested)
            except Exception as error:
                report(error, f"thinking in {seen.table.game}")
                move = any_move(match, seat)
            action = partial(_play_thought, seen=seen, seat=seat, move=move)
            self.on_change(await self._in_order(seen, self.clock(), action, seen.contested))
        except Refusal:
            pass
        except StorageError:
            await asyncio.sleep(_RETRY_SECONDS)
        except Exception as error:
            await self._give_up(table_id, report(error, f"moving for a computer at table {table_id:x}"))
        finally:
            doorway.thinking.discard(seat)
        await self._wake(table_id)


def _due_thinkers(sitting: Sitting, now: float) -> set[int]:
    return {
        seat
        for seat, player in enumerate(sitting.table.players)
        if clocks.plays_itself(player) and player.act_at is not None and player.act_at <= now
    }


def _play_thought(sitting: Sitting, seen: Sitting, seat: int, move: str | None) -> None:
    """Play what a computer chose while looking at `seen`, unless the table has moved past it."""
    match, player = sitting.running(), sitting.table.players[seat]
    if sitting.table.paused_until or player.act_at != seen.table.players[seat].act_at:
        raise Refusal(moves.STALE)
    unchanged = match.state == seen.running().state
    if move is not None and not unchanged:
        before, after = (moves.stamp_for(one, one.seen_by(None), move) for one in (seen.running(), match))
        if not before.isdecimal() and before != after:
            player.act_at = None
            return
    clocks.advance(sitting, sitting.now)
    if move is not None:
        try:
            clocks.play(sitting, seat, move)
        except IllegalMove:
            unchanged = unchanged and match.state == seen.running().state
        else:
            return
    player.act_at = None
    if unchanged and (fallback := any_move(match, seat)):
        clocks.play(sitting, seat, fallback)
    elif unchanged:
        player.passed_at = clocks.moves_made(match)
