"""Trying in a real channel what a table needs of Discord, through its REST API alone."""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable
from types import SimpleNamespace
from typing import TypeVar

import aiohttp
import discord

from bot.chat import permissions
from bot.chat.connection import rest_client
from bot.chat.delivery.errors import NETWORK_TROUBLE, UNKNOWN_CHANNEL
from bot.chat.delivery.messages import MessageBuilder
from bot.chat.delivery.pacing import RequestBudget
from bot.chat.delivery.requests import Requests
from bot.chat.delivery.sender import Sender
from bot.chat.http_errors import describe
from bot.chat.sample_pages import Sample, SamplePages
from bot.settings import Settings
from bot.tables.model import Person
from bot.workers.renderer import Renderer

T = TypeVar("T")
Report = Callable[[bool, str], None]
"""Takes whether a check passed, and a sentence about it that holds no secret."""

NAME = "swietlica doctor"
REQUEST_SECONDS = 30
MISSING_ACCESS = 50001
_ADVICE = {
    UNKNOWN_CHANNEL: "That may be the id of a server or a message: use Copy Link on the channel.",
    MISSING_ACCESS: "Invite the bot to that server, and give it View Channel there.",
}


class _Failed(Exception):
    """A request has failed, and that has been reported."""


async def check_channel(
    settings: Settings, channel_id: int, every_game: bool, report: Report, interrupted: Callable[[], bool]
) -> None:
    """Once `interrupted`, nothing new is posted, and what has been is still removed."""
    renderer, seconds = Renderer(), list[float]()
    async with rest_client(settings, http_trace=_timing(seconds)) as client:
        # Falling back on text would hide a refused upload.
        requests = Requests(MessageBuilder(renderer), REQUEST_SECONDS, text_fallback=False)
        sender = Sender(client, requests, RequestBudget(settings.requests_per_second))
        check = _ChannelCheck(client, sender, report, interrupted, seconds)
        host = Person(client.application_id or 0, NAME, settings.language or "en")
        await check.run(channel_id, lambda guild_id: SamplePages(renderer, host, guild_id, channel_id), every_game)
    typical, slowest = 1000 * statistics.median(seconds), 1000 * max(seconds)
    report(True, f"Round trip: median {typical:.0f} ms, slowest {slowest:.0f} ms, of {len(seconds)} requests.")


class _ChannelCheck:
    def __init__(
        self,
        client: discord.Client,
        sender: Sender,
        report: Report,
        interrupted: Callable[[], bool],
        round_trips: list[float],
    ) -> None:
        self._client, self._sender, self._report = client, sender, report
        self._interrupted, self._round_trips = interrupted, round_trips

    async def run(self, channel_id: int, pages_for: Callable[[int], SamplePages], every_game: bool) -> None:
        try:
            channel = await self._ask("The channel cannot be read", self._client.fetch_channel(channel_id), advise=True)
            if not isinstance(channel, discord.TextChannel | discord.VoiceChannel | discord.Thread):
                self._report(False, "A table cannot open there: give a server's text channel, thread or forum post.")
                return
            held = await self._ask("The bot's permissions cannot be read", self._permissions_in(channel))
        except _Failed:
            return
        if not self._check_permissions(held, channel):
            return
        pages = pages_for(channel.guild.id)
        await self._try_page(channel_id, pages.lobby())
        async for sample in pages.others(every_game):
            if self._interrupted():
                return
            await self._try_page(channel_id, sample)
        if not self._interrupted():
            await self._try_message("A reminder", channel_id, self._sender.notify(channel_id, NAME))
        if isinstance(channel, discord.TextChannel) and not self._interrupted():
            await self._try_thread(channel, pages.lobby()._replace(name="A lobby in a thread"), held.manage_threads)

    async def _permissions_in(
        self, channel: discord.TextChannel | discord.VoiceChannel | discord.Thread
    ) -> discord.Permissions:
        guild = await self._client.fetch_guild(channel.guild.id, with_counts=False)
        member = await guild.fetch_member(self._client.user.id if self._client.user else 0)
        # A thread has its parent's permissions. Fetched through the server, the channel knows the server's roles.
        ruling = await guild.fetch_channel(channel.parent_id if isinstance(channel, discord.Thread) else channel.id)
        assert isinstance(ruling, discord.abc.GuildChannel)
        # A text channel's own method takes Attach Files away with Send Messages, which a thread does not need.
        return discord.abc.GuildChannel.permissions_for(ruling, member)

    def _check_permissions(self, held: discord.Permissions, channel: discord.abc.Messageable) -> bool:
        """Returns whether the bot can post here at all."""
        in_thread = isinstance(channel, discord.Thread)
        unused = {"send_messages" if in_thread else "send_messages_in_threads", "create_public_threads"}
        needed = [name for name in permissions.NAMES if isinstance(channel, discord.TextChannel) or name not in unused]
        missing = ", ".join(permissions.NAMES[name].en for name in needed if not getattr(held, name))
        self._report(not missing, f"The bot lacks here: {missing}." if missing else "The bot has every permission.")
        return not permissions.lacking(held, *permissions.for_a_table(in_thread))

    async def _try_page(self, channel_id: int, sample: Sample) -> None:
        async def edit(message_id: int) -> None:
            await self._sender.edit(channel_id, message_id, sample.edited)

        await self._try_message(sample.name, channel_id, self._sender.post(channel_id, sample.posted), edit)

    async def _try_message(
        self, name: str, channel_id: int, post: Awaitable[int], edit: Callable[[int], Awaitable[None]] | None = None
    ) -> None:
        try:
            message_id = await self._ask(f"{name} was not posted", post)
            steps = [self._timed("posted")]
            try:
                if edit:
                    await self._ask(f"{name} was not edited", edit(message_id))
                    steps.append(self._timed("edited"))
            finally:
                await self._ask(f"{name} is left in the channel", self._sender.delete(channel_id, message_id))
        except _Failed:
            return
        self._report(True, f"{name}: {', '.join(steps)}, {self._timed('deleted')}.")

    async def _try_thread(self, parent: discord.TextChannel, sample: Sample, may_delete: bool) -> None:
        public = discord.ChannelType.public_thread
        try:
            thread = await self._ask("A thread was not opened", parent.create_thread(name=NAME, type=public))
            opened = self._timed("opened")
            try:
                await self._try_page(thread.id, sample)
            finally:
                await self._ask(
                    "The thread is left open", thread.delete() if may_delete else thread.edit(archived=True)
                )
                await self._ask("The thread's announcement is left", _delete_announcement(parent, thread.id))
        except _Failed:
            return
        ending = "deleted" if may_delete else "archived, since deleting it takes Manage Threads"
        self._report(True, f"A thread: {opened}, then {ending}.")

    async def _ask(self, failure: str, request: Awaitable[T], advise: bool = False) -> T:
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                return await request
        except discord.HTTPException as error:
            advice = _ADVICE.get(error.code, "") if advise else ""
            self._report(False, f"{failure}: {describe(error).rstrip('.')}. {advice}".rstrip())
        except NETWORK_TROUBLE as error:
            self._report(False, f"{failure}, as far as is known: Discord did not answer ({type(error).__name__}).")
        raise _Failed

    def _timed(self, step: str) -> str:
        return f"{step} in {1000 * self._round_trips[-1]:.0f} ms"


async def _delete_announcement(parent: discord.TextChannel, thread_id: int) -> None:
    """Discord posts "started a thread" in the bot's name."""
    async for message in parent.history(limit=50):
        announced = message.type is discord.MessageType.thread_created and message.reference
        if announced and announced.channel_id == thread_id:
            await message.delete()


def _timing(seconds: list[float]) -> aiohttp.TraceConfig:
    """Times the requests alone, without the drawing of pictures or the waits for a rate limit."""

    async def start(session: aiohttp.ClientSession, request: SimpleNamespace, details: object) -> None:
        request.began = time.perf_counter()

    async def end(session: aiohttp.ClientSession, request: SimpleNamespace, details: object) -> None:
        seconds.append(time.perf_counter() - request.began)

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(start)
    trace.on_request_end.append(end)
    return trace
