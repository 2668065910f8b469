"""Three levels of play from one rule of thumb."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from games.computer.montecarlo import monte_carlo
from games.engine import Game, Mind, Step

State = TypeVar("State")
CANDIDATES = 5
HORIZON = 40


def by_appeal(
    game: Game[State],
    view: State,
    seat: int,
    mind: Mind,
    appeal: Callable[[State, int, str], float],
    evaluate: Callable[[State, int], float],
    moves_of: Callable[[State, int], Sequence[str]] | None = None,
    horizon: int = HORIZON,
) -> str:
    """`normal` makes the most appealing move, `easy` any but the least, and `hard` tries the best in imagined deals.

    `appeal` may look only at what that seat knows. `evaluate` scores the game from 0 to 1, `horizon` moves later.
    """
    listed = moves_of or game.moves
    moves = sorted(mind.chance.shuffled(listed(view, seat)), key=lambda move: -appeal(view, seat, move))
    if mind.level == "normal" or len(moves) == 1:
        return moves[0]
    if mind.level == "easy":
        return mind.chance.pick(moves[:-1])

    def habit(state: State, mover: int, step: Step) -> str:
        return max(listed(state, mover), key=lambda move: appeal(state, mover, move))

    best = moves[:CANDIDATES]
    return monte_carlo(game, view, seat, mind, habit=habit, evaluate=evaluate, horizon=horizon, candidates=best)
