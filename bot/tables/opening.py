"""Opening and joining tables, with the server's defaults and within the host's limits."""

from contextlib import suppress
from typing import Protocol

from pydantic import ValidationError

from bot.clock import Clock
from bot.settings import Settings
from bot.tables import bars
from bot.tables.model import NO_SERVER, Pace, Person, Place, Player, ServerDefaults, Table
from bot.tables.preferences import Preferences, ServerPreferences
from bot.tables.rules import game_options, lobby, rematches, seats, user_install
from bot.tables.snapshot import Refusal, Snapshot
from games import GameInfo, catalog
from games.engine import Language, Level, Text
from games.engine.options import LANGUAGE_OPTION
from storage import Store

SERVER_FULL = Text(
    "This server has reached its limit of {n:# open table|# open tables}.",
    "Ten serwer osiągnął limit: {n:# otwarty stół|# otwarte stoły|# otwartych stołów}.",
)
PERSON_FULL = Text(
    "You can sit at no more than {n:# table|# tables} at once. Leave one first.",
    "Możesz siedzieć naraz najwyżej przy {n:# stole|# stołach|# stołach}. Najpierw odejdź od któregoś.",
)
TOO_MANY_COMPUTERS = Text(
    "This game is for {counts} players, so beside you there is room for {n:# computer|# computers}.",
    "Liczba graczy w tej grze to {counts}, więc obok ciebie jest miejsce na {n:# komputer|# komputery|# komputerów}.",
)
SERVERS_ONLY = Text(
    "This bot's host allows games only on the servers that it has joined.",
    "Osoba utrzymująca bota pozwala grać tylko na serwerach, do których bot dołączył.",
)
OUTSIDE_SERVERS_FULL = Text(
    "The bot has no room just now for another game outside its servers. Try again later.",
    "Bot nie ma teraz miejsca na kolejną grę poza swoimi serwerami. Spróbuj później.",
)
PERSON_FULL_OUTSIDE_SERVERS = Text(
    "Outside the bot's servers you can have {n:# table|# tables} at once. Leave one first.",
    "Poza serwerami bota możesz mieć naraz {n:# stół|# stoły|# stołów}. Najpierw odejdź od któregoś.",
)
NO_BETTING = Text("Betting games are switched off on this server.", "Gry z obstawianiem są wyłączone na tym serwerze.")


class Terms(Protocol):
    """Where and how a table plays. Another table will do, or an event."""

    guild_id: int
    channel_id: int
    language: Language
    pace: Pace
    pictures: bool
    rated: bool


class TableOpener:
    """Makes new lobbies. They are not saved until they are passed to `TableService.add`."""

    def __init__(self, settings: Settings, store: Store, preferences: Preferences, clock: Clock) -> None:
        self._settings, self._store, self._preferences, self._clock = settings, store, preferences, clock

    async def new_lobby(
        self,
        guild_id: int,
        channel_id: int,
        host: Person,
        plan: GameInfo,
        computers: list[Level],
        place: Place = "server",
    ) -> Snapshot:
        server, now = await self._preferences.get(ServerPreferences, guild_id), self._clock()
        language = self._language(server, host)
        table = Table(guild_id=guild_id, channel_id=channel_id, host=host.id, language=language, at=now, touched_at=now)
        self._follow_server(table, server, host)
        if place != "server":
            table.place, table.language = place, host.language
        if place == "user_install":
            user_install.check_game(plan)
            # Nobody is pinged there, so the lobby, a kept seat and a vote each wait for a day.
            table.pace = "day"
        if len(computers) > (room := plan.players[-1] - 1):
            raise Refusal(TOO_MANY_COMPUTERS(counts=lobby.counts_in_words(plan.players), n=room))
        table.game = plan.id
        remembered = server.last_options.get(plan.id, {})
        # Options remembered from an older version of the game may no longer be valid.
        with suppress(ValidationError):
            game_options.options_of(plan, remembered)
            table.options = game_options.without_blocked(table, remembered)
        snapshot = Snapshot(table, now=now)
        lobby.join(snapshot, host)
        for level in computers:
            lobby.add_computer(snapshot, host, level)
        await self._check_may_open(snapshot)
        return snapshot

    async def lobby_for(self, terms: Terms, game: str, players: list[Player], host: int) -> Snapshot:
        """A lobby in which these players already sit. Each person must have asked for it by a tap of their own."""
        now = self._clock()
        kept = {
            name: getattr(terms, name) for name in ("guild_id", "channel_id", "language", "pace", "pictures", "rated")
        }
        snapshot = Snapshot(Table(**kept, game=game, host=host, players=players, at=now, touched_at=now), now=now)
        snapshot.table.blocklist = (await self._preferences.get(ServerPreferences, terms.guild_id)).blocklist
        await self._check_server_allows(snapshot)
        return snapshot

    async def lobby_like(self, full: Table) -> Snapshot:
        """An empty lobby on the same terms, for some of those who joined a full one."""
        snapshot = await self.lobby_for(full, full.game, [], host=0)
        table = snapshot.table
        table.options, table.verifiable = dict(full.options), full.verifiable
        table.server_defaults = full.server_defaults
        return snapshot

    async def rematch(self, finished: Snapshot, host: Person) -> Snapshot:
        snapshot = rematches.rematch(finished, host, self._clock())
        server = await self._preferences.get(ServerPreferences, snapshot.table.guild_id)
        self._follow_server(snapshot.table, server, host)
        await self._check_may_open(snapshot)
        for user_id in seats.awaited(snapshot.table):
            if await self.is_barred(snapshot.table.guild_id, user_id):
                seats.stop_awaiting(snapshot.table, user_id)
        return snapshot

    async def is_channel_free(self, channel_id: int) -> bool:
        return await self._store.tables.live_in_channel(channel_id) is None

    async def is_barred(self, guild_id: int, user_id: int) -> bool:
        return await self._store.moderation.barred_until(guild_id, user_id, self._clock()) is not None

    async def check_may_sit(self, user_id: int, table_id: int, guild_id: int) -> None:
        """Call this before a person takes any seat, or a place at an event."""
        await bars.check_not_barred(self._store.moderation, self._clock, guild_id, user_id)
        limit = self._settings.tables_per_person
        others = set(await self._store.tables.live_with(user_id)) - {table_id}
        if len(others) >= limit and sum([await self._has_joined(user_id, other) for other in others]) >= limit:
            raise Refusal(PERSON_FULL(n=limit))

    async def _has_joined(self, user_id: int, table_id: int) -> bool:
        """A seat that is only kept for someone must not count, or others could use up their limit by challenges."""
        if row := await self._store.tables.get(table_id):
            with suppress(ValidationError):
                table = Table.model_validate_json(row.body)
                return any(player.user_id == user_id for player in (*table.players, *table.queue))
        return False

    async def remember_options(self, table: Table) -> None:
        """The server's next lobby for this game starts with the same options, except for free text and the language."""
        offered = game_options.options_of(catalog.get(table.game), {}).offers()
        await self._remember(table, set(offered) - game_options.text_options(table.game) - {LANGUAGE_OPTION})

    async def remember_texts(self, table: Table) -> None:
        """Make the table's free text, such as its own categories, the server's default. That is for moderators."""
        await self._remember(table, game_options.text_options(table.game))

    async def _remember(self, table: Table, names: set[str]) -> None:
        if not table.on_server:
            return
        last = (await self._preferences.get(ServerPreferences, table.guild_id)).last_options
        before = last.get(table.game, {})
        after = {name: value for name, value in before.items() if name not in names}
        after |= {name: value for name, value in table.options.items() if name in names}
        if after != before:
            await self._preferences.change(ServerPreferences, table.guild_id, last_options=last | {table.game: after})

    def _language(self, server: ServerPreferences, host: Person) -> Language:
        return server.language or self._settings.language or host.language

    def _follow_server(self, table: Table, server: ServerPreferences, host: Person) -> None:
        """Take up each setting that the server has changed. In the others, a rematch keeps its players' choices."""
        before = table.server_defaults
        if server.language != before.language:
            table.language = self._language(server, host)
        if server.pace != before.pace:
            table.pace = server.pace
        if server.pictures != before.pictures:
            table.pictures = server.pictures
        table.blocklist = server.blocklist
        table.options = game_options.without_blocked(table, table.options)
        table.server_defaults = ServerDefaults(language=server.language, pace=server.pace, pictures=server.pictures)

    async def _check_room_outside_servers(self, table: Table) -> None:
        """Anyone on Discord can open these, so they have one limit between them."""
        rows, settings = self._store.tables, self._settings
        if not settings.tables_outside_servers:
            raise Refusal(SERVERS_ONLY)
        # The channel's own table either gives way to the new one or keeps it from opening.
        others = set(await rows.live_in_guild(NO_SERVER)) - {await rows.live_in_channel(table.channel_id)}
        if len(others & set(await rows.live_with(table.host))) >= settings.tables_outside_servers_per_person:
            raise Refusal(PERSON_FULL_OUTSIDE_SERVERS(n=settings.tables_outside_servers_per_person))
        if len(others) >= settings.tables_outside_servers:
            raise Refusal(OUTSIDE_SERVERS_FULL)

    async def _check_may_open(self, snapshot: Snapshot) -> None:
        if snapshot.table.on_server:
            await self._check_server_allows(snapshot)
        else:
            await self._check_room_outside_servers(snapshot.table)
        await self.check_may_sit(snapshot.table.host, snapshot.table.id, snapshot.table.guild_id)

    async def _check_server_allows(self, snapshot: Snapshot) -> None:
        table, limit = snapshot.table, self._settings.tables_per_server
        server = await self._preferences.get(ServerPreferences, table.guild_id)
        if snapshot.info.betting and not server.betting:
            raise Refusal(NO_BETTING)
        if len(await self._store.tables.live_in_guild(table.guild_id)) >= limit:
            raise Refusal(SERVER_FULL(n=limit))
