"""The Turning point button of a finished game: the loser's last chance, in private, with the better move drawn."""

import asyncio

from cachetools import LRUCache

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.reply import Reply
from bot.chat.handlers import Routes
from bot.chat.pages.turning_point import loser_of, turning_point_page
from bot.tables.rules.lobby import NO_SUCH_CHOICE
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal
from bot.workers.search_pool import SearchPool
from games import BadRecord, IllegalMove, Match
from games.computer.turning_point import TurningPoint, decisions_of, find
from games.engine import Text

CANNOT_REPLAY = Text("This game's record cannot be played through.", "Zapisu tej gry nie da się odtworzyć.")
GAMES_REMEMBERED = 64


class TurningPointHandlers:
    def __init__(self, tables: TableService, searches: SearchPool) -> None:
        self._tables, self._searches = tables, searches
        self._found: LRUCache[int, TurningPoint | None] = LRUCache(GAMES_REMEMBERED)
        """By table, so that both players are told the same."""
        self._one_review_at_a_time = asyncio.Lock()
        self.routes: Routes = {Verb.TURNING_POINT: self._show}

    async def _show(self, reply: Reply, action: Action) -> None:
        snapshot = await self._tables.get(action.table)
        if (loser := loser_of(snapshot)) is None or snapshot.match is None:
            raise Refusal(NO_SUCH_CHOICE)
        await reply.acknowledge(thinking=True)
        found = await self._review(action.table, snapshot.match, loser)
        await reply.privately(turning_point_page(snapshot, loser, found, reply.language, reply.may_attach))

    async def _review(self, table_id: int, match: Match, loser: int) -> TurningPoint | None:
        async with self._one_review_at_a_time:
            if table_id not in self._found:
                try:
                    decisions = await asyncio.to_thread(decisions_of, match, loser)
                except (BadRecord, IllegalMove):
                    raise Refusal(CANNOT_REPLAY) from None
                self._found[table_id] = await find(decisions, self._searches.assess)
            return self._found[table_id]
