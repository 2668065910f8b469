"""Resigning, and leaving with a moment to take it back."""

from bot.tables.rules import votes
from bot.tables.snapshot import Snapshot

UNDO_SECONDS = 15


def ask_to_leave(snapshot: Snapshot, user_id: int) -> None:
    """Leave at once, unless that loses a competitive game. Then it takes a moment, or a second request."""
    table, match, seat = snapshot.table, snapshot.match, snapshot.table.seat_of(user_id)
    at_stake = table.competitive and table.phase == "playing" and match and seat not in match.gone
    if seat is not None and at_stake and table.players[seat].leaves_at is None:
        table.players[seat].leaves_at, table.touched_at = snapshot.now + UNDO_SECONDS, snapshot.now
    else:
        votes.leave(snapshot, user_id)


def stay(snapshot: Snapshot, user_id: int) -> None:
    snapshot.running()
    snapshot.table.players[snapshot.seat(user_id)].leaves_at = None


def resign(snapshot: Snapshot, user_id: int) -> None:
    """Give up this game, but stay for the rest of a game night."""
    snapshot.running()
    seat = snapshot.seat(user_id)
    votes.leave(snapshot, user_id)
    snapshot.table.players[seat].resigned = True


def run_due(snapshot: Snapshot) -> None:
    """Those whose moment has passed leave, in the order in which they asked, for as long as the game lasts."""
    pending = sorted((one.leaves_at, one.user_id) for one in snapshot.table.players if one.leaves_at and one.user_id)
    for leaves_at, user_id in pending:
        if leaves_at <= snapshot.now and not snapshot.running().outcome:
            votes.leave(snapshot, user_id)
