"""Commands that only read: the list of games, rules, and results."""

import discord

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.reply import Reply
from bot.chat.handlers import Routes
from bot.chat.handlers.lookup import game_named, guild_of
from bot.chat.pages.guide import Filter, games_page, rules_page
from bot.chat.pages.standings import SHOWN, leaderboard_page, stats_page
from bot.tables.preferences import Preferences, ServerPreferences
from bot.tables.rules.results import RATING
from bot.tables.service import TableService
from storage.standings import Standings


class BrowsingHandlers:
    def __init__(self, tables: TableService, preferences: Preferences, standings: Standings) -> None:
        self._tables, self._preferences, self._standings = tables, preferences, standings
        self.routes: Routes = {Verb.GAMES: self._games, Verb.RULES: self._rules}

    async def games(self, reply: Reply, wanted: Filter) -> None:
        server = await self._preferences.get(ServerPreferences, reply.interaction.guild_id or 0)
        await reply.show(games_page(wanted, reply.fmt, server.betting))

    async def rules(self, reply: Reply, typed: str | None) -> None:
        """With no game named: this channel's, or else the list."""
        if typed is None and (snapshot := await self._tables.in_channel(reply.interaction.channel_id or 0)):
            typed = snapshot.table.game
        if not typed:
            await self.games(reply, Filter())
            return
        on_a_server = reply.interaction.guild_id is not None
        await reply.show(rules_page(game_named(typed), reply.fmt, reply.may_attach, may_play=on_a_server))

    async def stats(self, reply: Reply, whose: discord.abc.User) -> None:
        standings = await self._standings.of_person(guild_of(reply), whose.id)
        await reply.privately(stats_page(whose.display_name, standings, reply.fmt, reply.may_attach))

    async def leaderboard(self, reply: Reply, typed: str | None) -> None:
        info, guild_id, saved = game_named(typed) if typed else None, guild_of(reply), self._standings
        if info:
            best = await saved.best_in_game(guild_id, info.id, RATING, SHOWN)
        else:
            best = await saved.best_overall(guild_id, SHOWN)
        page = leaderboard_page(info, best, reply.fmt, reply.may_attach)
        if await reply.publicly(page) is None:
            await reply.privately(page)

    async def _games(self, reply: Reply, action: Action) -> None:
        await self.games(reply, Filter.unpack(action.argument))

    async def _rules(self, reply: Reply, action: Action) -> None:
        await self.rules(reply, action.argument)
