"""Checks `hard` in every position of a small game, against a solution worked out afresh from the rules alone."""

from dataclasses import replace

from games import Match
from games.computer import decide
from games.computer.exact import solve
from games.engine import Mind
from games.kit.repetition import History


def bare(state):
    """Without its past, so that two ways to one position meet."""
    return replace(state, last=None, **({"history": History()} if hasattr(state, "history") else {}))


def given_away(info):
    """In how many won or drawn positions `hard` makes a move that is worth less, and how many there are."""
    match, mind = Match(info.id, seed=1), Mind("hard", seed=1)
    game = match.game

    def after(state, move):
        return bare(game.apply(state, state.turn, move, mind.step))

    def successors(state):
        return [] if game.outcome(state) else [after(state, move) for move in game.moves(state, state.turn)]

    worth = solve(bare(match.state), successors, lambda state: round(2 * game.outcome(state).share(state.turn) - 1))
    held = [state for state, value in worth.items() if value >= 0 and not game.outcome(state)]
    kept = {state: -worth[after(state, decide(game, state, state.turn, mind))] for state in held}
    return sum(kept[state] < min(1, worth[state]) for state in held), len(held)
