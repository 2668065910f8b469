"""One puzzle a day, made from the date alone. Work is counted in positions and never in seconds, so machines agree."""

import pkgutil
from collections.abc import Callable
from datetime import date
from itertools import count

from games.engine import Chance
from games.engine.chance import QuickChance
from games.puzzles.puzzle import MOST_MISTAKES, Attempt, Puzzle

__all__ = ["MOST_MISTAKES", "Attempt", "Puzzle", "puzzle_for", "search_batch"]

KINDS = (
    "four_in_a_row:win_in_four",
    "chess:mate_in_two",
    "kryptos:hidden_hand",
    "draughts:combination",
    "reversi:endgame",
    "chess:mate_in_three",
)
"""In rotation, as `module:function`. Each is imported on its day, as a game's rules are on first use."""


def puzzle_for(day: date) -> Puzzle:
    return next(puzzle for batch in count() if (puzzle := search_batch(day, batch)))


def search_batch(day: date, batch: int) -> Puzzle | None:
    """Look through one batch of positions, which takes a fraction of a second. The day's puzzle is the first found."""
    kind = KINDS[day.toordinal() % len(KINDS)]
    search: Callable[[Chance], Puzzle | None] = pkgutil.resolve_name(f"{__name__}.{kind}")
    return search(QuickChance(day.toordinal() << 32 | batch))
