"""The demo's page in headless Chromium, at the size of a phone."""

import asyncio
import os
import shutil
from contextlib import asynccontextmanager

import pytest

FLAGS = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
    # The bot's messages link to discord.com, which no test may reach.
    *("--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
)
PATIENCE_MS = 60_000


def chromium():
    if found := shutil.which("chromium") or shutil.which("chromium-browser"):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")


class Phone:
    def __init__(self, page):
        self.page = page
        self.chat = page.locator("#channel-timeline")

    async def view_as(self, name):
        [chosen] = await self.page.locator("#viewer-picker").select_option(label=name)
        await self.page.wait_for_function("id => simcordPreview.viewerId === id && simcordPreview.ready", arg=chosen)

    async def command(self, name, option=None, typed=None):
        """Type a command, and take the first suggestion for one of its optional options."""
        await self.page.locator("#channel-composer-input").click()
        await self.page.keyboard.type(name)
        await self.page.get_by_role("option", name=name).first.click()
        if option:
            await self.page.locator(".command-ghost").click()
            await self.page.get_by_role("option", name=option).first.click()
            await self.page.get_by_role("combobox", name=option, exact=True).fill(typed)
            await self.page.get_by_role("option", name=typed).first.click()
        await self.page.locator("#send-message").click()

    async def play(self, typed):
        await self.command("/play", "game", typed)

    def tab(self, name):
        return self.page.get_by_role("navigation", name="Channels").get_by_role("button", name=name)

    async def is_in(self, name):
        await self.tab(name).and_(self.page.locator("[aria-current=true]")).wait_for()

    async def open(self, name):
        await self.tab(name).click()
        await self.is_in(name)

    async def tap(self, label):
        await self.chat.get_by_role("button", name=label).last.click()

    async def choose(self, menu, label):
        await self.chat.get_by_role("combobox", name=menu).last.click()
        await self.page.get_by_role("option", name=label).first.click()

    async def sees(self, text):
        await self.chat.get_by_text(text).filter(visible=True).last.wait_for()

    async def photograph(self, path=None, message=-1):
        """One message, once its pictures have loaded."""
        article = self.chat.get_by_role("article").nth(message)
        await article.scroll_into_view_if_needed()
        for _ in range(100):
            if await article.evaluate("part => [...part.querySelectorAll('img')].every(image => image.naturalWidth)"):
                break
            await asyncio.sleep(0.1)
        return await article.screenshot(path=path)


@asynccontextmanager
async def phone(url, height=1400, scale=1):
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
        try:
            page = await browser.new_page(viewport={"width": 390, "height": height}, device_scale_factor=scale)
            page.set_default_timeout(PATIENCE_MS)
            await page.goto(url)
            yield Phone(page)
        finally:
            await browser.close()
