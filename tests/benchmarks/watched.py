"""A game that says how it thought. It has a module of its own so that a worker can unpickle it."""

import os
from typing import NamedTuple


class Thought(NamedTuple):
    move: str
    work: int
    stopped: bool
    """The budget ended the search, which had more to try."""
    process: int


class Watched:
    def __init__(self, game):
        self.game = game

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(self.game, name)

    def think(self, view, seat, mind):
        tired, work, stopped = mind.tired, 0, False

        def counting(units=1):
            nonlocal work, stopped
            work, stopped = work + units, tired(units)
            return stopped

        mind.tired = counting
        move = self.game.think(view, seat, mind)
        return Thought(move, work, stopped, os.getpid())
