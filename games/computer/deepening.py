"""Iterative deepening, for games whose search is too hot to go through `Game.apply` as `alphabeta` does."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from games.engine import Mind

Move = TypeVar("Move")
WIN = 1_000_000
"""The value of a win, less the moves that it takes. Any evaluation is far below half of this."""


class OutOfTime(Exception):
    """A search raises this to give up the round that it is in."""


def best_move(moves: Sequence[Move], value: Callable[[Move, int, int], int], deepest: int, mind: Mind) -> Move:
    """Search one move deeper each round, until `value` raises OutOfTime or the result is certain.

    `value(move, depth, alpha)` says how good a move is for its maker, looking `depth` moves beyond it. It need not be
    exact at or below `alpha`, the best so far. Of equal moves, the first is played.
    """
    ranked = list(moves)
    for depth in range(deepest):
        best, favourite = -2 * WIN, ranked[0]
        try:
            for move in tuple(ranked):
                if (found := value(move, depth, best)) > best:
                    best = found
                    ranked.remove(move)
                    ranked.insert(0, move)
        except OutOfTime:
            break
        mind.value = math.copysign(math.inf, best) if abs(best) > WIN // 2 else best
        if best < -WIN // 2:
            # Every move loses. The last round's choice hides that best from a rival who may not see as far.
            return favourite if depth else ranked[0]
        if best > WIN // 2:
            break
    return ranked[0]
