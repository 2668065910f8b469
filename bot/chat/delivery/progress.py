"""Which version of each table its players have been shown.

Every save marks its row as unshown. The mark is cleared once the board, the hands by DM and the pings have caught
up, so whatever a crash leaves marked is shown again.
"""

from collections.abc import Callable, Mapping

from storage.tables import Tables


class DeliveryProgress:
    def __init__(self, rows: Tables) -> None:
        self._rows = rows
        self._board_versions: dict[int, int] = {}
        self._pending_hands: set[tuple[int, int]] = set()
        self._pending_pings: set[int] = set()

    def board_shown(self, table_id: int, version: int) -> None:
        """Only noted here until the next `save`, to spare a write for every move."""
        self._board_versions[table_id] = version

    def hand_pending(self, table_id: int, seat: int) -> None:
        self._pending_hands.add((table_id, seat))

    def hand_shown(self, table_id: int, seat: int) -> None:
        self._pending_hands.discard((table_id, seat))

    def pings_pending(self, table_id: int) -> None:
        self._pending_pings.add(table_id)

    def pings_sent(self, table_id: int) -> None:
        self._pending_pings.discard(table_id)

    async def save(self) -> None:
        """Clear the marks of the tables that have caught up."""
        behind = {table_id for table_id, _ in self._pending_hands} | self._pending_pings
        shown = {table_id: self._board_versions.pop(table_id) for table_id in self._board_versions.keys() - behind}
        if shown:
            await self._rows.mark_shown(shown)

    async def changed_elsewhere(self, versions: Mapping[int, int]) -> list[int]:
        return await self._rows.changed_elsewhere(versions)

    async def left_behind(self, is_ours: Callable[[int], bool], saved_before: float) -> list[int]:
        """The tables to show again, on the servers that `is_ours` accepts.

        One whose board is drawn and whose DMs are only queueing is left out. A busy bot has hundreds of those, and
        showing them all again would stall every table.
        """
        await self.save()
        unshown = await self._rows.unshown(saved_before)
        return [table for table, guild in unshown if is_ours(guild) and table not in self._board_versions]
