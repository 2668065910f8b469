"""Pauses. All of one game's pauses share one allowance, so that a table cannot hold its channel by not playing."""

from bot.tables.model import DAY, HOUR, Person, Table
from bot.tables.rules import clocks
from bot.tables.snapshot import Notice, Refusal, Snapshot
from games.engine import Seat, Text

RESUMES = Text("The game goes on", "Gra toczy się dalej")
NOT_PAUSED = Text("The game is not paused.", "Gra nie jest wstrzymana.")
USED_UP = Text("This game has used up its time for pauses.", "Czas na przerwy w tej grze już się wyczerpał.")
IS_OVER = Text("{who}, the pause is over and the game goes on.", "{who}, koniec przerwy, gra toczy się dalej.")
SHORTENED = Text(
    "{who}, pauses are now limited, so this one ends sooner. The board says when.",
    "{who}, przerwy mają teraz limit, więc ta skończy się wcześniej. Termin jest na planszy.",
)
SHORTEST_SECONDS = 60


def allowance(table: Table) -> float:
    """For how long a game may be paused in all."""
    if not table.is_slow:
        return 2 * HOUR
    return DAY if table.turn_seconds < DAY else 3 * DAY


def time_left(table: Table) -> float:
    return allowance(table) if table.pause_left is None else table.pause_left


def may_begin(table: Table) -> bool:
    return not table.paused_until and time_left(table) >= SHORTEST_SECONDS


def begin(snapshot: Snapshot) -> None:
    """A pause takes all that is left of the allowance, and `end` gives back what it did not use."""
    table = snapshot.table
    clocks.advance(snapshot, snapshot.now)
    table.paused_until, table.pause_left = snapshot.now + time_left(table), 0.0


def end(snapshot: Snapshot, person: Person | None) -> None:
    table, match = snapshot.table, snapshot.running()
    resumer = snapshot.seat(person.id) if person else None
    if not table.paused_until:
        raise Refusal(NOT_PAUSED)
    table.pause_left = min(allowance(table), max(0.0, table.paused_until - snapshot.now))
    table.paused_until = None
    clocks.shift(snapshot, snapshot.now - table.at)
    table.touched_at = snapshot.now
    if match.game.restarts_after_pause:
        match.interrupt()
    snapshot.remark(RESUMES)
    awaited = clocks.people_awaited(snapshot)
    if seats := tuple(seat for seat in awaited or snapshot.people if seat != resumer):
        about = snapshot.occasion("turn") if awaited else None
        snapshot.notices.append(Notice(IS_OVER(who=tuple(map(Seat, seats))), seats, about))


def due_at(table: Table) -> float | None:
    """None unless the table is paused."""
    return table.at if _is_unlimited(table) else table.paused_until


def limit_old_pause(snapshot: Snapshot) -> None:
    """Its players agreed to a longer one, so they get the whole allowance from now, and are told."""
    table, seats = snapshot.table, tuple(snapshot.people)
    if table.paused_until and _is_unlimited(table):
        if (limit := snapshot.now + allowance(table)) < table.paused_until:
            table.paused_until = limit
            snapshot.notices.append(Notice(SHORTENED(who=tuple(map(Seat, seats))), seats))
        table.pause_left = 0.0


def _is_unlimited(table: Table) -> bool:
    """Release 1.0.0 paused it, for up to two weeks."""
    return table.paused_until is not None and table.pause_left is None
