"""The process in which computer players search for their moves."""

import os
import pickle
from functools import partial
from threading import Event
from typing import Any, NamedTuple

from bot.traces import trace_of
from bot.workers.job_loop import serve
from games.computer import decide
from games.engine import Game, Level, Mind


class SearchResult(NamedTuple):
    move: str | None
    fault: str = ""


def think(hurry: Event, game: Game[Any], view: Any, seat: int, level: Level, now: float, seconds: float) -> str | None:
    return decide(game, view, seat, Mind(level, seconds=seconds, now=now, hurried=hurry.is_set))


def _answer(hurry: Event, job: bytes) -> bytes:
    try:
        result = SearchResult(think(hurry, *pickle.loads(job)))
    except Exception as error:
        result = SearchResult(None, trace_of(error))
    return pickle.dumps(tuple(result))


if __name__ == "__main__":
    # A search fills any time that it is given, so taps and pictures go first when cores are short.
    if hasattr(os, "nice"):
        os.nice(5)
    hurry = Event()
    serve(partial(_answer, hurry), hurry)
