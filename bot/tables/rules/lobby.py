"""Who sits down, who answers a challenge, and the start."""

from itertools import count

from bot.tables.model import Person, Player, Table
from bot.tables.rules import game_options, seats
from bot.tables.rules.seats import awaited, stop_awaiting
from bot.tables.snapshot import OVER, Notice, Refusal, Snapshot
from games import Match
from games.engine import Level, Seat, Text

STARTED = Text("The game has already started.", "Gra już się zaczęła.")
ALREADY_SEATED = Text("You are already at this table.", "Już siedzisz przy tym stole.")
FULL = Text("The table is full: it seats {n}.", "Stół jest pełny: ma {n:# miejsce|# miejsca|# miejsc}.")
HOST_ONLY = Text("Only the host, {name}, can do that.", "To może zrobić tylko osoba prowadząca: {name}.")
WRONG_COUNT = Text(
    "This game is for {counts} players, and the table has {n}. Wait for others, or add a computer.",
    "Liczba graczy w tej grze to {counts}, a przy stole: {n}. Poczekaj na innych albo dodaj komputer.",
)
NO_SUCH_CHOICE = Text("That is not one of the choices.", "Nie ma takiego wyboru.")
SIDE_TAKEN = Text("{name} has chosen that side.", "Tę stronę zajmuje już {name}.")
EVERYONE_LEFT = Text("Everyone has left.", "Wszyscy odeszli od stołu.")
SEATS_KEPT = Text("The remaining seats are kept for other people.", "Pozostałe miejsca są zarezerwowane dla innych.")
NOT_CHALLENGED = Text("This challenge is not waiting for your answer.", "To wyzwanie nie czeka na twoją odpowiedź.")
ACCEPTED = Text("{who}, your challenge has been accepted.", "{who}, twoje wyzwanie zostało przyjęte.")
DECLINED = Text("The challenge was declined.", "Wyzwanie zostało odrzucone.")
UNANSWERED = Text("The challenge got no answer.", "Wyzwanie zostało bez odpowiedzi.")
TO_THE_HOST = Text.same("{what} {who}")
BEGUN_WITHOUT_QUEUE = Text(
    "The game has begun without those in the queue. /play opens another table.",
    "Gra ruszyła bez osób z kolejki. Następny stół otworzy /graj.",
)
SEATED_BY_EVENT = Text(
    "This table belongs to a night or a tournament, which sets its players and terms.",
    "Ten stół należy do wieczoru albo turnieju, który ustala jego skład i zasady.",
)


def counts_in_words(counts: tuple[int, ...]) -> str:
    unbroken = len(counts) > 1 and counts == tuple(range(counts[0], counts[-1] + 1))
    return f"{counts[0]}–{counts[-1]}" if unbroken else "/".join(map(str, counts))


def capacity(snapshot: Snapshot) -> int:
    return snapshot.info.players[-1]


def join(snapshot: Snapshot, person: Person) -> None:
    """Take a seat, or else a place in the queue."""
    table = open_lobby(snapshot)
    if table.seat_of(person.id) is not None:
        raise Refusal(ALREADY_SEATED)
    if person.id not in awaited(table) and not seats.free(snapshot):
        seats.enqueue(table, person)
        return
    player = Player.of(person)
    if all(other.side != table.expected.get(person.id) for other in table.players):
        player.side = table.expected.get(person.id)
    _seat(snapshot, player)
    if person.id == table.challenged:
        _take_up_challenge(snapshot)
    else:
        _begin_if_all_back(snapshot)


def leave(snapshot: Snapshot, user_id: int) -> None:
    """Give up a seat or a place in the queue, or decline a challenge or a rematch."""
    table = snapshot.table
    if seats.place_in_queue(table, user_id):
        seats.dequeue(table, user_id)
    elif user_id == table.challenged:
        _end_challenge(snapshot, DECLINED)
    elif user_id in awaited(table):
        stop_awaiting(table, user_id)
        # Someone from the queue may have looked away, so with them it is for the host to start.
        if not seats.fill_from_queue(snapshot):
            _begin_if_all_back(snapshot)
    else:
        unseat(snapshot, snapshot.seat(user_id))


def challenge(snapshot: Snapshot, user_id: int, name: str) -> None:
    """Keep a seat in a new lobby for this person, until they accept or decline."""
    table = snapshot.table
    if not seats.free(snapshot):
        raise Refusal(FULL(n=capacity(snapshot)))
    table.challenged, table.kept_since = user_id, snapshot.now
    table.expected, table.awaited = {user_id: None}, {user_id: name}


def answer_challenge(snapshot: Snapshot, person: Person, accepts: bool) -> None:
    if open_lobby(snapshot).challenged != person.id:
        raise Refusal(NOT_CHALLENGED)
    if accepts:
        join(snapshot, person)
    else:
        leave(snapshot, person.id)


def release_kept_seats(snapshot: Snapshot) -> None:
    """Those who were awaited have not come in time."""
    if snapshot.table.challenged:
        _end_challenge(snapshot, UNANSWERED)
    else:
        snapshot.table.awaited = {}
        seats.fill_from_queue(snapshot)


def _take_up_challenge(snapshot: Snapshot) -> None:
    _drop_challenge(snapshot.table)
    if len(snapshot.table.players) in snapshot.info.players:
        begin(snapshot)
    host = snapshot.seat(snapshot.table.host)
    snapshot.notices.append(Notice(ACCEPTED(who=Seat(host)), (host,)))


def _end_challenge(snapshot: Snapshot, why: Text) -> None:
    """The lobby stays open only if someone else has come to play."""
    _drop_challenge(snapshot.table)
    host = snapshot.seat(snapshot.table.host)
    snapshot.notices.append(Notice(TO_THE_HOST(what=why, who=Seat(host)), (host,)))
    seats.fill_from_queue(snapshot)
    if len(snapshot.people) < 2:
        snapshot.close(why)


def _drop_challenge(table: Table) -> None:
    if table.challenged:
        table.challenged, table.expected, table.awaited = None, {}, None


def _begin_if_all_back(snapshot: Snapshot) -> None:
    table = snapshot.table
    # Some games can be played alone, but that is no rematch for someone whose rivals have left.
    left_alone = len(table.players) == 1 < len(table.expected)
    if table.expected and not awaited(table) and not left_alone and len(table.players) in snapshot.info.players:
        begin(snapshot)


def add_computer(snapshot: Snapshot, by: Person, level: Level) -> None:
    table = hosted_by(snapshot, by)
    if awaited(table) and not seats.free(snapshot):
        raise Refusal(SEATS_KEPT)
    _seat(snapshot, Player(name=next_computer_number(table.players), level=level))


def next_computer_number(players: list[Player], above: int = 0) -> str:
    taken = {player.name for player in players if player.user_id is None}
    return next(str(number) for number in count(above + 1) if str(number) not in taken)


def remove(snapshot: Snapshot, by: Person, key: str) -> None:
    table = hosted_by(snapshot, by)
    seat = next((seat for seat, player in enumerate(table.players) if key_of(player) == key), None)
    kept_for = next((user for user in awaited(table) if str(user) == key), None)
    if seat is not None:
        unseat(snapshot, seat)
    elif kept_for is not None:
        _drop_challenge(table)
        stop_awaiting(table, kept_for)
        seats.fill_from_queue(snapshot)
    else:
        raise Refusal(NO_SUCH_CHOICE)


def key_of(player: Player) -> str:
    """Identifies a player in a menu. Their place in the list would not do, since it changes when someone leaves."""
    return f"c{player.name}" if player.user_id is None else str(player.user_id)


def unseat(snapshot: Snapshot, seat: int) -> None:
    table = snapshot.table
    leaver = table.players.pop(seat)
    stop_awaiting(table, leaver.user_id or 0)
    table.expected.pop(leaver.user_id or 0, None)
    if leaver.user_id == table.host:
        _drop_challenge(table)
    seats.fill_from_queue(snapshot)
    people = [player.user_id for player in table.players if player.user_id is not None]
    if not people:
        snapshot.close(EVERYONE_LEFT)
    elif leaver.user_id == table.host:
        table.host = people[0]


def replace_absent_host(snapshot: Snapshot, host: int, by: Person) -> None:
    """The host has left the server. The person who found that out takes over, if they are at the table."""
    table = open_lobby(snapshot)
    if table.host == host and (seat := table.seat_of(host)) is not None:
        unseat(snapshot, seat)
        if table.seat_of(by.id) is not None:
            table.host = by.id


def choose_side(snapshot: Snapshot, person: Person, side: int | None) -> None:
    table = open_lobby(snapshot)
    player = table.players[snapshot.seat(person.id)]
    if side is not None and side not in range(len(snapshot.info.sides)):
        raise Refusal(NO_SUCH_CHOICE)
    for other in table.players:
        if side is not None and other.side == side and other is not player:
            if other.user_id is not None:
                raise Refusal(SIDE_TAKEN(name=other.name))
            other.side = None
    player.side = side


def start(snapshot: Snapshot, by: Person) -> None:
    table = hosted_by(snapshot, by)
    if len(table.players) not in snapshot.info.players:
        raise Refusal(WRONG_COUNT(counts=counts_in_words(snapshot.info.players), n=len(table.players)))
    begin(snapshot)


def begin(snapshot: Snapshot) -> None:
    """Start the match. Those who chose a side get that seat, and the others are seated at random."""
    table = snapshot.table
    chosen = {player.side: player for player in table.players if player.side in range(len(table.players))}
    others = [player for player in table.players if chosen.get(player.side) is not player]
    snapshot.random.shuffle(others)
    table.players = [chosen.get(seat) or others.pop() for seat in range(len(table.players))]
    computers = [seat for seat, player in enumerate(table.players) if player.level]
    if not table.event:
        _number_computers(table)
    try:
        options = game_options.options_at(snapshot, table.options).model_dump(mode="json", exclude_unset=True)
        snapshot.match = Match(table.game, len(table.players), options=options, computers=computers)
    except ValueError as error:
        raise Refusal(game_options.BAD_OPTION(why=game_options.complaint(error))) from None
    table.rated = table.rated and game_options.can_be_rated(snapshot)
    table.phase, table.at, table.expected, table.awaited = "playing", snapshot.now, {}, None
    if table.queue:
        queued = tuple(player.user_id for player in table.queue if player.user_id)
        snapshot.notices.append(Notice(BEGUN_WITHOUT_QUEUE, unseated=queued))
    table.challenged, table.queue = None, []


def _number_computers(table: Table) -> None:
    """Make the computers' numbers rise with their seats. In an event they keep those that they have there."""
    theirs = [seat for seat, player in enumerate(table.players) if player.user_id is None and player.level]
    for number, seat in enumerate(theirs, start=1):
        table.players[seat].name = str(number)


def open_lobby(snapshot: Snapshot) -> Table:
    """The table, marked as in use. Raises Refusal unless it is still a lobby."""
    if snapshot.table.phase != "lobby":
        raise Refusal(STARTED if snapshot.table.phase == "playing" else OVER)
    if snapshot.table.event:
        raise Refusal(SEATED_BY_EVENT)
    snapshot.table.touched_at = snapshot.now
    return snapshot.table


def hosted_by(snapshot: Snapshot, person: Person) -> Table:
    """As `open_lobby`, but only for the host."""
    table = open_lobby(snapshot)
    if person.id != table.host:
        raise Refusal(HOST_ONLY(name=table.players[snapshot.seat(table.host)].name))
    return table


def _seat(snapshot: Snapshot, player: Player) -> None:
    if len(snapshot.table.players) >= capacity(snapshot):
        raise Refusal(FULL(n=capacity(snapshot)))
    snapshot.table.players.append(player)
