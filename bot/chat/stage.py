"""Showing a change to everyone: the board, the hands, and any pings."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

import discord

from bot.chat.boards import NETWORK_TROUBLE, Boards
from bot.chat.components import built
from bot.chat.hands import Hands
from bot.chat.pacing import Budget
from bot.chat.page import Page
from bot.chat.reply import Reply
from bot.chat.voice import ChatVoice
from bot.render.painter import PAINTER
from bot.tables.hall import Action, Hall
from bot.tables.preferences import PersonalChoices
from bot.tables.sitting import Notice, Sitting
from games.engine import Language, Screen


class Stage:
    def __init__(self, client: discord.Client, hall: Hall) -> None:
        self.client, self.hall = client, hall
        self._budget = Budget(len(hall.settings.shards) / (hall.settings.shard_count or 1))
        self.boards = Boards(client, hall, self._budget)
        self.hands = Hands(client, hall, self._budget, self.boards)
        self.one_replay_at_a_time = asyncio.Lock()
        hall.on_change = self.show_soon
        hall.shelf.on_put_away = self._forget

    async def change(self, reply: Reply, table_id: int, action: Action) -> Sitting:
        """Make a change that someone tapped for, and answer by showing it."""
        sitting = await self.hall.change(table_id, action)
        await self.show(sitting, reply if reply.message_id is not None else None)
        return sitting

    def show_soon(self, sitting: Sitting) -> None:
        self.hall.tasks.spawn(self.show(sitting))

    def paint_ahead(self, reply: Reply, guess: Sitting) -> None:
        """Have the pictures ready that this tap will most likely be answered with."""
        table, match, seat = guess.table, guess.match, guess.table.seat_of(reply.person.id)
        if not (PAINTER.helper and table.pictures and match):
            return
        self.hall.tasks.spawn(_paint(match.board, table.language))
        if seat is not None and match.game.has_panel and (reply.in_private or reply.message_id is None):
            self.hall.tasks.spawn(_paint(partial(match.panel, seat), reply.language))

    @contextmanager
    def showing_meanwhile(self, sitting: Sitting) -> Iterator[None]:
        """For a private answer. The board does not wait for it, but the hands do, since it may be one of them."""
        answered = asyncio.Event()
        self.hall.tasks.spawn(self.show(sitting, hands_after=answered))
        try:
            yield
        finally:
            answered.set()

    async def show(
        self, sitting: Sitting, reply: Reply | None = None, hands_after: asyncio.Event | None = None
    ) -> None:
        try:
            await self.boards.show(sitting.table.id, reply)
        finally:
            if hands_after:
                await hands_after.wait()
            self.hands.refresh(sitting)
            for notice in sitting.notices:
                self.hall.tasks.spawn(self._announce(sitting, notice))
        if sitting.successor:
            await self.show(sitting.successor)

    def _forget(self, table_id: int) -> None:
        self.boards.forget(table_id)
        self.hands.forget(table_id)

    async def _announce(self, sitting: Sitting, notice: Notice) -> None:
        table = sitting.table
        users = {seat: user for seat in notice.pings if (user := table.players[seat].user_id)}
        pinged = {
            seat: user for seat, user in users.items() if (await self.hall.preferences.get(PersonalChoices, user)).pings
        }
        view, _ = await built(Page.of(ChatVoice(table.language, sitting, tuple(pinged)).say(notice.text), accent=None))
        allowed = discord.AllowedMentions(everyone=False, roles=False, users=[*map(discord.Object, pinged.values())])
        self._budget.spend()
        # The board says the same, and deals with a channel that refuses messages.
        with suppress(discord.HTTPException, *NETWORK_TROUBLE):
            await self.client.get_partial_messageable(table.channel_id).send(view=view, allowed_mentions=allowed)


async def _paint(make: Callable[[], Screen | None], language: Language) -> None:
    if (screen := make()) and not screen.scene.on_buttons:
        await PAINTER.paint(screen.scene, language)
