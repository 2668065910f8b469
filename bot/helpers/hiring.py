"""The bot's side of a helper process: starting it, giving it jobs, and getting rid of it when it hangs."""

import asyncio
import logging
import os
import sys
from contextlib import suppress
from contextvars import Context
from itertools import count

from bot.helpers.working import HEAD, framed

log = logging.getLogger(__name__)

_READ_AHEAD = 2**22
"""The default holds two pictures, and a busy loop that takes only those at each turn never catches up."""


class Helper:
    """One process, which runs a module that calls `working.serve`. Once it has ended it stays ended."""

    def __init__(self, module: str) -> None:
        self.process: asyncio.subprocess.Process | None = None
        self._started = asyncio.Event()
        self._awaited: dict[int, asyncio.Future[bytes]] = {}
        self._numbers = count()
        # It is no part of the tap that first needed it, which the demo's simulator would otherwise never see end.
        self.life = Context().run(asyncio.create_task, self._live(module))

    @property
    def jobs(self) -> int:
        return len(self._awaited)

    @property
    def has_ended(self) -> bool:
        return self._started.is_set() and self.process is None

    async def ask(self, job: bytes, overrun: float, patience: float = 0.0) -> bytes:
        """The answer, or no bytes if the process has ended. It is killed if the answer takes `overrun` seconds.

        In a queue, the job gives way to later ones for `patience` seconds.
        """
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[bytes] = loop.create_future()
        self._awaited[number := next(self._numbers)] = answer
        try:
            await self._started.wait()
            if not (self.process and self.process.stdin) or self.process.stdin.is_closing():
                return b""
            self.process.stdin.write(framed(loop.time() + patience, number, job))
            killing = loop.call_later(overrun, _kill, self.process)
            try:
                return await answer
            finally:
                killing.cancel()
        finally:
            del self._awaited[number]

    async def dismiss(self) -> None:
        self.life.cancel()
        await asyncio.gather(self.life, return_exceptions=True)
        self._started.set()

    async def _live(self, module: str) -> None:
        try:
            self.process = process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", module),
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                limit=_READ_AHEAD,
            )
            self._started.set()
            await self._pass_on_answers(process)
        except (OSError, EOFError) as error:
            log.warning("The helper process %s failed (%s), so it is replaced", module, type(error).__name__)
        finally:
            self._started.set()

    async def _pass_on_answers(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout
        try:
            while True:
                _, number, length = HEAD.unpack(await process.stdout.readexactly(HEAD.size))
                self._deliver(number, await process.stdout.readexactly(length))
        finally:
            self.process = None
            for number in self._awaited:
                self._deliver(number, b"")
            _kill(process)
            await process.communicate()

    def _deliver(self, number: int, answer: bytes) -> None:
        if (awaited := self._awaited.get(number)) and not awaited.done():
            awaited.set_result(answer)


def _kill(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
