"""The real bot in a simulated Discord, served to a browser on loopback."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.app import App
from bot.chat.demo.preview import LivePreview
from bot.chat.demo.simulator import simulated_server
from bot.settings import Settings


@asynccontextmanager
async def demo(settings: Settings, port: int | None = None) -> AsyncIterator[LivePreview]:
    """Yields the preview, whose `url` is the page."""
    # The simulated Discord starts empty, so every start would draw and upload all the emojis again.
    app = App(settings.model_copy(update={"emojis": False}))
    try:
        async with simulated_server(app.client, settings.language or "en") as server:
            preview = LivePreview(server, port)
            try:
                async with preview:
                    yield preview
            finally:
                await app.stop()
    finally:
        await app.store.close()
