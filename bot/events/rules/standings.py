"""Points, tie-breaks and places, worked out afresh from the results."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations
from typing import Literal, NamedTuple, TypeAlias

from bot.events.model import STAND_IN, Event, NightPlan, Result, Round, TournamentPlan

TieBreak: TypeAlias = Literal["opponents", "between", "beaten", "wins"]
TIE_BREAKS: dict[str, tuple[TieBreak, ...]] = {
    "swiss": ("opponents", "beaten", "wins"),
    "round-robin": ("between", "beaten", "wins"),
}
"""The opponents' points are Buchholz's score, and those of the beaten ones Sonneborn and Berger's."""
Points: TypeAlias = defaultdict[int, Fraction]


class Row(NamedTuple):
    place: int
    entrant: int
    points: Fraction
    """In a knockout, the number of rounds that the entrant has got through."""
    tie_breaks: tuple[Fraction, ...] = ()


def standings(event: Event) -> list[Row]:
    """Best first. Those who are level in everything share a place."""
    plan = event.plan
    if isinstance(plan, NightPlan):
        merits = _night(event)
    else:
        merits = _knockout(event) if plan.system == "knockout" else _league(event, plan)
    order = sorted(merits, key=merits.__getitem__, reverse=True)
    ranked = [merits[entrant] for entrant in order]
    return [Row(ranked.index(merits[one]) + 1, one, merits[one][0], merits[one][1:]) for one in order]


def counts_at_night(one: Round) -> bool:
    """A game that every table cut short gives no points, and is not one of the night's games."""
    return any(pairing.result and pairing.result.how == "played" for pairing in one.pairings)


def _night(event: Event) -> dict[int, tuple[Fraction, ...]]:
    points: Points = defaultdict(
        Fraction, {at: Fraction(one.carried) for at, one in enumerate(event.entrants) if one.carried}
    )
    for one in filter(counts_at_night, event.rounds):
        for result in (pairing.result for pairing in one.pairings if pairing.result):
            for entrant, worth in _night_points(result, len(one.entrants) if len(one.pairings) > 1 else None):
                points[entrant] += worth
    return {entrant: (worth,) for entrant, worth in points.items() if not event.entrants[entrant].player.forgotten}


def _night_points(result: Result, field: int | None) -> Iterator[tuple[int, Fraction]]:
    """A point, and one for each player beaten.

    When a `field` of that many is spread over several tables, each table stands for all of it, and a tie is half a
    win. A seat is then worth the same on average at a table of any size.
    """
    rivals, beaten = sum(map(len, result.ranking)) - 1, 0
    for tied in reversed(result.ranking):
        worth = Fraction(beaten)
        if field:
            worth = (beaten + Fraction(len(tied) - 1, 2)) * (field - 1) / max(1, rivals)
        yield from ((one, Fraction(0) if one in result.forfeits else 1 + worth) for one in tied if one != STAND_IN)
        beaten += len(tied)


def _league(event: Event, plan: TournamentPlan) -> dict[int, tuple[Fraction, ...]]:
    """A table is worth up to one point: the share of its other entrants that one beat, a tie counting half."""
    everyone = range(len(event.entrants))
    points: Points = defaultdict(Fraction)
    wins: Counter[int] = Counter()
    duels: defaultdict[int, list[tuple[int, Fraction, Fraction]]] = defaultdict(list)
    """For each entrant: an opponent, that opponent's part of the table, and the points taken from them."""
    for pairing in (pairing for one in event.rounds for pairing in one.pairings):
        if (result := pairing.result) is None:
            continue
        if len(pairing.entrants) == 1:
            points[pairing.entrants[0]] += plan.system == "swiss" and result.how == "bye"
            continue
        place = {entrant: at for at, tied in enumerate(result.ranking) for entrant in tied}
        part, taken = Fraction(1, len(pairing.entrants) - 1), Counter[int]()
        for one, other in permutations(pairing.entrants, 2):
            halves = 0 if one in result.forfeits else (place[one] <= place[other]) + (place[one] < place[other])
            duels[one].append((other, part, part * halves / 2))
            taken[one] += halves
        for one, halves in taken.items():
            points[one] += part * halves / 2
            wins[one] += part * halves == 2

    def merit(one: int) -> tuple[Fraction, ...]:
        values = {
            "opponents": (part * points[other] for other, part, _ in duels[one]),
            "between": (won for other, _, won in duels[one] if points[other] == points[one]),
            "beaten": (won * points[other] for other, _, won in duels[one]),
            "wins": iter([Fraction(wins[one])]),
        }
        return points[one], *(sum(values[name], Fraction(0)) for name in TIE_BREAKS[plan.system])

    return {one: merit(one) for one in everyone}


def _knockout(event: Event) -> dict[int, tuple[Fraction, ...]]:
    """Those who go out in the same round share a place, except that the final table's order stands."""
    pairings = [pairing for one in event.rounds for pairing in one.pairings]
    through = Counter(entrant for pairing in pairings for entrant in pairing.through or ())
    final = event.rounds[-1].pairings[0].result if event.rounds and is_final(event.rounds[-1]) else None
    behind = {entrant: at for at, tied in enumerate(final.ranking if final else ()) for entrant in tied}
    return {one: (Fraction(through[one]), Fraction(-behind.get(one, 0))) for one in range(len(event.entrants))}


def is_final(one: Round) -> bool:
    return all(pairing.number == 1 for pairing in one.pairings)
