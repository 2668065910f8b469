"""Opening more tables, in threads, for a lobby's queue."""

import asyncio
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.reply import Reply
from bot.chat.delivery.threads import NEEDED_FOR_THREADS, NOT_A_TEXT_CHANNEL, THREADS_OFF, ThreadTables
from bot.chat.handlers import Routes
from bot.chat.handlers.opening import allowed_here, require
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.page import Page
from bot.tables.model import Person
from bot.tables.opening import TableOpener
from bot.tables.preferences import Preferences, ServerPreferences
from bot.tables.rules import splitting
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal
from games.engine import Text

NEW_TABLES = Text("New tables:", "Nowe stoły:")


class SplittingHandlers:
    def __init__(
        self,
        tables: TableService,
        opener: TableOpener,
        preferences: Preferences,
        presenter: Presenter,
        threads: ThreadTables,
    ) -> None:
        self._tables, self._opener, self._preferences = tables, opener, preferences
        self._presenter, self._threads = presenter, threads
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.routes: Routes = {Verb.SPLIT: self._split}

    async def _split(self, reply: Reply, action: Action) -> None:
        snapshot = await self._tables.get(action.table)
        splitting.check_may_split(snapshot.copy(snapshot.now), reply.person)
        server = await self._preferences.get(ServerPreferences, snapshot.table.guild_id)
        if not await allowed_here(reply, server):
            return
        if server.threads == "never" or not snapshot.table.on_server:
            raise Refusal(THREADS_OFF)
        parent_id = _parent_for_threads(reply)
        require(reply, *NEEDED_FOR_THREADS)
        await reply.acknowledge()
        opened: list[int] = []
        try:
            # Otherwise two taps at once would each open a thread for the same group.
            async with self._locks.setdefault(action.table, asyncio.Lock()):
                while thread_id := await self._open_one_more(action.table, reply.person, parent_id):
                    opened.append(thread_id)
        finally:
            # A copy has no notices, so nobody is pinged twice.
            latest = await self._tables.get(action.table)
            self._presenter.show_soon(latest.copy(latest.now))
        if not opened:
            raise Refusal(splitting.NO_QUEUE)
        links = " ".join(f"<#{thread_id}>" for thread_id in opened)
        await reply.privately(Page.of(f"{reply.fmt.format(NEW_TABLES)} {links}", accent=None))

    async def _open_one_more(self, table_id: int, by: Person, parent_id: int) -> int | None:
        """Returns the thread's id, or None if the queue is empty.

        The group stays where it is until there is a thread, so a crash or a refusal loses nobody's place.
        """
        full = await self._tables.get(table_id)
        if not (group := splitting.take_group(full.copy(full.now), by)):
            return None
        empty, fmt = await self._opener.lobby_like(full.table), MarkdownFormatter(full.table.language, full)
        name = f"{fmt.label(full.info.name)} · {full.table.blocklist.censor(group[0].name)}"
        empty.table.channel_id = await self._threads.thread_in(parent_id, name)
        await self._presenter.show(await self._tables.split(table_id, partial(splitting.split_off, by=by, empty=empty)))
        return empty.table.channel_id


def _parent_for_threads(reply: Reply) -> int:
    """A lobby that is itself in a public thread opens the others beside it."""
    channel = reply.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) and not channel.is_private() else channel
    if not isinstance(parent, discord.TextChannel):
        raise Refusal(NOT_A_TEXT_CHANNEL)
    return parent.id
