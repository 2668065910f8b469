"""Drawing is half of a move's work, so a running bot has it done in a second process, on another core."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.helpers.hiring import Helper
from bot.recent import Recent
from bot.render.orders import Order, Slide
from bot.render.replays import slides_of
from bot.render.scenes import order_for
from games import Match
from games.engine import Language
from games.engine.scene import Scene

OVERRUN_SECONDS = 10.0
RESTART_SECONDS = 5.0
LONG_QUEUE = 8
SLIDE_PATIENCE_SECONDS = 0.25
FILES_KEPT = 64
"""Enough for one that was painted ahead of a contested tap to be there when that is played."""


class Painter:
    """Draws by itself whenever it has no process, so losing that costs only time."""

    def __init__(self) -> None:
        self.helper: Helper | None = None
        self._latest: Recent[bytes, bytes] = Recent(FILES_KEPT, bytes)

    @property
    def queue(self) -> int:
        return self.helper.jobs if self.helper else 0

    async def paint(self, scene: Scene, language: Language, patience: float = 0.0) -> bytes:
        """A GIF if the scene has frames, and otherwise a PNG. In a queue, it gives way for `patience` seconds."""
        order = order_for(scene, language)
        if self.helper:
            packed = order.packed()
            if file := self._latest.peek(packed) or await self.helper.ask(packed, OVERRUN_SECONDS, patience):
                self._latest[packed] = file
                return file
        return await _painted_here(order)

    async def replay(self, match: Match, language: Language) -> bytes:
        """A GIF of the whole match. Only one slide queues at a time, so other tables hardly wait for it."""
        parts = []
        for slide in await asyncio.to_thread(slides_of, match, language):
            part = self.helper and await self.helper.ask(slide.packed(), OVERRUN_SECONDS, SLIDE_PATIENCE_SECONDS)
            parts.append(part or await _painted_here(slide))
        return b"".join(parts)

    @asynccontextmanager
    async def in_a_process(self) -> AsyncIterator[None]:
        keeping = asyncio.create_task(self._keep_a_process())
        try:
            yield
        finally:
            keeping.cancel()
            await asyncio.gather(keeping, return_exceptions=True)

    async def _keep_a_process(self) -> None:
        while True:
            self.helper = helper = Helper("bot.render.studio")
            try:
                await asyncio.wait([helper.life])
            finally:
                self.helper = None
                await helper.dismiss()
            await asyncio.sleep(RESTART_SECONDS)


async def _painted_here(job: Order | Slide) -> bytes:
    from bot.render.canvas import png_or_gif

    # A still takes a millisecond or two, which a thread would only add to.
    is_still = isinstance(job, Order) and not job.frames
    return png_or_gif(job) if is_still else await asyncio.to_thread(png_or_gif, job)


PAINTER = Painter()
"""One for the whole process, like the images that drawing keeps."""
