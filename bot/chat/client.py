"""The Discord client. It knows nothing of the game: its events and commands are registered from outside."""

import sys
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket

from bot.chat.delivery.errors import edit_limit_trace
from bot.faults import log_failure
from bot.settings import Settings


class Hooks(NamedTuple):
    after_login: Callable[[], Awaitable[None]]
    before_close: Callable[[], Awaitable[None]]
    """Called while Discord can still be reached."""
    after_close: Callable[[], Awaitable[None]]
    """Called once no more events can arrive."""
    before_identify: Callable[[], Awaitable[None]]
    """Called before each new gateway session, which Discord counts as a log-in."""


class Swietlica(discord.Client):
    def __init__(self, settings: Settings, hooks: Hooks, **sharding: Any) -> None:
        super().__init__(
            # Messages on servers are needed only to notice that a board has been buried or deleted.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            # Discord echoes every board edit back over the gateway. We never read the echo, so it is not cached.
            max_messages=None,
            activity=discord.Game("/play · /graj"),
            http_trace=edit_limit_trace(),
            **sharding,
        )
        self.settings, self._app_hooks = settings, hooks
        self.tree = app_commands.CommandTree(self)

    async def setup_hook(self) -> None:
        await self._app_hooks.after_login()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await self._app_hooks.before_identify()
        await super().before_identify_hook(shard_id, initial=initial)

    async def close(self) -> None:
        await self._app_hooks.before_close()
        await super().close()
        await self._app_hooks.after_close()

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        if error := sys.exception():
            log_failure(error, f"handling {event_method}")


class ShardedSwietlica(Swietlica, discord.AutoShardedClient):
    pass


def build_client(settings: Settings, hooks: Hooks) -> Swietlica:
    point_at_proxy(settings)
    if settings.shard_count is None:
        return Swietlica(settings, hooks)
    return ShardedSwietlica(settings, hooks, shard_count=settings.shard_count, shard_ids=list(settings.shards))


def point_at_proxy(settings: Settings) -> None:
    """discord.py has no option for these addresses, only class attributes, so a proxy holds for the whole process."""
    if settings.discord_url:
        base = yarl.URL(settings.discord_url)
        discord.http.Route.BASE = str(base / "api" / "v10")
        DiscordWebSocket.DEFAULT_GATEWAY = (base / "gateway").with_scheme("wss" if base.scheme == "https" else "ws")


def discord_time() -> float:
    """The time by discord.py's clock, which the simulator in the demo and the tests can move."""
    return discord.utils.utcnow().timestamp()
