"""`swietlica demo` as a newcomer meets it: a real process, and a real browser."""

import asyncio
import logging
import os
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import Error, expect

from bot import Settings
from bot.demo import demo
from tests.browser import PATIENCE_MS, chromium, phone

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.slow
expect.set_options(timeout=PATIENCE_MS)

OPEN_CHANNEL = "async id => (await import('/shown.js')).act({ kind: 'open', channel_id: id })"
# Notes what the player sees in every frame that the browser paints.
WATCH = """() => {
    window.seen = { pictures: new Set(), broken: 0, greyed: 0, countdowns: new Map() };
    (function frame() {
        for (const picture of document.querySelectorAll(".gallery-item")) {
            const image = picture.querySelector("img");
            if (image?.naturalWidth) seen.pictures.add(image.src);
            else seen.broken++;
        }
        for (const button of document.querySelectorAll("button.component-button:enabled"))
            if (getComputedStyle(button).opacity < 1) seen.greyed++;
        for (const time of document.querySelectorAll("time.discord-timestamp"))
            if (!seen.countdowns.has(time.textContent))
                seen.countdowns.set(time.textContent, (Date.parse(time.dateTime) - Date.now()) / 1000);
        requestAnimationFrame(frame);
    })();
}"""


@asynccontextmanager
async def demo_address():
    chromium()
    process = await asyncio.create_subprocess_exec(
        # A job that a script starts in the background ignores SIGINT, and must still stop on SIGTERM.
        *("sh", "-c", 'trap "" INT; exec "$@"', "sh"),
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
        try:
            _, complaints = await asyncio.wait_for(process.communicate(), 60)
        except TimeoutError:
            process.kill()
            raise
    assert (process.returncode, complaints.decode()) == (0, "")


@asynccontextmanager
async def open_demo(tmp_path, caplog, **settings):
    complaints = []
    settings = Settings(database=tmp_path / "demo.db", workers=0, **settings)
    async with demo(settings) as preview, phone(preview.url) as screen:
        screen.page.on("pageerror", complaints.append)
        yield preview, screen
    assert complaints + [record for record in caplog.records if record.levelno >= logging.ERROR] == []


async def start_table(preview, game, people=1, **options):
    """Opens a lobby behind the page's back, which is quicker than typing."""
    board = (await preview.viewers[0].slash(preview.channel, "play", game=game, **options)).response
    for person in preview.viewers[1:people]:
        await person.click(board, label="Join")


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


async def test_a_command_and_a_tap_count_though_the_page_changes_while_they_are_on_their_way(tmp_path, caplog):
    async with open_demo(tmp_path, caplog) as (preview, screen):
        overtaken = []

        async def overtake(route):
            if (kind := route.request.post_data_json["kind"]) != "wait":
                overtaken.append(kind)
                await preview.refresh()
            await route.continue_()

        await screen.page.route("**/api/action", overtake)
        await screen.play("Cross Out")
        await screen.sees("At the table (1/6)")
        await screen.view_as("Sowa")
        await screen.tap("Join")
        await screen.sees("At the table (2/6)")
        await screen.view_as("Lis")
        await screen.choose("Add a computer", "hard")
        await screen.sees("At the table (3/6)")
        assert {"run_command", "tap", "select"} <= set(overtaken)
        await screen.page.unroute_all(behavior="ignoreErrors")


async def test_a_race_counts_down_keeps_its_picture_and_takes_every_tap(tmp_path, caplog):
    async with open_demo(tmp_path, caplog) as (preview, screen):
        await start_table(preview, "polowanie-na-walety", people=3)
        await screen.sees("At the table (3/6)")
        await screen.page.evaluate(WATCH)
        # The lobby changes while a finger is on its button.
        await screen.chat.get_by_role("button", name="Start").hover()
        await screen.page.mouse.down()
        await preview.viewers[3].click(preview.channel.last_message, label="Join")
        await asyncio.sleep(0.3)
        await screen.page.mouse.up()
        await screen.page.wait_for_function("() => seen.pictures.size >= 2")

        taps = preview.env.backend.interactions
        before = len(taps)
        await screen.chat.evaluate(
            """chat => ["Slap!", "Slap!", "More"].forEach(label =>
                [...chat.querySelectorAll("button.component-button")].find(one => one.innerText.includes(label)).click()
            )"""
        )
        await screen.sees("Resign")
        await screen.sees(re.compile("slaps|Too late"))
        assert len(taps) == before + 3

        seen = await screen.page.evaluate("({ ...seen, countdowns: [...seen.countdowns] })")
        assert (seen["broken"], seen["greyed"]) == (0, 0)
        counted = {int(text.split()[1]): left for text, left in seen["countdowns"] if re.match(r"in \d+ sec", text)}
        assert len(counted) > 1
        assert all(abs(shown - left) < 2 for shown, left in counted.items())


async def test_hands_come_by_dm_and_a_second_table_opens_in_a_thread(tmp_path, caplog):
    async with open_demo(tmp_path, caplog) as (preview, screen):
        await start_table(preview, "statki", people=2)
        await screen.tap("Start")
        await screen.tab("DM unread").wait_for()
        await screen.open("DM")
        await screen.sees("To the table")
        hand = await screen.chat.get_by_role("article").last.get_attribute("data-message-id")
        assert hand == str(preview.viewers[0].user.dm_channel.last_message.id)
        await screen.tap("Type")
        await screen.page.get_by_role("dialog", name="My fleet").get_by_role("textbox").fill("a1, b2")
        await screen.page.get_by_role("button", name="Submit").click()
        await screen.sees("Ships may not touch")
        await screen.view_as("Sowa")
        await screen.sees("To the table")
        hand = await screen.chat.get_by_role("article").last.get_attribute("data-message-id")
        assert hand == str(preview.viewers[1].user.dm_channel.last_message.id)
        for wrong in (str(preview.viewers[0].user.dm_channel.id), "nowhere"):
            with pytest.raises(Error, match="answered 400"):
                await screen.page.evaluate(OPEN_CHANNEL, wrong)
        await screen.page.locator("#channel-composer-input").fill("kot")
        await screen.page.locator("#send-message").click()
        await screen.sees("Your message was not counted")

        await screen.chat.get_by_role("link", name="To the table").last.click()
        await screen.is_in("# gry")
        assert len(screen.page.context.pages) == 1
        await screen.play("Cross Out")
        await screen.tap("Play in a thread")
        await screen.chat.get_by_text("#Cross Out").click()
        await screen.is_in("🧵 Cross Out")
        await screen.sees("At the table (1/6)")
        await screen.view_as("Jeż")
        await screen.tap("Join")
        await screen.sees("At the table (2/6)")
        await screen.command("/leave")
        await screen.sees("At the table (1/6)")


async def test_polish_commands_get_polish_answers_and_menus_show_what_is_chosen(tmp_path, caplog):
    async with open_demo(tmp_path, caplog) as (_, screen):
        await screen.page.set_viewport_size({"width": 390, "height": 700})
        await screen.command("/gry")
        await expect(screen.chat.get_by_text("Dowolny czas").first).to_be_in_viewport()
        menus = screen.chat.get_by_role("article").last.get_by_role("combobox")
        title = screen.chat.get_by_role("article").last.get_by_role("heading")
        unfiltered = await title.inner_text()
        await menus.nth(-2).click()
        await screen.page.get_by_role("option", name="7 graczy").click()
        await expect(title).not_to_have_text(unfiltered)
        await expect(menus.nth(-2)).to_contain_text("7 graczy")
        await expect(menus.nth(-3)).to_contain_text("Wszystkie rodzaje")
        await expect(menus.nth(-1)).to_contain_text("Dowolny czas")

        await screen.command("/graj", "gra", "Makao")
        await screen.sees("Przy stole (1/")
        await screen.command("/rules")
        await screen.sees("Typing with /move")
