"""Running against Discord itself, and asking it whether a token is good."""

import asyncio
import gc
import logging
import signal
import sys
import time
from contextlib import suppress

import aiohttp
import discord

from bot.chat import permissions
from bot.chat.client import Swietlica, point_at_proxy
from bot.chat.monitor import monitoring
from bot.chat.transport import streamline
from bot.memory import give_back_free_memory, keep_files_off_the_heap, share_one_heap
from bot.render.painter import PAINTER
from bot.settings import Settings

try:
    from uvloop import new_event_loop
except ImportError:  # It does not run on Windows.
    from asyncio import new_event_loop  # type: ignore[assignment]

log = logging.getLogger(__name__)

SECONDS_BETWEEN_TIDYINGS = 20
TOKEN_REFUSED = "Discord refused SWIETLICA_TOKEN: reset it on the Bot page of the Developer Portal and copy it again."
_WHY_CLOSED = {4004: TOKEN_REFUSED, 4011: "The bot is on too many servers for its shards: raise SWIETLICA_SHARD_COUNT."}


class CannotLogIn(Exception):
    """`lasting` means that trying again will not help."""

    def __init__(self, why: str, lasting: bool) -> None:
        super().__init__(why)
        self.lasting = lasting


def serve(bot: Swietlica) -> None:
    """Run until SIGTERM or Ctrl+C."""
    _tune_interpreter()
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(bot))


async def _serve(bot: Swietlica) -> None:
    streamline(bot)
    bot.clock = time.time
    _tidy_now_and_then()
    stop = asyncio.Event()
    for stopping in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows cancels the task instead.
            asyncio.get_running_loop().add_signal_handler(stopping, stop.set)
    async with PAINTER.in_a_process(), bot, monitoring(bot):
        running, stopped = asyncio.create_task(_run(bot)), asyncio.create_task(stop.wait())
        await asyncio.wait((running, stopped), return_when=asyncio.FIRST_COMPLETED)
        stopped.cancel()
        if running.done():
            running.result()
        else:
            await bot.close()
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)
    log.info("Stopped")


async def check_token(settings: Settings) -> str:
    """Log in without connecting to the gateway, and return the invitation link."""
    point_at_proxy(settings)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        return await _log_in(client, settings)


def _tune_interpreter() -> None:
    share_one_heap()
    keep_files_off_the_heap()
    # A collection stops every table. So the young ones come often and take a few milliseconds, and the others,
    # which find little since play makes few cycles, are rare and leave out the imports.
    gc.freeze()
    gc.set_threshold(2_500, 2_000, 0)
    # SQLite's thread needs the interpreter several times for each commit, and by default waits 5 ms each time.
    sys.setswitchinterval(0.001)


def _tidy_now_and_then() -> None:
    give_back_free_memory()
    asyncio.get_running_loop().call_later(SECONDS_BETWEEN_TIDYINGS, _tidy_now_and_then)


async def _run(bot: Swietlica) -> None:
    print(f"Invite the bot to a server: {await _log_in(bot, bot.settings)}", flush=True)
    try:
        await bot.connect()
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
