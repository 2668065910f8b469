"""Commands that only read: the list of games, and rules."""

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.reply import Reply
from bot.chat.handlers import Routes
from bot.chat.handlers.lookup import game_named
from bot.chat.pages.guide import Filter, games_page, rules_page
from bot.chat.places import games_refused, server_of
from bot.tables.preferences import Preferences, ServerPreferences
from bot.tables.service import TableService


class BrowsingHandlers:
    def __init__(self, tables: TableService, preferences: Preferences) -> None:
        self._tables, self._preferences = tables, preferences
        self.routes: Routes = {Verb.GAMES: self._games, Verb.RULES: self._rules}

    async def games(self, reply: Reply, wanted: Filter) -> None:
        refused = await games_refused(reply.interaction)
        await reply.show(games_page(wanted, reply.fmt, (await self._server(reply)).betting, refused))

    async def rules(self, reply: Reply, typed: str | None, came_from: Filter | None = None) -> None:
        """With no game named: this channel's, or else the list."""
        if typed is None and (snapshot := await self._tables.in_channel(reply.interaction.channel_id or 0)):
            typed = snapshot.table.game
        if not typed:
            await self.games(reply, Filter())
            return
        may_play = (info := game_named(typed)).id not in await games_refused(reply.interaction)
        await reply.show(rules_page(info, reply.fmt, await self._pictures(reply), may_play, came_from))

    async def _games(self, reply: Reply, action: Action) -> None:
        await self.games(reply, Filter.unpack(action.argument))

    async def _rules(self, reply: Reply, action: Action) -> None:
        game, _, wanted = action.argument.partition(" ")
        await self.rules(reply, game, Filter.unpack(wanted) if wanted else None)

    async def _server(self, reply: Reply) -> ServerPreferences:
        return await self._preferences.get(ServerPreferences, server_of(reply.interaction))

    async def _pictures(self, reply: Reply) -> bool:
        return reply.may_attach and (await self._server(reply)).pictures
