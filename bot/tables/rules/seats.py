"""A lobby's seats: those that are kept for someone, those that are free, and the queue for them."""

from bot.tables.model import Person, Player, Table
from bot.tables.snapshot import Notice, Refusal, Snapshot
from games.engine import Seat, Text

ALREADY_QUEUED = Text("You are already in the queue.", "Już czekasz w kolejce.")
QUEUE_FULL = Text(
    "The table is full, and so is its queue. Open another with /play.",
    "Stół jest pełny, kolejka też. Otwórz inny poleceniem /graj.",
)
SEAT_FREED = Text(
    "{who}, a seat has come free, and you are now at the table.", "{who}, zwolniło się miejsce: zapraszamy do stołu."
)
LONGEST_QUEUE = 30
KEPT_SECONDS = 10 * 60
"""A seat is kept for as long as a move may take, but never for less than this."""


def awaited(table: Table) -> dict[int, str]:
    """Those for whom a rematch or a challenge keeps a seat. Names are empty in a lobby that release 1.0.0 saved."""
    names = dict.fromkeys(table.expected, "") if table.awaited is None else table.awaited
    return {user: name for user, name in names.items() if table.seat_of(user) is None}


def stop_awaiting(table: Table, user_id: int) -> None:
    if table.expected:
        table.awaited = {user: name for user, name in awaited(table).items() if user != user_id}


def kept_until(table: Table) -> float | None:
    if table.kept_since is None or not awaited(table):
        return None
    return table.kept_since + max(KEPT_SECONDS, table.turn_seconds)


def free(snapshot: Snapshot) -> int:
    """How many seats are neither taken nor kept."""
    table = snapshot.table
    return max(0, snapshot.info.players[-1] - len(table.players) - len(awaited(table)))


def place_in_queue(table: Table, user_id: int) -> int | None:
    """From 1."""
    return next((place for place, player in enumerate(table.queue, start=1) if player.user_id == user_id), None)


def enqueue(table: Table, person: Person) -> None:
    if place_in_queue(table, person.id):
        raise Refusal(ALREADY_QUEUED)
    if len(table.queue) >= LONGEST_QUEUE:
        raise Refusal(QUEUE_FULL)
    table.queue.append(Player.of(person))


def dequeue(table: Table, user_id: int) -> None:
    table.queue = [player for player in table.queue if player.user_id != user_id]


def fill_from_queue(snapshot: Snapshot) -> bool:
    """Give the free seats to the first in the queue, and tell them. Returns whether anyone sat down."""
    table, count = snapshot.table, free(snapshot)
    seated, table.queue = table.queue[:count], table.queue[count:]
    if seated:
        taken = tuple(range(len(table.players), len(table.players) + len(seated)))
        table.players += seated
        snapshot.notices.append(Notice(SEAT_FREED(who=tuple(map(Seat, taken))), taken))
    return bool(seated)
