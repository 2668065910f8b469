"""Before the game at a table of a night or a tournament: everyone says that they are ready, or loses their place."""

from bot.tables.model import EventLink, Person, Player
from bot.tables.rules import lobby
from bot.tables.snapshot import Notice, Refusal, Snapshot
from games.engine import Moment, Seat, Text

CALL = Text(
    "{who}, this is your table. Tap **Ready**: the time for that ends {when}.",
    "{who}, pora na grę. Trzeba nacisnąć **Jestem**: czas na to mija {when}.",
)
LAST_CALL = Text(
    "{who}, your table is waiting. Tap **Ready**: the time for that ends {when}.",
    "{who}, stół czeka. Trzeba nacisnąć **Jestem**: czas na to mija {when}.",
)
BEGINS = Text("{who}, the game has begun.", "{who}, gra się zaczęła.")
ALREADY_READY = Text("You are ready. The table is waiting for the others.", "Już cię mamy. Stół czeka na pozostałych.")
NOBODY_CAME = Text("Nobody came, so the table has closed.", "Nikt nie przyszedł, więc stół został zamknięty.")
WALKOVER = Text("{who} has nobody to play, and wins by walkover.", "{who} nie ma z kim grać i wygrywa walkowerem.")
LEAST_SECONDS = 3 * 60
"""People get as long as for a move, but never less than this."""


def ask(snapshot: Snapshot) -> None:
    """Call the people at a table that is about to be added. Without this, it starts as soon as it is."""
    table, link = snapshot.table, _link(snapshot)
    seconds = max(LEAST_SECONDS, table.turn_seconds)
    link.ready_by, link.last_call_at = snapshot.now + seconds, snapshot.now + seconds * 2 / 3
    for seat in snapshot.people:
        table.players[seat].awaited = True
    _call(snapshot, CALL)


def ready(snapshot: Snapshot, person: Person) -> None:
    table = snapshot.table
    if table.phase != "lobby" or not table.event:
        snapshot.running()
        raise Refusal(lobby.STARTED)
    player = table.players[snapshot.seat(person.id)]
    if not player.awaited:
        raise Refusal(ALREADY_READY)
    player.awaited, player.name, player.language, table.touched_at = False, person.name, person.language, snapshot.now


def leave(snapshot: Snapshot, user_id: int) -> None:
    del snapshot.table.players[snapshot.seat(user_id)]


def due_at(link: EventLink) -> float | None:
    return link.last_call_at or link.ready_by


def run_due(snapshot: Snapshot) -> None:
    table, link = snapshot.table, _link(snapshot)
    if link.ready_by and link.ready_by <= snapshot.now:
        table.players = [player for player in table.players if not player.awaited]
    elif link.last_call_at and link.last_call_at <= snapshot.now:
        link.last_call_at = None
        _call(snapshot, LAST_CALL)


def begin_if_all_ready(snapshot: Snapshot) -> None:
    """Computers fill the seats that the game needs. A tournament's table also needs two entrants."""
    table, link = snapshot.table, _link(snapshot)
    if any(player.awaited for player in table.players):
        return
    was_called, link.ready_by, link.last_call_at = link.ready_by is not None, None, None
    if not snapshot.people:
        snapshot.close(NOBODY_CAME)
    elif len(table.players) < 2 and not table.at_night:
        snapshot.close(WALKOVER(who=Seat(0)))
    else:
        seats = next(count for count in snapshot.info.players if count >= max(2, len(table.players)))
        while len(table.players) < seats:
            table.players.append(Player(name=lobby.next_computer_number(table.players, link.computers), level="normal"))
        for seat, player in enumerate(table.players):
            player.side = seat
        table.touched_at = snapshot.now
        try:
            lobby.begin(snapshot)
        except Refusal as refusal:
            # The options do not work for those who came, and this table has no host to change them.
            snapshot.close(refusal.why)
            return
        if was_called and len(snapshot.people) > 1:
            # Whoever was ready first may have looked away since.
            snapshot.notices.append(Notice(BEGINS(who=tuple(map(Seat, snapshot.people))), tuple(snapshot.people)))


def _call(snapshot: Snapshot, text: Text) -> None:
    seats = tuple(seat for seat, player in enumerate(snapshot.table.players) if player.awaited)
    left = (_link(snapshot).ready_by or snapshot.now) - snapshot.now
    if seats:
        said = text(who=tuple(map(Seat, seats)), when=Moment(left))
        snapshot.notices.append(Notice(said, seats, snapshot.occasion("check-in")))


def _link(snapshot: Snapshot) -> EventLink:
    assert snapshot.table.event
    return snapshot.table.event
