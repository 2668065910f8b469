"""When a connection is given up, and how many log-ins a day can have. tests/wire runs the same on real sockets."""

import asyncio

import pytest

from bot import Settings
from bot.chat import gateway_watch
from bot.chat.gateway_watch import GatewayWatch, LogInAllowance


@pytest.mark.parametrize(("count", "processes"), [(1, 1), (4, 1), (4, 4), (16, 2), (64, 16)])
def test_a_day_of_logging_in_as_often_as_allowed_stays_well_under_discord_s_thousand(count, processes):
    now, log_ins = 0.0, 0
    allowance = LogInAllowance(Settings(shard_count=count, shard_ids=range(count // processes)), lambda: now)
    assert allowance.seconds_until(count // processes) == 0
    while (now := now + allowance.seconds_until(1)) < 86_400:
        allowance.spend()
        log_ins += processes
    assert 400 <= log_ins < 600


async def gives_up(watch):
    done, waiting = await asyncio.wait([asyncio.create_task(watch.until_hopeless())], timeout=0.05)
    for task in waiting:
        task.cancel()
    return bool(done)


async def test_one_shard_s_trouble_is_borne_longer_while_another_is_up():
    watch = GatewayWatch(Settings(shard_count=2))
    for shard in (0, 1):
        watch.shard_up(shard)
    for _ in range(5):
        watch.shard_down(1)
    assert not await gives_up(watch)
    watch.shard_down(0)
    watch.shard_down(1)
    assert await gives_up(watch)


async def test_drops_that_are_each_resumed_do_not_add_up_but_silence_is_given_up(monkeypatch):
    monkeypatch.setattr(gateway_watch, "PATIENCE_SECONDS", 0.01)
    watch = GatewayWatch(Settings())
    for _ in range(20):
        watch.shard_down(0)
        watch.shard_up(0)
    assert not await gives_up(watch)
    watch.shard_down(0)
    assert await gives_up(watch)
    assert watch.trouble == "the gateway does not answer"
