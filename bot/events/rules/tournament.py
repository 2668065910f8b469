"""Who plays whom in each round of a tournament, and how many rounds it has."""

from itertools import combinations
from typing import Any

from bot.events.model import Event, Pairing, System, TournamentPlan
from bot.events.rules import grouping, knockout
from bot.events.rules.standings import is_final, standings
from bot.tables.model import TURN_SECONDS
from bot.tables.rules import game_options, lobby
from bot.tables.snapshot import Refusal
from games import GameInfo, Match, catalog
from games.engine import Options, Text
from games.engine.record import options_model

WRONG_SEATS = Text("A table in this game seats {counts}.", "Liczba miejsc przy stole w tej grze to {counts}.")
ONE_PLAYER = Text("A tournament needs a game for two or more.", "Do turnieju potrzeba gry dla co najmniej dwóch osób.")
ROUNDS_ONLY_IN_SWISS = Text(
    "Only a Swiss tournament lets you choose the number of rounds.",
    "Liczbę rund można wybrać tylko w systemie szwajcarskim.",
)
FEWEST, MOST = 4, 64
_BYE = -1
_REMATCH = 10**9
"""Costs more than any gaps in points, so that two entrants meet again only if nothing else can be arranged."""


def plan_for(info: GameInfo, system: System, seats: int | None, rounds: int | None) -> TournamentPlan:
    """Tables are as small as the game allows, unless `seats` says otherwise."""
    counts = tuple(count for count in info.players if count > 1)
    if not counts:
        raise Refusal(ONE_PLAYER)
    if seats is not None and seats not in counts:
        raise Refusal(WRONG_SEATS(counts=lobby.counts_in_words(counts)))
    if rounds is not None and system != "swiss":
        raise Refusal(ROUNDS_ONLY_IN_SWISS)
    return TournamentPlan(game=info.id, system=system, seats=seats or counts[0], rounds=rounds)


def options_of(event: Event, plan: TournamentPlan) -> Options:
    """As each table will have them."""
    model = options_model(catalog.get(plan.game).game_class)
    defaults = model.defaults_at_table(event.language, TURN_SECONDS[event.pace]) | dict(model.when_rated)
    return model.model_validate(defaults | plan.options)


def choices(options: Options) -> dict[str, tuple[Any, ...]]:
    """The options that a tournament offers, with their values: those in which one value is picked from a list."""
    listed = {
        name: game_options.choices_of(options, name) for name, offer in options.offers().items() if not offer.several
    }
    return {name: values for name, values in listed.items() if values}


def set_option(event: Event, plan: TournamentPlan, name: str, index: str) -> None:
    try:
        plan.options[name] = choices(options_of(event, plan))[name][int(index)]
    except (ValueError, LookupError):
        raise Refusal(lobby.NO_SUCH_CHOICE) from None
    try:
        chosen = options_of(event, plan).model_dump(mode="json")
        Match(plan.game, plan.seats, seed=0, options=chosen)
    except ValueError as error:
        raise Refusal(game_options.BAD_OPTION(why=game_options.complaint(error))) from None
    plan.options[name] = chosen[name]


def round_count(event: Event, plan: TournamentPlan) -> int | None:
    """None if it cannot be known ahead, as with larger tables in a round robin or a knockout."""
    entrants = max(FEWEST, len(event.entrants))
    halvings, all_play_all = (entrants - 1).bit_length(), entrants - 1 + entrants % 2
    if plan.system == "swiss":
        return min(plan.rounds or max(3, halvings), all_play_all)
    if plan.seats > 2:
        return None
    return halvings if plan.system == "knockout" else all_play_all


def is_complete(event: Event, plan: TournamentPlan) -> bool:
    """Whether the round that has just ended was the last."""
    if plan.system == "knockout":
        return is_final(event.rounds[-1])
    if len(event.active) < 2:
        return True
    if (count := round_count(event, plan)) is not None:
        return len(event.rounds) >= count
    met = grouping.meetings(event.rounds)
    return all(met[pair] for pair in combinations(event.active, 2))


def still_in(event: Event) -> set[int]:
    """Those who have neither left nor been knocked out."""
    if not (isinstance(event.plan, TournamentPlan) and event.plan.system == "knockout"):
        return set(event.active)
    playing = (entrant for pairing in event.waiting for entrant in pairing.entrants)
    return {*knockout.survivors(event), *playing} & set(event.active)


def next_pairings(event: Event, plan: TournamentPlan) -> list[Pairing]:
    history = grouping.seat_history(event.rounds)
    if plan.system == "round-robin" and plan.seats == 2:
        tables = _round_robin(len(event.entrants), len(event.rounds))
    else:
        if plan.system == "knockout":
            tables = knockout.next_tables(event, plan)
        else:
            tables = _swiss_pairs(event, plan, history) if plan.seats == 2 else _larger_tables(event, plan)
        tables = [grouping.seated(table, history) for table in tables]
    pairings = [Pairing(number=number, entrants=table) for number, table in enumerate(tables, start=1)]
    for pairing in pairings if plan.system == "knockout" else ():
        pairing.places = knockout.places_at(pairing.entrants, len(tables))
    return pairings


def _round_robin(entrants: int, played: int) -> list[list[int]]:
    """Two entrants meet in the round that is their sum. Whoever would meet themselves meets the last, or has a bye."""
    circle = entrants - 1 + entrants % 2
    tables = []
    for one in range(circle):
        other = (played - one) % circle
        other = circle if other == one else other
        if one < other < entrants:
            # This gives everyone the first seat in half of their games, give or take one.
            tables.append([one, other] if (one + other) % 2 else [other, one])
        elif other == entrants:
            tables.append([one])
    return sorted(tables, key=len, reverse=True)


def _swiss_pairs(event: Event, plan: TournamentPlan, history: dict[int, list[int]]) -> list[list[int]]:
    """In order of weight: no rematch or second bye, no third game more on one side, near points, and even sides.

    In the last round points come before sides, so that the leaders meet.
    """
    is_last = len(event.rounds) + 1 == round_count(event, plan)
    rows = [row for row in standings(event) if not event.entrants[row.entrant].out]
    rank = {row.entrant: at for at, row in enumerate(rows)} | {_BYE: len(rows)}
    halves = {row.entrant: int(2 * row.points) for row in rows}
    lead = {row.entrant: sum(history.get(row.entrant, ())) for row in rows}
    met = grouping.meetings(event.rounds)
    byes = [pairing.entrants[0] for one in event.rounds for pairing in one.pairings if len(pairing.entrants) == 1]

    def cost(one: int, other: int) -> int:
        if other == _BYE:
            return _REMATCH * byes.count(one) + 10_000 * halves[one] ** 2 + len(rows) - rank[one]
        same_side = min(abs(lead[one]), abs(lead[other])) if lead[one] * lead[other] > 0 else 0
        sides = _REMATCH // 100 if same_side > 1 and not is_last else 100 * same_side
        return _REMATCH * met[one, other] + sides + 1000 * (halves[one] - halves[other]) ** 2

    pairs = grouping.cheapest_pairs([*halves, *[_BYE] * (len(rows) % 2)], cost)
    tables = [sorted((one for one in pair if one != _BYE), key=rank.__getitem__) for pair in pairs]
    tables.sort(key=lambda table: (-len(table), rank[table[0]]))
    # Where two have had the same sides, the better placed goes first only at every other table.
    return [table[:: -1 if number % 2 else 1] for number, table in enumerate(tables)]


def _larger_tables(event: Event, plan: TournamentPlan) -> list[list[int]]:
    """Nobody sits out: tables differ in size where the game allows, and otherwise a computer fills a seat."""
    met, active = grouping.meetings(event.rounds), event.active
    sizes = grouping.table_sizes(len(active), catalog.get(plan.game).players, plan.seats, least=2)
    if plan.system == "round-robin":
        # Starting from whoever has met the fewest makes every round bring at least one new meeting.
        order = sorted(active, key=lambda one: sum(bool(met[one, other]) for other in active))
        return grouping.groups(order, sizes, lambda one, other: min(1, met[one, other]))
    tenths = {row.entrant: round(10 * row.points) for row in standings(event) if row.entrant in active}
    return grouping.groups(
        list(tenths), sizes, lambda one, other: 150 * met[one, other] + (tenths[one] - tenths[other]) ** 2
    )
