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
    """None if the person has no part in the table."""
    table, match, seat = snapshot.table, snapshot.match, snapshot.table.seat_of(user_id)
    if table.phase == "over":
        return None
    if match is None:
        return _in_lobby(snapshot, user_id, seat)
    if seat is None or seat in match.gone:
        return None
    if seat not in snapshot.people:
        return Status("replaced")
    awaited = [] if table.paused_until else clocks.people_awaited(snapshot)
    if seat in awaited and not clocks.plays_itself(table.players[seat]):
        return Status("move", _own_alarm(snapshot, seat) or _deadline(snapshot, seat))
    if (vote := table.vote) and seat not in (*vote.ayes, *vote.noes, vote.seat):
        return Status("vote", vote.until)
    if table.paused_until:
        return Status("paused", table.paused_until)
    return Status("others", min(filter(None, (_deadline(snapshot, other) for other in awaited)), default=None))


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


def _own_alarm(snapshot: Snapshot, seat: int) -> float | None:
    """For the seat's eyes only: the end of a clock of its own that it has started."""
    match = snapshot.running()
    alarm = match.game.alarm(match.state) if seat in (match.game.tempo(match.state).warned or ()) else None
    return None if alarm is None else snapshot.wall_time(alarm)


def _deadline(snapshot: Snapshot, seat: int) -> float | None:
    """A game's alarm may be a secret, such as when a race starts, so it counts only if the table would announce it."""
    match = snapshot.running()
    tempo = match.game.tempo(match.state)
    is_announced = tempo.time_bank or (tempo.warning and tempo.warned is None)
    ends = match.game.alarm(match.state) if is_announced else tempo.long_wait
    return snapshot.table.players[seat].deadline or (None if ends is None else snapshot.wall_time(ends))
