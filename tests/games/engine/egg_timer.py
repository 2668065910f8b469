"""A game with nothing to it but a clock, so that a test of `Match` depends on no real game's rules."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import ClassVar

from games import Match, catalog
from games.engine import Game, Outcome, Screen, Step, Text
from games.engine.scene import Scene

NOTHING = Text.same("nothing")
_MEASUREMENTS = itertools.count()


@dataclass(frozen=True)
class State:
    alarms: tuple[float, ...] = ()
    rung: tuple[float, ...] = ()
    """The times at which the alarm has rung."""
    noted: tuple[int, ...] = ()
    left: tuple[int, ...] = ()
    winner: int | None = None


class EggTimer(Game[State]):
    """Seat 0 owes a move, seat 1 may make one, and the others watch. The third alarm wins for seat 1."""

    synonyms: ClassVar[Mapping[str, str]] = {"mierz": "measure"}

    def setup(self, step: Step) -> State:
        step.tell(Text.same("set up"))
        return State()

    def arrange(self, position, step):
        return State(tuple(position["alarms"]))

    def waiting_for(self, state):
        return (0,)

    def to_act(self, state):
        return (0, 1)

    def moves(self, state, seat):
        return ("roll", "measure", "whisper", "win", "break")

    def apply(self, state, seat, move, step):
        step.tell(Text.same(move), to=seat if move == "whisper" else None)
        match move:
            case "roll":
                return replace(state, noted=(*state.noted, step.chance.die()))
            case "measure":
                # Like physics on another machine, this never gives the same twice.
                return replace(state, noted=(*state.noted, *(step.once(_MEASUREMENTS.__next__) for _ in range(2))))
            case "win":
                return replace(state, winner=seat)
            case "break":
                raise ZeroDivisionError(step.chance.die())
        return state

    def outcome(self, state):
        return None if state.winner is None else Outcome.won(state.winner, self.players, NOTHING)

    def leave(self, state, seat, step):
        return replace(state, left=(*state.left, seat))

    def alarm(self, state):
        return state.alarms[0] if state.alarms else None

    def ring(self, state, step):
        rung = (*state.rung, step.now)
        return replace(state, alarms=state.alarms[1:], rung=rung, winner=1 if len(rung) == 3 else None)

    def interrupt(self, state, step):
        return replace(state, alarms=(step.now + 10,))

    def view(self, state, seat):
        return state if seat == 0 else replace(state, noted=())

    def imagine(self, view, seat, chance):
        return view

    def board(self, view, draft):
        return Screen(Scene((), (), NOTHING, NOTHING), (f"{view.noted} {draft}",))

    def panel(self, view, seat, draft):
        return self.board(view, draft)

    def think(self, view, seat, mind):
        return "win"


def install(monkeypatch, rules=EggTimer):
    """For this test, every game's id names these rules."""
    monkeypatch.setattr(catalog, "has", lambda name: True)
    monkeypatch.setattr(catalog, "get", lambda name: SimpleNamespace(id=name, players=(2, 3, 4, 5), game_class=rules))


def with_alarms(*alarms):
    return Match("egg-timer", seed=1, position={"alarms": alarms})
