"""Each seat's private messages: its hand by DM, and the panel that "My hand" shows. It has one live one of each."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord

from bot.chat.delivery import errors
from bot.chat.delivery.drafts import Draft
from bot.chat.delivery.hand_updater import HandUpdater
from bot.chat.delivery.private_messages import PrivateMessage, PrivateMessages, is_playing
from bot.chat.delivery.reply import Reply
from bot.chat.delivery.sender import TOKEN_SECONDS, Sender
from bot.chat.pages.page import Page
from bot.chat.pages.panel import retired_page
from bot.tables.service import TableService
from bot.tables.snapshot import NOT_SEATED, Refusal, Snapshot
from bot.tasks import Tasks
from games.engine import Text
from storage import StorageError

_STOPPING_SECONDS = 3.0


class Hands:
    def __init__(
        self,
        tables: TableService,
        tasks: Tasks,
        clock: Callable[[], float],
        messages: PrivateMessages,
        sender: Sender,
        updater: HandUpdater,
    ) -> None:
        self._tables, self._tasks, self._clock = tables, tasks, clock
        self._messages, self._sender, self._updater = messages, sender, updater

    async def answer(
        self, reply: Reply, snapshot: Snapshot, draft: str | None = "", headline: Text | None = None
    ) -> None:
        """Show the tapper's panel, in place of the private message that was tapped if there is one.

        A draft of None keeps the one that is under way. The headline stays until the page next changes.
        """
        table = snapshot.table
        if (seat := table.seat_of(reply.person.id)) is None:
            raise Refusal(NOT_SEATED)
        message = self._message_for(reply, snapshot, seat)
        message.language, message.may_attach = reply.language, reply.may_attach
        if draft is not None:
            message.set_draft(snapshot, reply.interaction.id, draft)

        drawn_version = 0

        async def draw() -> None:
            nonlocal drawn_version
            latest = await self._tables.get(table.id)
            drawn_version = latest.version
            page, message.page_hash = message.page(latest), None
            message_id = await reply.show(message.page(latest, headline) if headline else page)
            message.token = reply.edit_token(message_id)
            message.note_shown(page, self._clock())

        if self._updater.is_editing(message):
            # An older edit is on its way. Sent now, ours could be overtaken by it, so the tap is answered first.
            await reply.acknowledge()
        await self._updater.edit_next(message, draw)
        if not message.is_dm_hand:
            self._adopt_panel(snapshot, message)
        # The table may have changed during the edit, here or in another process.
        if (await self._tables.get(table.id)).version != drawn_version:
            message.page_hash = None
            self._updater.update_soon(message)

    def draft(self, reply: Reply, snapshot: Snapshot, seat: int) -> Draft:
        """The draft on the private message that would answer this tap."""
        return self._message_for(reply, snapshot, seat).draft_for_a_tap(snapshot)

    async def post_dm(self, snapshot: Snapshot, seat: int, channel_id: int) -> None:
        """Post the hand again below what its owner has just written. It is sent without a picture, to be quick."""
        message = self._messages[snapshot.table.id].dm_hand(snapshot.table.id, seat)

        async def post() -> None:
            latest = await self._tables.get(snapshot.table.id)
            page = message.page(latest)
            message_id = await self._sender.post(channel_id, page.with_pictures_as_text())
            message.note_shown(page, self._clock())
            await self._updater.adopt_dm(message, (channel_id, message_id))

        await self._updater.edit_next(message, post)

    def refresh(self, snapshot: Snapshot, panels_only: bool = False) -> None:
        """Update, in the background, each private message that is out of date: first those of players on turn."""
        table, match = snapshot.table, snapshot.match
        if match is None or not (match.game.has_panel or table.id in self._messages):
            return
        known, waiting = self._messages[table.id], match.called_upon()
        # Someone who only tapped Join in a friend's chat may share no server with the bot, and has asked for no DMs.
        panels_only = panels_only or table.place == "user_install"
        known.version = max(known.version, snapshot.version)
        for seat, player in sorted(enumerate(table.players), key=lambda seated: seated[0] not in waiting):
            if panel := known.panels.get(seat):
                self._updater.update_soon(panel)
            wants_one = player.hand_message or (snapshot.info.hidden and is_playing(snapshot, seat))
            if player.user_id is not None and not player.dm_closed and wants_one and not panels_only:
                self._updater.update_soon(known.dm_hand(table.id, seat))

    def versions_on_panels(self) -> dict[int, int]:
        """For each table with a live panel: the latest version that this process has been told of."""
        return {table_id: known.version for table_id, known in list(self._messages.items()) if known.panels}

    async def park_all_panels(self) -> None:
        """For when the bot stops. Its tokens are kept only in memory, so nothing could edit these afterwards."""
        panels = [panel for known in list(self._messages.values()) for panel in known.panels.values()]
        with suppress(TimeoutError):
            async with asyncio.timeout(_STOPPING_SECONDS):
                await asyncio.gather(*map(self._park_for_good, panels), return_exceptions=True)

    def forget(self, table_id: int) -> None:
        self._messages.pop(table_id, None)

    def _message_for(self, reply: Reply, snapshot: Snapshot, seat: int) -> PrivateMessage:
        table, known = snapshot.table, self._messages[snapshot.table.id]
        if reply.message_id == (table.players[seat].hand_message or (0, 0))[1]:
            return known.dm_hand(table.id, seat)
        panel = known.panels.get(seat)
        if panel and panel.token and panel.token.message_id == reply.message_id:
            return panel
        draft = known.panel_drafts.setdefault(seat, Draft())
        return PrivateMessage(table.id, seat, is_dm_hand=False, in_dm=reply.interaction.guild_id is None, draft=draft)

    def _adopt_panel(self, snapshot: Snapshot, panel: PrivateMessage) -> None:
        """Make this the seat's live panel, and retire the one before it."""
        panels, key = self._messages[panel.table_id].panels, ("expiry", panel.table_id, panel.seat)
        older, panels[panel.seat] = panels.get(panel.seat), panel
        # Two quick taps on one old panel each make a record of it, and the first must not retire it.
        if older and older.token and panel.token and older.token.message_id != panel.token.message_id:
            retired = retired_page(snapshot, panel.language or snapshot.table.language)
            self._tasks.spawn(self._last_edit(older, retired))
        if is_playing(snapshot, panel.seat):
            self._tasks.later(key, TOKEN_SECONDS, partial(self._park_for_good, panel))
        else:
            self._messages.drop_panel(panel)

    async def _park_for_good(self, panel: PrivateMessage) -> None:
        with suppress(Refusal, StorageError):
            if panel.token and not panel.parked:
                await self._last_edit(panel, panel.parked_page(await self._tables.get(panel.table_id)))
        self._messages.drop_panel(panel)

    async def _last_edit(self, panel: PrivateMessage, page: Page) -> None:
        async def edit() -> None:
            token, panel.token = panel.token, None
            with suppress(discord.HTTPException, *errors.NETWORK_TROUBLE):
                if token:
                    await self._sender.edit_with_token(token, page, background=True)

        await self._updater.edit_next(panel, edit)
