"""The bot as a process of its own, which is what `swietlica run` starts."""

import asyncio
import logging
import signal
import sys
import time
from contextlib import suppress

from bot import tuning
from bot.app import App
from bot.chat.connection import connect
from bot.clock import Clock
from bot.monitoring import monitoring
from bot.settings import Settings

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

log = logging.getLogger(__name__)


def run_until_stopped(settings: Settings) -> None:
    """Run until SIGTERM or Ctrl+C."""
    app = App(settings, Clock(time.time, pulse=True), tuned=settings.tuning)
    if settings.tuning:
        tuning.tune_bot()
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_run(app))


async def _run(app: App) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    if app.settings.tuning:
        tuning.keep_trimming(loop.call_later)
    for stopping in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has no such handlers, and cancels the task instead.
            loop.add_signal_handler(stopping, stop.set)
    async with app.renderer.with_worker(app.settings.tuning), app.client, monitoring(app):
        running, stopped = asyncio.create_task(connect(app.client, app.settings)), asyncio.create_task(stop.wait())
        await asyncio.wait((running, stopped), return_when=asyncio.FIRST_COMPLETED)
        stopped.cancel()
        if running.done():
            running.result()
        else:
            await app.client.close()
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)
    log.info("Stopped")
