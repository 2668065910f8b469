"""Each table's one public message: editing it, posting it afresh, and getting past whatever Discord refuses."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import aiohttp
import discord

from bot.chat import permissions
from bot.chat.components import built
from bot.chat.pacing import Budget, Redraws
from bot.chat.page import Page
from bot.chat.pages.table import Looks, table_page
from bot.chat.reply import DEAD_INTERACTION, Reply
from bot.recent import Recent
from bot.tables import clocks
from bot.tables.hall import Hall
from bot.tables.sitting import Refusal, Sitting
from games.engine import Text

log = logging.getLogger(__name__)

CHANNEL_GONE = Text("The channel is gone.", "Kanał został usunięty.")
BURIED_AFTER = 8
TOKEN_SECONDS = 14 * 60
RETRY_SECONDS = 6.0
NETWORK_TROUBLE = (discord.DiscordServerError, aiohttp.ClientError, OSError)

_UNKNOWN_CHANNEL, _BLOCKED_BY_AUTOMOD = 10003, 200000
_NEEDS_A_NEW_MESSAGE = {10008, 30046, 50083}
"""Deleted, edited too often, or in an archived thread, which a new message wakes."""
_LOCKED_THREAD = {160005, 160006}


def will_pass(error: Exception) -> bool:
    """discord.py has given up, but a later try may work."""
    return isinstance(error, NETWORK_TROUBLE) or (isinstance(error, discord.HTTPException) and error.status == 429)


def _tap_on_board(reply: Reply | None, sitting: Sitting) -> Reply | None:
    return reply if reply and reply.message_id is not None and reply.message_id == sitting.table.board_message else None


@dataclass(slots=True)
class _Easel:
    """What this process remembers about a board. Losing it costs at most one needless edit."""

    drawn: int | None = None
    drawn_at: float = 0.0
    drawn_before_at: float = 0.0
    tap: discord.Interaction | None = None
    """Edits through a tap's token do not count against the bot's rate limit."""
    draft: tuple[int, str] = (0, "")
    repost: bool = False
    muted: bool = False
    forbidden: bool = False
    """Asking again before the next tap would only risk a ban."""
    lacking: Text | None = None
    may_attach: bool = True


class Boards:
    def __init__(self, client: discord.Client, hall: Hall, budget: Budget) -> None:
        self._client, self._hall, self._budget = client, hall, budget
        self._redraws = Redraws(hall.tasks)
        self._easels: Recent[int, _Easel] = Recent(3000, _Easel)
        self._chatter: Recent[int, list[int]] = Recent(3000, list)
        """By channel: the messages posted below its board."""

    def note_message(self, channel_id: int, message_id: int) -> None:
        if (below := self._chatter.peek(channel_id)) is not None:
            below[:] = [*below[-BURIED_AFTER:], message_id]

    def note_permissions(self, table_id: int, interaction: discord.Interaction) -> None:
        easel, held = self._easels[table_id], interaction.app_permissions
        needed = permissions.for_a_table(isinstance(interaction.channel, discord.Thread))
        easel.lacking = permissions.lacking(held, *needed, "attach_files")
        easel.may_attach, easel.forbidden = not permissions.lacking(held, "attach_files"), False

    def set_draft(self, sitting: Sitting, draft: str) -> None:
        self._easels[sitting.table.id].draft = clocks.moves_made(sitting.running()), draft

    def doubt(self, table_id: int, repost: bool = False) -> None:
        """The message may not show what was last drawn."""
        easel = self._easels[table_id]
        easel.drawn, easel.repost = None, easel.repost or repost

    def give_up(self, table_id: int) -> None:
        """The channel is gone, so there is nowhere to draw."""
        self._easels[table_id].forbidden = True

    def forget(self, table_id: int) -> None:
        self._easels.drop(table_id)

    async def show(self, table_id: int, reply: Reply | None = None) -> None:
        """Bring the board up to date. `reply` is a tap on it, or a command that asks for it."""
        try:
            sitting = await self._hall.look(table_id)
        except Refusal:
            return
        easel, again = self._easels[table_id], partial(self.show, table_id)
        tapped = _tap_on_board(reply, sitting)
        # An answer to a tap counts against no rate limit, so one may slip in between two paced redraws.
        since = easel.drawn_before_at if tapped else easel.drawn_at
        wait = since + self._hall.settings.redraw_seconds - self._hall.clock() if sitting.contested else 0
        if wait > 0.001 and not easel.repost:
            if not self._hall.tasks.is_set(("draw", table_id)):
                self._hall.tasks.later(("draw", table_id), wait, again)
        elif await self._redraws.run(table_id, partial(self._draw, table_id, easel, reply), again):
            return
        if tapped:
            await tapped.acknowledge()
            easel.tap = tapped.token()

    async def _draw(self, table_id: int, easel: _Easel, reply: Reply | None) -> None:
        # Each refusal teaches the easel something, and the next attempt goes another way.
        for _ in range(4):
            sitting = await self._hall.look(table_id)
            try:
                await self._deliver(sitting, easel, reply)
            except (discord.HTTPException, *NETWORK_TROUBLE) as error:
                easel.drawn = None
                if will_pass(error) or not isinstance(error, discord.HTTPException):
                    log.warning("A board could not be drawn (%s), and will be tried again", type(error).__name__)
                    self._hall.tasks.later(("draw", table_id), RETRY_SECONDS, partial(self.show, table_id))
                    return
                if error.code in DEAD_INTERACTION:
                    reply = easel.tap = None
                elif not await self._get_past(error, sitting, easel):
                    break
            else:
                # Another process may have drawn a newer board while this one was on its way.
                if (await self._hall.look(table_id)).version == sitting.version:
                    break
                if self._hall.store.database.shared:
                    easel.drawn = None
                self._hall.tasks.spawn(self.show(table_id))
                return
        self._hall.timekeeper.mark_shown(table_id, sitting.version)
        if sitting.table.phase == "over":
            easel.tap = None

    async def _get_past(self, error: discord.HTTPException, sitting: Sitting, easel: _Easel) -> bool:
        """Returns whether to try again."""
        if error.code == _UNKNOWN_CHANNEL:
            easel.forbidden = True
            if sitting.table.phase != "over":
                await self._hall.close(sitting.table.id, CHANNEL_GONE)
            return False
        if error.code in _NEEDS_A_NEW_MESSAGE and not easel.repost:
            easel.repost = True
        elif error.code == _BLOCKED_BY_AUTOMOD and not easel.muted:
            easel.muted = True
        elif error.code == 50013 and easel.may_attach and sitting.table.pictures:
            easel.may_attach, easel.lacking = False, permissions.lacking(discord.Permissions.none(), "attach_files")
        else:
            easel.forbidden = True
            expected = error.status == 403 or error.code in _LOCKED_THREAD | _NEEDS_A_NEW_MESSAGE
            log.log(logging.INFO if expected else logging.ERROR, "Discord refused a board: code %s", error.code)
            return False
        return True

    async def _deliver(self, sitting: Sitting, easel: _Easel, reply: Reply | None) -> None:
        table, match = sitting.table, sitting.match
        drafted_at, draft = easel.draft
        if draft and not (match and clocks.moves_made(match) == drafted_at):
            easel.draft = drafted_at, draft = 0, ""
        page = table_page(sitting, Looks(draft, table.pictures and easel.may_attach, easel.muted, easel.lacking))
        tapped = _tap_on_board(reply, sitting)
        changed = (drawn := hash(page)) != easel.drawn
        below = [one for one in self._chatter[table.channel_id] if one > (table.board_message or 0)]
        buried = changed and len(below) >= BURIED_AFTER and not (draft or sitting.contested or easel.lacking)
        if easel.repost or buried or table.board_message is None:
            if tapped:
                await tapped.acknowledge()
            await self._post(sitting, easel, page, reply if reply and reply.message_id is None else None)
        elif tapped:
            await (tapped.update(page) if changed else tapped.acknowledge())
            easel.tap = tapped.token()
        elif changed and not easel.forbidden:
            await self._edit(sitting, easel, page)
        else:
            return
        easel.drawn, easel.drawn_before_at, easel.drawn_at = drawn, easel.drawn_at, self._hall.clock()

    async def _edit(self, sitting: Sitting, easel: _Easel, page: Page) -> None:
        view, files = await built(page)
        if easel.tap and self._hall.clock() - easel.tap.created_at.timestamp() < TOKEN_SECONDS:
            await easel.tap.edit_original_response(view=view, attachments=files)
        else:
            self._budget.spend()
            board = self._channel(sitting).get_partial_message(sitting.table.board_message or 0)
            await board.edit(view=view, attachments=files)

    async def _post(self, sitting: Sitting, easel: _Easel, page: Page, command: Reply | None) -> None:
        message_id = await command.publicly(page) if command else None
        easel.tap = command.token() if command and message_id else None
        if message_id is None:
            if easel.forbidden:
                return
            view, files = await built(page)
            self._budget.spend()
            message_id = (await self._channel(sitting).send(view=view, files=files)).id
        easel.repost = False
        replaced = None

        def move_board(moved: Sitting) -> None:
            nonlocal replaced
            replaced, moved.table.board_message = moved.table.board_message, message_id

        await self._hall.change(sitting.table.id, move_board)
        if replaced:
            self._budget.spend()
            with suppress(discord.HTTPException):
                await self._channel(sitting).get_partial_message(replaced).delete()

    def _channel(self, sitting: Sitting) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(sitting.table.channel_id)
