"""Who takes part in an event, on what terms, and its host's decisions."""

from pydantic import ValidationError

from bot.events.model import Entrant, Event, NightPlan, TournamentPlan
from bot.events.rules import night, tournament
from bot.tables.model import FORGOTTEN_NAME, Person, Player
from bot.tables.rules.lobby import NO_SUCH_CHOICE, key_of, next_computer_number
from bot.tables.snapshot import Refusal
from games.engine import Level, Text

OVER = Text("This is over.", "To już się skończyło.")
BEGUN = Text("It has already begun.", "To już się zaczęło.")
ALREADY_IN = Text("You are already in.", "Już jesteś na liście.")
NOT_IN = Text("You are not taking part.", "Nie bierzesz w tym udziału.")
FULL = Text("It is full: there is room for {n}.", "Brak miejsc: jest ich {n}.")
FULL_WITHOUT_THREADS = Text(
    "It is full: only {n} fit at one table, and there can be no more tables. {why}",
    "Brak miejsc: przy jednym stole jest ich {n}, a więcej stołów być nie może. {why}",
)
HOST_ONLY = Text("Only the host can do that.", "To może zrobić tylko osoba prowadząca.")
TOO_FEW = Text(
    "It takes {n} players to start. Wait for others, or add a computer.",
    "Do startu potrzeba {n} graczy. Poczekaj na innych albo dodaj komputer.",
)
ONLY_COMPUTERS = Text("At least one person has to play.", "Musi grać co najmniej jedna osoba.")
ENDED_BY_HOST = Text("The host ended it.", "Zakończone przez osobę prowadzącą.")
ENDED_BY_MODERATOR = Text("A moderator ended it.", "Zakończone przez moderatora.")
SETTINGS = ("pace", "language", "rated")


def fewest(event: Event) -> int:
    return 2 if isinstance(event.plan, NightPlan) else tournament.FEWEST


def capacity(event: Event) -> int:
    return night.capacity(event, event.plan) if isinstance(event.plan, NightPlan) else tournament.MOST


def can_start(event: Event) -> bool:
    return len(event.active) >= fewest(event) and bool(event.people)


def is_open(event: Event) -> bool:
    """A night takes latecomers, who play from its next game."""
    return event.phase == "sign-up" or (event.phase != "over" and isinstance(event.plan, NightPlan))


def join(event: Event, person: Person, now: float) -> None:
    """Someone who comes back to a night has their points again."""
    _check_not_over(event)
    index = event.index_of(person.id)
    # The event hears that someone has left their table only when its game ends.
    playing = next((pairing for pairing in event.waiting if index in pairing.entrants), None)
    if person.id not in event.people:
        _check_room(event)
    elif not (playing and is_open(event)) or index in playing.rejoined:
        raise Refusal(ALREADY_IN)
    if index is None:
        event.entrants.append(Entrant(player=Player.of(person)))
    else:
        event.entrants[index].player, event.entrants[index].out = Player.of(person), False
        if playing:
            playing.rejoined.append(index)
    event.touched_at = now


def leave(event: Event, user_id: int) -> None:
    _check_not_over(event)
    if (index := event.index_of(user_id)) is None or event.entrants[index].out:
        raise Refusal(NOT_IN)
    take_out(event, index)


def take_out(event: Event, index: int) -> None:
    """Their results stand. A night gets a new host if need be, but a tournament's host need not play."""
    if event.phase == "sign-up":
        del event.entrants[index]
    else:
        event.entrants[index].out = True
    if isinstance(event.plan, NightPlan) and event.host not in event.people:
        event.host = next(iter(event.people), event.host)


def forget(event: Event, user_id: int) -> None:
    """Leave, and leave no trace. A tournament keeps the results without a name, since others' places rest on them."""
    if user_id in event.people and event.phase != "over":
        leave(event, user_id)
    if (index := event.index_of(user_id)) is not None:
        event.entrants[index] = Entrant(player=Player(name=FORGOTTEN_NAME), out=True)
    if isinstance(event.plan, NightPlan):
        event.plan.votes.pop(user_id, None)
    if event.host == user_id:
        event.host = next(iter(event.people), 0)


def expel(event: Event, user_id: int, moderator_id: int) -> None:
    """A moderator takes someone out, also as the host of a tournament in which they do not play."""
    _check_not_over(event)
    if user_id in event.people:
        _note_if_rivals(event, event.index_of(user_id), moderator_id)
        leave(event, user_id)
    if event.host == user_id:
        event.host = next(iter(event.people), 0)


def _note_if_rivals(event: Event, index: int | None, remover_id: int) -> None:
    remover = event.index_of(remover_id)
    for pairing in event.waiting:
        if index is not None and index != remover and {index, remover} <= {*pairing.entrants}:
            pairing.put_out.append(index)


def replace_absent_host(event: Event, host: int, by: Person) -> None:
    """The host has left the server. The person who found that out takes over, if they are taking part."""
    if event.host == host and event.phase != "over":
        if host in event.people:
            leave(event, host)
        if by.id in event.people:
            event.host = by.id


def add_computer(event: Event, by: Person, level: Level, now: float) -> None:
    check_host(event, by, now)
    _check_room(event)
    number = next_computer_number([entrant.player for entrant in event.entrants])
    event.entrants.append(Entrant(player=Player(name=number, level=level)))


def remove(event: Event, by: Person, key: str, now: float) -> None:
    check_host(event, by, now)
    index = next((index for index in event.active if key_of(event.entrants[index].player) == key), None)
    if index is None:
        raise Refusal(NO_SUCH_CHOICE)
    if event.rated:
        _note_if_rivals(event, index, by.id)
    take_out(event, index)


def set_term(event: Event, by: Person, name: str, value: str, now: float) -> None:
    check_host(event, by, now)
    if not is_open(event):
        raise Refusal(BEGUN)
    if name not in SETTINGS:
        raise Refusal(NO_SUCH_CHOICE)
    try:
        Event.__pydantic_validator__.validate_assignment(event, name, value)
    except ValidationError:
        raise Refusal(NO_SUCH_CHOICE) from None


def set_option(event: Event, by: Person, name: str, index: str, now: float) -> None:
    check_host(event, by, now)
    if not isinstance(event.plan, TournamentPlan):
        raise Refusal(NO_SUCH_CHOICE)
    if event.phase != "sign-up":
        raise Refusal(BEGUN)
    tournament.set_option(event, event.plan, name, index)


def start(event: Event, by: Person, now: float) -> None:
    check_host(event, by, now)
    if event.phase == "playing":
        raise Refusal(BEGUN)
    if not can_start(event):
        raise Refusal(TOO_FEW(n=fewest(event)) if event.people else ONLY_COMPUTERS)
    event.starts_at, event.remind_at = now, None


def end(event: Event, by: Person, moderator: bool, now: float) -> None:
    _check_not_over(event)
    if not moderator:
        check_host(event, by, now)
    event.close(ENDED_BY_HOST if by.id == event.host else ENDED_BY_MODERATOR, now)


def check_host(event: Event, person: Person, now: float) -> None:
    """Also marks the event as in use."""
    _check_not_over(event)
    if person.id != event.host:
        raise Refusal(HOST_ONLY)
    event.touched_at = now


def _check_room(event: Event) -> None:
    if not is_open(event):
        raise Refusal(BEGUN)
    if len(event.active) >= (most := capacity(event)):
        cramped = event.no_threads and most < night.MOST
        raise Refusal(FULL_WITHOUT_THREADS(n=most, why=event.no_threads or "") if cramped else FULL(n=most))


def _check_not_over(event: Event) -> None:
    if event.phase == "over":
        raise Refusal(OVER)
