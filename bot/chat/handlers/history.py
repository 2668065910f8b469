"""The History button: a game's whole log, in private, with only what the person's seat may know."""

import asyncio

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.reply import Reply
from bot.chat.handlers import Routes
from bot.chat.pages.history import history_page
from bot.chat.pages.log import with_remarks
from bot.chat.pages.page import Page
from bot.tables.service import TableService
from bot.tables.snapshot import NOT_STARTED, Refusal, Snapshot
from games import BadRecord
from games.engine import Language


class HistoryHandlers:
    def __init__(self, tables: TableService) -> None:
        self._tables = tables
        self._one_replay_at_a_time = asyncio.Lock()
        self.routes: Routes = {Verb.HISTORY: self._history}

    async def _history(self, reply: Reply, action: Action) -> None:
        """The argument is a page's number. The button that opens the history has none."""
        snapshot = await self._tables.get(action.table)
        seat = snapshot.table.seat_of(reply.person.id)
        number = int(action.argument) if action.argument.isdecimal() else None
        async with self._one_replay_at_a_time:
            page = await asyncio.to_thread(replayed_page, snapshot, seat, reply.language, number)
        # The opening button may be on a hand, which the history must not replace.
        await (reply.show(page) if action.argument else reply.privately(page))


def replayed_page(snapshot: Snapshot, seat: int | None, language: Language, number: int | None) -> Page:
    if (match := snapshot.match) is None:
        raise Refusal(NOT_STARTED)
    try:
        events, whole = match.history(seat), True
    except BadRecord:
        events, whole = match.log(seat), False
    return history_page(snapshot, with_remarks(snapshot, events), language, number, whole)
