"""The bot's clock, its estimate of Discord's, and two processes whose hosts disagree."""

import random
import time

import pytest

from bot import Settings
from bot.app import App
from bot.clock import Clock
from bot.tables.outages import starting_time

HOUR = 3600


class Machine:
    def __init__(self):
        self.elapsed, self.gaps = 0.0, []
        self.clock = Clock(lambda: 1000.0, lambda: self.elapsed, lambda: 0.0)
        self.clock.add_gap_listener(lambda *gap: self.gaps.append(gap))
        self.clock.expect_reading_within(1)


@pytest.mark.parametrize("fast_by", [0, 1e-4, -1e-4])
@pytest.mark.parametrize("discord_ahead", [-HOUR, 3])
def test_discords_time_is_known_to_within_the_usual_delay_despite_late_events_and_drift(discord_ahead, fast_by):
    machine, dice = Machine(), random.Random(1)
    for second in range(0, 4 * HOUR, 4):
        machine.elapsed, true_time = second * (1 + fast_by), 1000 + discord_ahead + second
        late = second > 100 and dice.random() < 0.05
        machine.clock.note_event(true_time - (dice.uniform(2, 600) if late else dice.uniform(0.05, 0.3)))
        if second > 100:
            assert 0.03 < true_time - (machine.clock() + machine.clock.discord_offset) < 0.2


def test_a_backlog_of_old_events_after_a_quiet_day_does_not_drag_the_estimate():
    machine = Machine()
    machine.clock.note_event(5000)
    machine.elapsed = 24 * HOUR
    for _ in range(500):
        machine.clock.note_event(5000 + 24 * HOUR - 120)
    assert machine.clock.discord_offset == 4000


def test_catching_up_never_goes_back_keeps_discords_time_and_reports_a_large_jump():
    machine = Machine()
    machine.clock.note_event(5000)
    for to in (900, 1000.5, 1100):
        machine.clock.catch_up(to)
    assert (machine.clock(), machine.clock.discord_offset, machine.gaps) == (1100, 3900, [(1000.5, 1100)])


@pytest.fixture
async def start_process(postgres_url):
    apps = []

    async def start(shard, clock):
        apps.append(app := App(Settings(database=postgres_url, workers=0, shard_count=2, shard_ids=(shard,)), clock))
        await app.store.start()
        clock.start(await starting_time(app.store, clock.wall()))
        await app.outages.start()
        await app.heartbeat.shard_up(shard)
        return app

    yield start
    for app in apps:
        await app.tasks.stop()
        await app.store.close()


@pytest.mark.slow
async def test_processes_whose_hosts_are_hours_apart_keep_one_time_and_neither_seems_dead(start_process):
    behind = await start_process(0, Clock(lambda: time.time() - HOUR))
    ahead = await start_process(1, Clock(lambda: time.time() + HOUR))
    assert ahead.clock() == pytest.approx(behind.clock(), abs=0.5)
    assert [await app.outages.shards_to_serve(app.clock()) for app in (behind, ahead)] == [{0}, {1}]


@pytest.mark.slow
@pytest.mark.parametrize("both_slept", [True, False])
async def test_a_sleep_is_an_outage_for_another_processs_tables_only_if_that_slept_too(start_process, both_slept):
    slept = 0
    woken, other = [await start_process(shard, Clock(time.time, suspended=lambda: slept)) for shard in (0, 1)]
    for app in (woken, other):
        await app.tasks.stop()
    slept = HOUR
    if not both_slept:
        await other.store.uptime.beat([1], other.clock())
    assert await woken.outages.shards_to_serve(woken.clock()) == set()
    await woken.heartbeat.shard_up(0)
    lost = [sum(ended - began for _, began, ended in woken.outages.of_guild(shard << 22)) for shard in (0, 1)]
    assert lost == pytest.approx([HOUR, HOUR * both_slept], abs=30)
