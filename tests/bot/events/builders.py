"""Events for tests, in memory, with real tables where a test needs one. Times are seconds since the event opened."""

from random import Random

import pytest

from bot.events.model import Entrant, Event, NightPlan, Result
from bot.events.opening import link_to
from bot.events.rules import lifecycle, results, sign_up, tournament
from bot.events.rules.standings import standings
from bot.tables.model import Person, Player, Table
from bot.tables.rules import check_in
from bot.tables.snapshot import Refusal, Snapshot
from games import Outcome, catalog
from games.engine import Text
from tests.bot.tables.builders import ALA, CHANNEL, GUILD, OPENED, PEOPLE, TIC_TAC_TOE, settled

CROWD = [*PEOPLE[:5], *(Person(10**18 + n, f"Gość {n}", "pl") for n in range(5, 64))]


class Running:
    """An event that is changed as the service does it."""

    def __init__(self, plan, people, computers=0, seed=1, **fields):
        players = [*map(Player.of, CROWD[:people]), *(Player(name=str(n + 1), level="easy") for n in range(computers))]
        usual = {"guild_id": GUILD, "channel_id": CHANNEL, "host": ALA.id, "language": "en"}
        entrants = [Entrant(player=player) for player in players]
        self.event = Event(**usual | fields, plan=plan, entrants=entrants, at=OPENED, touched_at=OPENED)
        self.now, self.random = OPENED, Random(seed)
        self.wake()

    def do(self, rule, *args, at=None):
        """For a rule whose last argument is the time."""
        self.now = self.now if at is None else OPENED + at
        self.event = Event.model_validate_json(self.event.model_dump_json(exclude_defaults=True))
        rule(self.event, *args, self.now)
        lifecycle.advance(self.event, self.now, self.random)
        return self

    def refused(self, rule, *args):
        with pytest.raises(Refusal) as refusal:
            rule(self.event.model_copy(deep=True), *args, self.now)
        return refusal.value.why

    def wake(self, at=None):
        return self.do(lambda *_: None, at=at)

    def start(self):
        return self.do(sign_up.start, ALA)

    def leave(self, person):
        return self.do(lambda event, _: sign_up.leave(event, person.id))

    @property
    def due(self):
        return (at := lifecycle.due_at(self.event)) and at - OPENED

    @property
    def points(self):
        return [(self.event.entrants[row.entrant].player.name, row.points) for row in standings(self.event)]

    def table(self, index=0, ask=False):
        """The real table of a pairing that is waiting."""
        event, pairing = self.event, self.event.waiting[index]
        players = [event.entrants[one].player.model_copy(update={"entrant": one}) for one in pairing.entrants]
        terms = event.model_dump(include={"guild_id", "channel_id", "language", "pace", "rated"})
        table = Table(**terms, game=event.rounds[-1].game, host=0, players=players, at=self.now, touched_at=self.now)
        table.id, table.event, pairing.channel_id = pairing.table_id, link_to(event), CHANNEL
        snapshot = Snapshot(table, now=self.now, random=self.random)
        if ask:
            check_in.ask(snapshot)
        return settled(snapshot)

    def collect(self, table, *ranking):
        """Record a table that has ended, or end it first with these seats' places."""
        if ranking:
            table.match.outcome = Outcome(ranking, Text.same("The end."))
        assert settled(table).table.phase == "over"
        return self.do(lambda event, now: results.record(event, table.table.id, table, now, self.random))

    def play_round(self, rank):
        """`rank` gives the places for a table's entrants."""
        for pairing in self.event.waiting:
            pairing.result = Result(ranking=rank(pairing.entrants))
        lifecycle.advance(self.event, self.now, self.random)

    def play_out(self, rank):
        for _ in range(200):
            if self.event.phase == "over":
                return self.event
            self.play_round(rank)
        raise AssertionError("it never ends")


def night_of(people=3, computers=0, seed=1, fields=None, **plan):
    return Running(NightPlan(**{"games": 3, "minutes": 10} | plan), people, computers, seed, **fields or {})


def tournament_of(system, people, game=TIC_TAC_TOE, computers=0, seats=None, rounds=None, seed=1, **fields):
    return Running(tournament.plan_for(catalog.get(game), system, seats, rounds), people, computers, seed, **fields)


def by_seed(entrants):
    return [[one] for one in sorted(entrants)]


def at_random(seed):
    """A tie is about as likely as each other result."""
    random = Random(seed)

    def rank(entrants):
        merits = {one: random.randrange(3) for one in entrants}
        return [[one for one in entrants if merits[one] == merit] for merit in sorted(set(merits.values()))]

    return rank
