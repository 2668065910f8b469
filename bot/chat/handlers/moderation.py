"""/moderate and its controls."""

from contextlib import suppress

import discord

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.reply import Reply
from bot.chat.handlers import Routes
from bot.chat.handlers.lookup import guild_of
from bot.chat.pages import moderation as pages
from bot.chat.pages.page import Page
from bot.clock import Clock
from bot.events.moderation import NO_RESULT, NOT_THERE, Case, Moderation
from bot.events.service import EventService
from bot.tables.rules.lobby import NO_SUCH_CHOICE
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal
from games.engine import Text
from games.engine.layout import MENU_LENGTH
from storage import Store

NEEDS_MODERATOR = Text("That needs the Manage Messages permission.", "To wymaga uprawnienia Zarządzanie wiadomościami.")
NOT_A_PERSON = Text("Bots do not play here. Pick a person.", "Boty tu nie grają. Wybierz osobę.")
DONE = {
    "remove": Text("✅ Removed.", "✅ Usunięto z gry."),
    "bar": Text("✅ Barred.", "✅ Blokada nałożona."),
    "lift": Text("✅ The bar is lifted.", "✅ Blokada zdjęta."),
    "void": Text("✅ The result is void.", "✅ Wynik unieważniony."),
}
_IDS = range(2**63)


class ModerationHandlers:
    def __init__(
        self, moderation: Moderation, store: Store, tables: TableService, events: EventService, clock: Clock
    ) -> None:
        self._moderation, self._store, self._tables, self._events = moderation, store, tables, events
        self._clock = clock
        self.routes: Routes = {Verb.MODERATE: self._on_control}

    async def moderate(self, reply: Reply, whom: discord.abc.User | None) -> None:
        guild_id = _moderated_guild(reply)
        if whom is None:
            await reply.show(await self._overview(reply, guild_id, 0))
        elif whom.bot:
            raise Refusal(NOT_A_PERSON)
        else:
            case = Case(reply.interaction.id, guild_id, reply.person, whom.id, whom.display_name)
            await reply.show(await self._person(reply, case))

    async def _on_control(self, reply: Reply, action: Action) -> None:
        guild_id, fmt = _moderated_guild(reply), reply.fmt
        what, value, user_id, name = _unpacked(action.argument)
        case = Case(reply.interaction.id, guild_id, reply.person, user_id, name)
        match what:
            case "log":
                page = await self._overview(reply, guild_id, value)
            case "person":
                page = await self._person(reply, case)
            case "remove?":
                place = next((one for one in await self._moderation.places(case) if one.id == value), None)
                if place is None:
                    raise Refusal(NOT_THERE)
                page = pages.remove_question(case, place, fmt)
            case "bar?" if value in pages.BAR_HOURS:
                page = pages.bar_question(case, value, fmt)
            case "void?":
                played = next((one for one in await self._games(case) if one.result.table_id == value), None)
                if played is None:
                    raise Refusal(NO_RESULT)
                page = pages.void_question(case, played, fmt, self._clock)
            case _:
                await self._do(case, what, value)
                page = Page.of(fmt.format(DONE[what]), *(await self._person(reply, case)).blocks)
        await reply.show(page)

    async def _do(self, case: Case, what: str, value: int) -> None:
        match what:
            case "remove":
                await self._moderation.remove(case, value)
            case "bar" if value in pages.BAR_HOURS:
                await self._moderation.bar(case, value * 3600)
            case "lift":
                await self._moderation.lift(case)
            case "void":
                await self._moderation.void(case, value)
            case _:
                raise Refusal(NO_SUCH_CHOICE)

    async def _overview(self, reply: Reply, guild_id: int, skip: int) -> Page:
        channel_id, rows = reply.interaction.channel_id or 0, self._store.moderation
        players = []
        with suppress(Refusal):
            if snapshot := await self._tables.in_channel(channel_id):
                players += [*snapshot.table.players, *snapshot.table.queue]
        for event in await self._events.in_channel(channel_id):
            players += [event.entrants[index].player for index in event.active]
        here = {player.user_id: player.name for player in players if player.user_id}
        bars, log = await rows.bars(guild_id, self._clock()), await rows.log(guild_id, pages.LOG_SHOWN + 1, skip)
        return pages.overview_page(here, bars, log, skip, reply.fmt, self._clock)

    async def _person(self, reply: Reply, case: Case) -> Page:
        until = await self._store.moderation.barred_until(case.guild_id, case.user_id, self._clock())
        places = {place: _channel_name(reply, place.channel_id) for place in await self._moderation.places(case)}
        return pages.person_page(case, until, places, await self._games(case), reply.fmt, self._clock)

    async def _games(self, case: Case) -> list[pages.Played]:
        latest = await self._store.results.latest(case.guild_id, case.user_id, MENU_LENGTH)
        players = await self._store.results.players_in([result.table_id for result in latest])
        return [pages.Played(result, players[result.table_id]) for result in latest]


def _moderated_guild(reply: Reply) -> int:
    """A server can open the command to anyone, and a page can outlast its reader's role, so this is asked each time."""
    guild_id = guild_of(reply)
    if not reply.interaction.permissions.manage_messages:
        raise Refusal(NEEDS_MODERATOR)
    return guild_id


def _unpacked(argument: str) -> tuple[str, int, int, str]:
    with suppress(ValueError):
        what, value, user_id, name = f"{argument} ".split(" ", 3)
        if int(value, 16) in _IDS and int(user_id, 16) in _IDS:
            return what, int(value, 16), int(user_id, 16), name.strip()
    raise Refusal(NO_SUCH_CHOICE)


def _channel_name(reply: Reply, channel_id: int) -> str:
    guild = reply.interaction.guild
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    return f"#{channel.name}" if channel else ""
