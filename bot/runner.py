"""The bot as a process of its own, which is what `swietlica run` starts."""

import asyncio
import gc
import logging
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from bot import tuning
from bot.app import App
from bot.chat.connection import Unreachable, connect, log_in
from bot.chat.gateway_watch import GatewayWatch
from bot.chat.permissions import user_install_link
from bot.clock import Clock
from bot.monitoring import monitoring
from bot.settings import Settings
from storage import Unavailable

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

log = logging.getLogger(__name__)

FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS = 1, 60
SETTLED_SECONDS = 600
"""After a run this long, the waits start again from the shortest."""


def run_until_stopped(settings: Settings) -> None:
    """Run until SIGTERM or Ctrl+C."""
    # Before the app is built, since tuning freezes what exists, and a frozen app could never be freed.
    if settings.tuning:
        tuning.tune_bot()
    gateway = GatewayWatch(settings)
    bot = _Supervisor(lambda: App(settings, Clock(time.time, pulse=True), settings.tuning, gateway))
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(bot.run())


class _Supervisor:
    """Replaces the whole app when its connection is beyond repair, since a closed client cannot be opened again.

    To the tables that is the same as a restart.
    """

    def __init__(self, new_app: Callable[[], App]) -> None:
        self._new_app, self._app = new_app, new_app()
        self._stop, self._has_logged_in = asyncio.Event(), False

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        if self._app.settings.tuning:
            tuning.keep_trimming(loop.call_later)
        for stopping in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows has no such handlers, and cancels the task instead.
                loop.add_signal_handler(stopping, self._stop.set)
        async with monitoring(lambda: self._app):
            backoff = FIRST_WAIT_SECONDS
            while not self._stop.is_set():
                began = loop.time()
                if not (trouble := await self._run_app()):
                    break
                if loop.time() - began > SETTLED_SECONDS:
                    backoff = FIRST_WAIT_SECONDS
                self._app = self._new_app()
                # The old app is a web of cycles that holds its tables, and nobody is waiting just now.
                gc.collect()
                await self._wait(trouble, backoff)
                backoff = min(2 * backoff, LONGEST_WAIT_SECONDS)
        log.info("Stopped")

    async def _run_app(self) -> str | None:
        """Returns the trouble that ended it, or None if it was stopped."""
        app = self._app
        async with app.renderer.with_worker(app.settings.tuning), app.client:
            running, stopped = asyncio.create_task(self._connect(app)), asyncio.create_task(self._stop.wait())
            await asyncio.wait((running, stopped), return_when=asyncio.FIRST_COMPLETED)
            stopped.cancel()
            if running.done():
                return running.result()
            await app.client.close()
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)
        return None

    async def _connect(self, app: App) -> str | None:
        try:
            invitation = await log_in(app.client, app.settings)
            if not self._has_logged_in:
                print(f"Invite the bot to a server: {invitation}", flush=True)
                if link := user_install_link(app.client):
                    print(f"Add it to your own account, to play in any chat: {link}", flush=True)
                self._has_logged_in = True
            await connect(app.client, app.gateway)
        except Unreachable as error:
            return error.trouble
        except Unavailable:
            # What cut off Discord may have cut off PostgreSQL too. At the first start it is more likely a wrong URL.
            if not self._has_logged_in:
                raise
            return "the database cannot be reached"
        return None

    async def _wait(self, trouble: str, backoff: float) -> None:
        gateway = self._app.gateway
        gateway.trouble = trouble
        seconds = max(backoff, gateway.log_ins.seconds_until(len(self._app.settings.shards)))
        log.warning("Not connected to Discord: %s. Connecting again in %.0f s", trouble, seconds)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stop.wait(), seconds)
