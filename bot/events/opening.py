"""New events, with the server's defaults and within the host's limits, and the tables of their rounds."""

from bot.clock import Clock
from bot.events import dates
from bot.events.model import Event, NightPlan, Pairing, TournamentPlan
from bot.events.rules import lifecycle, sign_up
from bot.settings import Settings
from bot.tables.model import EventLink, Person
from bot.tables.opening import NO_BETTING, TableOpener
from bot.tables.preferences import ServerPreferences
from bot.tables.rules import check_in
from bot.tables.snapshot import Refusal, Snapshot
from games import catalog
from games.engine import Level, Text
from storage.events import Events

SERVER_FULL = Text(
    "This server has reached its limit of {n} nights and tournaments at once.",
    "Ten serwer osiągnął limit wieczorów i turniejów naraz: {n}.",
)
NEEDS_THREADS = Text(
    "A tournament plays its games in threads, so it cannot be held here. {why}",
    "Turniej toczy się w wątkach, więc tutaj nie może się odbyć. {why}",
)


class EventOpener:
    """Nothing that it makes is saved yet."""

    def __init__(self, settings: Settings, rows: Events, tables: TableOpener, clock: Clock) -> None:
        self._settings, self._rows, self._tables, self._clock = settings, rows, tables, clock

    async def new_event(
        self,
        place: tuple[int, int],
        server: ServerPreferences,
        no_threads: Text | None,
        host: Person,
        plan: NightPlan | TournamentPlan,
        computers: list[Level],
        when: str | None,
    ) -> Event:
        """`place` is the server and the channel."""
        (guild_id, channel_id), now = place, self._clock()
        if isinstance(plan, NightPlan):
            plan.betting = server.betting
        elif no_threads:
            raise Refusal(NEEDS_THREADS(why=no_threads))
        games = plan.playlist if isinstance(plan, NightPlan) else [plan.game]
        if not server.betting and any(catalog.get(game).betting for game in games):
            raise Refusal(NO_BETTING)
        if len(await self._rows.live_in_guild(guild_id)) >= (limit := self._settings.events_per_server):
            raise Refusal(SERVER_FULL(n=limit))
        event = Event(
            guild_id=guild_id,
            channel_id=channel_id,
            host=host.id,
            plan=plan,
            language=server.language or self._settings.language or host.language,
            pace=server.pace,
            pictures=server.pictures,
            blocklist=server.blocklist,
            no_threads=no_threads,
            always_threads=server.threads == "always" and not no_threads,
            at=now,
            touched_at=now,
        )
        if when is not None:
            offset = self._clock.discord_offset or 0.0
            lifecycle.set_date(event, dates.parse(when, now + offset, self._settings.timezone) - offset, now)
        await self._tables.check_may_sit(host.id, event.id, guild_id)
        sign_up.join(event, host, now)
        for level in computers:
            sign_up.add_computer(event, host, level, now)
        return event

    async def new_table(self, event: Event, pairing: Pairing, in_thread: bool) -> Snapshot:
        """It starts without asking only for a group that is already together in the channel."""
        players = [
            event.entrants[index].player.model_copy(update={"entrant": index})
            for index in pairing.entrants
            if not event.entrants[index].out
        ]
        snapshot = await self._tables.lobby_for(event, event.rounds[-1].game, players, host=0)
        snapshot.table.id, snapshot.table.event = pairing.table_id, link_to(event)
        if isinstance(event.plan, TournamentPlan):
            snapshot.table.options = dict(event.plan.options)
        if in_thread or (event.dated and len(event.rounds) == 1):
            check_in.ask(snapshot)
        return snapshot

    async def needs_thread(self, event: Event) -> bool:
        if isinstance(event.plan, TournamentPlan) or len(event.rounds[-1].pairings) > 1 or event.always_threads:
            return True
        return not event.no_threads and not await self._tables.is_channel_free(event.channel_id)


def link_to(event: Event) -> EventLink:
    """For a table of the latest round."""
    is_night = isinstance(event.plan, NightPlan)
    return EventLink(
        id=event.id,
        kind="night" if is_night else "tournament",
        channel_id=event.channel_id,
        round=len(event.plan.played) + 1 if isinstance(event.plan, NightPlan) else len(event.rounds),
        only_table=is_night and len(event.rounds[-1].pairings) == 1,
        computers=max((int(one.player.name) for one in event.entrants if one.player.level), default=0),
    )
