"""/stats and /leaderboard."""

import re

import discord

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.reply import Reply
from bot.chat.handlers import Routes
from bot.chat.handlers.lookup import game_named, guild_of
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.page import Page
from bot.chat.pages.standings import RIVALS_SHOWN, SHOWN, leaderboard_page, stats_page
from bot.clock import Clock
from bot.tables.preferences import Preferences, ServerPreferences
from bot.tables.rules.results import RATING
from bot.tables.snapshot import Refusal
from games.engine import Code, Language, Text
from storage import Standing
from storage.results import Results, season_of
from storage.standings import Standings

NO_SUCH_SEASON = Text(
    "A season is a quarter of a year, such as {example}.", "Sezon to kwartał roku, na przykład {example}."
)
_SEASON = re.compile(r"\W*(20[0-9]{2})\W*[qk]?\W*([1-4])\W*", re.IGNORECASE)
_SEASONS_SUGGESTED = 8


class StandingsHandlers:
    def __init__(
        self, standings: Standings, results: Results, preferences: Preferences, clock: Clock, language: Language | None
    ) -> None:
        """`language` is for public messages on servers that have not chosen one."""
        self._standings, self._results, self._preferences = standings, results, preferences
        self._clock, self._language = clock, language
        self.routes: Routes = {Verb.LEADERBOARD: self._other_season}

    def recent_seasons(self) -> list[str]:
        """The present one first."""
        year, quarter = map(int, season_of(self._clock()).split("-Q"))
        counted = (divmod(year * 4 + quarter - 1 - back, 4) for back in range(_SEASONS_SUGGESTED))
        return [f"{year}-Q{quarter + 1}" for year, quarter in counted]

    async def stats(self, reply: Reply, whose: discord.abc.User) -> None:
        guild_id, server = guild_of(reply), await self._server(reply)
        standings = await self._standings.of_person(guild_id, whose.id)
        rivals = await self._results.usual_rivals(guild_id, whose.id, RIVALS_SHOWN)
        rivals = [one._replace(name=server.blocklist.censor(one.name)) for one in rivals]
        against_caller = await self._results.between(guild_id, reply.person.id, whose.id)
        name, pictures = server.blocklist.censor(whose.display_name), reply.may_attach and server.pictures
        await reply.privately(stats_page(name, standings, reply.fmt, pictures, rivals, against_caller))

    async def leaderboard(self, reply: Reply, typed: str | None, season: str | None = None) -> None:
        # Everyone in the channel reads it, so it speaks the language that a table here would.
        language = (await self._server(reply)).language or self._language or reply.language
        page = await self._leaderboard(reply, typed, season, language)
        if await reply.publicly(page) is None:
            await reply.privately(page)

    async def _other_season(self, reply: Reply, action: Action) -> None:
        season, _, game = action.argument.partition(" ")
        await reply.show(await self._leaderboard(reply, game, season, reply.language))

    async def _leaderboard(self, reply: Reply, typed: str | None, season: str | None, language: Language) -> Page:
        info, guild_id, server = game_named(typed) if typed else None, guild_of(reply), await self._server(reply)
        if season := season and self._season_named(season):
            found = await self._results.best_in_season(guild_id, season, info.id if info else None, SHOWN)
            best = [Standing("", *one) for one in found]
        elif info:
            best = await self._standings.best_in_game(guild_id, info.id, RATING, SHOWN)
        else:
            best = await self._standings.best_overall(guild_id, SHOWN)
        best = [one._replace(name=server.blocklist.censor(one.name)) for one in best]
        pictures = reply.may_attach and server.pictures
        return leaderboard_page(
            info, best, MarkdownFormatter(language), pictures, season or "", self.recent_seasons()[:2]
        )

    def _season_named(self, typed: str) -> str:
        if found := _SEASON.fullmatch(typed):
            return f"{found[1]}-Q{found[2]}"
        raise Refusal(NO_SUCH_SEASON(example=Code(self.recent_seasons()[0])))

    async def _server(self, reply: Reply) -> ServerPreferences:
        return await self._preferences.get(ServerPreferences, guild_of(reply))
