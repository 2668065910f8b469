"""The process that searches: for computers' moves, hints, turning points and the daily puzzle.

A job is one of these functions and its arguments. The last is always the seconds that the pool can spare.
"""

import os
import pickle
from datetime import date
from functools import partial
from threading import Event
from typing import Any, NamedTuple

from bot.traces import trace_of
from bot.workers.job_loop import serve
from games.computer import decide
from games.computer.hints import Hint, hint
from games.computer.turning_point import Assessment, assess
from games.engine import Game, Level, Mind
from games.puzzles import Puzzle, search_batch


class SearchResult(NamedTuple):
    answer: Any
    fault: str = ""


def think(hurry: Event, game: Game[Any], view: Any, seat: int, level: Level, now: float, seconds: float) -> str | None:
    return decide(game, view, seat, Mind(level, seconds=seconds, now=now, hurried=hurry.is_set))


def advise(hurry: Event, game: Game[Any], view: Any, seat: int, now: float, seconds: float) -> Hint:
    return hint(game, view, seat, Mind("hard", seconds=seconds, now=now, hurried=hurry.is_set))


def review(hurry: Event, game: Game[Any], state: Any, side: int, share: float, seconds: float) -> Assessment:
    # With a fixed seed, equal moves are tried in the same order each time that a game is reviewed.
    return assess(game, state, side, lambda: Mind("hard", seed=0, seconds=share * seconds, hurried=hurry.is_set))


def seek_puzzle(hurry: Event, day: date, batch: int, seconds: float) -> Puzzle | None:
    """This takes no notice of time, or the puzzle would differ between machines."""
    return search_batch(day, batch)


def _answer(hurry: Event, job: bytes) -> bytes:
    try:
        work, *arguments = pickle.loads(job)
        result = SearchResult(work(hurry, *arguments))
    except Exception as error:
        result = SearchResult(None, trace_of(error))
    return pickle.dumps(tuple(result))


if __name__ == "__main__":
    # A search fills any time that it is given, so taps and pictures go first when cores are short.
    if hasattr(os, "nice"):
        os.nice(5)
    hurry = Event()
    serve(partial(_answer, hurry), hurry)
