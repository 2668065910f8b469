"""Builds every part of the bot and hands each what it needs. This is the only place that knows them all."""

import logging
from collections.abc import Callable

from bot.backups import ScheduledBackups
from bot.chat import commands, events
from bot.chat.client import Hooks, build_client, discord_time
from bot.chat.command_sync import CommandSync
from bot.chat.delivery.boards import Boards
from bot.chat.delivery.dm_sender import DmSender
from bot.chat.delivery.emojis import Emojis
from bot.chat.delivery.event_boards import EventBoards
from bot.chat.delivery.hand_updater import HandUpdater
from bot.chat.delivery.hands import Hands
from bot.chat.delivery.invitations import Invitations
from bot.chat.delivery.messages import MessageBuilder
from bot.chat.delivery.pacing import BackgroundQueue, RequestBudget, TapRateLimit
from bot.chat.delivery.pings import Pings
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.private_messages import PrivateMessages
from bot.chat.delivery.progress import DeliveryProgress
from bot.chat.delivery.refusal_notes import RefusalNotes
from bot.chat.delivery.requests import Requests
from bot.chat.delivery.sender import Sender
from bot.chat.delivery.threads import ThreadTables
from bot.chat.emoji_sync import EmojiSync
from bot.chat.gateway_watch import GatewayWatch
from bot.chat.handlers.browsing import BrowsingHandlers
from bot.chat.handlers.choosing import ChoosingHandlers
from bot.chat.handlers.daily import DailyHandlers
from bot.chat.handlers.direct_messages import DirectMessageHandlers
from bot.chat.handlers.events import EventHandlers
from bot.chat.handlers.history import HistoryHandlers
from bot.chat.handlers.leaving import LeavingHandlers
from bot.chat.handlers.lobby import LobbyHandlers
from bot.chat.handlers.lookup import TableLookup
from bot.chat.handlers.menu import MenuHandlers
from bot.chat.handlers.moderation import ModerationHandlers
from bot.chat.handlers.old_nights import OldNightControls
from bot.chat.handlers.opening import OpeningHandlers
from bot.chat.handlers.outside_servers import OutsideServerHandlers
from bot.chat.handlers.playing import MoveHandlers
from bot.chat.handlers.records import RecordHandlers
from bot.chat.handlers.settings import SettingsHandlers
from bot.chat.handlers.splitting import SplittingHandlers
from bot.chat.handlers.standings import StandingsHandlers
from bot.chat.handlers.table_list import TableListHandlers
from bot.chat.handlers.turning_point import TurningPointHandlers
from bot.chat.handlers.voting_out import VoteOutHandlers
from bot.chat.router import Router
from bot.clock import Clock
from bot.events import old_nights
from bot.events.daily import DailyPuzzles
from bot.events.moderation import Moderation
from bot.events.opening import EventOpener
from bot.events.runner import EventRunner
from bot.events.service import EventService
from bot.settings import Settings
from bot.tables.computer_turns import ComputerTurns
from bot.tables.heartbeat import Heartbeat
from bot.tables.opening import TableOpener
from bot.tables.outages import OutageTracker, starting_time
from bot.tables.preferences import Preferences
from bot.tables.privacy import UserEraser
from bot.tables.repository import TableRepository
from bot.tables.scheduler import Scheduler
from bot.tables.service import TableService
from bot.tables.snapshot import Snapshot
from bot.tables.suggestions import Suggestions
from bot.tasks import Tasks
from bot.workers.renderer import Renderer
from bot.workers.search_pool import SearchPool
from storage import StorageError, Store
from storage.store import database_at

log = logging.getLogger(__name__)


class App:
    """Building it connects to nothing. Logging `client` in starts the rest, and closing it stops them."""

    def __init__(
        self,
        settings: Settings,
        clock: Clock | None = None,
        tuned: bool = False,
        gateway: GatewayWatch | None = None,
    ) -> None:
        self.settings, self.clock = settings, clock or Clock(discord_time)
        self.started = False
        self.gateway = gateway or GatewayWatch(settings)
        hooks = Hooks(self._start, self.stop, self._close_database, self.gateway.before_log_in)
        self.client = build_client(settings, hooks)
        self.store = Store(database_at(settings.database))
        self.tasks = Tasks()
        self.renderer = Renderer()
        self.searches = SearchPool(settings.workers, settings.think_seconds, tuned)
        self.command_sync = CommandSync(self.client.tree, self.store, self.tasks)
        self._build_tables()
        self._build_delivery()
        self._build_events()
        self._build_timers()
        self._build_router()
        self._add_lobby_handlers()
        self._add_play_handlers()
        self._add_club_handlers()

    def _build_tables(self) -> None:
        self.preferences = Preferences(self.store)
        self.repository = TableRepository(self.store)
        self.opener = TableOpener(self.settings, self.store, self.preferences, self.clock)
        self.outages = OutageTracker(self.settings, self.store, self.clock, self.tasks)
        self.tables = TableService(
            self.settings, self.repository, self.outages, self.clock, self._on_saved, self._on_published
        )

    def _build_delivery(self) -> None:
        settings, tables, tasks, shared = self.settings, self.tables, self.tasks, self.store.database.shared
        budget = RequestBudget(settings.requests_per_second * len(settings.shards) / (settings.shard_count or 1))
        self.emojis = Emojis()
        self.emoji_sync = EmojiSync(self.client, self.emojis, tasks, uploads=0 in settings.shards)
        self.requests = Requests(MessageBuilder(self.renderer, self.emojis), settings.request_seconds)
        self.sender = sender = Sender(self.client, self.requests, budget)
        self.progress = progress = DeliveryProgress(self.store.tables)
        self.boards = Boards(
            tables, tasks, self.clock, sender, progress, redraw_seconds=settings.redraw_seconds, shared_database=shared
        )
        self.private_messages = private = PrivateMessages()
        dms = DmSender(sender, self.store)
        updater = HandUpdater(
            *(tables, self.preferences, tasks, self.clock, private),
            *(sender, dms, self.boards, progress),
            token_queue=BackgroundQueue(None, tasks, lambda: self.renderer.queue_length),
            request_queue=BackgroundQueue(budget, tasks, lambda: self.renderer.queue_length),
            redraw_seconds=settings.redraw_seconds,
            shared_database=shared,
        )
        self.hands = Hands(tables, tasks, self.clock, private, sender, updater)
        self.notes = RefusalNotes(tasks, self.clock, sender)
        self.pings = pings = Pings(tables, self.preferences, tasks, sender, dms, self.boards, progress)
        self.presenter = Presenter(tables, tasks, self.renderer, self.boards, self.hands, pings, progress)
        self.threads = ThreadTables(tables, self.opener, sender, self.presenter)

    def _build_events(self) -> None:
        settings, rows, tasks, clock = self.settings, self.store.events, self.tasks, self.clock
        self.events = EventService(rows, self.outages, clock)
        self.daily = DailyPuzzles(self.store.solvers, self.searches, tasks, settings.timezone)
        self.event_opener = EventOpener(settings, rows, self.opener, clock)
        self.event_boards = EventBoards(self.events, tasks, self.sender, self.pings, self.threads)
        self.event_runner = EventRunner(
            settings, rows, self.events, self.event_opener, self.tables, self.outages, self.event_boards, tasks, clock
        )
        self.moderation = Moderation(self.store, self.tables, self.events, self.event_runner, clock)

    def _build_timers(self) -> None:
        computers = ComputerTurns(self.tables, self.searches, self.clock)
        self.scheduler = Scheduler(self.settings, self.clock, self.tasks, self.tables, self.outages, computers)
        self.heartbeat = Heartbeat(
            self.settings, self.store, self.clock, self.tasks, self.outages, self.scheduler, self._catch_up
        )
        self.backups = ScheduledBackups(self.settings, self.store, self.clock, self.tasks)

    def _build_router(self) -> None:
        rate_limit = TapRateLimit(self.settings.taps_per_second)
        self.router = Router(
            *(self.tables, self.preferences, self.outages, self.tasks, self.requests),
            *(self.boards, rate_limit, self.clock, self.notes, OldNightControls(self.events).updated),
        )
        dms = DirectMessageHandlers(
            *(self.tables, self.preferences, self.outages, self.presenter),
            *(self.boards, self.hands, self.sender, self.settings.language or "en"),
        )
        self.router.add(dms.routes)
        client, tables, boards = self.client, self.tables, self.boards
        events.take_input(client, self.router, dms, rate_limit, boards, self.clock, self.heartbeat)
        events.track_connection(client, self.outages, self.heartbeat, self.gateway)
        events.track_guilds(client, self.settings, self.store, self.clock, tables, boards, self.event_runner)
        events.replace_deleted_boards(client, tables, boards, self.presenter, self.event_boards)

    def _add_lobby_handlers(self) -> None:
        tables, opener, preferences, presenter = self.tables, self.opener, self.preferences, self.presenter
        outside = OutsideServerHandlers(tables, opener, presenter, self.boards)
        invitations = Invitations(self.sender, self.pings, preferences, self.clock)
        opening = OpeningHandlers(
            tables, opener, preferences, presenter, self.boards, self.threads, self.sender, invitations, outside
        )
        choosing = ChoosingHandlers(opening, Suggestions(self.store.standings, preferences), preferences)
        splitting = SplittingHandlers(tables, opener, preferences, presenter, self.threads)
        lobby = LobbyHandlers(tables, opener, presenter, self.sender, self.tasks, self.clock)
        self.router.add(outside.routes, opening.routes, choosing.routes, splitting.routes, lobby.routes)
        commands.add_opening_commands(self.client.tree, self.router, choosing)

    def _add_play_handlers(self) -> None:
        tables, presenter, tasks, tree = self.tables, self.presenter, self.tasks, self.client.tree
        lookup, gather_seconds = TableLookup(tables, self.boards), self.settings.gather_seconds
        browsing = BrowsingHandlers(tables, self.preferences)
        nights_and_tournaments = EventHandlers(
            *(self.events, self.event_opener, self.event_runner, self.event_boards),
            *(tables, self.opener, self.preferences, self.sender),
            self.moderation,
            browsing.rules,
        )
        moves = MoveHandlers(
            tables, self.opener, lookup, presenter, self.boards, self.hands, tasks, self.notes, gather_seconds
        )
        menu = MenuHandlers(tables, lookup, presenter, self.searches, self.moderation)
        leaving = LeavingHandlers(tables, lookup, presenter, self.sender, tasks)
        self.router.add(browsing.routes, nights_and_tournaments.routes, moves.routes, menu.routes, leaving.routes)
        self.router.add(
            RecordHandlers(tables, self.renderer).routes,
            HistoryHandlers(tables).routes,
            TurningPointHandlers(tables, self.searches).routes,
            VoteOutHandlers(tables, presenter).routes,
        )
        commands.add_event_commands(tree, self.router, nights_and_tournaments)
        commands.add_table_commands(tree, self.router, moves, menu, leaving, nights_and_tournaments)
        commands.add_browsing_commands(tree, self.router, browsing, self.command_sync.ids)

    def _add_club_handlers(self) -> None:
        store, tables, preferences, tree = self.store, self.tables, self.preferences, self.client.tree
        standings = StandingsHandlers(store.standings, store.results, preferences, self.clock, self.settings.language)
        table_list = TableListHandlers(tables, self.repository)
        daily = DailyHandlers(self.daily, preferences, self.sender)
        moderating = ModerationHandlers(self.moderation, store, tables, self.events, self.clock)
        eraser = UserEraser(
            store, self.repository, tables, preferences, [self.event_runner.forget], self.presenter.show
        )
        settings = SettingsHandlers(preferences, eraser)
        self.router.add(standings.routes, table_list.routes, daily.routes, moderating.routes, settings.routes)
        commands.add_standings_commands(tree, self.router, standings)
        commands.add_table_list_command(tree, self.router, table_list)
        commands.add_daily_command(tree, self.router, daily)
        commands.add_moderation_commands(tree, self.router, moderating)
        commands.add_settings_commands(tree, self.router, settings)

    # The scheduler and the presenter both use the table service, so it reaches them only through these two methods.

    def _on_saved(self, snapshot: Snapshot) -> None:
        self.scheduler.schedule(snapshot)
        self.heartbeat.leave_idle()
        self.event_runner.on_table_saved(snapshot)

    def _on_published(self, snapshot: Snapshot) -> None:
        self.presenter.show_soon(snapshot)

    async def _catch_up(self, is_ours: Callable[[int], bool], saved_before: float) -> None:
        await self.presenter.catch_up(is_ours, saved_before)
        await self.event_runner.sweep(is_ours)

    async def _start(self) -> None:
        await self.store.start()
        self.clock.start(await starting_time(self.store, self.clock.wall()))
        await self.outages.start()
        self.started = True
        await old_nights.adopt_all(self.store.tables, self.tables, self.events)
        self.backups.start()
        # Commands belong to the whole application, so only the process that runs the first shard registers them.
        if 0 in self.settings.shards:
            await self.command_sync.sync_if_changed()
        else:
            self.command_sync.fetch_ids_soon()
        if self.settings.emojis:
            self.emoji_sync.start()

    async def stop(self) -> None:
        """Finish what is under way, and save when the bot was last alive. A second call does nothing."""
        if not self.started:
            return
        self.started = False
        await self.router.stop()
        await self.tasks.stop()
        await self.searches.stop()
        await self.hands.park_all_panels()
        try:
            await self.outages.save_heartbeat()
            await self.progress.save()
        except StorageError as error:
            log.warning("%s", error)

    async def _close_database(self) -> None:
        await self.store.close()
