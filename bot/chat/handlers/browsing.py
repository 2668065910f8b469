"""Commands that only read: the list of games, rules, and results."""

import discord

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.reply import Reply
from bot.chat.handlers import Routes
from bot.chat.handlers.lookup import game_named, guild_of
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.guide import Filter, games_page, rules_page
from bot.chat.pages.standings import SHOWN, leaderboard_page, stats_page
from bot.tables.preferences import Preferences, ServerPreferences
from bot.tables.rules.results import RATING
from bot.tables.service import TableService
from games.engine import Language
from storage.standings import Standings


class BrowsingHandlers:
    def __init__(
        self, tables: TableService, preferences: Preferences, standings: Standings, language: Language | None
    ) -> None:
        """`language` is for public messages on servers that have not chosen one."""
        self._tables, self._preferences, self._standings = tables, preferences, standings
        self._language = language
        self.routes: Routes = {Verb.GAMES: self._games, Verb.RULES: self._rules}

    async def games(self, reply: Reply, wanted: Filter) -> None:
        await reply.show(games_page(wanted, reply.fmt, (await self._server(reply)).betting))

    async def rules(self, reply: Reply, typed: str | None, came_from: Filter | None = None) -> None:
        """With no game named: this channel's, or else the list."""
        if typed is None and (snapshot := await self._tables.in_channel(reply.interaction.channel_id or 0)):
            typed = snapshot.table.game
        if not typed:
            await self.games(reply, Filter())
            return
        on_a_server = reply.interaction.guild_id is not None
        await reply.show(rules_page(game_named(typed), reply.fmt, await self._pictures(reply), on_a_server, came_from))

    async def stats(self, reply: Reply, whose: discord.abc.User) -> None:
        standings = await self._standings.of_person(guild_of(reply), whose.id)
        name = (await self._server(reply)).blocklist.censor(whose.display_name)
        await reply.privately(stats_page(name, standings, reply.fmt, await self._pictures(reply)))

    async def leaderboard(self, reply: Reply, typed: str | None) -> None:
        info, guild_id, saved = game_named(typed) if typed else None, guild_of(reply), self._standings
        if info:
            best = await saved.best_in_game(guild_id, info.id, RATING, SHOWN)
        else:
            best = await saved.best_overall(guild_id, SHOWN)
        blocklist = (await self._server(reply)).blocklist
        best = [one._replace(name=blocklist.censor(one.name)) for one in best]
        # Everyone in the channel reads it, so it speaks the language that a table here would.
        language = (await self._server(reply)).language or self._language or reply.language
        page = leaderboard_page(info, best, MarkdownFormatter(language), await self._pictures(reply))
        if await reply.publicly(page) is None:
            await reply.privately(page)

    async def _games(self, reply: Reply, action: Action) -> None:
        await self.games(reply, Filter.unpack(action.argument))

    async def _rules(self, reply: Reply, action: Action) -> None:
        game, _, wanted = action.argument.partition(" ")
        await self.rules(reply, game, Filter.unpack(wanted) if wanted else None)

    async def _server(self, reply: Reply) -> ServerPreferences:
        return await self._preferences.get(ServerPreferences, reply.interaction.guild_id or 0)

    async def _pictures(self, reply: Reply) -> bool:
        return reply.may_attach and (await self._server(reply)).pictures
