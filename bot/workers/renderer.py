"""Pictures for the chat. Drawing is half of a move's work, so `swietlica run` has a worker do it on another core."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cachetools import LRUCache

from bot.render.jobs import RenderJob, ReplayFrameJob
from bot.render.replays import replay_jobs
from bot.render.scenes import job_for
from bot.workers.process import Worker
from games import Match
from games.engine import Language
from games.engine.scene import Scene

OVERRUN_SECONDS = 10.0
RESTART_SECONDS = 5.0
REPLAY_CAN_WAIT_SECONDS = 0.25
FILES_CACHED = 64
"""A contested tap's picture is drawn while the tap waits. This many are enough for it to be there afterwards."""


class Renderer:
    """Draws in the bot's own process whenever it has no worker, so losing the worker costs only time."""

    def __init__(self) -> None:
        self.worker: Worker | None = None
        self._files: LRUCache[bytes, bytes] = LRUCache(FILES_CACHED)

    @property
    def queue_length(self) -> int:
        return self.worker.jobs if self.worker else 0

    async def render(self, scene: Scene, language: Language, can_wait: float = 0.0) -> bytes:
        """A GIF if the scene has frames, and otherwise a PNG. For `can_wait` seconds, later jobs may overtake it."""
        job = job_for(scene, language)
        if self.worker:
            packed = job.pack()
            if file := self._files.get(packed) or await self.worker.ask(packed, OVERRUN_SECONDS, can_wait):
                self._files[packed] = file
                return file
        return await _render_here(job)

    async def replay(self, match: Match, language: Language) -> bytes:
        """A GIF of the whole match. Only one frame queues at a time, so other tables hardly wait for it."""
        parts = []
        for job in await asyncio.to_thread(replay_jobs, match, language):
            part = self.worker and await self.worker.ask(job.pack(), OVERRUN_SECONDS, REPLAY_CAN_WAIT_SECONDS)
            parts.append(part or await _render_here(job))
        return b"".join(parts)

    @asynccontextmanager
    async def with_worker(self, tuned: bool = False) -> AsyncIterator[None]:
        """Keep a worker running for the length of the block, and replace one that dies."""
        supervising = asyncio.create_task(self._supervise(tuned))
        try:
            yield
        finally:
            supervising.cancel()
            await asyncio.gather(supervising, return_exceptions=True)

    async def _supervise(self, tuned: bool) -> None:
        while True:
            self.worker = worker = Worker("bot.workers.render_worker", tuned)
            try:
                await asyncio.wait([worker.task])
            finally:
                self.worker = None
                await worker.stop()
            await asyncio.sleep(RESTART_SECONDS)


async def _render_here(job: RenderJob | ReplayFrameJob) -> bytes:
    # Imported late, so that a bot whose worker never fails does not load Pillow and NumPy.
    from bot.render.canvas import png_or_gif

    # A still takes a millisecond or two, which is less than handing it to a thread would cost.
    is_still = isinstance(job, RenderJob) and not job.frames
    return png_or_gif(job) if is_still else await asyncio.to_thread(png_or_gif, job)
