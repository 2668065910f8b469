"""Giving a table a thread of its own."""

import discord

from bot.chat import permissions
from bot.chat.delivery import errors
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.sender import Sender
from bot.tables.opening import TableOpener
from bot.tables.preferences import ServerPreferences
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from games.engine import Text

THREAD_FAILED = Text("Discord would not open a thread here.", "Discord nie pozwolił otworzyć tu wątku.")
THREADS_OFF = Text(
    "Threads are switched off in this server's /settings.", "Wątki są wyłączone w ustawieniach serwera (/ustawienia)."
)
NOT_A_TEXT_CHANNEL = Text(
    "Threads can be opened only from an ordinary text channel.",
    "Wątki można otwierać tylko ze zwykłego kanału tekstowego.",
)
NEEDED_FOR_THREADS = ("create_public_threads", *permissions.for_a_table(in_thread=True))


def why_no_threads(interaction: discord.Interaction, server: ServerPreferences) -> Text | None:
    """None if the bot can open threads from the channel of this interaction."""
    if server.threads == "never":
        return THREADS_OFF
    if not isinstance(interaction.channel, discord.TextChannel):
        return NOT_A_TEXT_CHANNEL
    return permissions.lacking(interaction.app_permissions, *NEEDED_FOR_THREADS)


class ThreadTables:
    def __init__(self, tables: TableService, opener: TableOpener, sender: Sender, presenter: Presenter) -> None:
        self._tables, self._opener, self._sender, self._presenter = tables, opener, sender, presenter

    async def open(self, snapshot: Snapshot, name: str, reuse: int | None = None) -> int:
        """Move an unsaved table into a new thread of its channel, save it and show it. Returns the thread's id.

        It needs no interaction. The snapshot's notices are sent there, and a mention brings a person into the thread.
        `reuse` is an earlier thread, which serves again if it is free and still takes messages.
        Raises Refusal, with nothing saved, if there is no thread to be had.
        """
        table = snapshot.table
        table.channel_id = await self.thread_in(table.channel_id, name, reuse)
        await self._presenter.show(await self._tables.add(snapshot))
        return table.channel_id

    async def thread_in(self, channel_id: int, name: str, reuse: int | None = None) -> int:
        """The id of a thread that is free for a table. Raises Refusal."""
        try:
            return await self._reopened(reuse, name) or await self._sender.open_thread(channel_id, name)
        except discord.Forbidden:
            raise Refusal(permissions.MISSING(names=permissions.NAMES["create_public_threads"])) from None
        except (discord.HTTPException, *errors.NETWORK_TROUBLE):
            raise Refusal(THREAD_FAILED) from None

    async def _reopened(self, thread_id: int | None, heading: str) -> int | None:
        """A message wakes an archived thread, and shows whether it has been locked or deleted."""
        if thread_id is None or not await self._opener.is_channel_free(thread_id):
            return None
        try:
            await self._sender.notify(thread_id, f"-# {heading}")
        except discord.HTTPException as error:
            if errors.is_temporary(error):
                raise
            return None
        return thread_id
