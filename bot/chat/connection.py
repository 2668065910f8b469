"""Logging in to Discord and connecting to its gateway, with a plain reason when either fails."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import discord

from bot.chat import permissions
from bot.chat.client import point_at_proxy
from bot.chat.command_sync import CommandsRefused
from bot.chat.gateway_watch import GatewayWatch, handshake_trouble
from bot.chat.http_errors import describe, is_discords_trouble
from bot.faults import report
from bot.settings import Settings

NO_TOKEN = "No token is set: put SWIETLICA_TOKEN=... in a .env file or the environment."
TOKEN_REFUSED = "Discord refused SWIETLICA_TOKEN: reset it on the Bot page of the Developer Portal and copy it again."
NOT_A_TOKEN = (
    "Discord refused SWIETLICA_TOKEN, which lacks a token's two dots: the client secret, the public key and the "
    "application id are not the token, so reset it on the Bot page of the Developer Portal and copy all of it."
)
_READY_SECONDS = 2.5
"""A little over discord.py's `guild_ready_timeout`."""
_WHY_CLOSED = {4004: TOKEN_REFUSED, 4011: "The bot is on too many servers for its shards: raise SWIETLICA_SHARD_COUNT."}


class CannotLogIn(Exception):
    """`lasting` means that trying again will not help."""

    def __init__(self, why: str, lasting: bool) -> None:
        super().__init__(why)
        self.lasting = lasting


class Unreachable(CannotLogIn):
    """The trouble is Discord's or the network's, and a new client may get through."""

    def __init__(self, trouble: str) -> None:
        super().__init__(f"Discord cannot be reached just now: {trouble}.", lasting=False)
        self.trouble = trouble


@asynccontextmanager
async def rest_client(settings: Settings, **options: Any) -> AsyncIterator[discord.Client]:
    """A client that is logged in, and never connects to the gateway."""
    point_at_proxy(settings)
    intents, nobody = discord.Intents(guilds=True), discord.AllowedMentions.none()
    async with discord.Client(intents=intents, allowed_mentions=nobody, **options) as client:
        await log_in(client, settings)
        yield client


async def check_token(settings: Settings) -> tuple[str, str | None]:
    """Returns the invitation link, and the one for user install if that is switched on."""
    async with rest_client(settings) as client:
        return permissions.invitation(client.application_id or 0), permissions.user_install_link(client)


async def log_in(client: discord.Client, settings: Settings) -> str:
    """Returns the invitation link."""
    token = settings.token.get_secret_value()
    if not token:
        raise CannotLogIn(NO_TOKEN, lasting=True)
    try:
        if not (token.isascii() and token.isprintable()):
            raise discord.LoginFailure
        await client.login(token)
    except discord.LoginFailure:
        raise CannotLogIn(TOKEN_REFUSED if token.count(".") >= 2 else NOT_A_TOKEN, lasting=True) from None
    except CommandsRefused as refused:
        raise CannotLogIn(str(refused), lasting=True) from None
    except discord.HTTPException as error:
        if is_discords_trouble(error):
            raise Unreachable(f"the API answered {describe(error)}") from None
        raise CannotLogIn(f"Discord refused a request while logging in: {describe(error)}", lasting=False) from None
    except (aiohttp.ClientError, OSError, discord.RateLimited) as error:
        raise Unreachable(f"the API does not answer ({type(error).__name__})") from None
    return permissions.invitation(client.application_id or 0)


async def connect(client: discord.Client, watch: GatewayWatch) -> None:
    """Returns when the client is closed. Raises Unreachable when it has to be replaced."""
    with watch.watching():
        tasks = connected, hopeless = asyncio.create_task(client.connect()), asyncio.create_task(watch.until_hopeless())
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            hopeless.cancel()
            # A sharded client swallows a cancellation that comes during a handshake.
            while connected.cancel():
                await asyncio.wait(tasks, timeout=0.1)
    if connected.cancelled():
        # A short session's `on_ready` may still be to come, and discord.py fails if it finds the client closed.
        await asyncio.sleep(_READY_SECONDS)
        raise Unreachable(watch.trouble or "the gateway does not answer")
    error = connected.exception()
    if isinstance(error, discord.ConnectionClosed):
        why = _WHY_CLOSED.get(error.code, f"Discord refused the connection with code {error.code}.")
        raise CannotLogIn(why, lasting=True)
    # Closing a client can make discord.py fail as it reports the disconnection, which is no fault of ours.
    if error and not client.is_closed():
        raise Unreachable(f"fault {report(error, 'reading the gateway')}" if watch.all_up else handshake_trouble(error))
