"""Drawing is half of a move's work, so a running bot has it done in a second process, on another core."""

import asyncio
import logging
import os
import pickle
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import count

from bot.render import orders
from games.engine import Language
from games.engine.scene import Scene

log = logging.getLogger(__name__)

OVERRUN_SECONDS = 10.0
RESTART_SECONDS = 5.0
LONG_QUEUE = 12
_READ_AHEAD = 2**22
"""The default holds two pictures, and a busy loop that takes only those at each turn never catches up."""


class Painter:
    """Draws by itself whenever it has no process, so losing that costs only time."""

    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._awaited: dict[int, asyncio.Future[bytes]] = {}
        self._numbers = count()

    @property
    def is_behind(self) -> bool:
        return len(self._awaited) >= LONG_QUEUE

    async def paint(self, scene: Scene, language: Language, patience: float = 0.0) -> bytes:
        """A GIF if the scene has frames, and otherwise a PNG. In a queue, it gives way for `patience` seconds."""
        order = orders.Order.of(scene, language)
        if self._process and (file := await self._send(self._process, pickle.dumps(order), patience)):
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

    async def _send(self, process: asyncio.subprocess.Process, order: bytes, patience: float) -> bytes:
        assert process.stdin
        if process.stdin.is_closing():
            return b""
        loop = asyncio.get_running_loop()
        file: asyncio.Future[bytes] = loop.create_future()
        self._awaited[number := next(self._numbers)] = file
        process.stdin.write(orders.framed(loop.time() + patience, number, order))
        overrun = loop.call_later(OVERRUN_SECONDS, _kill, process)
        try:
            return await file
        finally:
            overrun.cancel()

    async def _keep_a_process(self) -> None:
        while True:
            try:
                await self._run_one()
            except (OSError, EOFError) as error:
                log.warning("The painting process failed (%s), so it is replaced", type(error).__name__)
            await asyncio.sleep(RESTART_SECONDS)

    async def _run_one(self) -> None:
        self._process = process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "bot.render.studio"),
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            limit=_READ_AHEAD,
        )
        assert process.stdout
        try:
            while True:
                _, number, length = orders.HEAD.unpack(await process.stdout.readexactly(orders.HEAD.size))
                self._deliver(number, await process.stdout.readexactly(length))
        finally:
            self._process = None
            for number in list(self._awaited):
                self._deliver(number, b"")
            _kill(process)
            await process.communicate()

    def _deliver(self, number: int, file: bytes) -> None:
        if not (awaited := self._awaited.pop(number)).cancelled():
            awaited.set_result(file)


def _kill(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()


PAINTER = Painter()
"""One for the whole process, like the images that drawing keeps."""
