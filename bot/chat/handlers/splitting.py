"""Opening more tables, in threads, for a lobby's queue."""

from contextlib import suppress
from functools import partial

import discord

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.reply import Reply
from bot.chat.delivery.threads import NEEDED_FOR_THREADS, NOT_A_TEXT_CHANNEL, THREADS_OFF, ThreadTables
from bot.chat.handlers import Routes
from bot.chat.handlers.opening import allowed_here, require
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.page import Page
from bot.tables.model import Person, Player
from bot.tables.opening import TableOpener
from bot.tables.preferences import Preferences, ServerPreferences
from bot.tables.rules import splitting
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from games.engine import Text
from storage import StorageError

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
            while thread_id := await self._open_one_more(action.table, reply.person, parent_id):
                opened.append(thread_id)
        finally:
            # A copy has no notices: those who were put back in their own seats need no telling.
            latest = await self._tables.get(action.table)
            self._presenter.show_soon(latest.copy(latest.now))
        if not opened:
            raise Refusal(splitting.NO_QUEUE)
        links = " ".join(f"<#{thread_id}>" for thread_id in opened)
        await reply.privately(Page.of(f"{reply.fmt.format(NEW_TABLES)} {links}", accent=None))

    async def _open_one_more(self, table_id: int, by: Person, parent_id: int) -> int | None:
        """Returns the thread's id, or None if the queue is empty.

        The group leaves the lobby first, so that neither Start nor a second tap can seat anyone twice.
        """
        group: list[Player] = []

        def take(snapshot: Snapshot) -> None:
            group[:] = splitting.take_group(snapshot, by)

        full = await self._tables.change(table_id, take)
        if not group:
            return None
        try:
            snapshot = await self._opener.split_from(full.table, group)
            snapshot.table.channel_id = parent_id
            fmt = MarkdownFormatter(snapshot.table.language, snapshot)
            return await self._threads.open(
                snapshot, f"{fmt.label(snapshot.info.name)} · {snapshot.table.blocklist.censor(group[0].name)}"
            )
        except (Refusal, StorageError):
            with suppress(Refusal):
                await self._tables.change(table_id, partial(splitting.put_back, group=group))
            raise


def _parent_for_threads(reply: Reply) -> int:
    """A lobby that is itself in a public thread opens the others beside it."""
    channel = reply.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) and not channel.is_private() else channel
    if not isinstance(parent, discord.TextChannel):
        raise Refusal(NOT_A_TEXT_CHANNEL)
    return parent.id
