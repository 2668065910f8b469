"""The Discord client: it opens the database, registers the commands, and passes events on."""

import hashlib
import json
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket

from bot.chat import commands
from bot.chat.boards import CHANNEL_GONE
from bot.chat.handlers.hearing import on_direct_message
from bot.chat.router import Router
from bot.chat.stage import Stage
from bot.settings import Settings
from bot.tables.hall import Hall
from bot.tables.sitting import Refusal
from bot.tables.tasks import log_failure
from storage import Store

_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Swietlica(discord.Client):
    hall: Hall
    router: Router

    def __init__(self, settings: Settings, **sharding: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **sharding,
        )
        self.settings = settings
        self.clock: Callable[[], float] = _now
        self.tree = app_commands.CommandTree(self)
        for command in commands.ALL:
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        self.hall = Hall(self.settings, await Store.open(self.settings.database), self.clock)
        self.router = Router(Stage(self, self.hall))
        await self.hall.timekeeper.start()
        await self.tree.set_translator(commands.Polish())
        if 0 in self.settings.shards:
            await self._sync_commands()

    async def close(self) -> None:
        if hasattr(self, "hall"):
            await self.router.stop()
            await self.hall.stop()
        await super().close()
        if hasattr(self, "hall"):
            await self.hall.store.close()

    async def _sync_commands(self) -> None:
        """Only when they have changed, since Discord allows few such updates in a day."""
        ours = [await command.get_translated_payload(self.tree, commands.Polish()) for command in commands.ALL]
        digest = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
        store, key = self.hall.store, ("commands", self.application_id or 0)
        if await store.preference(*key) != digest or len(await self.tree.fetch_commands()) != len(ours):
            await self.tree.sync()
            await store.set_preference(*key, digest)

    # The gateway

    async def on_connect(self) -> None:
        # Taps arrive from now on, seconds before the last server has been announced and `on_ready` follows.
        await self.on_resumed()

    async def on_ready(self) -> None:
        here, retention = {guild.id for guild in self.guilds}, self.hall.store.retention
        for guild_id in await retention.departed_guilds() & here:
            await retention.guild_returned(guild_id)
        for guild_id in await retention.known_guilds() - here:
            if self.settings.shard_of(guild_id) in self.settings.shards:
                await retention.guild_left(guild_id, self.clock())

    async def on_resumed(self) -> None:
        await self.hall.timekeeper.shard_up(0)

    async def on_disconnect(self) -> None:
        self.hall.timekeeper.shard_down(0)

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        if error := sys.exception():
            log_failure(error, f"handling {event_method}")

    # What people do

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _CONTROLS:
            await self.router.on_control(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if not isinstance(message.channel, discord.DMChannel):
            if not message.flags.ephemeral:
                self.router.stage.boards.note_message(message.channel.id, message.id)
        elif not message.author.bot and self.router.limit.allows(message.author.id):
            await on_direct_message(self.router.stage, message)

    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        await self._replace_board(deleted.channel_id, {deleted.message_id})

    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        await self._replace_board(deleted.channel_id, deleted.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close_table_in(channel.id)

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self._close_table_in(deleted.thread_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.hall.store.retention.guild_returned(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.hall.store.retention.guild_left(guild.id, self.clock())
        for table_id in await self.hall.store.tables.live_in_guild(guild.id):
            await self._close(table_id)

    async def _replace_board(self, channel_id: int, deleted: set[int]) -> None:
        with suppress(Refusal):
            sitting = await self.hall.in_channel(channel_id)
            if sitting and sitting.table.board_message in deleted:
                self.router.stage.boards.doubt(sitting.table.id, repost=True)
                await self.router.stage.show(sitting.twin(sitting.now))

    async def _close_table_in(self, channel_id: int) -> None:
        if (table_id := await self.hall.store.tables.live_in_channel(channel_id)) is not None:
            await self._close(table_id)

    async def _close(self, table_id: int) -> None:
        self.router.stage.boards.give_up(table_id)
        with suppress(Refusal):
            await self.hall.close(table_id, CHANNEL_GONE)


class ShardedSwietlica(Swietlica, discord.AutoShardedClient):
    """Each shard keeps its own time, so the events for the whole client are left unused."""

    async def on_resumed(self) -> None:
        pass

    async def on_disconnect(self) -> None:
        pass

    async def on_shard_connect(self, shard_id: int) -> None:
        await self.hall.timekeeper.shard_up(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.hall.timekeeper.shard_up(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.hall.timekeeper.shard_down(shard_id)


def build_client(settings: Settings) -> Swietlica:
    point_at_proxy(settings)
    if settings.shard_count is None:
        return Swietlica(settings)
    return ShardedSwietlica(settings, shard_count=settings.shard_count, shard_ids=list(settings.shards))


def point_at_proxy(settings: Settings) -> None:
    """discord.py keeps these addresses for the whole process."""
    if settings.discord_url:
        base = yarl.URL(settings.discord_url)
        discord.http.Route.BASE = str(base / "api" / "v10")
        DiscordWebSocket.DEFAULT_GATEWAY = (base / "gateway").with_scheme("wss" if base.scheme == "https" else "ws")


def _now() -> float:
    """By discord.py's clock, which a simulated Discord can move."""
    return discord.utils.utcnow().timestamp()
