import socket

import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot import Settings
from bot.app import App
from bot.monitoring import CannotListen, monitoring
from tests.bot.chat.test_database_faults import GAME, full
from tests.monitoring import figures, get


@pytest.fixture
async def watched(room):
    room.bot.settings.metrics_port = 0
    async with monitoring(lambda: room.app) as port:
        yield room, port


async def test_nothing_listens_unless_a_port_is_set():
    app = App(Settings())
    async with monitoring(lambda: app) as port:
        assert port is None
    assert Settings().metrics_host == "127.0.0.1"


async def test_a_bot_that_has_not_logged_in_is_not_healthy_and_its_port_closes_with_it():
    app = App(Settings(metrics_port=0))
    async with monitoring(lambda: app) as port:
        assert await get(port, "healthz") == (503, "starting")
        assert (await figures(port))["swietlica_connected"] == 0
    with socket.create_server(("127.0.0.1", port)):
        pass


async def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(CannotListen, match="SWIETLICA_METRICS_PORT"):
        app = App(Settings(metrics_port=taken.getsockname()[1]))
        async with monitoring(lambda: app):
            pass


async def test_health_follows_the_gateway(watched):
    room, port = watched
    assert await get(port, "healthz") == (200, "ok")
    await room.bot.on_disconnect()
    assert await get(port, "healthz") == (503, "not connected to Discord")
    await room.bot.on_resumed()
    assert await get(port, "healthz") == (200, "ok")


async def test_health_follows_the_database(watched):
    room, port = watched
    async with full(room):
        await room.slash(room.people[0], "play", game=GAME)
        await room.wait(20)
        assert await get(port, "healthz") == (503, "the database cannot be written")
    await room.wait(10)
    assert await get(port, "healthz") == (200, "ok")
    await room.app.store.close()
    assert await get(port, "healthz") == (503, "the database cannot be reached")


async def test_metrics_count_what_happened(watched, logged_errors, monkeypatch):
    room, port = watched
    before = await figures(port)
    seated = await room.start(GAME)
    async with full(room):
        await room.move(seated[0], "b2")
    monkeypatch.setattr(type((await room.match()).game), "apply", lambda *_: 1 / 0)
    await room.move(seated[0], "b2")
    assert "ZeroDivisionError" in logged_errors.pop().getMessage()

    after = await figures(port)
    counters = ("interaction_seconds_count", "not_saved_total", "faults_total")
    assert [after[f"swietlica_{name}"] - before[f"swietlica_{name}"] for name in counters] == [5, 1, 1]
    assert [after[f"swietlica_{name}"] for name in ("connected", "servers", "tables_in_memory")] == [1, 1, 1]


async def test_the_manual_lists_every_metric(watched, pytestconfig):
    manual = (pytestconfig.rootpath / "docs" / "hosting.md").read_text(encoding="utf-8")
    families = text_string_to_metric_families((await get(watched[1], "metrics"))[1])
    ours = {family.name for family in families if "swietlica" in family.name and "_created" not in family.name}
    assert len(ours) > 5
    assert [name for name in ours if f"`{name}" not in manual] == []
