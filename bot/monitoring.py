"""/healthz and /metrics over HTTP, for a supervisor and for Prometheus."""

import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import GaugeMetricFamily

from bot import metrics
from bot.app import App
from storage import StorageError

log = logging.getLogger(__name__)


class CannotListen(Exception):
    pass


@asynccontextmanager
async def monitoring(current_app: Callable[[], App]) -> AsyncIterator[int | None]:
    """Serve both pages if a port is set, and yield the port in use. They go on while the app is replaced."""
    settings = current_app().settings
    host, port = settings.metrics_host, settings.metrics_port
    if port is None:
        yield None
        return
    monitor, pages = _Monitor(current_app), web.Application()
    pages.add_routes([web.get("/healthz", monitor.health), web.get("/metrics", monitor.metrics)])
    runner = web.AppRunner(pages, access_log=None, shutdown_timeout=1)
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
    def __init__(self, current_app: Callable[[], App]) -> None:
        self._current_app = current_app

    async def health(self, request: web.Request) -> web.Response:
        trouble = await self._trouble()
        return web.Response(status=503 if trouble else 200, text=f"{trouble or 'ok'}\n")

    async def metrics(self, request: web.Request) -> web.Response:
        page = generate_latest(metrics.REGISTRY) + generate_latest(self)
        return web.Response(body=page, headers={"Content-Type": CONTENT_TYPE_LATEST})

    def collect(self) -> Iterator[GaugeMetricFamily]:
        app = self._current_app()
        for name, about, value in (
            ("connected", "1 while all of this process's shards are up.", app.outages.connected),
            ("servers", "Servers on this process's shards.", len(app.client.guilds)),
            ("tables_in_memory", "Recently used tables.", len(app.repository)),
            ("gateway_seconds", "The gateway's last round trip.", app.client.latency),
        ):
            yield GaugeMetricFamily(f"swietlica_{name}", about, float(value))

    async def _trouble(self) -> str | None:
        app = self._current_app()
        if app.gateway.trouble:
            return f"not connected to Discord: {app.gateway.trouble}"
        if not app.started:
            return "starting"
        if not app.outages.connected:
            return "not connected to Discord"
        try:
            await app.store.uptime.last_beats()
        except StorageError:
            return "the database cannot be reached"
        return None if app.outages.can_save else "the database cannot be written"
