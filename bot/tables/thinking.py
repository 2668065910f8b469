"""The process in which computer players think."""

import os
import pickle
from typing import Any, NamedTuple

from bot.faults import trace_of
from bot.helpers.working import serve
from games.computer import decide
from games.engine import Game, Level, Mind


class Thought(NamedTuple):
    move: str | None
    fault: str = ""


def think(game: Game[Any], view: Any, seat: int, level: Level, now: float, seconds: float) -> str | None:
    return decide(game, view, seat, Mind(level, seconds=seconds, now=now))


def _answer(job: bytes) -> bytes:
    try:
        thought = Thought(think(*pickle.loads(job)))
    except Exception as error:
        thought = Thought(None, trace_of(error))
    return pickle.dumps(tuple(thought))


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(5)
    serve(_answer)
