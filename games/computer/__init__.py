"""Computer players. Each gets a seat's view and nothing else, so it cannot cheat."""

from typing import Any

from games.engine import Game, Level, Mind
from games.engine.match import Match
from games.engine.mind import LEVELS

__all__ = ["choose", "decide"]


def choose(
    match: Match,
    seat: int,
    level: Level = "normal",
    seed: int | None = None,
    seconds: float = 1.0,
    effort: int | None = None,
) -> str | None:
    """A move for the seat. None lets an optional move go, or means that the seat has none.

    Each level does a floor of work however few the `seconds`. `effort` replaces both, and so repeats exactly.
    """
    if level not in LEVELS:
        raise ValueError(f"the level is one of {', '.join(LEVELS)}")
    if seat not in match.to_act():
        return None
    return decide(match.game, match.seen_by(seat), seat, Mind(level, seed, seconds, effort, match.now))


def decide(game: Game[Any], view: Any, seat: int, mind: Mind) -> str | None:
    moves = game.moves(view, seat)
    if len(moves) == 1 and not game.free_input and seat in game.waiting_for(view):
        return moves[0]
    return game.think(view, seat, mind)
