"""Splitting a lobby that has a queue into several tables."""

from bot.tables.model import Person, Player
from bot.tables.rules import lobby, seats
from bot.tables.snapshot import Notice, Refusal, Snapshot
from games.engine import Seat, Text

NO_QUEUE = Text(
    "Nobody is in the queue, so one table is enough.", "Nikt nie czeka w kolejce, więc wystarczy jeden stół."
)
NOT_YOURS_TO_SPLIT = Text(
    "Only the host, or someone in the queue, can open more tables.",
    "Kolejne stoły może otworzyć tylko osoba prowadząca albo ktoś z kolejki.",
)
MOVED_HERE = Text(
    "{who}, this is your table. Whoever has the crown taps **Start**.",
    "{who}, tutaj jest nowy stół. Osoba z koroną naciska **Start**.",
)


def check_may_split(snapshot: Snapshot, by: Person) -> None:
    table = lobby.open_lobby(snapshot)
    if not table.queue:
        raise Refusal(NO_QUEUE)
    if by.id != table.host and not seats.place_in_queue(table, by.id):
        raise Refusal(NOT_YOURS_TO_SPLIT)


def take_group(snapshot: Snapshot, by: Person) -> list[Player]:
    """Take the latest comers for one more table, so that all tables end up about the same size.

    Only the host's request moves people who have a seat, and never those of a rematch. With no queue, nobody is taken.
    """
    table, most = lobby.open_lobby(snapshot), lobby.capacity(snapshot)
    if not table.queue:
        return []
    movable = [
        player
        for player in table.players
        if by.id == table.host and not table.expected and player.user_id not in (None, table.host)
    ]
    candidates = movable + table.queue
    total = len(table.players) + len(table.queue) if movable else len(table.queue)
    tables = -(-total // most)
    # Equal tables are no use if none of them can start, as when five want a game for exactly four.
    size = total // tables if total // tables >= snapshot.info.players[0] else total - (tables - 1) * most
    group = candidates[-size:]
    table.players = [player for player in table.players if player not in group]
    table.queue = [player for player in table.queue if player not in group]
    return [player.fresh() for player in group]


def split_off(snapshot: Snapshot, by: Person, empty: Snapshot) -> Snapshot:
    """A copy of the `empty` lobby with the next group, who are told where it is. The first of them hosts it."""
    group, new = take_group(snapshot, by), empty.copy(snapshot.now)
    if not group:
        raise Refusal(NO_QUEUE)
    new.table.players, new.table.host = group, group[0].user_id or 0
    everyone = tuple(new.people)
    new.notices.append(Notice(MOVED_HERE(who=tuple(map(Seat, everyone))), everyone))
    return new
