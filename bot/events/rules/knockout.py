"""A knockout's tables, who goes through from each, and replays of ties."""

from bot.events.model import STAND_IN, Event, Pairing, Round, TournamentPlan
from bot.events.rules import grouping
from games import catalog

MOST_REPLAYS = 2
"""If the last of them is tied too, the higher seed goes through."""


def bracket(entrants: int) -> list[int]:
    """The seeds from 0, top to bottom, such that the best meet last. Those beyond the entrants stand for byes."""
    order = [0]
    while len(order) < entrants:
        order = [seed for better in order for seed in (better, 2 * len(order) - 1 - better)]
    return order


def survivors(event: Event) -> list[int]:
    if not event.rounds:
        return list(range(len(event.entrants)))
    return [entrant for pairing in event.rounds[-1].pairings for entrant in pairing.through or ()]


def next_tables(event: Event, plan: TournamentPlan) -> list[list[int]]:
    """Tables of two follow the bracket, in which a slot may be empty. Larger ones are dealt afresh by seed."""
    if plan.seats > 2:
        left = sorted(set(survivors(event)) & set(event.active))
        if len(left) < 2:
            return [left]
        sizes = grouping.table_sizes(len(left), catalog.get(plan.game).players, plan.seats, least=2)
        tables: list[list[int]] = [[] for _ in sizes]
        for lap in range(sizes[0]):
            with_room = [table for table, size in zip(tables, sizes, strict=True) if len(table) < size]
            for table in reversed(with_room) if lap % 2 else with_room:
                table.append(left.pop(0))
        return tables
    if event.rounds:
        slots = winners_by_number(event.rounds[-1])
    else:
        slots = [[seed] if seed < len(event.entrants) else [] for seed in bracket(len(event.entrants))]
    return [upper + lower for upper, lower in zip(slots[::2], slots[1::2], strict=True)]


def winners_by_number(one: Round) -> list[list[int]]:
    winners: list[list[int]] = [[] for pairing in one.pairings if not pairing.replay]
    for pairing in one.pairings:
        winners[pairing.number - 1] += pairing.through or ()
    return winners


def places_at(table: list[int], tables: int) -> int:
    """The better half of a table goes through, and from the final only the winner."""
    return 1 if tables == 1 else max(1, len(table) // 2)


def settle(pairing: Pairing) -> Pairing | None:
    """Work out who goes through. Returns the replay, with seats reversed, for those who tie for the last places."""
    assert pairing.result
    pairing.through = []
    for group in pairing.result.ranking:
        tied = [one for one in group if one != STAND_IN and one not in pairing.result.forfeits]
        room = pairing.places - len(pairing.through)
        if 0 < room < len(tied) and pairing.replay < MOST_REPLAYS:
            again = [one for one in reversed(pairing.entrants) if one in tied]
            return Pairing(number=pairing.number, entrants=again, places=room, replay=pairing.replay + 1)
        pairing.through += sorted(tied)[:room]
    return None
