"""Showing a change to everyone: the board, the hands, and any pings."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from bot.chat.delivery.boards import Boards
from bot.chat.delivery.hands import Hands
from bot.chat.delivery.pings import Pings
from bot.chat.delivery.progress import DeliveryProgress
from bot.chat.delivery.reply import Reply
from bot.tables.service import Change, TableService
from bot.tables.snapshot import Refusal, Snapshot
from bot.tasks import Tasks, unhurried
from bot.workers.renderer import Renderer
from games.engine import Language, Screen

FINISHED_REMEMBERED = 50
"""What was shown of older finished tables is forgotten, so that memory follows the live ones."""


class Presenter:
    def __init__(
        self,
        tables: TableService,
        tasks: Tasks,
        renderer: Renderer,
        boards: Boards,
        hands: Hands,
        pings: Pings,
        progress: DeliveryProgress,
    ) -> None:
        self._tables, self._tasks, self._renderer = tables, tasks, renderer
        self._boards, self._hands, self._pings, self._progress = boards, hands, pings, progress
        self._finished: deque[int] = deque()

    async def change_and_show(self, reply: Reply, table_id: int, change: Change) -> Snapshot:
        """Make a change that someone tapped for, and answer the tap by showing it."""
        snapshot = await self._tables.change(table_id, change)
        await self.show(snapshot, reply if reply.message_id is not None else None)
        return snapshot

    async def show(
        self, snapshot: Snapshot, reply: Reply | None = None, hands_after: asyncio.Event | None = None
    ) -> None:
        has_pings = self._pings.expect(snapshot)
        try:
            if snapshot.secret:
                self._progress.board_shown(snapshot.table.id, snapshot.version)
            else:
                await self._boards.show(snapshot.table.id, reply)
        finally:
            if hands_after:
                await hands_after.wait()
            self._hands.refresh(snapshot)
            if has_pings:
                self._tasks.spawn(self._pings.refresh(snapshot))
            if snapshot.table.phase == "over":
                self._note_finished(snapshot.table.id)

    def show_soon(self, snapshot: Snapshot) -> None:
        self._tasks.spawn(self.show(snapshot))

    @contextmanager
    def showing_meanwhile(self, snapshot: Snapshot) -> Iterator[None]:
        """Update the board while the block answers a tap in private.

        The hands are refreshed only after the block, since its answer may be one of them and need no second edit.
        """
        answered = asyncio.Event()
        self._tasks.spawn(self.show(snapshot, hands_after=answered))
        try:
            yield
        finally:
            answered.set()

    async def catch_up(self, is_ours: Callable[[int], bool], saved_before: float) -> None:
        """Show the changes that were saved but never shown, as after a crash."""
        async for table_id in unhurried(await self._progress.left_behind(is_ours, saved_before)):
            self._tasks.spawn(self._show_again(table_id))
        # Only this process holds the tokens of its panels, but a move made in a DM may have reached another.
        for table_id in await self._progress.changed_elsewhere(self._hands.versions_on_panels()):
            with suppress(Refusal):
                self._hands.refresh(await self._tables.get(table_id), panels_only=True)

    def render_ahead(self, reply: Reply, guess: Snapshot) -> None:
        """Draw the pictures that will most likely answer a contested tap, while it waits for earlier ones."""
        table, match, seat = guess.table, guess.match, guess.table.seat_of(reply.person.id)
        if not (self._renderer.worker and table.pictures and match):
            return
        self._tasks.spawn(self._render(match.board, table.language))
        if seat is not None and match.game.has_panel and (reply.in_private or reply.message_id is None):
            self._tasks.spawn(self._render(partial(match.panel, seat), reply.language))

    async def _render(self, make: Callable[[], Screen | None], language: Language) -> None:
        if (screen := make()) and not screen.scene.on_buttons:
            await self._renderer.render(screen.scene, language)

    async def _show_again(self, table_id: int) -> None:
        with suppress(Refusal):
            snapshot = await self._tables.get(table_id)
            # A copy has no notices, so nobody is pinged twice.
            await self.show(snapshot.copy(snapshot.now))

    def _note_finished(self, table_id: int) -> None:
        if table_id not in self._finished:
            self._finished.append(table_id)
        if len(self._finished) > FINISHED_REMEMBERED:
            oldest = self._finished.popleft()
            self._boards.forget(oldest)
            self._hands.forget(oldest)
