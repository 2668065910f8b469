"""Deleting all that the bot holds about a person."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from bot.tables.model import FORGOTTEN_NAME, Player
from bot.tables.preferences import Preferences, UserPreferences
from bot.tables.repository import GameNotInstalled, TableRepository
from bot.tables.rules import votes
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from storage import Store


class UserEraser:
    def __init__(
        self,
        store: Store,
        repository: TableRepository,
        tables: TableService,
        preferences: Preferences,
        others: Sequence[Callable[[int], Awaitable[None]]] = (),
        show: Callable[[Snapshot], Awaitable[None]] | None = None,
    ) -> None:
        """`others` remove a person from what is built on tables. They run while the finished tables still exist.

        `show` draws a table for the last time, before it is deleted.
        """
        self._others, self._show = others, show
        self._store, self._repository, self._tables, self._preferences = store, repository, tables, preferences

    async def erase(self, user_id: int) -> None:
        """Take the person out of every live table, and then delete their results, settings and finished games."""
        table_ids = await self._repository.live_with(user_id)
        for table_id in tuple(table_ids):
            # Leaving is saved by itself, so that a game which it ends is rated while the leaver's rating is known.
            with suppress(Refusal):
                left = await self._tables.change(table_id, partial(votes.leave, user_id=user_id))
                if left.table.place == "bot_dm":
                    # Its channel alone would say whose it was, so it goes whole, with their finished games.
                    table_ids.remove(table_id)
                    if self._show:
                        await self._show(left)
        for forget in self._others:
            await forget(user_id)
        # An event may have opened its next table since.
        for table_id in dict.fromkeys((*table_ids, *await self._repository.live_with(user_id))):
            try:
                self._tables.publish(await self._tables.change(table_id, partial(remove_user, user_id=user_id)))
            except GameNotInstalled as missing:
                # Without its rules the person cannot leave the game, so it ends, and is deleted with their others.
                await self._tables.close(table_id, missing.why)
            except Refusal:
                pass
        await self._store.retention.forget_person(user_id)
        self._preferences.evict(UserPreferences, user_id)
        self._repository.evict_finished()


def remove_user(snapshot: Snapshot, user_id: int) -> None:
    """Leave the table, and leave no trace in it."""
    table = snapshot.table
    with suppress(Refusal):
        votes.leave(snapshot, user_id)
    table.players = [Player(name=FORGOTTEN_NAME) if one.user_id == user_id else one for one in table.players]
    table.expected.pop(user_id, None)
    if table.host == user_id:
        table.host = next((player.user_id for player in table.players if player.user_id), 0)
    if table.night:
        table.night.votes.pop(user_id, None)
        table.night.scores = [score for score in table.night.scores if score.player.user_id != user_id]
