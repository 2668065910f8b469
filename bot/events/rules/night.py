"""A game night's choice of games, and its tables."""

from collections import Counter
from random import Random

from bot.events.model import Event, NightPlan, Pairing, Round
from bot.events.rules import grouping
from bot.tables.model import HOUR, TURN_SECONDS
from bot.tables.rules.lobby import NO_SUCH_CHOICE
from bot.tables.snapshot import Refusal
from games import GameInfo, catalog
from games.engine import Text

NOT_IN = Text("Join first.", "Najpierw dołącz.")
NO_VOTE_NOW = Text("There is no vote just now.", "Teraz nie ma głosowania.")
MOST = 30
OFFERED = 3
BREAK_SECONDS = 45
SMALL_GROUP = 4
"""So few are offered only games that keep them at one table."""


def capacity(event: Event, plan: NightPlan) -> int:
    if not event.no_threads:
        return MOST
    picked = (catalog.get(game).players[-1] for game in plan.playlist[len(plan.played) :] if catalog.has(game))
    return min(MOST, max(info.players[-1] for info in _allowed(plan)), *picked)


def picked_game(plan: NightPlan) -> str | None:
    """The next game, if the host has chosen it."""
    return next(filter(catalog.has, plan.playlist[len(plan.played) :][:1]), None)


def table_sizes(event: Event, info: GameInfo) -> list[int]:
    """For the group as it now is. Where the numbers do not come out, someone gets a computer to play against."""
    size = max(2, len(event.active))
    if size in info.players or (event.no_threads and size <= info.players[-1]):
        return [size]
    return grouping.table_sizes(size, info.players, wanted=info.players[-1], least=1)


def vote_seconds(event: Event) -> float:
    """How long a break's vote stays open after its first ballot. At a slow pace people are not watching."""
    return TURN_SECONDS[event.pace] if TURN_SECONDS[event.pace] >= HOUR else BREAK_SECONDS


def vote(event: Event, user_id: int, game: str, now: float) -> None:
    """The first game waits for the host or the date, since people are still arriving. Later ones follow the votes."""
    plan = event.plan
    if not isinstance(plan, NightPlan) or event.phase not in ("sign-up", "break"):
        raise Refusal(NO_VOTE_NOW)
    if user_id not in event.people:
        raise Refusal(NOT_IN)
    if game not in plan.offers:
        raise Refusal(NO_SUCH_CHOICE)
    plan.votes[user_id], event.touched_at = game, now
    if event.phase == "break":
        event.starts_at = now if len(plan.votes) == len(event.people) else event.starts_at or now + vote_seconds(event)


def refresh(event: Event, plan: NightPlan, now: float, random: Random) -> None:
    """Bring the offers, the votes and a break's countdown into line with the group as it now is."""
    plan.offers = [] if picked_game(plan) else _offers(event, plan, random)
    plan.votes = {user: game for user, game in plan.votes.items() if user in event.people and game in plan.offers}
    if event.phase == "break":
        decided = len(event.active) > 1 and (plan.votes or picked_game(plan))
        if decided:
            event.starts_at = event.starts_at or now + (vote_seconds(event) if plan.votes else BREAK_SECONDS)
        elif len(event.active) < 2 or (event.starts_at or now) > now:
            event.starts_at = None


def next_round(event: Event, plan: NightPlan, random: Random) -> Round:
    """A tied vote is settled by lot. People are put with those whom they have met least."""
    votes = Counter(plan.votes.values())
    most = max(votes.values(), default=0)
    game = picked_game(plan) or random.choice([game for game in plan.offers if votes[game] == most])
    plan.offers, plan.votes = [], {}
    met, history = grouping.meetings(event.rounds), grouping.seat_history(event.rounds)
    is_computer = [one.player.user_id is None for one in event.entrants]

    def cost(one: int, other: int) -> int:
        # A table of computers alone would not be played, so they are spread among the people.
        return met[one, other] + (MOST if is_computer[one] and is_computer[other] else 0)

    # Being the odd one out, who plays a computer, falls to a different person each time.
    alone = Counter(one.entrants[0] for played in event.rounds for one in played.pairings if len(one.entrants) == 1)
    order = sorted(random.sample(event.active, len(event.active)), key=lambda one: -alone[one])
    sizes, odd_one = table_sizes(event, catalog.get(game)), []
    if sizes[-1] == 1:
        odd_one = [[last := next(one for one in reversed(order) if not is_computer[one])]]
        order.remove(last)
    tables = grouping.groups(order, [size for size in sizes if size > 1], cost) + odd_one
    pairings = [
        Pairing(number=at, entrants=grouping.seated(table, history)) for at, table in enumerate(tables, start=1)
    ]
    return Round(game=game, pairings=pairings)


def _allowed(plan: NightPlan) -> list[GameInfo]:
    return [info for info in catalog.all() if info.players[-1] > 1 and (plan.betting or not info.betting)]


def _offers(event: Event, plan: NightPlan, random: Random) -> list[str]:
    """Three games for the group and its time: if possible from different families, and one for a single table."""
    size = max(2, len(event.active))
    allowed = _allowed(plan)
    if event.no_threads or size <= SMALL_GROUP:
        fitting = [info for info in allowed if size in info.players] or [
            one for one in allowed if size <= one.players[-1]
        ]
    else:
        fitting = allowed
    kept = [info for info in fitting if info.id in plan.offers]
    while len(kept) < min(OFFERED, len(fitting)):
        families, has_one_for_all = {info.family for info in kept}, any(size in info.players for info in kept)
        ranked = {
            info.id: (
                max(0, info.minutes_for(size) - plan.minutes),
                info.id in (*plan.played, *plan.playlist),
                any(grouping.stand_ins(one, info.players) for one in table_sizes(event, info)),
                not (has_one_for_all or size in info.players),
                info.family in families,
                random.random(),
            )
            for info in fitting
            if info not in kept
        }
        kept.append(catalog.get(min(ranked, key=ranked.__getitem__)))
    return [info.id for info in allowed if info in kept]
