"""Exhaustive search for a forced win, in games where two sides take turns."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from games.engine import Game
from games.engine.step import SILENT

Node = TypeVar("Node")


class WinSearch(ABC, Generic[Node]):
    """`n` is always how many more moves the attacker may make."""

    def __init__(self) -> None:
        self._defences: dict[int, str] = {}
        """By `n`, the reply that last escaped. It usually does again, so it is tried first."""

    @abstractmethod
    def moves(self, node: Node) -> Sequence[str]: ...

    @abstractmethod
    def after(self, node: Node, move: str) -> Node: ...

    @abstractmethod
    def result(self, node: Node) -> int | None:
        """1, 0 or -1 for the side to move, or None while the game goes on."""

    def is_forcing(self, node: Node) -> bool:
        """Whether the side to move is under a direct threat, such as a check."""
        return True

    def wins(self, node: Node, n: int, forcing: bool = False) -> bool:
        """With `forcing`, only direct threats are tried. That is a quick sieve, and proves nothing when it fails."""
        if (result := self.result(node)) is not None:
            return result > 0
        return n > 0 and any(self._loses(self.after(node, move), n - 1, forcing) for move in self.moves(node))

    def _loses(self, node: Node, n: int, forcing: bool = False) -> bool:
        if (result := self.result(node)) is not None:
            return result < 0
        if not n or (forcing and not self.is_forcing(node)):
            return False
        for reply in sorted(self.moves(node), key=self._defences.get(n, "").__ne__):
            if not self.wins(self.after(node, reply), n, forcing):
                self._defences[n] = reply
                return False
        return True

    def winning_moves(self, node: Node, n: int) -> list[str]:
        return [move for move in self.moves(node) if self._loses(self.after(node, move), n - 1)]

    def only_line(self, node: Node, n: int) -> tuple[str, ...] | None:
        """Both sides' moves in a win that takes exactly `n`, if each of the attacker's is the only one that does it."""
        if self.wins(node, n - 1) or len(keys := self.winning_moves(node, n)) != 1:
            return None
        if n == 1:
            return (keys[0],)
        defending = self.after(node, keys[0])
        for reply in sorted(self.moves(defending)):
            if rest := self.only_line(self.after(defending, reply), n - 1):
                return keys[0], reply, *rest
        return None


class RulesSearch(WinSearch[Any]):
    """Goes through the game's own rules."""

    def __init__(self, rules: Game[Any]) -> None:
        super().__init__()
        self.rules = rules

    def moves(self, node: Any) -> Sequence[str]:
        return self.rules.moves(node, self.mover(node))

    def after(self, node: Any, move: str) -> Any:
        return self.rules.apply(node, self.mover(node), move, SILENT)

    def result(self, node: Any) -> int | None:
        outcome = self.rules.outcome(node)
        return None if outcome is None else round(2 * outcome.share(self.mover(node)) - 1)

    def mover(self, node: Any) -> int:
        return self.rules.waiting_for(node)[0]

    def along(self, start: Any, line: Sequence[str]) -> list[Any]:
        """The position before each move, and after the last."""
        nodes = [start]
        for move in line:
            nodes.append(self.after(nodes[-1], move))
        return nodes
