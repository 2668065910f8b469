"""The two scripts in deploy/, run for real."""

import asyncio
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from bot.cli.common import NEEDS_A_PERSON
from bot.monitoring import monitoring
from tests.bot.chat.room import open_room

DEPLOY = Path(__file__).parents[1] / "deploy"
posix_only = pytest.mark.skipif(os.name != "posix", reason="start.sh is for Linux")


def start(seconds_since_last=None, **environment):
    """Returns how long start.sh slept, with stand-ins for `sleep` and for the bot."""
    for name, script in (("sleep", 'echo "$1"'), ("swietlica", f'[ "$*" = run ] && exit {NEEDS_A_PERSON}')):
        Path(name).write_text(f"#!/bin/sh\n{script}\n")
        Path(name).chmod(0o755)
    if seconds_since_last is not None:
        Path("last-start").touch()
        os.utime("last-start", (time.time() - seconds_since_last,) * 2)
    environment["PATH"] = f"{Path.cwd()}:{os.defpath}"
    done = subprocess.run(["sh", DEPLOY / "start.sh"], env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == NEEDS_A_PERSON, done.stderr
    return int(done.stdout or 0)


@posix_only
def test_the_first_start_and_one_after_a_long_run_do_not_wait():
    assert start() == start(3600) == 0


@posix_only
@pytest.mark.parametrize("shards", [1, 4])
def test_a_crash_loop_stays_under_discord_s_thousand_log_ins_a_day(shards):
    start()
    assert shards * 86_400 / start(SWIETLICA_SHARD_COUNT=str(shards)) < 1000


@posix_only
def test_a_clock_set_back_does_not_keep_the_bot_down():
    assert start(-86_400) == 120


def test_systemd_does_not_restart_what_needs_a_person():
    assert f"\nRestartPreventExitStatus={NEEDS_A_PERSON}\n" in (DEPLOY / "swietlica.service").read_text("utf-8")


async def test_the_container_s_health_check_follows_the_bot(tmp_path):
    async def check():
        environment = os.environ | {"SWIETLICA_METRICS_PORT": str(port)}
        command = [sys.executable, DEPLOY / "healthy.py"]
        return (await asyncio.to_thread(subprocess.run, command, env=environment, timeout=60)).returncode

    async with open_room(tmp_path / "test.db", metrics_port=0) as room, monitoring(lambda: room.app) as port:
        assert await check() == 0
        await room.bot.on_disconnect()
        assert await check() == 1
    assert await check() == 1
