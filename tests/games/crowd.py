"""A small game for 1 to 30 that people may join between rounds: everyone names a number, and scores it."""

import pytest

from tests.games.outside import about

GAME = "tlum"
RULES = """
from dataclasses import dataclass

from games.engine import Button, Buttons, OpenGame, Outcome, Screen, Seat, Text
from games.engine.scene import Label, Scene

SAYS = Text("{who} says {n}", "{who} mówi {n}")
ROUND = Text("Round {n}", "Runda {n}")


@dataclass(frozen=True)
class State:
    points: tuple[int, ...]
    playing: tuple[int, ...]
    said: tuple[int, ...] = ()
    round: int = 1


class Twenty(OpenGame[State]):
    def setup(self, step) -> State:
        return State((0,) * self.players, tuple(range(self.players)))

    def waiting_for(self, state):
        return [seat for seat in state.playing if seat not in state.said]

    def moves(self, state, seat):
        return [f"say {n}" for n in (1, 2, 3, 12, 21)]

    def apply(self, state, seat, move, step):
        n = int(move.split()[1])
        step.tell(SAYS(who=Seat(seat), n=n))
        points = tuple(had + n * (one == seat) for one, had in enumerate(state.points))
        return self._next(State(points, state.playing, (*state.said, seat), state.round))

    def _next(self, state):
        return state if self.waiting_for(state) else State(state.points, state.playing, (), state.round + 1)

    def leave(self, state, seat, step):
        playing = tuple(one for one in state.playing if one != seat)
        return self._next(State(state.points, playing, state.said, state.round))

    def can_join(self, view):
        return not view.said

    def join(self, state, seat, step):
        assert self.players == seat + 1
        return State((*state.points, 0), (*state.playing, seat), (), state.round)

    def outcome(self, state):
        return Outcome.ranked(state.points, ROUND(n=2)) if state.round > 2 else None

    def board(self, view, draft):
        said = ROUND(n=view.round)
        scene = Scene((), (Label((400, 150), str(view.round), 200),), alt=said, text=said, height=300)
        buttons = tuple(Button(move, move) for move in self.moves(view, 0))
        return Screen(scene, notes=tuple(map(str, view.points)), controls=(Buttons(buttons),))

    def think(self, view, seat, mind):
        return "say 1"
"""


@pytest.fixture
def crowd_game(install):
    install(about(GAME, players=list(range(1, 31))), RULES)
