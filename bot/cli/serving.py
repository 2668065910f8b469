"""Commands that start the bot."""

import asyncio
import logging
import signal
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import NEEDS_A_PERSON, fail, read_settings, start_logging
from bot.cli.database_check import check_sharing
from bot.cli.token_check import token_mistake
from bot.settings import Settings
from storage import StorageError, Unusable

DEMO_WELCOME = """The demo is at {url}

Type /play or /graj in its message box, and switch between the players to take their turns. Ctrl+C stops it.
To go live, put SWIETLICA_TOKEN=<your bot's token> in a file named .env and start again: see docs/discord-setup.md."""


def run(or_demo: Annotated[bool, typer.Option(help="Start the demo if no token is set.")] = False) -> None:
    """Connect to Discord and play."""
    from bot.chat.connection import CannotLogIn
    from bot.monitoring import CannotListen
    from bot.runner import run_until_stopped

    settings = read_settings()
    if mistake := token_mistake(settings):
        fail(mistake, NEEDS_A_PERSON)
    if or_demo and not settings.token.get_secret_value():
        demo()
        return
    start_logging(settings)
    try:
        check_sharing(settings)
        with suppress(KeyboardInterrupt):
            run_until_stopped(settings)
    except CannotLogIn as error:
        fail(str(error), NEEDS_A_PERSON if error.lasting else 1)
    except StorageError as error:
        fail(str(error), NEEDS_A_PERSON if isinstance(error, Unusable) else 1)
    except CannotListen as error:
        fail(str(error))


def demo(port: Annotated[int | None, typer.Option(min=1, max=65535, help="By default, any free one.")] = None) -> None:
    """Try the bot in a simulated Discord in your browser, with no token."""
    if not find_spec("simcord"):
        fail("The demo needs the demo extra: pip install '.[demo]'.")
    # The simulated server starts empty each time, so its database does too.
    with tempfile.TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        alone = {"shard_count": None, "shard_ids": None, "discord_url": None, "metrics_port": None}
        settings = read_settings(database=Path(folder, "demo.db"), **alone)
        start_logging(settings)
        asyncio.run(_demo(settings, port))


async def _demo(settings: Settings, port: int | None) -> None:
    stop = asyncio.Event()
    for stopping in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has no such handlers, and cancels the task instead.
            asyncio.get_running_loop().add_signal_handler(stopping, stop.set)
    # Importing the simulator makes a client with no intents, about which discord.py would warn.
    logging.getLogger("discord.state").setLevel(logging.ERROR)
    from bot.demo import demo

    async with demo(settings, port) as preview:
        print(DEMO_WELCOME.format(url=preview.url), flush=True)
        endings = asyncio.create_task(stop.wait()), asyncio.create_task(preview.wait_closed())
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
