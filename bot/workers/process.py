"""The bot's side of a worker process: starting it, giving it jobs, and killing it when it hangs."""

import asyncio
import logging
import os
import sys
from contextlib import suppress
from contextvars import Context
from itertools import count

from bot.workers.job_loop import HEADER, TUNE_FLAG, framed

log = logging.getLogger(__name__)

_READ_BUFFER_BYTES = 2**22
"""asyncio's default holds two pictures. A busy event loop, reading only two at each pass, would never catch up."""


class Worker:
    """One process, which runs a module that calls `job_loop.serve`. It is never restarted: make a new one."""

    def __init__(self, module: str, tuned: bool = False) -> None:
        self.process: asyncio.subprocess.Process | None = None
        self._started = asyncio.Event()
        self._pending: dict[int, asyncio.Future[bytes]] = {}
        self._numbers = count()
        # In a context of its own: the demo's simulator waits for every task that a tap has started, and this one
        # outlives the tap that first needed it.
        self.task = Context().run(asyncio.create_task, self._run(module, tuned))

    @property
    def jobs(self) -> int:
        return len(self._pending)

    @property
    def has_ended(self) -> bool:
        return self._started.is_set() and self.process is None

    async def ask(self, job: bytes, overrun: float, can_wait: float = 0.0) -> bytes:
        """The answer, or no bytes if the process has ended. It is killed if the answer takes `overrun` seconds.

        For `can_wait` seconds, later jobs may overtake this one.
        """
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[bytes] = loop.create_future()
        self._pending[number := next(self._numbers)] = answer
        try:
            await self._started.wait()
            if not (self.process and self.process.stdin) or self.process.stdin.is_closing():
                return b""
            self.process.stdin.write(framed(loop.time() + can_wait, number, job))
            killing = loop.call_later(overrun, _kill, self.process)
            try:
                return await answer
            finally:
                killing.cancel()
        finally:
            del self._pending[number]

    def hurry(self) -> None:
        """Ask for the latest job to be finished early."""
        if self.process and self.process.stdin and not self.process.stdin.is_closing():
            self.process.stdin.write(framed(0.0, 0, b""))

    async def stop(self) -> None:
        self.task.cancel()
        await asyncio.gather(self.task, return_exceptions=True)
        self._started.set()

    async def _run(self, module: str, tuned: bool) -> None:
        try:
            self.process = process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", module, *([TUNE_FLAG] if tuned else [])),
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                limit=_READ_BUFFER_BYTES,
            )
            self._started.set()
            await self._read_answers(process)
        except (OSError, EOFError) as error:
            log.warning("The worker process %s failed (%s), so it is replaced", module, type(error).__name__)
        finally:
            self._started.set()

    async def _read_answers(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout
        try:
            while True:
                _, number, length = HEADER.unpack(await process.stdout.readexactly(HEADER.size))
                self._deliver(number, await process.stdout.readexactly(length))
        finally:
            self.process = None
            for number in self._pending:
                self._deliver(number, b"")
            _kill(process)
            await process.communicate()

    def _deliver(self, number: int, answer: bytes) -> None:
        if (pending := self._pending.get(number)) and not pending.done():
            pending.set_result(answer)


def _kill(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
