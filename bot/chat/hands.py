"""Private panels: the one sent by DM, and the one that "My hand" shows in the channel."""

import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass
from functools import partial
from typing import Any

import discord

from bot.chat.boards import NETWORK_TROUBLE, RETRY_SECONDS, TOKEN_SECONDS, Boards, will_pass
from bot.chat.components import built
from bot.chat.pacing import Backlog, Budget, Redraws
from bot.chat.page import Page
from bot.chat.pages.panel import panel_page
from bot.chat.permissions import may_attach
from bot.chat.reply import Reply
from bot.recent import Recent
from bot.render.painter import PAINTER
from bot.tables.hall import Hall
from bot.tables.preferences import PersonalChoices
from bot.tables.sitting import NOT_SEATED, Refusal, Sitting
from bot.tables.tasks import log_failure
from games.engine import Seat, Text

NO_DMS = Text("{who} gets no DMs from the bot: tap “{button}”", "{who} nie dostaje DM-ów od bota: użyj „{button}”")
CLOSED_DM_SECONDS = 3600
BUSY_QUEUE = 5
"""This many pictures under way show that the painter or the event loop is falling behind."""
_DMS_REFUSED = {50007, 50278, 40003}
_MESSAGE_LOST = {10003, 10008, 30046}


@dataclass(slots=True)
class _Shown:
    """What a seat's two panels last showed."""

    dm_hand: int | None = None
    dm_turn: int | None = None
    panel: int | None = None
    panel_tap: discord.Interaction | None = None
    draft: str = ""

    def draft_in(self, sitting: Sitting) -> str:
        """In a race people prepare a move while they wait, and a redraw must not undo that."""
        return self.draft if sitting.contested else ""


class Hands:
    def __init__(self, client: discord.Client, hall: Hall, budget: Budget, boards: Boards) -> None:
        self._client, self._hall, self._budget, self._boards = client, hall, budget, boards
        self._redraws = Redraws(hall.tasks)
        self._backlog = Backlog(budget, hall.tasks, lambda: PAINTER.queue >= BUSY_QUEUE)
        self._shown: Recent[int, dict[int, _Shown]] = Recent(3000, partial(defaultdict, _Shown))
        """By table, and then by seat."""
        self._closed_at: Recent[int, float] = Recent(8000, float)

    async def answer(
        self, reply: Reply, sitting: Sitting, draft: str | None = "", headline: Text | None = None
    ) -> None:
        """Show the tapper's panel, in place of the private message that was tapped if there is one.

        A draft of None keeps the one that is under way in a race.
        """
        table = sitting.table
        if (seat := table.seat_of(reply.person.id)) is None:
            raise Refusal(NOT_SEATED)
        shown, in_dm = self._shown[table.id][seat], reply.interaction.guild_id is None
        is_dm_hand = reply.message_id == (table.players[seat].hand_message or (0, 0))[1]
        pictures = table.pictures and reply.may_attach
        drafted = shown.draft = shown.draft_in(sitting) if draft is None else draft

        async def draw() -> None:
            latest = await self._hall.look(table.id)
            page = panel_page(latest, seat, reply.language, drafted, pictures, headline, link=in_dm)
            if is_dm_hand:
                await reply.update(page)
                shown.dm_hand, shown.dm_turn = _hand(latest, seat), latest.table.players[seat].turn_began
                return
            if await reply.show(page):
                shown.panel, shown.panel_tap = _panel(latest, seat), reply.token()

        key = (table.id, seat, is_dm_hand)
        again = partial(self._update_dm if is_dm_hand else self._update_panel, table.id, seat)
        if not await self._redraws.run(key, draw, again):
            # An edit is on its way and may land after this one, so the next must not be skipped as needless.
            await draw()
            shown.panel = None
            shown.dm_hand = None if is_dm_hand else shown.dm_hand
            self._hall.tasks.spawn(again())
        elif is_dm_hand and self._hall.store.database.shared:
            self._hall.tasks.spawn(again())

    async def send_anew(self, sitting: Sitting, seat: int, channel: discord.abc.Messageable, page: Page) -> None:
        """Post a panel at the foot of the DMs. It is the one that is kept up to date from now on."""
        view, files = await built(page)
        self._budget.spend()
        message = await channel.send(view=view, files=files)
        shown = self._shown[sitting.table.id][seat]
        shown.dm_hand, shown.dm_turn = _hand(sitting, seat), sitting.table.players[seat].turn_began

        def keep(changed: Sitting) -> None:
            player = changed.table.players[seat]
            player.hand_message, player.dm_closed = (message.channel.id, message.id), False

        await self._hall.change(sitting.table.id, keep)
        await self._boards.show(sitting.table.id)

    def refresh(self, sitting: Sitting) -> None:
        """Update, in the background, each panel that is out of date."""
        table, match = sitting.table, sitting.match
        by_seat = self._shown.peek(table.id) or {}
        for seat, player in enumerate(table.players if match else ()):
            if player.user_id is None:
                continue
            shown = by_seat.get(seat)
            if shown and shown.panel_tap:
                self._hall.tasks.spawn(self._update_panel(table.id, seat))
            if sitting.info.hidden and not player.dm_closed and self._dm_is_stale(sitting, seat):
                self._hall.timekeeper.hands_behind.add((table.id, seat))
                self._hall.tasks.spawn(self._update_dm(table.id, seat))

    def forget(self, table_id: int) -> None:
        self._shown.drop(table_id)

    def _dm_is_stale(self, sitting: Sitting, seat: int) -> bool:
        player, shown = sitting.table.players[seat], self._shown[sitting.table.id][seat]
        if player.hand_message is None and not _is_playing(sitting, seat):
            return False
        # In a race a hand may change many times a second.
        changed = not sitting.contested and shown.dm_hand != _hand(sitting, seat)
        return changed or player.turn_began not in (None, shown.dm_turn)

    async def _update_panel(self, table_id: int, seat: int) -> None:
        async def draw() -> None:
            sitting, shown = await self._hall.look(table_id), self._shown[table_id][seat]
            tap, now_showing = shown.panel_tap, _panel(sitting, seat)
            if tap is None or shown.panel == now_showing:
                return
            shown.panel = now_showing
            if self._hall.clock() - tap.created_at.timestamp() > TOKEN_SECONDS:
                shown.panel_tap = None
                return
            pictures = sitting.table.pictures and may_attach(tap)
            language = sitting.table.players[seat].language
            page = panel_page(sitting, seat, language, shown.draft_in(sitting), pictures, link=tap.guild_id is None)
            view, files = await built(page, unasked=True)
            try:
                await tap.edit_original_response(view=view, attachments=files)
            except (discord.HTTPException, *NETWORK_TROUBLE):
                # Most likely the player has dismissed it.
                shown.panel_tap = None if shown.panel_tap is tap else shown.panel_tap
            if sitting.table.phase == "over":
                shown.panel_tap = None

        with suppress(Refusal):
            await self._redraws.run((table_id, seat, False), draw, partial(self._update_panel, table_id, seat))

    async def _update_dm(self, table_id: int, seat: int) -> None:
        await self._backlog.run((table_id, seat), partial(self._update_dm_now, table_id, seat))

    async def _update_dm_now(self, table_id: int, seat: int) -> None:
        again = partial(self._update_dm, table_id, seat)
        try:
            before = await self._hall.look(table_id)
            if not await self._redraws.run((table_id, seat, True), partial(self._draw_dm, table_id, seat), again):
                return
            # The table has moved on meanwhile, and another process may have drawn a newer hand under this one.
            if (await self._hall.look(table_id)).version != before.version:
                self._hall.tasks.spawn(again())
                return
        except Exception as error:
            if will_pass(error):
                self._hall.tasks.later(("dm", table_id, seat), RETRY_SECONDS, again)
                return
            if not isinstance(error, Refusal):
                log_failure(error, "sending a hand")
        self._hall.timekeeper.hands_behind.discard((table_id, seat))

    async def _draw_dm(self, table_id: int, seat: int) -> None:
        sitting = await self._hall.look(table_id)
        player, shown = sitting.table.players[seat], self._shown[table_id][seat]
        if player.user_id is None or player.dm_closed or not self._dm_is_stale(sitting, seat):
            return
        wanted = (await self._hall.preferences.get(PersonalChoices, player.user_id)).dms
        if not wanted or not sitting.match or (_is_playing(sitting, seat) and not sitting.match.panel(seat)):
            shown.dm_hand, shown.dm_turn = _hand(sitting, seat), player.turn_began
            return
        closed_at = self._closed_at.peek(player.user_id)
        if closed_at is None or time.monotonic() - closed_at > CLOSED_DM_SECONDS:
            try:
                await self._deliver_dm(sitting, seat, player.user_id)
            except discord.HTTPException as error:
                if error.code not in _DMS_REFUSED and error.status != 403:
                    raise
                self._closed_at[player.user_id] = time.monotonic()
            else:
                return
        await self._hall.change(table_id, partial(_note_closed_dms, seat=seat))
        await self._boards.show(table_id)

    async def _deliver_dm(self, sitting: Sitting, seat: int, user_id: int) -> None:
        player, shown = sitting.table.players[seat], self._shown[sitting.table.id][seat]
        page = panel_page(sitting, seat, player.language, "", sitting.table.pictures, link=True)
        self._budget.spend()
        if player.hand_message:
            channel_id, message_id = player.hand_message
            message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
            view, files = await built(page, unasked=True)
            try:
                await message.edit(view=view, attachments=files)
            except discord.HTTPException as error:
                if error.code not in _MESSAGE_LOST:
                    raise
            else:
                shown.dm_hand, shown.dm_turn = _hand(sitting, seat), player.turn_began
                return
        await self.send_anew(sitting, seat, await self._client.create_dm(discord.Object(user_id)), page)


def _note_closed_dms(sitting: Sitting, seat: int) -> None:
    if sitting.match:
        sitting.table.players[seat].dm_closed = True
        sitting.remark(NO_DMS(who=Seat(seat), button=sitting.match.game.panel_label))


def _is_playing(sitting: Sitting, seat: int) -> bool:
    return sitting.table.phase == "playing" and seat not in sitting.running().gone


def _hand(sitting: Sitting, seat: int) -> int:
    """Changes when what this seat alone knows does."""
    if not _is_playing(sitting, seat):
        return 0
    match = sitting.running()
    return hash((_difference(match.seen_by(seat), match.seen_by(None)), "playing"))


def _panel(sitting: Sitting, seat: int) -> int:
    """Changes with the hand, and also with what the seat can do."""
    if not _is_playing(sitting, seat):
        return 0
    match = sitting.running()
    may = seat in match.to_act() if match.game.free_input else tuple(match.moves(seat))
    return hash((_hand(sitting, seat), sitting.table.players[seat].turn_began, may))


def _difference(mine: Any, public: Any) -> Any:
    if mine == public:
        return None
    if is_dataclass(mine) and type(mine) is type(public):
        return tuple(_difference(getattr(mine, f.name), getattr(public, f.name)) for f in fields(mine))
    if isinstance(mine, tuple) and isinstance(public, tuple) and len(mine) == len(public):
        return tuple(map(_difference, mine, public))
    return mine
