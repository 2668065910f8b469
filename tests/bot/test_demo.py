"""`swietlica demo` as a newcomer meets it: a real process, and a real browser."""

import asyncio
import os
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from bot import Settings
from bot.demo import demo
from tests.browser import chromium, phone

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.slow


@asynccontextmanager
async def demo_address():
    chromium()
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "run", "--or-demo"),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
    )
    try:
        welcome = (await asyncio.wait_for(process.stdout.readuntil(b"discord-setup.md"), 120)).decode()
        assert "SWIETLICA_TOKEN" in welcome
        yield re.search(r"http://127\.0\.0\.1:\S+", welcome)[0]
    finally:
        process.terminate()
        _, complaints = await asyncio.wait_for(process.communicate(), 60)
    assert (process.returncode, complaints.decode()) == (0, "")


async def test_two_people_and_a_computer_play_with_clocks_that_move_the_page():
    async with demo_address() as address, phone(address) as screen:
        await screen.play("Cross Out")
        await screen.choose("Add a computer", "hard")
        await screen.sees("Computer 1")
        await screen.view_as("Sowa")
        await screen.sees("At the table (2/6)")
        await screen.tap("Join")
        await screen.sees("At the table (3/6)")
        await screen.view_as("Lis")
        await screen.sees("Only you can see this")
        await screen.tap("Start")
        # Nobody taps from here on: the countdown ends and the computer throws by themselves.
        await screen.sees(re.compile(r"Computer 1 (rolls|crosses)"))
        assert (await screen.photograph()).startswith(b"\x89PNG")


async def test_a_command_and_a_tap_count_though_the_page_changes_while_they_are_on_their_way(tmp_path):
    async with demo(Settings(database=tmp_path / "demo.db", workers=0)) as preview, phone(preview.url) as screen:
        overtaken = []

        async def overtake(route):
            overtaken.append(route.request.post_data_json["kind"])
            await preview.refresh()
            await route.continue_()

        await screen.page.route("**/api/action", overtake)
        await screen.play("Cross Out")
        await screen.sees("At the table (1/6)")
        await screen.view_as("Sowa")
        await screen.tap("Join")
        await screen.sees("At the table (2/6)")
        assert {"run_command", "click"} <= set(overtaken)
