"""Alpha-beta search with iterative deepening, for open games without chance."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from games.engine import Game, Mind

State = TypeVar("State")
WIN = 1_000_000.0
DEEPEST = 60
EXTRA_DEPTH = 6
"""How many moves past its depth limit a search may follow an exchange of captures."""
_BEYOND = 2 * WIN


class _OutOfTime(Exception):
    pass


def alphabeta(
    game: Game[State],
    state: State,
    seat: int,
    mind: Mind,
    evaluate: Callable[[State, int], float],
    *,
    unsettled: Callable[[State], bool] = lambda state: False,
    candidates: Callable[[State, int], Sequence[str]] | None = None,
    captures: Callable[[State], Sequence[str]] = lambda state: (),
    key: Callable[[State], Hashable] | None = None,
) -> str:
    """The best move found, supposing that everyone else plays against this seat.

    `evaluate` says how good a state is for a seat, far below WIN. `candidates` may order or narrow the legal moves,
    best first. Search goes a little deeper while a state is `unsettled`, as when a capture is compulsory, and through
    the `captures` that the mover is free to decline. `key` names a position whatever led to it, so that what was
    learnt there is used again.
    """
    search = _Search(game, seat, mind, evaluate, unsettled, candidates or game.moves, captures, key)
    moves = list(mind.chance.shuffled(search.candidates(state, seat)))
    if mind.chance.uniform() < mind.by_level(0.25, 0.0, 0.0):
        return moves[0]
    try:
        for depth in range(1, mind.by_level(1, 3, DEEPEST) + 1):
            value = search.deepen(state, moves, depth)
            mind.value = math.copysign(math.inf, value) if abs(value) >= WIN else value
            if abs(value) > WIN / 2 or not search.cut_short:
                break
    except _OutOfTime:
        pass
    return moves[0]


@dataclass(slots=True)
class _Search(Generic[State]):
    game: Game[State]
    seat: int
    mind: Mind
    evaluate: Callable[[State, int], float]
    unsettled: Callable[[State], bool]
    candidates: Callable[[State, int], Sequence[str]]
    captures: Callable[[State], Sequence[str]]
    key: Callable[[State], Hashable] | None

    cutoffs: defaultdict[str, int] = field(default_factory=lambda: defaultdict(int))
    """How often each move has caused a cutoff. Trying such moves first prunes more (the history heuristic)."""
    favourites: dict[Hashable, str] = field(default_factory=dict)
    """The best move that each position has shown so far, which is tried first."""
    bounds: dict[Hashable, tuple[int, float, float]] = field(default_factory=dict)
    """Transposition table for this iteration: the depth searched, and a lower and an upper bound on the value."""
    cut_short: bool = False
    may_stop: bool = False

    def deepen(self, state: State, moves: list[str], depth: int) -> float:
        """Search to this depth, keeping the best move so far at the front of `moves`."""
        self.cut_short, self.may_stop = False, depth > 1
        self.bounds.clear()
        best = -_BEYOND
        for move in tuple(moves):
            value = self.value(self.game.apply(state, self.seat, move, self.mind.step), depth - 1, best, _BEYOND)
            if value > best:
                best = value
                moves.remove(move)
                moves.insert(0, move)
        return best

    def value(self, state: State, depth: int, alpha: float, beta: float) -> float:
        if outcome := self.game.outcome(state):
            # Adding the remaining depth makes the search prefer a sooner win, and a later loss.
            return (WIN + depth + EXTRA_DEPTH) * (2 * outcome.share(self.seat) - 1)
        if self.mind.tired() and self.may_stop:
            raise _OutOfTime
        if depth <= 0:
            may_go_on = self.may_stop and depth > -EXTRA_DEPTH
            # `easy` has only the first round. Blind to compulsory replies, it would do worse than random play.
            sees_replies = may_go_on or (self.mind.level == "easy" and depth > -EXTRA_DEPTH)
            if not (sees_replies and self.unsettled(state)):
                return self._at_horizon(state, self.captures(state) if may_go_on else (), depth, alpha, beta)

        position = self.key(state) if self.key else None
        searched, least, most = self.bounds.get(position, (-EXTRA_DEPTH, 0, 0))
        if searched >= depth and (least >= beta or most <= alpha or least == most):
            return least if least >= beta else most

        mover = self.game.waiting_for(state)[0]
        moves = sorted(self.candidates(state, mover), key=self.cutoffs.__getitem__, reverse=True)
        if (favourite := self.favourites.get(position)) in moves:
            moves.insert(0, moves.pop(moves.index(favourite)))
        value, best = self._best_of(state, mover, moves, depth, alpha, beta)
        if position is not None:
            self.bounds[position] = (depth, value if value > alpha else -_BEYOND, value if value < beta else _BEYOND)
            if best is not None:
                self.favourites[position] = best
        return value

    def _at_horizon(self, state: State, captures: Sequence[str], depth: int, alpha: float, beta: float) -> float:
        self.cut_short = True
        standing = self.evaluate(state, self.seat)
        if not captures:
            return standing
        mover = self.game.waiting_for(state)[0]
        alpha, beta = (max(alpha, standing), beta) if mover == self.seat else (alpha, min(beta, standing))
        return standing if alpha >= beta else self._best_of(state, mover, captures, depth, alpha, beta)[0]

    def _best_of(
        self, state: State, mover: int, moves: Sequence[str], depth: int, alpha: float, beta: float
    ) -> tuple[float, str | None]:
        """The position's value, clamped between alpha and beta, and the best move if any improved on those bounds."""
        mine, best = mover == self.seat, None
        for move in moves:
            value = self.value(self.game.apply(state, mover, move, self.mind.step), depth - 1, alpha, beta)
            if mine and value > alpha:
                alpha, best = value, move
            elif not mine and value < beta:
                beta, best = value, move
            if alpha >= beta:
                self.cutoffs[move] += max(1, depth) ** 2
                break
        return alpha if mine else beta, best
