"""/healthz and /metrics over HTTP, for a supervisor and for Prometheus."""

import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import GaugeMetricFamily

from bot import metrics
from bot.chat.client import Swietlica
from storage import StorageError

log = logging.getLogger(__name__)


class CannotListen(Exception):
    pass


@asynccontextmanager
async def monitoring(bot: Swietlica) -> AsyncIterator[int | None]:
    """Serve both pages if a port is set, and yield the port in use."""
    host, port = bot.settings.metrics_host, bot.settings.metrics_port
    if port is None:
        yield None
        return
    monitor, app = _Monitor(bot), web.Application()
    app.add_routes([web.get("/healthz", monitor.health), web.get("/metrics", monitor.metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            raise CannotListen(f"SWIETLICA_METRICS_PORT {port} cannot be opened on {host}: {error}.") from None
        port = runner.addresses[0][1]
        log.info("/healthz and /metrics are on %s, port %d", host, port)
        yield port
    finally:
        await runner.cleanup()


class _Monitor:
    def __init__(self, bot: Swietlica) -> None:
        self._bot = bot

    async def health(self, request: web.Request) -> web.Response:
        trouble = await self._trouble()
        return web.Response(status=503 if trouble else 200, text=f"{trouble or 'ok'}\n")

    async def metrics(self, request: web.Request) -> web.Response:
        page = generate_latest(metrics.REGISTRY) + generate_latest(self)
        return web.Response(body=page, headers={"Content-Type": CONTENT_TYPE_LATEST})

    def collect(self) -> Iterator[GaugeMetricFamily]:
        hall = getattr(self._bot, "hall", None)
        for name, about, value in (
            ("connected", "1 while all of this process's shards are up.", hall and hall.timekeeper.connected),
            ("servers", "Servers on this process's shards.", len(self._bot.guilds)),
            ("tables_in_memory", "Recently used tables.", hall and len(hall.shelf)),
            ("gateway_seconds", "The gateway's last round trip.", self._bot.latency),
        ):
            yield GaugeMetricFamily(f"swietlica_{name}", about, float(value or 0))

    async def _trouble(self) -> str | None:
        if not hasattr(self._bot, "router"):
            return "starting"
        hall = self._bot.hall
        if not hall.timekeeper.connected:
            return "not connected to Discord"
        try:
            await hall.store.uptime.last_beats()
        except StorageError:
            return "the database cannot be reached"
        return None if hall.timekeeper.can_save else "the database cannot be written"
