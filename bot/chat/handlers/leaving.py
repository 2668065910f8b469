"""/leave and Resign, with the question or the wait that keeps a slip from losing a game."""

from contextlib import suppress
from functools import partial

import discord

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.errors import NETWORK_TROUBLE
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.reply import Reply
from bot.chat.delivery.sender import EditToken, Sender
from bot.chat.handlers import Routes
from bot.chat.handlers.lookup import TableLookup
from bot.chat.pages.leaving import departure_page, is_leaving, resign_question_page
from bot.tables.rules import leaving, votes
from bot.tables.service import Change, TableService
from bot.tables.snapshot import Refusal
from bot.tasks import Tasks
from storage import StorageError

_CHECK_AFTER_SECONDS = leaving.UNDO_SECONDS + 1


class LeavingHandlers:
    def __init__(
        self, tables: TableService, lookup: TableLookup, presenter: Presenter, sender: Sender, tasks: Tasks
    ) -> None:
        self._tables, self._lookup, self._presenter = tables, lookup, presenter
        self._sender, self._tasks = sender, tasks
        self.routes: Routes = {
            Verb.RESIGN: self._ask_to_resign,
            Verb.CONFIRM_RESIGN: self._resign,
            Verb.LEAVE_NOW: self._leave_now,
            Verb.STAY: self._stay,
        }

    async def leave(self, reply: Reply) -> None:
        table_id = (await self._lookup.table_here(reply)).table.id
        await self._change(reply, table_id, partial(leaving.ask_to_leave, user_id=reply.person.id))

    async def _ask_to_resign(self, reply: Reply, action: Action) -> None:
        snapshot = await self._tables.get(action.table)
        snapshot.running()
        snapshot.seat(reply.person.id)
        await reply.show(resign_question_page(snapshot.table, reply.fmt))

    async def _resign(self, reply: Reply, action: Action) -> None:
        await self._change(reply, action.table, partial(leaving.resign, user_id=reply.person.id))

    async def _leave_now(self, reply: Reply, action: Action) -> None:
        await self._change(reply, action.table, partial(votes.leave, user_id=reply.person.id))

    async def _stay(self, reply: Reply, action: Action) -> None:
        await self._change(reply, action.table, partial(leaving.stay, user_id=reply.person.id))

    async def _change(self, reply: Reply, table_id: int, change: Change) -> None:
        snapshot = await self._tables.change(table_id, change)
        self._presenter.show_soon(snapshot)
        message_id = await reply.show(departure_page(snapshot, reply.person.id, reply.fmt))
        if is_leaving(snapshot, reply.person.id):
            self._update_later(reply, table_id, reply.edit_token(message_id))
        else:
            self._tasks.cancel(("leaving", message_id))

    def _update_later(self, reply: Reply, table_id: int, token: EditToken) -> None:
        """Replace the countdown and its buttons with what came of it. The table's own timer does the leaving."""

        async def update() -> None:
            with suppress(Refusal, StorageError, discord.HTTPException, *NETWORK_TROUBLE):
                snapshot = await self._tables.get(table_id)
                await self._sender.edit_with_token(token, departure_page(snapshot, reply.person.id, reply.fmt))
                if is_leaving(snapshot, reply.person.id):
                    # An outage has moved the deadline.
                    self._update_later(reply, table_id, token)

        self._tasks.later(("leaving", token.message_id), _CHECK_AFTER_SECONDS, update)
