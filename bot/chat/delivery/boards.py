"""Each table's one public message: editing it, posting it afresh, and recovering from what Discord refuses."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.cache import DefaultLruCache
from bot.chat import permissions
from bot.chat.delivery import errors
from bot.chat.delivery.drafts import Draft
from bot.chat.delivery.pacing import EditSerializer
from bot.chat.delivery.progress import DeliveryProgress
from bot.chat.delivery.reply import Reply
from bot.chat.delivery.sender import EditToken, Sender, new_nonce
from bot.chat.http_errors import describe
from bot.chat.pages.page import Page
from bot.chat.pages.table import BoardStyle, table_page
from bot.chat.places import place_of
from bot.tables.model import Table
from bot.tables.rules import clocks
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from bot.tasks import Tasks
from games.engine import Text
from storage import StorageError

log = logging.getLogger(__name__)

CHANNEL_GONE = Text("The channel is gone.", "Kanał został usunięty.")
BURIED_AFTER = 8
"""With this many messages below it, a board is off a phone's screen and is posted afresh."""
RENEW_AFTER_SECONDS = 10 * 60
"""Where a board can be edited only through a token, one this old is replaced at the next chance."""
_BOARDS_REMEMBERED = 3000
_ATTEMPTS = 4


@dataclass(slots=True)
class _BoardState:
    """What this process remembers about a board. Losing it costs at most one needless edit, and a draft."""

    page_hash: int | None = None
    """Of the page that the message shows, or None if that is not known."""
    drawn_at: float = 0.0
    previously_drawn_at: float = 0.0
    token: EditToken | None = None
    spare: EditToken | None = None
    """Of the latest interaction beside the board. It can post a new board where the bot itself cannot."""
    tokens_only: bool = False
    """The bot is not a member of its channel."""
    draft: Draft = field(default_factory=Draft)
    repost: bool = False
    nonce: str | None = None
    """Of a post that got no reply, and that may therefore have been made."""
    muted: bool = False
    """AutoMod has blocked the board, so what people wrote is left out of it."""
    forbidden: bool = False
    """Discord has refused the board. Many refusals get the bot's address banned, so the next try waits for a tap."""
    lacking: Text | None = None
    """A warning that names the permissions that the bot lacks."""
    may_attach: bool = True


class Boards:
    def __init__(
        self,
        tables: TableService,
        tasks: Tasks,
        clock: Callable[[], float],
        sender: Sender,
        progress: DeliveryProgress,
        *,
        redraw_seconds: float,
        shared_database: bool,
    ) -> None:
        self._tables, self._tasks, self._clock, self._sender, self._progress = tables, tasks, clock, sender, progress
        self._redraw_seconds, self._shared_database = redraw_seconds, shared_database
        self._edits = EditSerializer(tasks)
        self._states: DefaultLruCache[int, _BoardState] = DefaultLruCache(_BOARDS_REMEMBERED, _BoardState)
        self._latest_messages: DefaultLruCache[int, list[int]] = DefaultLruCache(_BOARDS_REMEMBERED, list)
        """The ids of the last few messages in each channel that has a board."""

    def note_message(self, channel_id: int, message_id: int) -> None:
        if (latest := self._latest_messages.get(channel_id)) is not None:
            latest[:] = [*latest[-BURIED_AFTER:], message_id]

    def note_deleted(self, channel_id: int, message_id: int) -> None:
        if message_id in (latest := self._latest_messages.get(channel_id) or []):
            latest.remove(message_id)

    def note_permissions(self, table_id: int, interaction: discord.Interaction) -> None:
        state, held = self._states[table_id], interaction.app_permissions
        if place_of(interaction) != "server":
            state.may_attach, state.forbidden = permissions.may_attach(interaction), False
            return
        needed = permissions.for_a_table(isinstance(interaction.channel, discord.Thread))
        state.lacking = permissions.lacking(held, *needed, "attach_files")
        state.may_attach, state.forbidden = not permissions.lacking(held, "attach_files"), False

    async def renew_token(self, table: Table, tap: Reply) -> None:
        """Take the token of a tap on a board that has no other way of being edited, before the tap is handled.

        An answer in private would use the token up for another message, so the tap is acknowledged first.
        """
        state = self._states[table.id]
        state.tokens_only = True
        if table.board_message and self._needs_new_token(state):
            await tap.acknowledge()
            state.token = tap.edit_token(table.board_message)

    async def show_after_answer(self, table_id: int, answered: Reply) -> None:
        """Where the bot cannot post, a board that is missing or can no longer be edited follows an answer."""
        state, interaction = self._states.get(table_id), answered.interaction
        place = place_of(interaction)
        if state and (state.tokens_only or place == "user_install" or (state.forbidden and place == "bot_dm")):
            with suppress(Refusal, StorageError):
                is_beside = (await self._tables.get(table_id)).table.channel_id == interaction.channel_id
                if is_beside and permissions.answers_in_public(interaction):
                    state.spare = answered.edit_token(0)
                if is_beside:
                    await self.show(table_id)

    def note_channel_gone(self, table_id: int) -> None:
        self._states[table_id].forbidden = True

    def draft(self, snapshot: Snapshot) -> Draft:
        """The draft on the board, which lasts until the next move."""
        draft = self._states[snapshot.table.id].draft
        draft.keep_only_for(clocks.moves_made(snapshot.match) if snapshot.match else 0)
        return draft

    def invalidate(self, table_id: int, repost: bool = False) -> None:
        """Have the next `show` send the board even if its page has not changed."""
        state = self._states[table_id]
        state.page_hash, state.repost = None, state.repost or repost

    def forget(self, table_id: int) -> None:
        self._states.pop(table_id, None)

    async def show(self, table_id: int, reply: Reply | None = None) -> None:
        """Bring the board up to date. `reply` is a tap on it, or a command that asks for it."""
        try:
            snapshot = await self._tables.get(table_id)
        except Refusal:
            return
        state, again = self._states[table_id], partial(self.show, table_id)
        tap = _tap_on_board(reply, snapshot)
        # A race is redrawn at a set pace. An answer to a tap counts against no rate limit, so one may come between.
        since = state.previously_drawn_at if tap else state.drawn_at
        wait = since + self._redraw_seconds - self._clock() if snapshot.contested else 0
        if wait > 0.001 and not state.repost:
            if not self._tasks.is_set(("draw", table_id)):
                self._tasks.later(("draw", table_id), wait, again)
        elif await self._edits.run(table_id, partial(self._draw, table_id, state, reply), again):
            return
        if tap:
            await tap.acknowledge()
            state.token = tap.edit_token(tap.message_id or 0)

    async def resend(self, table_id: int) -> None:
        self.invalidate(table_id)
        await self.show(table_id)

    async def _draw(self, table_id: int, state: _BoardState, reply: Reply | None) -> None:
        # After a refusal, `_recover` changes the state so that the next attempt goes another way.
        for _ in range(_ATTEMPTS):
            snapshot = await self._tables.get(table_id)
            try:
                await self._deliver(snapshot, state, reply)
            except (discord.HTTPException, *errors.NETWORK_TROUBLE) as error:
                state.page_hash = None
                if isinstance(error, TimeoutError):
                    # The request may yet land, on top of a newer board.
                    self._tasks.later(
                        ("late", table_id), self._sender.late_arrival_seconds, partial(self.resend, table_id)
                    )
                if errors.is_temporary(error) or not isinstance(error, discord.HTTPException):
                    log.warning("A board could not be drawn (%s), and will be tried again", type(error).__name__)
                    self._tasks.later(("draw", table_id), errors.RETRY_SECONDS, partial(self.show, table_id))
                    return
                if error.code in errors.DEAD_INTERACTION:
                    reply = state.token = None
                elif not await self._recover(error, snapshot, state):
                    break
            else:
                if (await self._tables.get(table_id)).version == snapshot.version:
                    break
                if self._shared_database:
                    # Another process may have drawn the newer board, and ours may have landed on top of it.
                    state.page_hash = None
                self._tasks.spawn(self.show(table_id))
                return
        self._progress.board_shown(table_id, snapshot.version)
        if snapshot.table.phase == "over":
            state.token = None

    async def _recover(self, error: discord.HTTPException, snapshot: Snapshot, state: _BoardState) -> bool:
        """Returns whether to try again."""
        if error.code == errors.UNKNOWN_CHANNEL:
            state.forbidden = True
            if snapshot.table.phase != "over":
                await self._tables.close(snapshot.table.id, CHANNEL_GONE)
            return False
        if error.code in errors.NEEDS_A_NEW_MESSAGE and not state.repost:
            state.repost = True
        elif error.code == errors.BLOCKED_BY_AUTOMOD and not state.muted:
            state.muted = True
        elif error.code == errors.MISSING_PERMISSIONS and state.may_attach and snapshot.table.pictures:
            state.may_attach, state.lacking = False, permissions.lacking(discord.Permissions.none(), "attach_files")
        else:
            state.forbidden = True
            expected = error.status == 403 or error.code in errors.LOCKED_THREAD | errors.NEEDS_A_NEW_MESSAGE
            log.log(logging.INFO if expected else logging.ERROR, "Discord refused a board: %s", describe(error))
            return False
        return True

    async def _deliver(self, snapshot: Snapshot, state: _BoardState, reply: Reply | None) -> None:
        table, draft = snapshot.table, self.draft(snapshot).value
        page = table_page(snapshot, BoardStyle(draft, table.pictures and state.may_attach, state.muted, state.lacking))
        tap = _tap_on_board(reply, snapshot)
        changed = (page_hash := hash(page)) != state.page_hash
        below = [one for one in self._latest_messages[table.channel_id] if one > (table.board_message or 0)]
        # A board is not moved from under a finger that is in the middle of a move or a race.
        buried = changed and len(below) >= BURIED_AFTER and not (draft or snapshot.contested or state.lacking)
        if table.place == "bot_dm" and table.phase == "playing" and any(one.hand_message for one in table.players):
            # The game is played from the hand, which has to stay at the bottom.
            buried = False
        if table.place == "user_install":
            state.tokens_only, buried = True, changed and tap is None and self._is_due_for_replacing(state)
        if state.repost or buried or table.board_message is None:
            if tap:
                await tap.acknowledge()
            if not await self._post(snapshot, state, page, reply if reply and reply.message_id is None else None):
                state.page_hash = None
                return
        elif tap:
            await (tap.update(page) if changed or tap.is_select else tap.acknowledge())
            state.token = tap.edit_token(table.board_message)
        elif state.tokens_only:
            if not (changed and state.token and state.token.is_valid(self._clock())):
                return
            await self._sender.edit_with_token(state.token, page)
        elif changed and not state.forbidden:
            await self._edit(table.channel_id, table.board_message, state, page)
        else:
            return
        state.page_hash, state.previously_drawn_at, state.drawn_at = page_hash, state.drawn_at, self._clock()

    def _needs_new_token(self, state: _BoardState) -> bool:
        return state.token is None or self._clock() - state.token.issued_at > RENEW_AFTER_SECONDS

    def _is_due_for_replacing(self, state: _BoardState) -> bool:
        """Best done while the old board's token can still delete it."""
        if not (state.spare and state.spare.is_valid(self._clock()) and self._needs_new_token(state)):
            return False
        return state.token is None or state.token.issued_at < state.spare.issued_at

    async def _edit(self, channel_id: int, message_id: int, state: _BoardState, page: Page) -> None:
        if state.token and state.token.is_valid(self._clock()):
            try:
                return await self._sender.edit_with_token(state.token, page)
            except discord.NotFound:
                # Either the token or the message is gone, and an edit through the channel tells which.
                state.token = None
        return await self._sender.edit(channel_id, message_id, page)

    async def _post(self, snapshot: Snapshot, state: _BoardState, page: Page, command: Reply | None) -> bool:
        """Returns whether the board is now sure to show the page."""
        # After a post that got no reply, Discord may answer with that message, which shows an older page.
        channel_id, is_shown, old_token = snapshot.table.channel_id, state.nonce is None, state.token
        message_id = await command.publicly(page) if command else None
        token = command.edit_token(message_id) if command and message_id else None
        if message_id is None and (state.tokens_only or state.forbidden):
            spare, state.spare = state.spare, None
            if not (spare and spare.is_valid(self._clock())):
                return is_shown and not state.tokens_only
            token = await self._sender.follow_up(spare, page)
            message_id, is_shown, state.forbidden = token.message_id, not page.has_files, False
        elif message_id is None:
            state.nonce = state.nonce or new_nonce()
            message_id = await self._sender.post(channel_id, page, state.nonce)
        state.repost, state.nonce = False, None
        unwanted: int | None = None

        def move_board(moved: Snapshot) -> None:
            nonlocal unwanted
            unwanted, moved.table.board_message = moved.table.board_message, message_id

        try:
            await self._tables.change(snapshot.table.id, move_board)
            state.token = token
        except (StorageError, Refusal):
            # The saved table still names the old board, so the new one would never be edited again.
            unwanted = message_id
            raise
        finally:
            if unwanted:
                with suppress(discord.HTTPException, *errors.NETWORK_TROUBLE):
                    if not state.tokens_only:
                        await self._sender.delete(channel_id, unwanted)
                    elif (own := token if unwanted == message_id else old_token) and own.is_valid(self._clock()):
                        await self._sender.delete_with_token(own)
        return is_shown


def _tap_on_board(reply: Reply | None, snapshot: Snapshot) -> Reply | None:
    on_board = reply and reply.message_id is not None and reply.message_id == snapshot.table.board_message
    return reply if on_board else None
