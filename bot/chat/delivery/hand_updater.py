"""Redrawing a private message in the background, whenever its page has changed.

An edit goes through the token of its owner's last tap where there is one. A message that cannot be kept current is
*parked*: it drops all that changes, until its owner's turn or next tap.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord

from bot.chat.delivery import errors
from bot.chat.delivery.boards import Boards
from bot.chat.delivery.dm_sender import DmsClosed, DmSender
from bot.chat.delivery.pacing import BackgroundQueue, EditSerializer, Job
from bot.chat.delivery.private_messages import PrivateMessage, PrivateMessages, is_playing
from bot.chat.delivery.progress import DeliveryProgress
from bot.chat.delivery.sender import Sender, new_nonce
from bot.chat.pages.page import Page
from bot.faults import log_failure
from bot.tables.preferences import Preferences, UserPreferences
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from bot.tasks import Tasks
from games.engine import Seat, Text
from storage import StorageError

NO_DMS = Text("{who} gets no DMs from the bot: tap “{button}”", "{who} nie dostaje DM-ów od bota: użyj „{button}”")
PARK_AFTER_SECONDS = 2.0
"""An edit that has queued this long shows that the bot cannot keep up, so its message is parked instead."""


class HandUpdater:
    def __init__(
        self,
        tables: TableService,
        preferences: Preferences,
        tasks: Tasks,
        clock: Callable[[], float],
        messages: PrivateMessages,
        sender: Sender,
        dms: DmSender,
        boards: Boards,
        progress: DeliveryProgress,
        *,
        token_queue: BackgroundQueue,
        request_queue: BackgroundQueue,
        redraw_seconds: float,
        shared_database: bool,
    ) -> None:
        self._tables, self._preferences, self._tasks, self._clock = tables, preferences, tasks, clock
        self._messages, self._sender, self._dms, self._boards, self._progress = messages, sender, dms, boards, progress
        self._token_queue, self._request_queue = token_queue, request_queue
        self._redraw_seconds, self._shared_database = redraw_seconds, shared_database
        self._edits = EditSerializer(tasks)

    def update_soon(self, message: PrivateMessage) -> None:
        if message.is_dm_hand:
            self._progress.hand_pending(message.table_id, message.seat)
        self._tasks.spawn(self._update(message))

    def is_editing(self, message: PrivateMessage) -> bool:
        return self._edits.is_busy(message)

    async def edit_next(self, message: PrivateMessage, edit: Job) -> None:
        """Make an edit of the caller's own, as soon as the one that is under way has ended."""
        await self._edits.run_next(message, edit, partial(self._update, message))

    async def adopt_dm(self, message: PrivateMessage, posted: tuple[int, int]) -> None:
        """Make a new DM the seat's hand, and delete the one before it."""
        replaced = None

        def remember(snapshot: Snapshot) -> None:
            nonlocal replaced
            player = snapshot.table.players[message.seat]
            replaced, player.hand_message, player.dm_closed = player.hand_message, posted, False

        message.token = None
        try:
            saved = await self._tables.change(message.table_id, remember)
        except (StorageError, Refusal):
            # Nothing would know of the new message, so it would stay as it is for ever.
            message.page_hash, replaced = None, posted
            raise
        finally:
            if replaced:
                with suppress(discord.HTTPException, *errors.NETWORK_TROUBLE):
                    await self._sender.delete(*replaced)
        await self._show_board(saved, had_hand=replaced is not None)

    async def _show_board(self, saved: Snapshot, had_hand: bool) -> None:
        """A save marks its table as unshown, and showing the board clears the mark."""
        if _is_secret(saved, had_hand):
            self._progress.board_shown(saved.table.id, saved.version)
        else:
            await self._boards.show(saved.table.id)

    async def _update(self, message: PrivateMessage) -> None:
        """Queue an edit if the message needs one."""
        try:
            snapshot = await self._tables.get(message.table_id)
            page = None if self._edits.is_busy(message) else await self._wanted_page(message, snapshot)
        except Refusal:
            self._note_current(message)
            return
        if self._edits.is_busy(message):
            self._edits.repeat_afterwards(message)
            return
        if page is None:
            self._note_current(message)
            return
        now, urgent = self._clock(), self._is_urgent(message, snapshot)
        # A token allows about five edits in two seconds, and a channel five in five, so quick changes are merged.
        wait = message.drawn_at + self._redraw_seconds - now
        if wait > 0.001 and (snapshot.contested or not urgent):
            if not self._tasks.is_set(message):
                self._tasks.later(message, wait, partial(self._update, message))
            return
        message.stale_since = message.stale_since or now
        queue = self._token_queue if message.token and message.token.is_valid(now) else self._request_queue
        redraw = partial(self._redraw, message, snapshot.version, message.drawn_at, page)
        await queue.run(message, partial(self._edits.run, message, redraw, partial(self._update, message)), urgent)

    async def _wanted_page(self, message: PrivateMessage, snapshot: Snapshot) -> Page | None:
        """None if the message is to be left as it is."""
        player, playing = snapshot.table.players[message.seat], is_playing(snapshot, message.seat)
        if message.parked and playing and not self._is_urgent(message, snapshot):
            return None
        if not message.is_dm_hand:
            page = message.page(snapshot) if message.token else None
        elif player.user_id is None or player.dm_closed:
            return None
        elif not (await self._preferences.get(UserPreferences, player.user_id)).dms:
            page = message.parked_page(snapshot) if player.hand_message else None
        elif player.hand_message or (playing and snapshot.running().panel(message.seat)):
            page = message.page(snapshot)
        else:
            return None
        return None if page is None or hash(page) == message.page_hash else page

    def _is_urgent(self, message: PrivateMessage, snapshot: Snapshot) -> bool:
        """Its owner owes a move, and has no other message to make it from."""
        if not is_playing(snapshot, message.seat) or message.seat not in snapshot.running().called_upon():
            return False
        return not message.is_dm_hand or message.seat not in self._messages[message.table_id].panels

    async def _redraw(self, message: PrivateMessage, version: int, drawn_at: float, page: Page | None) -> None:
        """`page` was made for that version of the table, before this edit queued."""
        again = partial(self._update, message)
        try:
            snapshot = await self._tables.get(message.table_id)
            if (snapshot.version, message.drawn_at) != (version, drawn_at):
                page = await self._wanted_page(message, snapshot)
            if page is not None:
                await self._send(message, snapshot, page)
            if (await self._tables.get(message.table_id)).version != snapshot.version:
                if self._shared_database and page is not None and message.is_dm_hand:
                    # Another process may have drawn the newer hand, and ours may have landed on top of it.
                    message.page_hash = None
                self._tasks.spawn(again())
                return
        except Exception as error:
            message.page_hash = None
            if isinstance(error, TimeoutError):
                self._tasks.later(("late", message), self._sender.late_arrival_seconds, partial(self._resend, message))
            if errors.is_temporary(error) or isinstance(error, StorageError):
                self._tasks.later(message, errors.RETRY_SECONDS, again)
                return
            if not isinstance(error, Refusal):
                log_failure(error, "sending a hand")
        self._note_current(message)

    async def _resend(self, message: PrivateMessage) -> None:
        """An edit that was given up may have landed since, on top of a newer one."""
        message.page_hash, message.parked = None, False
        await self._update(message)

    async def _send(self, message: PrivateMessage, snapshot: Snapshot, page: Page) -> None:
        now, playing = self._clock(), is_playing(snapshot, message.seat)
        late = now - (message.stale_since or now) > PARK_AFTER_SECONDS
        if parked := late and playing and not self._is_urgent(message, snapshot):
            page = message.parked_page(snapshot)
        if not await self._edit_with_token(message, page):
            if message.is_dm_hand:
                await self._send_by_channel(message, snapshot, page, parked)
                return
            # Most likely the player has dismissed the panel.
            self._messages.drop_panel(message)
        message.note_shown(page, self._clock(), parked)
        if not playing:
            self._messages.drop_panel(message)

    async def _edit_with_token(self, message: PrivateMessage, page: Page) -> bool:
        if message.token and message.token.is_valid(self._clock()):
            try:
                await self._sender.edit_with_token(message.token, page, background=True)
            except discord.HTTPException as error:
                if errors.is_temporary(error) or error.code == errors.INVALID_FORM_BODY:
                    raise
            else:
                return True
        message.token = None
        return False

    async def _send_by_channel(self, message: PrivateMessage, snapshot: Snapshot, page: Page, parked: bool) -> None:
        player, repeated = snapshot.table.players[message.seat], message.nonce is not None
        message.nonce = message.nonce or new_nonce()
        try:
            shown_in = await self._dms.deliver(player.user_id or 0, player.hand_message, page, message.nonce)
        except DmsClosed:
            saved = await self._tables.change(message.table_id, partial(_note_closed_dms, seat=message.seat))
            await self._show_board(saved, had_hand=player.hand_message is not None)
            return
        message.nonce = None
        message.note_shown(page, self._clock(), parked)
        if shown_in != player.hand_message:
            if repeated:
                # Discord may have answered with the message of the earlier attempt, which shows an older page.
                message.page_hash, message.parked = None, False
            await self.adopt_dm(message, shown_in)

    def _note_current(self, message: PrivateMessage) -> None:
        message.stale_since = None
        if message.is_dm_hand:
            self._progress.hand_shown(message.table_id, message.seat)


def _is_secret(snapshot: Snapshot, had_hand: bool) -> bool:
    """Everyone is sent a first hand. Any public sign of a later one could show whose hand a secret move has changed."""
    match = snapshot.match
    return had_hand and match is not None and match.game.tempo(match.state).secret


def _note_closed_dms(snapshot: Snapshot, seat: int) -> None:
    if match := snapshot.match:
        player = snapshot.table.players[seat]
        player.dm_closed = True
        if not _is_secret(snapshot, had_hand=player.hand_message is not None):
            snapshot.remark(NO_DMS(who=Seat(seat), button=match.game.panel_label))
