"""Logging in to Discord and connecting to its gateway, with a plain reason when either fails."""

import aiohttp
import discord

from bot.chat import permissions
from bot.chat.client import point_at_proxy
from bot.settings import Settings

TOKEN_REFUSED = "Discord refused SWIETLICA_TOKEN: reset it on the Bot page of the Developer Portal and copy it again."
_WHY_CLOSED = {4004: TOKEN_REFUSED, 4011: "The bot is on too many servers for its shards: raise SWIETLICA_SHARD_COUNT."}


class CannotLogIn(Exception):
    """`lasting` means that trying again will not help."""

    def __init__(self, why: str, lasting: bool) -> None:
        super().__init__(why)
        self.lasting = lasting


async def check_token(settings: Settings) -> str:
    """Log in without connecting to the gateway, and return the invitation link."""
    point_at_proxy(settings)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        return await _log_in(client, settings)


async def connect(client: discord.Client, settings: Settings) -> None:
    """Returns when the client is closed."""
    print(f"Invite the bot to a server: {await _log_in(client, settings)}", flush=True)
    try:
        await client.connect()
    except discord.ConnectionClosed as closed:
        why = _WHY_CLOSED.get(closed.code, f"Discord refused the connection with code {closed.code}.")
        raise CannotLogIn(why, lasting=True) from None


async def _log_in(client: discord.Client, settings: Settings) -> str:
    token = settings.token.get_secret_value()
    if not token:
        raise CannotLogIn("No token is set: put SWIETLICA_TOKEN=... in a .env file or the environment.", lasting=True)
    try:
        if not (token.isascii() and token.isprintable()):
            raise discord.LoginFailure
        await client.login(token)
    except discord.LoginFailure:
        raise CannotLogIn(TOKEN_REFUSED, lasting=True) from None
    except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
        raise CannotLogIn(f"Discord cannot be reached just now ({type(error).__name__}).", lasting=False) from None
    return permissions.invitation(client.application_id or 0)
