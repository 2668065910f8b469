"""Moves made by a computer: for its own seat, for a person whose time ran out, or on autoplay."""

import math
from collections.abc import Callable, Set
from functools import partial

from bot.faults import report
from bot.tables.model import Table
from bot.tables.rules import clocks, moves
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from bot.workers.search_pool import SearchPool, any_move
from games import IllegalMove


class ComputerTurns:
    """A search runs without the table's lock, so that people can go on tapping while a computer thinks."""

    def __init__(self, tables: TableService, searches: SearchPool, clock: Callable[[], float]) -> None:
        self._tables, self._searches, self._clock = tables, searches, clock
        self._thinking: dict[int, set[int]] = {}

    def prepare(self, table: Table) -> None:
        """Start a worker once a computer is seated, so that its first move does not wait for one."""
        if table.phase != "over" and any(player.level for player in table.players):
            self._searches.warm_up()

    def thinking_at(self, table_id: int) -> Set[int]:
        """The seats that have been claimed and not yet released."""
        return self._thinking.get(table_id, frozenset())

    def claim(self, snapshot: Snapshot, now: float) -> set[int]:
        """The seats whose move is due and has no search yet. The caller must `play` and then `release` each."""
        seats = due_seats(snapshot, now) - self.thinking_at(snapshot.table.id)
        if seats:
            self._thinking.setdefault(snapshot.table.id, set()).update(seats)
        return seats

    def release(self, table_id: int, seat: int) -> None:
        self._thinking[table_id].remove(seat)
        if not self._thinking[table_id]:
            del self._thinking[table_id]

    async def play(self, searched: Snapshot, seat: int) -> None:
        table, match = searched.table, searched.running()
        try:
            move = await self._searches.think(match, seat, table.players[seat].level or "normal", searched.contested)
        except Exception as error:
            report(error, f"thinking in {table.game}")
            move = any_move(match, seat)
        chosen_at = self._clock()
        change = partial(play_chosen, searched=searched, seat=seat, move=move, at=chosen_at)
        self._tables.publish(await self._tables.change_in_order(table.id, chosen_at, change, searched.contested))


def due_seats(snapshot: Snapshot, now: float) -> set[int]:
    return {
        seat
        for seat, player in enumerate(snapshot.table.players)
        if clocks.plays_itself(player) and player.act_at is not None and player.act_at <= now
    }


def play_chosen(snapshot: Snapshot, searched: Snapshot, seat: int, move: str | None, at: float = math.inf) -> None:
    """Play the move that was chosen for the earlier snapshot `searched`, if it still makes sense.

    Clearing `act_at` without a move has the seat scheduled again, for a new search.
    """
    match, player = snapshot.running(), snapshot.table.players[seat]
    if snapshot.table.paused_until or player.act_at != searched.table.players[seat].act_at:
        raise Refusal(moves.STALE)
    unchanged = match.state == searched.running().state
    if move is not None and not unchanged:
        before, after = (moves.stamp_for(one, one.seen_by(None), move) for one in (searched.running(), match))
        if not before.isdecimal() and before != after:
            # The move answers one decision, such as which card to grab, and that decision has passed.
            player.act_at = None
            return
    # Only up to when it was chosen, or a move that queued would end a round ahead of the answers queued behind it.
    clocks.advance(snapshot, min(at, snapshot.now))
    if move is not None:
        try:
            clocks.play(snapshot, seat, move)
        except IllegalMove:
            unchanged = unchanged and match.state == searched.running().state
        else:
            return
    player.act_at = None
    # In an unchanged position a new search would give the same answer, so the seat moves at random or passes.
    if unchanged and (fallback := any_move(match, seat)):
        clocks.play(snapshot, seat, fallback)
    elif unchanged:
        player.passed_at = clocks.moves_made(match)
