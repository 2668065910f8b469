"""Perfect play for games small enough to solve, loops included."""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

from games.engine import Mind

Node = TypeVar("Node", bound=Hashable)
WON = 1000


def solve(start: Node, successors: Callable[[Node], Iterable[Node]], final: Callable[[Node], int]) -> dict[Node, int]:
    """The value of every position reachable from `start`, for the side to move, when the sides alternate.

    WON - n is a win in n plies, n - WON a loss in n, and 0 a draw. A position without successors is worth
    `final`: 1, 0 or -1.
    """
    parents: dict[Node, list[Node]] = defaultdict(list)
    unrefuted: dict[Node, int] = {}
    unseen = [start]
    while unseen:
        if (node := unseen.pop()) not in unrefuted:
            children = set(successors(node))
            unrefuted[node] = len(children)
            unseen.extend(children)
            for child in children:
                parents[child].append(node)

    values = {node: WON * final(node) for node, count in unrefuted.items() if not count}
    decided = deque(node for node, value in values.items() if value)
    while decided:
        child = decided.popleft()
        for parent in parents[child]:
            unrefuted[parent] -= 1
            if parent not in values and (values[child] < 0 or not unrefuted[parent]):
                values[parent] = -values[child] + (1 if values[child] > 0 else -1)
                decided.append(parent)
    return {node: values.get(node, 0) for node in unrefuted}


def best_of(values: Mapping[str, float], mind: Mind) -> str:
    """One of the moves of highest value, which is above 0 for a win. The lower levels now and then play any move."""
    if mind.chance.uniform() < mind.by_level(0.45, 0.15, 0.0):
        return mind.chance.pick(list(values))
    best = max(values.values())
    mind.value = best and math.copysign(math.inf, best)
    return mind.chance.pick([move for move, value in values.items() if value == best])
