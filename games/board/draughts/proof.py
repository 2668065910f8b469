"""Proof-number search for a forced win, which sees far deeper than alpha-beta when the defender has few replies."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Generic, TypeVar

from games.engine import Mind

Node = TypeVar("Node", bound=Hashable)
_PATIENCE = 1.5
"""A line is followed until it looks this much harder than the next best, to save going back and forth."""


@dataclass(slots=True)
class Prover(Generic[Node]):
    """For a game without loops. A node's cost is the work that its proof should take: 0 if won, infinite if lost."""

    options: Callable[[Node], Mapping[str, Sequence[Node]]]
    """The attacker's moves, each with the nodes that the defender can then choose from."""
    guess: Callable[[Node], float]
    mind: Mind
    _costs: dict[Node, float] = field(default_factory=dict)
    _known: dict[Node, Mapping[str, Sequence[Node]]] = field(default_factory=dict)
    _tired: bool = False

    def attack(self, node: Node) -> str:
        """A move that wins by force, or else the most promising."""
        self._search(node, inf)
        return min(self._known[node], key=lambda move: self._total(self._known[node][move]))

    def defend(self, replies: Mapping[str, Node]) -> str:
        """A reply that escapes, or else the one that took most work to beat."""
        work = {}
        for reply, node in replies.items():
            before = len(self._known)
            if 0 < self._cost(node) < inf:
                self._search(node, inf)
            work[reply] = self._cost(node), len(self._known) - before
        return max(work, key=work.__getitem__)

    def _cost(self, node: Node) -> float:
        if node not in self._costs:
            self._costs[node] = self.guess(node)
        return self._costs[node]

    def _total(self, nodes: Sequence[Node]) -> float:
        return sum(map(self._cost, nodes))

    def _search(self, node: Node, limit: float) -> None:
        if node not in self._known:
            self._known[node] = self.options(node)
        while True:
            best, *others = sorted(self._known[node].values(), key=self._total)
            cost = self._costs[node] = self._total(best)
            self._tired = self._tired or self.mind.tired()
            if not 0 < cost < limit or self._tired:
                return
            hardest = max(best, key=self._cost)
            allowed = min(limit, _PATIENCE * self._total(others[0])) if others else limit
            self._search(hardest, allowed - cost + self._cost(hardest))
