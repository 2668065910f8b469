"""Drawing is half of a move's work, so a running bot has it done in a second process, on another core."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.helpers.hiring import Helper
from bot.render.scenes import order_for
from games.engine import Language
from games.engine.scene import Scene

OVERRUN_SECONDS = 10.0
RESTART_SECONDS = 5.0
LONG_QUEUE = 8
FILES_KEPT = 64
"""Enough for one that was painted ahead of a contested tap to be there when that is played."""


class Painter:
    """Draws by itself whenever it has no process, so losing that costs only time."""

    def __init__(self) -> None:
        self.helper: Helper | None = None
        self._latest: dict[bytes, bytes] = {}

    @property
    def queue(self) -> int:
        return self.helper.jobs if self.helper else 0

    async def paint(self, scene: Scene, language: Language, patience: float = 0.0) -> bytes:
        """A GIF if the scene has frames, and otherwise a PNG. In a queue, it gives way for `patience` seconds."""
        order = order_for(scene, language)
        if self.helper and (file := await self._by_helper(self.helper, order.packed(), patience)):
            return file
        from bot.render.canvas import png_or_gif

        # A still takes a millisecond or two, which a thread would only add to.
        return await asyncio.to_thread(png_or_gif, order) if order.frames else png_or_gif(order)

    @asynccontextmanager
    async def in_a_process(self) -> AsyncIterator[None]:
        keeping = asyncio.create_task(self._keep_a_process())
        try:
            yield
        finally:
            keeping.cancel()
            await asyncio.gather(keeping, return_exceptions=True)

    async def _by_helper(self, helper: Helper, order: bytes, patience: float) -> bytes:
        if file := self._latest.pop(order, b"") or await helper.ask(order, OVERRUN_SECONDS, patience):
            self._latest[order] = file
            if len(self._latest) > FILES_KEPT:
                del self._latest[next(iter(self._latest))]
        return file

    async def _keep_a_process(self) -> None:
        while True:
            self.helper = helper = Helper("bot.render.studio")
            try:
                await asyncio.wait([helper.life])
            finally:
                self.helper = None
                await helper.dismiss()
            await asyncio.sleep(RESTART_SECONDS)


PAINTER = Painter()
"""One for the whole process, like the images that drawing keeps."""
