"""/play and Challenge, up to the point where the game is known."""

from dataclasses import replace

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.reply import Reply
from bot.chat.handlers import Routes
from bot.chat.handlers.lookup import game_named, request_in
from bot.chat.handlers.opening import OpeningHandlers, allowed_here
from bot.chat.handlers.outside_servers import NO_CHALLENGES
from bot.chat.pages import choosing
from bot.chat.pages.choosing import TableRequest
from bot.chat.places import games_refused, place_of, server_of
from bot.tables.preferences import Preferences, ServerPreferences
from bot.tables.snapshot import Refusal
from bot.tables.suggestions import Suggestions, ranked, variants_of
from games import GameInfo, catalog
from storage import StorageError


class ChoosingHandlers:
    def __init__(self, opening: OpeningHandlers, suggestions: Suggestions, preferences: Preferences) -> None:
        self._opening, self._suggestions, self._preferences = opening, suggestions, preferences
        self.routes: Routes = {Verb.CHOOSE: self._choose}

    async def suggest(self, guild_id: int, typed: str) -> list[GameInfo]:
        """Once something is typed, the likeliest game's variants follow the games of that name."""
        if typed.strip():
            likely = catalog.search(typed)
            return list(dict.fromkeys((*likely, *variants_of(likely[0])))) if likely else catalog.nearest(typed)
        try:
            return await self._suggestions.for_server(guild_id)
        except StorageError:
            return ranked((), lambda _: True)

    async def play(self, reply: Reply, request: TableRequest) -> None:
        """Open the table, or ask the next question. The request's game is as it was typed."""
        if not request.game.strip():
            await self._ask(reply, replace(request, game=""))
            return
        try:
            info = game_named(request.game)
        except Refusal:
            nearest = catalog.nearest(request.game)[: choosing.GAMES_DESCRIBED]
            await reply.show(choosing.nearest_page(replace(request, game=""), nearest, reply.fmt))
            return
        await self._opening.open_table(reply, replace(request, game=info.id), says_where=reply.in_private)

    async def _choose(self, reply: Reply, action: Action) -> None:
        await self.play(reply, request_in(action))

    async def _ask(self, reply: Reply, request: TableRequest) -> None:
        guild_id, place = server_of(reply.interaction), place_of(reply.interaction)
        if not await allowed_here(reply, await self._preferences.get(ServerPreferences, guild_id)):
            return
        if request.opponent and place != "server":
            raise Refusal(NO_CHALLENGES[place])
        if place == "bot_dm":
            request = replace(request, people=1)
        if request.opponent:
            await self._opening.opponent(reply, request.opponent)
            request = replace(request, people=2, minutes=0)
        if not request.people:
            page = choosing.how_many_page(request, reply.fmt)
        elif request.minutes is None:
            page = choosing.how_long_page(request, reply.fmt, may_go_back=place != "bot_dm")
        else:
            refused = await games_refused(reply.interaction)
            games = await self._suggestions.for_server(
                guild_id, lambda info: request.fits(info) and info.id not in refused
            )
            page = choosing.which_game_page(request, games, reply.fmt)
        await reply.show(page)
