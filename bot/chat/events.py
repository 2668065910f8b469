"""What the bot does on each of the gateway's events."""

from collections.abc import Callable
from contextlib import suppress

import discord

from bot.chat.delivery.boards import CHANNEL_GONE, Boards
from bot.chat.delivery.event_boards import EventBoards
from bot.chat.delivery.pacing import TapRateLimit
from bot.chat.delivery.presenter import Presenter
from bot.chat.gateway_watch import GatewayWatch
from bot.chat.handlers.direct_messages import DirectMessageHandlers
from bot.chat.router import Router
from bot.clock import Clock
from bot.events.runner import EventRunner
from bot.settings import Settings
from bot.tables.heartbeat import Heartbeat
from bot.tables.outages import OutageTracker
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal
from storage import Store

_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def track_connection(client: discord.Client, outages: OutageTracker, heartbeat: Heartbeat, watch: GatewayWatch) -> None:
    """A shard counts as up once it connects. Taps arrive from then on, seconds before it is ready."""

    async def up(shard: int) -> None:
        watch.shard_up(shard)
        await heartbeat.shard_up(shard)

    def down(shard: int) -> None:
        watch.shard_down(shard)
        outages.shard_down(shard)

    if isinstance(client, discord.AutoShardedClient):

        @client.event
        async def on_shard_connect(shard_id: int) -> None:
            await up(shard_id)

        @client.event
        async def on_shard_resumed(shard_id: int) -> None:
            await up(shard_id)

        @client.event
        async def on_shard_disconnect(shard_id: int) -> None:
            down(shard_id)

        return

    @client.event
    async def on_connect() -> None:
        await up(0)

    @client.event
    async def on_resumed() -> None:
        await up(0)

    @client.event
    async def on_disconnect() -> None:
        down(0)


def take_input(
    client: discord.Client,
    router: Router,
    dms: DirectMessageHandlers,
    rate_limit: TapRateLimit,
    boards: Boards,
    clock: Clock,
    heartbeat: Heartbeat,
) -> None:
    """Taps and messages. Slash commands come through the client's command tree instead."""

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        clock.note_event(interaction.created_at.timestamp())
        heartbeat.heard_from(interaction.guild_id or 0)
        if interaction.type in _CONTROLS:
            await router.on_control(interaction)

    @client.event
    async def on_message(message: discord.Message) -> None:
        clock.note_event(message.created_at.timestamp())
        heartbeat.heard_from(message.guild.id if message.guild else 0)
        if not message.flags.ephemeral:
            boards.note_message(message.channel.id, message.id)
        in_dm = isinstance(message.channel, discord.DMChannel)
        if in_dm and not message.author.bot and rate_limit.allows(message.author.id):
            await dms.on_message(message)

    @client.event
    async def on_raw_message_edit(edit: discord.RawMessageUpdateEvent) -> None:
        message = edit.message
        is_by_a_person = edit.guild_id is None and not message.author.bot and message.edited_at is not None
        if is_by_a_person and rate_limit.allows(message.author.id):
            await dms.on_edit(message)


def replace_deleted_boards(
    client: discord.Client, tables: TableService, boards: Boards, presenter: Presenter, event_boards: EventBoards
) -> None:
    async def replace(channel_id: int, deleted: set[int]) -> None:
        await event_boards.replace_deleted(channel_id, deleted)
        with suppress(Refusal):
            snapshot = await tables.in_channel(channel_id)
            if snapshot and snapshot.table.board_message in deleted:
                boards.invalidate(snapshot.table.id, repost=True)
                # A copy has no notices, so nobody is pinged twice.
                await presenter.show(snapshot.copy(snapshot.now))

    @client.event
    async def on_raw_message_delete(deleted: discord.RawMessageDeleteEvent) -> None:
        await replace(deleted.channel_id, {deleted.message_id})

    @client.event
    async def on_raw_bulk_message_delete(deleted: discord.RawBulkMessageDeleteEvent) -> None:
        await replace(deleted.channel_id, deleted.message_ids)


def track_guilds(
    client: discord.Client,
    settings: Settings,
    store: Store,
    clock: Callable[[], float],
    tables: TableService,
    boards: Boards,
    runner: EventRunner,
) -> None:
    """Close what was going on in channels and servers that are gone, and date each departure for deleting its data."""

    async def close(table_id: int | None) -> None:
        if table_id is not None:
            boards.note_channel_gone(table_id)
            with suppress(Refusal):
                await tables.close(table_id, CHANNEL_GONE)

    async def close_channel(channel_id: int) -> None:
        for event_id in await store.events.live_in_channel(channel_id):
            await runner.close(event_id, CHANNEL_GONE)
        await close(await store.tables.live_in_channel(channel_id))

    @client.event
    async def on_guild_channel_delete(channel: discord.abc.GuildChannel) -> None:
        await close_channel(channel.id)

    @client.event
    async def on_raw_thread_delete(deleted: discord.RawThreadDeleteEvent) -> None:
        await close_channel(deleted.thread_id)

    @client.event
    async def on_guild_join(guild: discord.Guild) -> None:
        await store.retention.guild_returned(guild.id)

    @client.event
    async def on_guild_remove(guild: discord.Guild) -> None:
        await store.retention.guild_left(guild.id, clock())
        for event_id in await store.events.live_in_guild(guild.id):
            await runner.close(event_id, CHANNEL_GONE)
        for table_id in await store.tables.live_in_guild(guild.id):
            await close(table_id)

    @client.event
    async def on_ready() -> None:
        # Servers may have added or removed the bot while it was offline.
        here = {guild.id for guild in client.guilds}
        for guild_id in await store.retention.departed_guilds() & here:
            await store.retention.guild_returned(guild_id)
        for guild_id in await store.retention.known_guilds() - here:
            if settings.shard_of(guild_id) in settings.shards:
                await store.retention.guild_left(guild_id, clock())
