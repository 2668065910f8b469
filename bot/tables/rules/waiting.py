"""What a table wants of one person, and by when. It rests only on what the board shows or the table announces."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from bot.tables.rules import clocks, lifecycle, seats
from bot.tables.snapshot import Snapshot

Want: TypeAlias = Literal["move", "vote", "ready", "answer", "start", "replaced"]
Idle: TypeAlias = Literal["others", "paused", "lobby", "queue"]


class Status(NamedTuple):
    kind: Want | Idle
    until: float | None = None

    @property
    def is_wanted(self) -> bool:
        return self.kind in get_args(Want)


def status_of(snapshot: Snapshot, user_id: int) -> Status | None:
    """None if the person has no part in the table. The snapshot needs a match only if its table has no outlook."""
    table, seat = snapshot.table, snapshot.table.seat_of(user_id)
    if table.phase != "playing":
        return _in_lobby(snapshot, user_id, seat) if table.phase == "lobby" else None
    outlook = table.outlook or clocks.outlook(snapshot)
    if seat is None or seat in outlook.gone:
        return None
    if not (player := table.players[seat]).present:
        return Status("replaced")
    if seat in outlook.awaited and not (table.paused_until or clocks.plays_itself(player)):
        own_time_ends = outlook.own_time_ends if seat in outlook.on_own_time else None
        return Status("move", own_time_ends or player.deadline or outlook.ends)
    if (vote := table.vote) and seat not in (*vote.ayes, *vote.noes, vote.seat, *outlook.without_a_vote):
        return Status("vote", vote.until)
    if table.paused_until:
        return Status("paused", table.paused_until)
    deadlines = (table.players[other].deadline or outlook.ends for other in outlook.awaited)
    return Status("others", min(filter(None, deadlines), default=None))


def is_open_to(snapshot: Snapshot, user_id: int) -> bool:
    """A lobby with a free seat that this person could take."""
    table = snapshot.table
    return table.phase == "lobby" and not table.event and seats.free(snapshot) > 0 and user_id not in table.users


def _in_lobby(snapshot: Snapshot, user_id: int, seat: int | None) -> Status | None:
    table = snapshot.table
    if table.event:
        return (
            None if seat is None else Status("ready" if table.players[seat].awaited else "lobby", table.event.ready_by)
        )
    closes_at = lifecycle.expires_at(snapshot)
    if user_id in seats.awaited(table):
        return Status("answer", seats.kept_until(table) or closes_at)
    if seat is None:
        return Status("queue", closes_at) if seats.place_in_queue(table, user_id) else None
    may_start = user_id == table.host and len(table.players) in snapshot.info.players and not seats.awaited(table)
    return Status("start" if may_start else "lobby", closes_at)
