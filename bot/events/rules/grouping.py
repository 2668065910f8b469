"""Dividing numbered entrants among tables, and seating them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import TypeAlias

from bot.events.model import Round

Cost: TypeAlias = Callable[[int, int], int]
"""How undesirable it is for two entrants to share a table."""


def stand_ins(entrants: int, counts: Sequence[int]) -> int:
    """How many computers a table of that many needs, in a game for these numbers of players."""
    return next(count for count in counts if count >= max(2, entrants)) - entrants


def table_sizes(entrants: int, counts: Sequence[int], wanted: int, least: int) -> list[int]:
    """How many entrants each table gets, largest first: with the fewest computers, and then nearest to `wanted`."""
    best: dict[int, tuple[int, int, list[int]]] = {0: (0, 0, [])}
    for total in range(least, entrants + 1):
        ways = [
            (rest[0] + stand_ins(size, counts), rest[1] + (size - wanted) ** 2, sorted([*rest[2], size], reverse=True))
            for size in range(least, min(total, counts[-1]) + 1)
            if (rest := best.get(total - size))
        ]
        if ways:
            best[total] = min(ways)
    return best[entrants][2]


def meetings(rounds: Iterable[Round]) -> Counter[tuple[int, int]]:
    """How often each two entrants have been paired, under either order of the two."""
    pairs = [pair for one in rounds for pairing in one.pairings for pair in combinations(pairing.entrants, 2)]
    return Counter([*pairs, *((second, first) for first, second in pairs)])


def groups(order: Sequence[int], sizes: Sequence[int], cost: Cost) -> list[list[int]]:
    """Fill each table with the next entrant and those who suit it best, and then swap for as long as that helps."""

    def cost_at(entrant: int, table: list[int], replacing: int | None = None) -> int:
        return sum(cost(entrant, other) for other in table if other != replacing)

    left, tables = list(order), []
    for size in sizes:
        table: list[int] = []
        while len(table) < size:
            costs = [cost_at(entrant, table) for entrant in left]
            table.append(left.pop(costs.index(min(costs))))
        tables.append(table)
    improved = True
    while improved:
        improved = False
        for here, there in combinations(tables, 2):
            for seat in range(len(here)):
                for other_seat, second in enumerate(there):
                    first = here[seat]
                    before = cost_at(first, here, first) + cost_at(second, there, second)
                    if before and cost_at(second, here, first) + cost_at(first, there, second) < before:
                        here[seat], there[other_seat], improved = second, first, True
    return tables


def cheapest_pairs(entrants: Sequence[int], cost: Cost) -> list[list[int]]:
    """The pairs with the least cost in all, for an even number of entrants."""
    # Imported here because it takes 20 MB, and most bots never run a Swiss.
    import networkx

    graph = networkx.Graph()
    graph.add_weighted_edges_from((one, other, cost(one, other)) for one, other in combinations(entrants, 2))
    return [list(pair) for pair in networkx.min_weight_matching(graph)]


def seat_history(rounds: Iterable[Round]) -> dict[int, list[int]]:
    """For each entrant, how early they sat in each game: 1 or -1 at a table of two, and 2, 0 or -2 at one of three."""
    history: dict[int, list[int]] = {}
    for pairing in (pairing for one in rounds for pairing in one.pairings if len(pairing.entrants) > 1):
        for seat, entrant in enumerate(pairing.entrants):
            history.setdefault(entrant, []).append(len(pairing.entrants) - 1 - 2 * seat)
    return history


def seated(table: Iterable[int], history: dict[int, list[int]]) -> list[int]:
    """Whoever has had the early seats least often goes first, or else whoever had one least lately."""
    return sorted(table, key=lambda entrant: (sum(had := history.get(entrant, [])), had[::-1]))
