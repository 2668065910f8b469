"""Taking a seat in a game that is under way."""

import math

from bot.tables.model import Person, Player
from bot.tables.rules import clocks, lobby, moves
from bot.tables.snapshot import Refusal, Snapshot
from games import IllegalMove
from games.engine import Text

LEFT_BEFORE = Text(
    "You have left this game, so you can join only the next one.",
    "Po wyjściu z gry można dołączyć dopiero do następnej.",
)


def is_open(snapshot: Snapshot) -> bool:
    """A game night takes newcomers between its games instead, and a tournament takes none."""
    table = snapshot.table
    return table.phase == "playing" and not (table.event or table.paused_until) and snapshot.running().can_join()


def is_by_moving(snapshot: Snapshot, person: Person) -> bool:
    """This person is a stranger, and a move of theirs would seat them if the game is open."""
    match = snapshot.match
    return match is not None and match.game.joins_by_moving and snapshot.table.seat_of(person.id) is None


def join_to_move(snapshot: Snapshot, person: Person, at: float = math.inf) -> None:
    """Seat a stranger who is about to move, if the game takes that for joining."""
    if is_by_moving(snapshot, person) and is_open(snapshot):
        join(snapshot, person, at)


def join(snapshot: Snapshot, person: Person, at: float = math.inf) -> None:
    """Sit down in a lobby, or in a running game that allows it. `at` is when the person asked, if that was earlier."""
    table, match = snapshot.table, snapshot.match
    if match is None or table.phase != "playing" or table.event or not match.game.takes_newcomers:
        lobby.join(snapshot, person)
        return
    if (seat := table.seat_of(person.id)) is not None:
        raise Refusal(LEFT_BEFORE if seat in match.gone else lobby.ALREADY_SEATED)
    if table.paused_until:
        raise Refusal(moves.PAUSED)
    if match.players >= lobby.capacity(snapshot):
        raise Refusal(lobby.FULL(n=lobby.capacity(snapshot)))
    clocks.advance(snapshot, min(at, snapshot.now))
    try:
        match.join()
    except IllegalMove as illegal:
        raise Refusal(illegal.why) from None
    table.players.append(Player.of(person))
    table.touched_at = snapshot.now
