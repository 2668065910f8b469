"""Kręgle: ten pins, two flicks, five rounds."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from games.dexterity.amounts import Span
from games.dexterity.emoji_map import emoji_map
from games.dexterity.flicking import art
from games.dexterity.flicking.aim import BAD_DIRECTION, Aim, Dial
from games.dexterity.flicking.game import Flicking, told
from games.dexterity.rota import POINTS, Rota
from games.engine import Outcome, Screen, Seat, Step, Text
from games.engine.scene import SEAT_COLOURS, SEAT_EMOJI, Box, Colour, Disc, Icon, Label, Line, Scene, Shape, Symbol
from games.kit.physics import Puck, Spot, Trail, ahead, bearing, rim, settled, slide
from games.kit.turns import put

KNOCKS = Text(
    "{who} flicks {aim} and knocks down {n:# pin|# pins}", "{who} pstryka {aim} i zbija {n:# pion|# piony|# pionów}"
)
MISSES = Text("{who} flicks {aim} and knocks nothing down", "{who} pstryka {aim} i niczego nie zbija")
STRIKE = Text("{who} flicks {aim}: all ten at once!", "{who} pstryka {aim}: cała dziesiątka naraz!")
RESULT = Text("After five rounds it is {one} to {other}.", "Po pięciu rundach jest {one} do {other}.")
WHICH_FLICK = Text("Flick {n} of 2.", "Pstryknięcie {n} z 2.")
ALT = Text("Two lanes. Pins standing: {standing}.", "Dwa tory. Stojące piony: {standing}.")

ROUNDS = 5
PINS = 10
CAP = PINS
"""The cap's place among the bodies, after the pins."""
TOPPLES = 9
"""A pin that is pushed this far has fallen."""
_PIN, _APART, _PIN_MASS = 17, 56, 0.27
_MIDDLES, _HALF_LANE, _TOP, _BOTTOM, _BASELINE = (206, 594), 182, 100, 776, 730


@dataclass(frozen=True, slots=True)
class Lane:
    spots: tuple[Spot, ...]
    standing: tuple[int, ...] = tuple(range(PINS))
    rounds: tuple[int, ...] = ()
    """Pins knocked down in each round so far."""


@dataclass(frozen=True, slots=True)
class State:
    rota: Rota
    lanes: tuple[Lane, ...]
    asides: tuple[int, ...]
    """How far from a lane's middle the caps start in each round."""
    second: bool = False
    trails: tuple[Trail, ...] = ()


def rack(seat: int) -> tuple[Spot, ...]:
    return tuple(
        (_MIDDLES[seat] + (2 * place - row) * _APART // 2, 340 - round(row * _APART * math.sqrt(3) / 2))
        for row in range(4)
        for place in range(row + 1)
    )


class Skittles(Flicking[State]):
    dial = Dial(fine=1, coarse=4, wide=15, span=Span(-80, 80, BAD_DIRECTION), first_strength=90)

    def setup(self, step: Step) -> State:
        asides = tuple(step.chance.below(281) - 140 for _ in range(ROUNDS))
        return State(Rota.of(2), tuple(Lane((*rack(seat), _start(seat, asides[0]))) for seat in range(2)), asides)

    def public_fields(self, view: State) -> tuple[str, ...]:
        """Both players start from the same places, drawn at the outset. Each is pictured in its own round."""
        return ("asides",)

    def flick(self, state: State, aim: Aim, step: Step) -> State:
        seat, real = state.rota.seat, aim.shaken(step.chance)
        lane, middle = state.lanes[seat], _MIDDLES[seat]
        pins = [Puck(lane.spots[pin], _PIN, mass=_PIN_MASS) if pin in lane.standing else None for pin in range(PINS)]
        walls = rim(middle - _HALF_LANE, _TOP, middle + _HALF_LANE, _BOTTOM, bounce=0.25)
        trails = slide(step, [*pins, Puck(_next_start(state), art.CAP)], walls, CAP, real.direction, real.reach)
        fallen = {
            trail.body for trail in trails[1:] if any(math.dist(trail.spots[0], s) >= TOPPLES for s in trail.spots)
        }
        standing = tuple(pin for pin in lane.standing if pin not in fallen)
        event = STRIKE if len(fallen) == PINS else KNOCKS(n=len(fallen)) if fallen else MISSES
        step.tell(event(who=Seat(seat), aim=told(aim)))
        rounds = (*lane.rounds[: state.rota.round - 1], PINS - len(standing))
        lanes = put(state.lanes, seat, Lane(settled(lane.spots, trails), standing, rounds))
        if standing and not state.second:
            return replace(state, lanes=lanes, second=True, trails=trails)
        rota = state.rota.next()
        if rota.round <= ROUNDS:
            waiting = lanes[rota.seat]
            lanes = put(lanes, rota.seat, Lane((*rack(rota.seat), waiting.spots[CAP]), rounds=waiting.rounds))
        return State(rota, lanes, state.asides, trails=trails)

    def scores(self, state: State) -> Sequence[int]:
        return [sum(lane.rounds) for lane in state.lanes]

    def outcome(self, state: State) -> Outcome | None:
        one, other = scores = self.scores(state)
        return Outcome.ranked(scores, RESULT(one=one, other=other)) if state.rota.round > ROUNDS else None

    def hunch(self, view: State) -> Aim:
        lane = view.lanes[view.rota.seat]
        pins = [lane.spots[pin] for pin in lane.standing]
        thickest = max(pins, key=lambda pin: sum(abs(pin[0] - other[0]) < 1.6 * _APART for other in pins))
        return Aim(bearing(_next_start(view), thickest), 90)

    def merit(self, after: State, seat: int) -> float:
        return self.scores(after)[seat]

    def show(self, view: State, aim: Aim | None, filmed: bool) -> Screen:
        played = view.rota.seat if view.second else 1 - view.rota.seat
        sheet = tuple(shape for seat, lane in enumerate(view.lanes) for shape in _sheet(seat, lane.rounds))
        still = (*sheet, *_pins(view.lanes[1 - played]))
        lane = view.lanes[played]

        def rolling(spots: Sequence[Spot]) -> Iterator[Shape]:
            yield from still
            for trail in (trail for trail in view.trails[1:] if trail.body not in lane.standing):
                at = spots[trail.body]
                yield from _pin(at) if at == trail.spots[0] else _fallen(at, trail.body)
            yield from (shape for pin in lane.standing for shape in _pin(spots[pin]))
            yield from art.seat_cap(spots[CAP], played)

        shapes = [*still, *art.streak(view.trails), *_pins(lane)]
        marks = [(each.spots[pin], "⚪") for each in view.lanes for pin in each.standing]
        if view.trails and not view.second:
            shapes += art.seat_cap(lane.spots[CAP], played)
        if aim:
            shapes += (*art.aiming_line(_next_start(view), aim), *art.seat_cap(_next_start(view), view.rota.seat))
            marks.append((_next_start(view), SEAT_EMOJI[view.rota.seat]))
        scene = Scene(
            _BACKDROP,
            tuple(shapes),
            ALT(standing=tuple(len(each.standing) for each in view.lanes)),
            emoji_map(marks, lambda at: "⬛" if 380 < at[0] < 440 else "🟫"),
            ground=Colour.WALNUT,
            frames=art.film(lane.spots, view.trails, rolling) if filmed else (),
        )
        status = (Text.joined(" ", view.rota.told(ROUNDS), WHICH_FLICK(n=1 + view.second)),) if aim else ()
        return Screen(scene, status, notes=tuple(POINTS(n=score) for score in self.scores(view)))


def _start(seat: int, aside: int) -> Spot:
    return _MIDDLES[seat] + aside, _BASELINE


def _next_start(state: State) -> Spot:
    return _start(state.rota.seat, state.asides[state.rota.round - 1])


def _pin(at: Spot) -> tuple[Shape, ...]:
    return Disc(at, _PIN, Colour.WHITE, Colour.INK, 3), Disc(at, 7, Colour.RED)


def _fallen(at: Spot, pin: int) -> tuple[Shape, ...]:
    head = ahead(at, 137 * pin, 15)
    return Line((ahead(at, 137 * pin, -10), at), Colour.OAK, 18), Disc(head, 8, Colour.OAK)


def _pins(lane: Lane) -> Iterator[Shape]:
    for pin in sorted(range(PINS), key=lambda pin: pin in lane.standing):
        yield from _pin(lane.spots[pin]) if pin in lane.standing else _fallen(lane.spots[pin], pin)


def _sheet(seat: int, rounds: Sequence[int]) -> Iterator[Shape]:
    for place, pins in enumerate(rounds):
        yield Label((_cell(seat, place), 52), str(pins), 36)
    yield Label((_MIDDLES[seat] + 143, 52), str(sum(rounds)), 42, Colour.WHITE)


def _cell(seat: int, place: int) -> float:
    return _MIDDLES[seat] - _HALF_LANE + 26 + 56 * place


def _lane(seat: int) -> Iterator[Shape]:
    middle, centre, length = _MIDDLES[seat], (_TOP + _BOTTOM) / 2, _BOTTOM - _TOP
    yield Box((middle, centre), (2 * _HALF_LANE, length), Colour.SAND, rounding=12)
    yield from (Box((middle + x, centre), (2, length), Colour.PAPER) for x in range(-130, 131, 52))
    yield from (Disc(spot, 5, Colour.OAK) for spot in rack(seat))
    yield from (Icon((middle + 52 * x, 500 + 22 * abs(x)), Symbol.TRIANGLE, 12, Colour.OAK) for x in range(-2, 3))
    yield Box((middle, _BASELINE), (2 * _HALF_LANE, 4), SEAT_COLOURS[seat])
    yield from (Box((_cell(seat, place), 52), (52, 60), Colour.PAPER, rounding=8) for place in range(ROUNDS))
    yield Box((middle + 143, 52), (78, 60), SEAT_COLOURS[seat], rounding=8)


_BACKDROP = (*_lane(0), *_lane(1))
