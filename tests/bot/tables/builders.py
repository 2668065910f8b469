"""Tables for tests, built in memory. A test gives its times in seconds since the table opened."""

from itertools import count
from random import Random

import pytest

from bot.tables.model import EventLink, Person, Player, Table
from bot.tables.rules import lifecycle, moves
from bot.tables.snapshot import Refusal, Snapshot
from games import Match

OPENED = 1_800_000_000.0
MINUTE, HOUR, DAY = 60, 3600, 86_400
GUILD, CHANNEL = 10, 20
# Ids as long as Discord's: Python keeps one object for each small number, which would hide an `is` put for `==`.
NAMES = ("Ala", "Bartek", "Celina", "Darek", "Ewa", "Stranger")
PEOPLE = ALA, BARTEK, CELINA, DAREK, EWA, STRANGER = [Person(10**17 + n, name, "pl") for n, name in enumerate(NAMES)]

TIC_TAC_TOE, DRAUGHTS, LUDO, SNAKES = "kolko-i-krzyzyk", "warcaby", "chinczyk", "weze-i-drabiny"
JACK_HUNT = "polowanie-na-walety"
FIRST_SEAT_WINS = ("a1", "b1", "a2", "b2", "a3")
WORD_ROUND = {"letter": "K", "categories": ["zwierzeta", "miasta"]}
AT_A_NIGHT = EventLink(id=1, kind="night", channel_id=CHANNEL, round=1, only_table=True)
_tap_ids = count(1)


def lobby_of(game=TIC_TAC_TOE, people=2, computers=0, seed=1, **fields):
    """Ala hosts. The people sit in the order of `PEOPLE`, and then the computers."""
    players = [*map(Player.of, PEOPLE[:people]), *(Player(name=str(n + 1), level="easy") for n in range(computers))]
    usual = {"guild_id": GUILD, "channel_id": CHANNEL, "host": ALA.id, "language": "pl"}
    table = Table(**usual | fields, game=game, players=players, at=OPENED, touched_at=OPENED)
    return settled(Snapshot(table, now=OPENED, random=Random(seed)))


def game_of(game=TIC_TAC_TOE, people=2, computers=0, position=None, dice=(), **fields):
    """A game that has just begun, with Ala in seat 0."""
    snapshot = lobby_of(game, people, computers, **fields)
    table = snapshot.table
    snapshot.match = Match(game, people + computers, 1, table.options, dice, position)
    table.phase = "playing"
    return settled(snapshot)


def settled(snapshot, pacing=1.0):
    lifecycle.after_change(snapshot, pacing)
    return snapshot


def apply(snapshot, rule, *args, at=None, **named):
    """One change, as the table service makes it, but in place. It too reads the table afresh, as from a database."""
    snapshot.table = Table.model_validate_json(snapshot.table.model_dump_json())
    snapshot.now, snapshot.notices = snapshot.now if at is None else OPENED + at, []
    answer = rule(snapshot, *args, **named)
    settled(snapshot)
    return answer


def refused(snapshot, rule, *args, **named):
    """The reason why a change is refused. The snapshot is left as it was."""
    with pytest.raises(Refusal) as refusal:
        apply(snapshot.copy(snapshot.now), rule, *args, **named)
    return refusal.value.why


def tap(person, at=0, stamp=None):
    return moves.Tap(next(_tap_ids), person, OPENED + at, stamp)


def play(snapshot, *typed, at=None):
    """Each move is made by the person whose turn it is."""
    at = snapshot.now - OPENED if at is None else at
    for move in typed:
        apply(snapshot, moves.play, tap(PEOPLE[snapshot.match.waiting_for()[0]], at), [move], at=at)
    return snapshot


def wake(snapshot, at):
    apply(snapshot, lifecycle.wake, at=at)
    return snapshot


def seconds(time):
    """A wall time as seconds since the table opened."""
    return None if time is None else round(time - OPENED, 3)


def due(snapshot, thinking=()):
    return seconds(lifecycle.due_at(snapshot, thinking))


def deadlines(snapshot):
    return [seconds(player.deadline) for player in snapshot.table.players]


def moves_made(snapshot):
    return [given.move for given in snapshot.match.inputs if given.kind == "move"]


def names(snapshot):
    return [player.name for player in snapshot.table.players]


def remarks(snapshot):
    return [str(text) for _, text in snapshot.table.remarks]


def hand_to_computer(snapshot, seat):
    """What three missed turns do to a seat."""
    player = snapshot.table.players[seat]
    player.level, player.forfeited, player.missed = "normal", True, 3
    return settled(snapshot)
