"""The one way in for every interaction: whatever happens, it is answered in time and with a reason."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord
from cachetools import FIFOCache

from bot import metrics
from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.boards import Boards
from bot.chat.delivery.errors import DEAD_INTERACTION, NETWORK_TROUBLE, is_temporary
from bot.chat.delivery.pacing import TapRateLimit
from bot.chat.delivery.refusal_notes import RefusalNotes
from bot.chat.delivery.reply import DEFER_AFTER_SECONDS, Reply
from bot.chat.delivery.requests import Requests
from bot.chat.handlers import Routes
from bot.chat.http_errors import describe
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.apologies import FAULT, NOT_SAVED
from bot.chat.pages.panel import retired_page
from bot.chat.places import place_of
from bot.clock import Clock
from bot.faults import report
from bot.tables.outages import OutageTracker
from bot.tables.preferences import Preferences, UserPreferences
from bot.tables.service import TableService
from bot.tables.snapshot import Notice, Refusal, Snapshot
from bot.tasks import Tasks
from bot.workers.search_pool import SearchFailed
from games.engine import Text
from storage import StorageError

log = logging.getLogger(__name__)

UNKNOWN = Text("That control no longer works. Try /board.", "Ten przycisk już nie działa. Użyj /plansza.")
TOO_FAST = Text(
    "Slow down: at most {n} taps a second are taken.", "Wolniej: bot przyjmuje najwyżej {n} dotknięć na sekundę."
)
STOPPING = Text(
    "The bot is restarting, and every game is saved. Try again in a moment.",
    "Bot uruchamia się ponownie, a wszystkie gry są zapisane. Spróbuj za chwilę.",
)
SEARCH_FAILED = Text(
    "The computer could not work that out. Try again.", "Komputer nie zdołał tego policzyć. Spróbuj jeszcze raz."
)
IDS_REMEMBERED = 500
_OPEN_FORMS = (Verb.OPEN_FORM, Verb.OPEN_OPTIONS)
"""Discord takes a form only as the first answer."""


class Router:
    def __init__(
        self,
        tables: TableService,
        preferences: Preferences,
        outages: OutageTracker,
        tasks: Tasks,
        requests: Requests,
        boards: Boards,
        rate_limit: TapRateLimit,
        clock: Clock,
        notes: RefusalNotes,
        updated: Callable[[Action], Awaitable[Action]],
    ) -> None:
        """`updated` gives today's meaning of a control that an earlier release posted."""
        self._tables, self._preferences, self._outages = tables, preferences, outages
        self._tasks, self._requests, self._boards, self._rate_limit = tasks, requests, boards, rate_limit
        self._clock, self._notes, self._updated = clock, notes, updated
        self._routes: Routes = {}
        self._seen: FIFOCache[int, None] = FIFOCache(IDS_REMEMBERED)
        self._answering: set[asyncio.Task[Any]] = set()
        self._stopping = False

    def add(self, *groups: Routes) -> None:
        for routes in groups:
            self._routes = {**self._routes, **routes}

    async def stop(self) -> None:
        """Turn new interactions away, and give those under way a moment to be answered."""
        self._stopping = True
        if self._answering:
            _, unfinished = await asyncio.wait(self._answering, timeout=DEFER_AFTER_SECONDS)
            for task in unfinished:
                task.cancel()

    def reply_to(self, interaction: discord.Interaction) -> Reply:
        return Reply(interaction, self._requests, self._clock)

    async def on_control(self, interaction: discord.Interaction) -> None:
        """A button, a menu or a form."""
        await self.answer(interaction, self._dispatch)

    async def answer(self, interaction: discord.Interaction, handler: Callable[[Reply], Awaitable[object]]) -> None:
        # The gateway may deliver an event twice, and the first copy has been answered.
        if interaction.id in self._seen or interaction.client.is_closed():
            return
        self._seen[interaction.id] = None
        if task := asyncio.current_task():
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)
        reply, began = self.reply_to(interaction), time.perf_counter()
        self._tasks.later(("defer", interaction.id), DEFER_AFTER_SECONDS, lambda: _defer(reply))
        try:
            try:
                await self._run(reply, handler)
            finally:
                self._tasks.cancel(("defer", interaction.id))
            await reply.finish()
        except (discord.HTTPException, *NETWORK_TROUBLE) as error:
            why = describe(error) if isinstance(error, discord.HTTPException) else type(error).__name__
            log.warning("An interaction could not be answered: %s", why)
        if reply.is_select and not (reply.updated or reply.in_private) and reply.table_id is not None:
            # A menu goes on showing what was picked, and will not take it again, until its message is edited.
            self._tasks.spawn(self._boards.resend(reply.table_id))
        if reply.table_id is not None and not self._stopping and reply.is_answered:
            await self._boards.show_after_answer(reply.table_id, reply)
        metrics.INTERACTIONS.observe(time.perf_counter() - began)

    async def _run(self, reply: Reply, handler: Callable[[Reply], Awaitable[object]]) -> None:
        """Call the handler, and turn whatever it raises into a private reason."""
        if self._stopping:
            await reply.tell(STOPPING)
            return
        if not self._rate_limit.allows(user_id := reply.interaction.user.id):
            why = TOO_FAST(n=round(self._rate_limit.per_second))
            await (reply.tell(why) if reply.message_id is None else self._notes.tell(reply, reply.fmt.format(why)))
            return
        try:
            reply.language = (await self._preferences.get(UserPreferences, user_id)).language or reply.language
            await handler(reply)
        except Refusal as refusal:
            await reply.reset_private_menu()
            await reply.tell(refusal.why, MarkdownFormatter(reply.language, await self._table_of(reply)))
        except SearchFailed:
            await reply.tell(SEARCH_FAILED)
        except StorageError as error:
            log.warning("%s", error)
            metrics.NOT_SAVED.inc()
            self._outages.database_failed(error)
            await reply.reset_private_menu()
            await reply.tell(NOT_SAVED)
        except Exception as error:
            if is_temporary(error) or (isinstance(error, discord.HTTPException) and error.code in DEAD_INTERACTION):
                raise
            apology = FAULT(id=report(error, "answering an interaction"))
            if (snapshot := await self._table_of(reply)) and snapshot.table.place != "user_install":
                # The others are told too, since they may be waiting for this move.
                told = snapshot.copy(snapshot.now)
                told.notices.append(Notice(apology))
                self._tables.publish(told)
            await reply.tell(apology)

    async def _table_of(self, reply: Reply) -> Snapshot | None:
        with suppress(Refusal, StorageError):
            return None if reply.table_id is None else await self._tables.get(reply.table_id)
        return None

    async def _dispatch(self, reply: Reply) -> None:
        interaction = reply.interaction
        action = Action.unpack(interaction.custom_id or "")
        if action and action.verb is Verb.MENU:
            action = Action.unpack(reply.values[0]) if reply.values else None
        action = action and await self._updated(action)
        if action is None or action.verb not in self._routes:
            raise Refusal(UNKNOWN)
        if action.table:
            # An id can be forged, so a table takes taps only from its own channel and from its players' DMs.
            table = (snapshot := await self._tables.get(action.table)).table
            in_its_channel = interaction.channel_id == table.channel_id
            in_players_dm = place_of(interaction) == "bot_dm" and table.seat_of(reply.person.id) is not None
            if not (in_its_channel or (in_players_dm and table.on_server)):
                raise Refusal(UNKNOWN)
            reply.table_id, reply.on_hand = table.id, reply.message_id != table.board_message
            if in_its_channel:
                self._boards.note_permissions(table.id, interaction)
            if table.place == "user_install" and reply.message_id and not reply.in_private:
                if reply.message_id < (table.board_message or 0):
                    # A board that was replaced after its token had expired, and so could not be deleted.
                    await reply.update(retired_page(snapshot, table.language))
                    return
                if reply.message_id == table.board_message and action.verb not in _OPEN_FORMS:
                    await self._boards.renew_token(table, reply)
        await self._routes[action.verb](reply, action)


async def _defer(reply: Reply) -> None:
    # If this fails then so will the real answer, which logs it.
    with suppress(discord.HTTPException, *NETWORK_TROUBLE):
        await reply.acknowledge()
