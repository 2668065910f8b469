"""Group commit: writes that arrive while the disk is busy go together in the next commit."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from itertools import islice
from typing import Generic, TypeVar

T = TypeVar("T")
MOST_AT_ONCE = 50


class Batcher(Generic[T]):
    """`commit` writes some items and returns the keys of those that it took. A lone write is committed at once."""

    def __init__(self, commit: Callable[[Sequence[T]], Awaitable[Collection[int]]]) -> None:
        self._commit = commit
        self._waiting: dict[asyncio.Future[bool], tuple[int, T]] = {}
        self._committing: asyncio.Task[None] | None = None

    async def write(self, key: int, item: T) -> bool:
        """Whether the item was taken, once its commit is done. A commit's error is raised to all who were in it."""
        taken: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting[taken] = key, item
        # A task of its own, so that one writer's cancellation cannot break off the others' commit.
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_all())
        return await taken

    async def _commit_all(self) -> None:
        while self._waiting:
            # Of two writes with one key, the later waits for the next commit, where its version check sees the earlier.
            writers: dict[int, asyncio.Future[bool]] = {}
            for writer, (key, _) in islice(self._waiting.items(), MOST_AT_ONCE):
                writers.setdefault(key, writer)
            try:
                taken = await self._commit([self._waiting.pop(writer)[1] for writer in writers.values()])
            except Exception as error:
                for writer in writers.values():
                    if not writer.cancelled():
                        writer.set_exception(error)
            else:
                for key, writer in writers.items():
                    if not writer.cancelled():
                        writer.set_result(key in taken)
