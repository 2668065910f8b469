"""Watching, backing up and moving the real running process."""

import pytest

from tests.monitoring import figures, get
from tests.wire import until
from tests.wire.tables import Ledger

pytestmark = pytest.mark.slow


async def test_the_running_bot_reports_its_health_and_its_work(club):
    bot = await club.running_bot(metrics_port=0)
    port = bot.metrics_port
    await club.table("warcaby")
    assert await get(port, "healthz") == (200, "ok")

    async def counted():
        return (await figures(port))["swietlica_interaction_seconds_count"] == 3

    await until(counted, "/play, Join and Start to be counted")
    assert await bot.stop() == 0


async def test_a_running_bot_can_be_backed_up_but_not_copied_and_the_backup_plays_on(club, postgres_url):
    async def command(*arguments):
        await (process := club.bot()).launch(*arguments)
        return await process.exit_code(), process.log

    bot = await club.running_bot()
    table = await club.table("warcaby")
    await (await table.play("c3-d4")).answer()
    await table.after(1)
    assert await command("backup", "kept.db") == (0, "Backed up to kept.db.\n")
    code, told = await command("copy", "swietlica.db", postgres_url)
    assert (code, "Another Świetlica process" in told) == (1, True)

    await bot.stop()
    assert (await command("copy", "kept.db", postgres_url))[0] == 0
    await club.running_bot(database=postgres_url)
    async with Ledger(postgres_url) as table.ledger:
        await (await table.play("h6-g5")).answer()
        assert (await table.after(2)).moves == [(0, "c3-d4"), (1, "h6-g5")]
