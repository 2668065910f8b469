"""Podrzuć i złap: gather as many pawns as you dare while the die is in the air."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from games.dexterity.rota import POINTS, Rota
from games.dexterity.tossing import screens
from games.dexterity.tossing.flight import HEIGHTS, LETTERS, Flight, drop_risk, scatter
from games.dexterity.tossing.game import NOTICE, TossGame, Tossing
from games.engine import Mind, Offer, Options, Outcome, Screen, Seat, Step, Text
from games.engine.scene import Colour, Piece, Point, Shape
from games.kit.physics import Spot
from games.kit.turns import put

CATCHES = Text(
    "{who} catches the die with {n:# pawn|# pawns} in hand",
    "{who} łapie kość i ma w garści {n:# pionek|# pionki|# pionków}",
)
MOST_PAWNS = Text("Most pawns gathered wins.", "Wygrywa, kto ma najwięcej zebranych pionków.")
WHY = Text(
    "That gathers most for the risk of missing the catch.",
    "Tak zbierzesz najwięcej w stosunku do ryzyka, że nie złapiesz.",
)

PAWNS = tuple(range(10))
_COLOURS = (Colour.RED, Colour.BLUE, Colour.YELLOW, Colour.WHITE)


class RoundOptions(Options):
    rounds: Annotated[int, Field(ge=1, le=10), Offer(Text("Rounds", "Rundy"), (1, 3, 5))] = 3


@dataclass(frozen=True, slots=True)
class State(Tossing):
    points: tuple[int, ...]


class TossAndCatch(TossGame[State]):
    options: RoundOptions

    def setup(self, step: Step) -> State:
        return State(Rota.of(self.players), _scattered(step), PAWNS, None, 0, (0,) * self.players)

    def caught(self, state: State, flight: Flight, step: Step) -> State:
        seat = state.rota.seat
        step.tell(CATCHES(who=Seat(seat), n=len(flight.taken)))
        points = put(state.points, seat, state.points[seat] + len(flight.taken))
        return self._passed(replace(state, points=points), state.rota.next(), step)

    def failed(self, state: State, step: Step) -> State:
        return self._passed(state, state.rota.next(), step)

    def leave(self, state: State, seat: int, step: Step) -> State:
        rota = state.rota.without(seat)
        return self._passed(state, rota, step) if seat == state.rota.seat else replace(state, rota=rota)

    def _passed(self, state: State, rota: Rota, step: Step) -> State:
        fresh = state.rota.round < rota.round <= self.options.rounds
        return replace(state, rota=rota, flight=None, spots=_scattered(step) if fresh else state.spots)

    def scores(self, state: State) -> Sequence[int]:
        return state.points

    def outcome(self, state: State) -> Outcome | None:
        return Outcome.ranked(state.points, MOST_PAWNS) if state.rota.round > self.options.rounds else None

    def board(self, view: State, draft: str) -> Screen:
        scene = screens.scene(view, _pawn, view.rota.told(self.options.rounds))
        notes = tuple(POINTS(n=points) for points in view.points)
        if self.outcome(view):
            return Screen(scene, notes=notes)
        status = view.rota.told(self.options.rounds), screens.status(view.flight)
        return Screen(scene, status, screens.controls(view), notes)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        mind.reason = WHY
        width, caution = mind.by_level(1, 2, 40), mind.by_level(2.0, 0.8, 0.1)
        if view.flight is None:
            flights = [Flight.begin(height, 0) for height in HEIGHTS][: mind.by_level(2, 3, 3)]
            plans = [_best_route(flight, view.spots, NOTICE, width, caution) for flight in flights]
            return f"toss {max(plans, key=lambda plan: _worth(plan, caution)).height}"
        route = _best_route(view.flight, view.spots, mind.step.now, width, caution).taken[len(view.flight.taken) :]
        return f"take {LETTERS[route[0]]}" if route else "catch"


def _scattered(step: Step) -> tuple[Spot, ...]:
    return scatter(len(PAWNS), 80, 325, step.chance)


def _worth(flight: Flight, caution: float) -> float:
    return len(flight.taken) * (1 - drop_risk(flight.height, flight.spare() - caution))


def _best_route(flight: Flight, spots: Sequence[Spot], now: float, width: int, caution: float) -> Flight:
    """A beam search over the order of the pawns, keeping the quickest routes of each length."""
    best, beam = flight, [flight]
    while beam:
        longer = (route.taking(pawn, spots, now) for route in beam for pawn in PAWNS if pawn not in route.taken)
        beam = sorted((route for route in longer if route.spare() > 0), key=lambda route: route.busy_until)[:width]
        best = max([best, *beam[:1]], key=lambda route: _worth(route, caution))
    return best


def _pawn(pawn: int, at: Point) -> Iterator[Shape]:
    yield Piece(at, 32, _COLOURS[pawn % len(_COLOURS)], LETTERS[pawn].upper())
