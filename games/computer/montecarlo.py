"""Monte Carlo search: try each move in many imagined deals and throws, and keep the one that does best."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import TypeAlias, TypeVar

from games.engine import Game, Mind
from games.engine.chance import QuickChance
from games.engine.step import Rehearsal, Step

State = TypeVar("State")
Habit: TypeAlias = Callable[[State, int, Step], str]
"""A quick way to pick a seat's move in an imagined game."""


def monte_carlo(
    game: Game[State],
    view: State,
    seat: int,
    mind: Mind,
    *,
    habit: Habit[State] | None = None,
    evaluate: Callable[[State, int], float] | None = None,
    horizon: int = 300,
    candidates: Sequence[str] | None = None,
) -> str:
    """Play each candidate on by `habit`, or at random, for `horizon` moves.

    `evaluate` scores an unfinished game from 0 (lost) to 1 (won). The first of the `candidates` is the favourite:
    another must beat it by more than luck would explain, so that a short search does not undo a good rule of thumb.
    """
    moves = list(candidates or mind.chance.shuffled(game.moves(view, seat)))
    favourite, leads, squares = moves[0], dict.fromkeys(moves, 0.0), dict.fromkeys(moves, 0.0)

    def merit(move: str) -> float:
        """Its lead over the favourite in all the deals, less one standard error."""
        return leads[move] - (sqrt(squares[move]) if candidates else 0.0)

    def best() -> str:
        if (move := max(moves, key=merit)) != favourite:
            mind.reason = None  # It was the rule of thumb's, for the favourite.
        return move

    for deal in range(1, mind.by_level(1, 12, 2000) + 1):
        state = game.imagine(view, seat, mind.chance)
        # Every move is played out with the same random numbers, so that their results differ by the move and not by
        # luck, and a few deals are enough to rank them.
        luck = mind.chance.below(2**32)
        results = {}
        for move in moves:
            step = Rehearsal(QuickChance(luck), mind.step.now)
            end, length = _play_on(game, game.apply(state, seat, move, step), step, habit, horizon)
            outcome = game.outcome(end)
            results[move] = outcome.share(seat) if outcome else evaluate(end, seat) if evaluate else 0.5
            # With no favourite to fall back on, stopping within the first deal would be a move at random.
            if mind.tired(length) and (candidates or deal > 1):
                return best()
        mind.games_imagined = deal
        for move in moves:
            leads[move] += (lead := results[move] - results[favourite])
            squares[move] += lead * lead
        if deal >= 16 and deal.bit_count() == 1 and len(moves) > 2:
            moves = [favourite, *sorted(moves[1:], key=lambda move: -leads[move])[: len(moves) // 2]]
    return best()


def _play_on(
    game: Game[State], state: State, step: Step, habit: Habit[State] | None, horizon: int
) -> tuple[State, int]:
    for played in range(horizon):
        if game.outcome(state):
            return state, played + 1
        if waiting := game.waiting_for(state):
            mover = waiting[0] if len(waiting) == 1 else step.chance.pick(waiting)
            move = habit(state, mover, step) if habit else step.chance.pick(game.moves(state, mover))
            state = game.apply(state, mover, move, step)
        else:
            step.now = max(step.now, game.alarm(state) or 0.0)
            state = game.ring(state, step)
    return state, horizon + 1
