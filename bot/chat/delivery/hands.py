"""A seat's two private messages: the hand that is sent by DM, and the panel that "My hand" shows in the channel."""

import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord
from cachetools import LRUCache

from bot.cache import DefaultLruCache
from bot.chat.delivery import errors
from bot.chat.delivery.boards import Boards
from bot.chat.delivery.fingerprints import hand_hash, is_playing, panel_hash
from bot.chat.delivery.pacing import BackgroundQueue, EditSerializer
from bot.chat.delivery.progress import DeliveryProgress
from bot.chat.delivery.reply import Reply
from bot.chat.delivery.sender import EditToken, Sender
from bot.chat.pages.page import Page
from bot.chat.pages.panel import panel_page
from bot.faults import log_failure
from bot.tables.preferences import Preferences, UserPreferences
from bot.tables.service import TableService
from bot.tables.snapshot import NOT_SEATED, Refusal, Snapshot
from bot.tasks import Tasks
from games.engine import Seat, Text

NO_DMS = Text("{who} gets no DMs from the bot: tap “{button}”", "{who} nie dostaje DM-ów od bota: użyj „{button}”")
CLOSED_DM_SECONDS = 3600
"""Someone who refused a DM is not tried again for this long, since many refusals get the bot's address banned."""
_TABLES_REMEMBERED, _CLOSED_DMS_REMEMBERED = 3000, 8000


@dataclass(slots=True)
class _HandState:
    """What a seat's two private messages last showed."""

    dm_hash: int | None = None
    dm_turn: int | None = None
    panel_hash: int | None = None
    panel_token: EditToken | None = None
    draft: str = ""

    def draft_in(self, snapshot: Snapshot) -> str:
        """In a race people prepare a move while they wait, and a redraw must not undo that."""
        return self.draft if snapshot.contested else ""

    def note_dm_shown(self, snapshot: Snapshot, seat: int) -> None:
        self.dm_hash, self.dm_turn = hand_hash(snapshot, seat), snapshot.table.players[seat].turn_began


class Hands:
    def __init__(
        self,
        tables: TableService,
        preferences: Preferences,
        tasks: Tasks,
        clock: Callable[[], float],
        sender: Sender,
        dm_queue: BackgroundQueue,
        boards: Boards,
        progress: DeliveryProgress,
        *,
        shared_database: bool,
    ) -> None:
        self._tables, self._preferences, self._tasks, self._clock = tables, preferences, tasks, clock
        self._sender, self._dm_queue, self._boards, self._progress = sender, dm_queue, boards, progress
        self._shared_database = shared_database
        self._edits = EditSerializer(tasks)
        self._states: DefaultLruCache[int, dict[int, _HandState]]
        """By table, and then by seat."""
        self._states = DefaultLruCache(_TABLES_REMEMBERED, partial(defaultdict, _HandState))
        self._dm_refused_at: LRUCache[int, float] = LRUCache(_CLOSED_DMS_REMEMBERED)

    async def answer(
        self, reply: Reply, snapshot: Snapshot, draft: str | None = "", headline: Text | None = None
    ) -> None:
        """Show the tapper's panel, in place of the private message that was tapped if there is one.

        A draft of None keeps the one that is under way in a race.
        """
        table = snapshot.table
        if (seat := table.seat_of(reply.person.id)) is None:
            raise Refusal(NOT_SEATED)
        state, in_dm = self._states[table.id][seat], reply.interaction.guild_id is None
        is_dm_hand = reply.message_id == (table.players[seat].hand_message or (0, 0))[1]
        pictures = table.pictures and reply.may_attach
        drafted = state.draft = state.draft_in(snapshot) if draft is None else draft

        async def draw() -> None:
            latest = await self._tables.get(table.id)
            page = panel_page(latest, seat, reply.language, drafted, pictures, headline, link=in_dm)
            if is_dm_hand:
                await reply.update(page)
                state.note_dm_shown(latest, seat)
            elif await reply.show(page):
                state.panel_hash, state.panel_token = panel_hash(latest, seat), reply.edit_token()

        again = partial(self._update_dm if is_dm_hand else self._update_panel, table.id, seat)
        if not await self._edits.run((table.id, seat, is_dm_hand), draw, again):
            # An older edit is on its way, but a tap cannot wait. As that edit may land last, one more must follow.
            await draw()
            state.panel_hash = None
            state.dm_hash = None if is_dm_hand else state.dm_hash
            self._tasks.spawn(again())
        elif is_dm_hand and self._shared_database:
            # The table may have changed meanwhile in another process, whose edit ours has just overwritten.
            self._tasks.spawn(again())

    async def post_dm(self, snapshot: Snapshot, seat: int, channel_id: int, page: Page) -> None:
        """Post a hand as a new DM. From now on, it is the one that is kept up to date."""
        message_id = await self._sender.post(channel_id, page)
        self._states[snapshot.table.id][seat].note_dm_shown(snapshot, seat)

        def remember(changed: Snapshot) -> None:
            player = changed.table.players[seat]
            player.hand_message, player.dm_closed = (channel_id, message_id), False

        await self._tables.change(snapshot.table.id, remember)
        # That save marked the table as unshown, and only showing the board clears the mark.
        await self._boards.show(snapshot.table.id)

    def refresh(self, snapshot: Snapshot) -> None:
        """Update, in the background, each private message that is out of date."""
        table, match = snapshot.table, snapshot.match
        by_seat = self._states.get(table.id) or {}
        for seat, player in enumerate(table.players if match else ()):
            if player.user_id is None:
                continue
            state = by_seat.get(seat)
            if state and state.panel_token:
                self._tasks.spawn(self._update_panel(table.id, seat))
            if snapshot.info.hidden and not player.dm_closed and self._dm_is_stale(snapshot, seat):
                self._progress.hand_pending(table.id, seat)
                self._tasks.spawn(self._update_dm(table.id, seat))

    def forget(self, table_id: int) -> None:
        self._states.pop(table_id, None)

    # The panel in the channel

    async def _update_panel(self, table_id: int, seat: int) -> None:
        again = partial(self._update_panel, table_id, seat)
        with suppress(Refusal):
            await self._edits.run((table_id, seat, False), partial(self._draw_panel, table_id, seat), again)

    async def _draw_panel(self, table_id: int, seat: int) -> None:
        snapshot, state = await self._tables.get(table_id), self._states[table_id][seat]
        table, token, wanted_hash = snapshot.table, state.panel_token, panel_hash(snapshot, seat)
        if token is None or state.panel_hash == wanted_hash:
            return
        state.panel_hash = wanted_hash
        if not token.is_valid(self._clock()):
            state.panel_token = None
            return
        language, pictures = table.players[seat].language, table.pictures and token.may_attach
        page = panel_page(snapshot, seat, language, state.draft_in(snapshot), pictures, link=token.in_dm)
        try:
            await self._sender.edit_with_token(token, page, background=True)
        except (discord.HTTPException, *errors.NETWORK_TROUBLE):
            # Most likely the player has dismissed the panel. They may have opened a new one meanwhile.
            state.panel_token = None if state.panel_token is token else state.panel_token
        if table.phase == "over":
            state.panel_token = None

    # The hand by DM

    def _dm_is_stale(self, snapshot: Snapshot, seat: int) -> bool:
        player, state = snapshot.table.players[seat], self._states[snapshot.table.id][seat]
        if player.hand_message is None and not is_playing(snapshot, seat):
            return False
        # In a race a hand may change many times a second, which DMs could not follow within the rate limit.
        changed = not snapshot.contested and state.dm_hash != hand_hash(snapshot, seat)
        return changed or player.turn_began not in (None, state.dm_turn)

    async def _update_dm(self, table_id: int, seat: int) -> None:
        await self._dm_queue.run((table_id, seat), partial(self._update_dm_now, table_id, seat))

    async def _update_dm_now(self, table_id: int, seat: int) -> None:
        again = partial(self._update_dm, table_id, seat)
        try:
            before = await self._tables.get(table_id)
            if not await self._edits.run((table_id, seat, True), partial(self._draw_dm, table_id, seat), again):
                return
            if (await self._tables.get(table_id)).version != before.version:
                # The table changed during the edit, which may have overwritten another process's newer one.
                self._tasks.spawn(again())
                return
        except Exception as error:
            if errors.is_temporary(error):
                self._tasks.later(("dm", table_id, seat), errors.RETRY_SECONDS, again)
                return
            if not isinstance(error, Refusal):
                log_failure(error, "sending a hand")
        self._progress.hand_shown(table_id, seat)

    async def _draw_dm(self, table_id: int, seat: int) -> None:
        snapshot = await self._tables.get(table_id)
        player = snapshot.table.players[seat]
        if player.user_id is None or player.dm_closed or not self._dm_is_stale(snapshot, seat):
            return
        wanted = (await self._preferences.get(UserPreferences, player.user_id)).dms
        if not wanted or not snapshot.match or (is_playing(snapshot, seat) and not snapshot.match.panel(seat)):
            self._states[table_id][seat].note_dm_shown(snapshot, seat)
            return
        refused_at = self._dm_refused_at.get(player.user_id)
        if refused_at is None or time.monotonic() - refused_at > CLOSED_DM_SECONDS:
            try:
                await self._deliver_dm(snapshot, seat, player.user_id)
            except discord.HTTPException as error:
                if error.code not in errors.DMS_REFUSED and error.status != 403:
                    raise
                self._dm_refused_at[player.user_id] = time.monotonic()
            else:
                return
        await self._tables.change(table_id, partial(_note_closed_dms, seat=seat))
        await self._boards.show(table_id)

    async def _deliver_dm(self, snapshot: Snapshot, seat: int, user_id: int) -> None:
        player = snapshot.table.players[seat]
        page = panel_page(snapshot, seat, player.language, "", snapshot.table.pictures, link=True)
        if player.hand_message:
            try:
                await self._sender.edit(*player.hand_message, page, background=True)
            except discord.HTTPException as error:
                if error.code not in errors.DM_LOST:
                    raise
            else:
                self._states[snapshot.table.id][seat].note_dm_shown(snapshot, seat)
                return
        await self.post_dm(snapshot, seat, await self._sender.open_dm(user_id), page)


def _note_closed_dms(snapshot: Snapshot, seat: int) -> None:
    if snapshot.match:
        snapshot.table.players[seat].dm_closed = True
        snapshot.remark(NO_DMS(who=Seat(seat), button=snapshot.match.game.panel_label))
