"""Alpha-beta search with iterative deepening, for open games without chance."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from games.engine import Game, Mind

State = TypeVar("State")
WIN = 1_000_000.0
DEEPEST = 60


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
) -> str:
    """The best move found, supposing that everyone else plays against this seat.

    `evaluate` says how good a state is for a seat, far below WIN. Search goes a little deeper while a state is
    `unsettled`, as in an exchange. `candidates` may order or narrow the legal moves, best first.
    """
    search = _Search(game, seat, mind, evaluate, unsettled, candidates or game.moves)
    moves = list(mind.chance.shuffled(search.candidates(state, seat)))
    if mind.chance.uniform() < mind.by_level(0.25, 0.0, 0.0):
        return moves[0]
    try:
        for depth in range(1, mind.by_level(1, 3, DEEPEST) + 1):
            if abs(search.deepen(state, moves, depth)) > WIN / 2 or not search.cut_short:
                break
    except _OutOfTime:
        pass
    return moves[0]


class _Search(Generic[State]):
    EXTRA_DEPTH = 6

    def __init__(
        self,
        game: Game[State],
        seat: int,
        mind: Mind,
        evaluate: Callable[[State, int], float],
        unsettled: Callable[[State], bool],
        candidates: Callable[[State, int], Sequence[str]],
    ) -> None:
        self.game, self.seat, self.mind = game, seat, mind
        self.evaluate, self.unsettled, self.candidates = evaluate, unsettled, candidates
        self.cutoffs: dict[str, int] = {}
        """How often each move has refuted a line. Such moves are tried first."""
        self.cut_short = False
        self.may_stop = False

    def deepen(self, state: State, moves: list[str], depth: int) -> float:
        """Search to this depth, keeping the best move so far at the front of `moves`."""
        self.cut_short, self.may_stop = False, depth > 1
        best = -2 * WIN
        for move in tuple(moves):
            value = self.value(self.game.apply(state, self.seat, move, self.mind.step), depth - 1, best, 2 * WIN)
            if value > best:
                best = value
                moves.remove(move)
                moves.insert(0, move)
        return best

    def value(self, state: State, depth: int, alpha: float, beta: float) -> float:
        game = self.game
        if outcome := game.outcome(state):
            # Depth left over rewards a quick win and a slow loss.
            return (WIN + depth + self.EXTRA_DEPTH) * (2 * outcome.share(self.seat) - 1)
        if depth <= 0 and (depth <= -self.EXTRA_DEPTH or not self.may_stop or not self.unsettled(state)):
            self.cut_short = True
            self._spend()
            return self.evaluate(state, self.seat)
        self._spend()
        mover = game.waiting_for(state)[0]
        mine = mover == self.seat
        for move in sorted(self.candidates(state, mover), key=lambda move: -self.cutoffs.get(move, 0)):
            value = self.value(game.apply(state, mover, move, self.mind.step), depth - 1, alpha, beta)
            alpha, beta = (max(alpha, value), beta) if mine else (alpha, min(beta, value))
            if alpha >= beta:
                self.cutoffs[move] = self.cutoffs.get(move, 0) + max(1, depth) ** 2
                break
        return alpha if mine else beta

    def _spend(self) -> None:
        if self.mind.tired() and self.may_stop:
            raise _OutOfTime
