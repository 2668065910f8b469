"""What happens to a table by itself: before a change, after one, and when its time comes."""

from collections.abc import Collection, Iterable

from bot.tables.rules import check_in, clocks, leaving, lobby, moves, notices, pauses, seats, votes
from bot.tables.snapshot import Snapshot
from games.engine import Text
from storage import Outage

EXPIRED = Text("Nobody started the game, so the table has closed.", "Nikt nie zaczął gry, więc stół został zamknięty.")
ABANDONED = Text("Nobody is playing, so the table has closed.", "Nikt nie gra, więc stół został zamknięty.")

LOBBY_SECONDS = 15 * 60
IDLE_SECONDS = 15 * 60
UNTIMED_IDLE_SECONDS = 7 * 86_400
"""Outside servers there are no turn clocks, and a game waits this long for a move."""
LONG_OUTAGE = 10.0
"""After an outage of this many seconds, a live round or race starts again. A shorter one only stops its clock."""


def rewind(snapshot: Snapshot) -> None:
    """A table that was saved by a clock ahead of ours goes on from now, as if no time had passed since."""
    if snapshot.table.at > snapshot.now and snapshot.table.phase != "over":
        _shift(snapshot, snapshot.now - snapshot.table.at)


def discount_outages(snapshot: Snapshot, outages: Iterable[Outage]) -> None:
    """Give back the time lost to outages. Each table does so at its next change, so a restart loads no idle table."""
    table = snapshot.table
    for _, began, ended in outages:
        if ended <= table.at or table.phase == "over" or table.paused_until:
            continue
        began = max(began, table.at)
        if snapshot.match:
            clocks.advance(snapshot, began)
        _shift(snapshot, ended - began)
        table.at = max(table.at, ended)
        if snapshot.match and ended - began >= LONG_OUTAGE:
            snapshot.match.interrupt()


def _shift(snapshot: Snapshot, seconds: float) -> None:
    """As `clocks.shift`, and also the deadlines that a pause does not stop."""
    table = snapshot.table
    clocks.shift(snapshot, seconds)
    table.kept_since = table.kept_since and table.kept_since + seconds
    if link := table.event:
        link.ready_by = link.ready_by and link.ready_by + seconds
        link.last_call_at = link.last_call_at and link.last_call_at + seconds
    for player in table.players:
        player.leaves_at = player.leaves_at and player.leaves_at + seconds


def wake(snapshot: Snapshot) -> None:
    """Do whatever has fallen due by `snapshot.now`."""
    table, now = snapshot.table, snapshot.now
    if table.phase == "over":
        return
    if (kept_until := seats.kept_until(table)) and kept_until <= now:
        lobby.release_kept_seats(snapshot)
        if table.ended_at:
            return
    if table.vote and table.vote.until <= now:
        votes.lapse(snapshot)
    pauses.limit_old_pause(snapshot)
    if table.paused_until:
        if table.paused_until <= now:
            votes.resume(snapshot, None)
    elif table.event and not snapshot.match:
        check_in.run_due(snapshot)
    elif expires_at(snapshot) <= now:
        snapshot.close(ABANDONED if snapshot.match else EXPIRED)
    elif snapshot.match:
        clocks.run_due(snapshot)
    else:
        notices.warn_lobby(snapshot, expires_at(snapshot))
    if table.phase == "playing":
        leaving.run_due(snapshot)
    if table.vote and votes.ayes_counted(snapshot) >= votes.needed(snapshot):
        # The last person whose answer it was waiting for has been eliminated, or replaced by a computer.
        votes.lapse(snapshot)


def after_change(snapshot: Snapshot, pacing: float) -> None:
    """Set the clocks for what comes next, or end the table if its game is over."""
    table = snapshot.table
    if table.phase == "lobby":
        table.at = snapshot.now
        if table.event:
            check_in.begin_if_all_ready(snapshot)
    if (match := snapshot.match) and table.phase == "playing":
        if not (match.outcome or table.paused_until):
            clocks.update(snapshot, pacing)
            moves.update_board_step(snapshot)
        table.outlook = None if match.outcome else clocks.outlook(snapshot)
        if match.outcome:
            snapshot.close(None)
        elif not snapshot.people:
            snapshot.close(ABANDONED if any(player.forfeited for player in table.players) else lobby.EVERYONE_LEFT)


def abort(snapshot: Snapshot, why: Text) -> None:
    """End a table that cannot go on."""
    if snapshot.table.phase != "over":
        snapshot.close(why)


def due_at(snapshot: Snapshot, thinking: Collection[int] = ()) -> float | None:
    """When to wake the table next, leaving out the seats whose computers are already thinking."""
    table = snapshot.table
    if table.phase == "over":
        return None
    if table.event and not snapshot.match:
        return check_in.due_at(table.event)
    times = [
        pauses.due_at(table) or expires_at(snapshot),
        None if snapshot.match else notices.lobby_warning_at(table, expires_at(snapshot)),
        table.vote.until if table.vote else None,
        seats.kept_until(table),
        *(player.leaves_at for player in table.players),
    ]
    if snapshot.match and not table.paused_until:
        times += clocks.due_times(snapshot)
        times += [player.act_at for seat, player in enumerate(table.players) if seat not in thinking]
    return min(time for time in times if time is not None)


def expires_at(snapshot: Snapshot) -> float:
    """When the table closes if nobody touches it."""
    table = snapshot.table
    if snapshot.match is None:
        return table.touched_at + max(LOBBY_SECONDS, table.turn_seconds)
    if not table.on_server and snapshot.match.timer() is None:
        return table.touched_at + UNTIMED_IDLE_SECONDS
    # Turn clocks end most abandoned games sooner. This catches those that run on their own clock, such as races.
    watched = table.at if any(player.autoplay for player in table.players) else table.touched_at
    # Closing the table before a time bank runs out would let the loser escape by doing nothing.
    watched = max(watched, clocks.time_bank_ends(snapshot) or watched)
    return watched + max(IDLE_SECONDS, (clocks.MISSES_ALLOWED * len(snapshot.people) + 1) * table.turn_seconds)
