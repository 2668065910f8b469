"""The messages that notify: by a mention or a DM, as each person has chosen. Outdated ones are deleted."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.chat.delivery import errors
from bot.chat.delivery.boards import Boards
from bot.chat.delivery.dm_sender import DmsClosed, DmSender
from bot.chat.delivery.progress import DeliveryProgress
from bot.chat.delivery.sender import Sender, new_nonce
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.panel import link_to
from bot.chat.pages.screen import lines
from bot.chat.pages.table import result_line
from bot.tables.model import SentPing, UnsentNotice
from bot.tables.preferences import Preferences, UserPreferences
from bot.tables.rules import notices
from bot.tables.service import TableService
from bot.tables.snapshot import Notice, Refusal, Snapshot
from bot.tasks import Tasks
from games.engine import Language, Seat
from storage import StorageError

log = logging.getLogger(__name__)

_FAILURES = (discord.HTTPException, *errors.NETWORK_TROUBLE)


@dataclass(slots=True)
class _Delivery:
    """How far one notice got."""

    sent: list[SentPing] = field(default_factory=list)
    """The messages that will have to be deleted."""
    to_retry: tuple[int, ...] | None = None
    """The seats that were not reached because of a fault that may pass."""


class Pings:
    def __init__(
        self,
        tables: TableService,
        preferences: Preferences,
        tasks: Tasks,
        sender: Sender,
        dms: DmSender,
        boards: Boards,
        progress: DeliveryProgress,
    ) -> None:
        self._tables, self._preferences, self._tasks = tables, preferences, tasks
        self._sender, self._dms, self._boards, self._progress = sender, dms, boards, progress
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._unsaved: dict[int, dict[str, _Delivery]] = {}
        """What was sent while the database was failing, so that it is not sent again."""

    async def call(self, channel_id: int, text: str, user_ids: Iterable[int]) -> None:
        """A message that no table keeps track of. If the channel refuses it, this raises before anyone has had a DM."""
        chosen = {user_id: (await self._preferences.get(UserPreferences, user_id)).pings for user_id in user_ids}
        by_dm = [user_id for user_id, way in chosen.items() if way == "dm" and not self._dms.is_closed(user_id)]
        await self._mention(channel_id, text, [user for user, way in chosen.items() if way and user not in by_dm])
        missed = [user for user in by_dm if not await self._dm(user, lines(text, f"-# <#{channel_id}>"), new_nonce())]
        if missed:
            with suppress(*_FAILURES):
                await self._mention(channel_id, text, missed)

    def expect(self, snapshot: Snapshot) -> bool:
        """Whether this change leaves anything for `refresh`. If so, its table stays marked as unshown until then."""
        if has_work := bool(snapshot.notices or snapshot.table.unsent or notices.outdated(snapshot)):
            self._progress.pings_pending(snapshot.table.id)
        return has_work

    async def refresh(self, snapshot: Snapshot) -> None:
        """Send the change's notices and those that its table keeps, and delete the pings that are outdated."""
        await self._refresh(snapshot.table.id, snapshot)

    async def _refresh(self, table_id: int, changed: Snapshot | None = None) -> None:
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            self._tasks.cancel(("pings", table_id))
            self._progress.pings_pending(table_id)
            deliveries, again = self._unsaved.pop(table_id, {}), False
            try:
                await self._send_all(table_id, changed, deliveries)
                again = await self._tidy_and_save(table_id, deliveries)
            except Refusal:
                pass
            except StorageError as error:
                log.warning("%s", error)
                self._unsaved[table_id], again = deliveries, True
            finally:
                if again:
                    self._tasks.later(("pings", table_id), errors.RETRY_SECONDS, partial(self._refresh, table_id))
                else:
                    self._progress.pings_sent(table_id)

    async def _send_all(self, table_id: int, changed: Snapshot | None, deliveries: dict[str, _Delivery]) -> None:
        if changed:
            # A live table's lost notice is not retried: the board shows the same, and it would soon be too late.
            for notice in changed.notices:
                if notice.unseated:
                    text = _written(changed, notice, changed.table.language)
                    with suppress(*_FAILURES):
                        await self.call(changed.table.channel_id, text, notice.unseated)
                else:
                    nonce = new_nonce()[:20]
                    deliveries[nonce] = await self._send(changed, notice, nonce)
        latest = await self._tables.get(table_id)
        for unsent in (one for one in latest.table.unsent if one.id not in deliveries):
            notice = Notice(unsent.text, unsent.seats, unsent.about)
            holds = notices.still_holds(latest, unsent.about, unsent.seats)
            # After a crash between posting and saving, the same nonce makes Discord return the message that it has.
            nonce = f"{table_id:x}.{unsent.id}"
            deliveries[unsent.id] = await self._send(latest, notice, nonce) if holds else _Delivery()

    async def _tidy_and_save(self, table_id: int, deliveries: dict[str, _Delivery]) -> bool:
        """Returns whether there is more to do, such as deleting a ping that a move overtook on its way."""
        deleted: set[tuple[int, int]] = set()

        def note(snapshot: Snapshot) -> None:
            table = snapshot.table
            for delivery in deliveries.values():
                notices.note_sent(table, delivery.sent)
            table.pings = tuple(ping for ping in table.pings if ping.message not in deleted)
            table.unsent = tuple(filter(None, (_rest_of(one, deliveries.get(one.id)) for one in table.unsent)))

        # Old pings go before the save, so that a crash cannot leave one behind that the table has forgotten.
        saved = await self._tables.get(table_id)
        note(noted := saved.copy(saved.now))
        deleted |= {ping.message for ping in notices.outdated(noted) if await self._delete(*ping.message)}
        if deleted or (noted.table.pings, noted.table.unsent) != (saved.table.pings, saved.table.unsent):
            saved = await self._tables.change(table_id, note)
            deliveries.clear()
            # A save marks its table as unshown, and showing the board clears the mark.
            await self._boards.show(table_id)
        return bool(saved.table.unsent or notices.outdated(saved))

    async def _send(self, snapshot: Snapshot, notice: Notice, nonce: str) -> _Delivery:
        """Whoever takes no pings is named in the channel, but not mentioned. Whoever takes no DMs is mentioned."""
        table, delivery = snapshot.table, _Delivery()
        in_channel, mentioned = [], {}

        def note(message: tuple[int, int], seats: Iterable[int], dm_to: int | None = None) -> None:
            if notice.about and notice.about.topic != "end":
                delivery.sent.append(SentPing(message=message, seats=tuple(seats), about=notice.about, dm_to=dm_to))

        for seat in notice.pings:
            if user_id := (player := table.players[seat]).user_id:
                chosen = await self._preferences.get(UserPreferences, user_id)
                if chosen.pings == "dm":
                    text = _as_dm(snapshot, notice, seat, chosen.language or player.language)
                    if message := await self._dm(user_id, text, f"{nonce}.{seat:x}"):
                        note(message, [seat], user_id)
                        continue
                in_channel.append(seat)
                if chosen.pings:
                    mentioned[seat] = user_id
        # The bot cannot post where it is not a member, and many refusals get its address banned.
        if (in_channel or not notice.pings) and table.place != "user_install":
            text = _written(snapshot, notice, table.language, tuple(mentioned))
            try:
                message_id = await self._sender.notify(table.channel_id, text, mentioned.values(), nonce=nonce)
            except _FAILURES as error:
                delivery.to_retry = tuple(in_channel) if errors.is_temporary(error) else None
            else:
                note((table.channel_id, message_id), in_channel)
        return delivery

    async def _mention(self, channel_id: int, text: str, user_ids: list[int]) -> None:
        await self._sender.notify(channel_id, " ".join((text, *(f"<@{user_id}>" for user_id in user_ids))), user_ids)

    async def _dm(self, user_id: int, text: str, nonce: str) -> tuple[int, int] | None:
        """Returns the channel and the message, or None if the DM did not get through."""
        with suppress(DmsClosed, *_FAILURES):
            return await self._dms.notify(user_id, text, nonce)
        return None

    async def _delete(self, channel_id: int, message_id: int) -> bool:
        """Returns False if it should be tried again."""
        try:
            await self._sender.delete(channel_id, message_id)
        except _FAILURES as error:
            return not errors.is_temporary(error)
        self._boards.note_deleted(channel_id, message_id)
        return True


def _rest_of(unsent: UnsentNotice, delivery: _Delivery | None) -> UnsentNotice | None:
    if delivery is None:
        return unsent
    return None if delivery.to_retry is None else unsent.model_copy(update={"seats": delivery.to_retry})


def _written(snapshot: Snapshot, notice: Notice, language: Language, mentioned: tuple[int, ...] = ()) -> str:
    fmt, is_end = MarkdownFormatter(language, snapshot, mentioned), notice.about and notice.about.topic == "end"
    result = result_line(snapshot, MarkdownFormatter(language, snapshot)) if is_end else ""
    # A lock screen shows no board, so the text itself must say which game is meant.
    return lines(f"{fmt.label(snapshot.info.name)}: {fmt.format(notice.text)}", result)


def _as_dm(snapshot: Snapshot, notice: Notice, seat: int, language: Language) -> str:
    own = Notice(notice.text(who=Seat(seat)), about=notice.about) if notice.about else notice
    return lines(_written(snapshot, own, language), f"-# {link_to(snapshot.table)}")
