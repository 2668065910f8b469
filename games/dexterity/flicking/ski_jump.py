"""Skoki narciarskie: caps flicked off the lid of the box, seen from the side."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from games.dexterity.amounts import Span
from games.dexterity.flicking import art
from games.dexterity.flicking.aim import BAD_DIRECTION, Aim, Dial
from games.dexterity.flicking.game import Flicking, told
from games.dexterity.rota import POINTS, Rota
from games.engine import Chance, Outcome, Screen, Seat, Step, Text
from games.engine.scene import (
    SEAT_COLOURS,
    SEAT_EMOJI,
    Box,
    Colour,
    Icon,
    Label,
    Line,
    Piece,
    Point,
    Polygon,
    Scene,
    Shape,
    Symbol,
)
from games.kit.physics import Puck, Trail, Wall, ahead, fly

JUMPS = Text("{who} flicks {aim} and flies {cm} cm", "{who} pstryka {aim} i skacze {cm} cm")
SLIPS = Text("{who} flicks {aim}, but the finger slips: {cm} cm", "{who} pstryka {aim}, ale palec się omsyka: {cm} cm")
BACK_UP = Text("{jump}, landing back up ⭐", "{jump}, lądując plecami do góry ⭐")
EARNS = Text("{who} gets {n:# point|# points} for the round", "{who} dostaje za rundę {n:# punkt|# punkty|# punktów}")
TWO_ROUNDS = Text("Most points after two rounds.", "Decyduje suma punktów z dwóch rund.")
WINDS = (
    Text("Headwind {n}: fly flatter.", "Wiatr w twarz o sile {n}: skacz niżej."),
    Text("No wind.", "Bez wiatru."),
    Text("Tailwind {n}: fly higher.", "Wiatr w plecy o sile {n}: skacz wyżej."),
)
STYLE = Text("⭐ The cap lands back up at power {bands}.", "⭐ Kapsel ląduje plecami do góry przy sile {bands}.")
SLIP_RISK = Text("At this power the finger slips {n}% of the time.", "Przy tej sile palec omsyka się w {n}% prób.")
WIND = Text("wind {n}", "wiatr {n}")
ALT = Text(
    "A box lid to jump from. Jumps in centimetres: {jumps}.", "Skocznia z wieczka. Skoki w centymetrach: {jumps}."
)

ROUNDS = 2
SAFE_STRENGTH = 75
HALF_TURN = 11
"""This much more strength turns the cap over once more in the air."""
_HEIGHT, _FLOOR, _TAKE_OFF, _CM = 640, 500, (130, 322), 5
_GROUND = Wall((-500, _FLOOR + 50), (2000, _FLOOR + 50), 50, bounce=0)
_SPEED, _GUST = 4.9, 22
"""Speed for each point of strength, and push for each point of wind."""


@dataclass(frozen=True, slots=True)
class Weather:
    wind: int
    twist: int
    """Shifts the strengths at which a cap lands back up."""

    @staticmethod
    def drawn(chance: Chance) -> Weather:
        return Weather(chance.below(9) - 4, chance.below(2 * HALF_TURN))

    def half_turns(self, strength: float) -> int:
        return int((strength + self.twist) // HALF_TURN)

    def back_up_bands(self) -> list[tuple[int, int]]:
        lows = range(HALF_TURN - self.twist, 100, 2 * HALF_TURN)
        return [(max(1, low), min(100, low + HALF_TURN)) for low in lows if low + HALF_TURN > 1]


@dataclass(frozen=True, slots=True)
class Jump:
    seat: int
    round: int
    length: int
    half_turns: int

    @property
    def back_up(self) -> bool:
        return self.half_turns % 2 == 1

    @property
    def cm(self) -> float:
        return self.length / _CM


@dataclass(frozen=True, slots=True)
class State:
    rota: Rota
    weather: Weather
    jumps: tuple[Jump, ...] = ()
    trails: tuple[Trail, ...] = ()


def slip_risk(strength: float) -> float:
    return 1.6 * max(0.0, strength - SAFE_STRENGTH) / 100


def points(jump: Jump, jumps: Sequence[Jump]) -> int:
    return 4 - sum(other.round == jump.round and other.length > jump.length for other in jumps) + jump.back_up


class SkiJump(Flicking[State]):
    arrow_key = Text("The arrow shows the take-off, not the landing.", "Strzałka pokazuje wybicie, a nie lądowanie.")
    dial = Dial(fine=2, coarse=10, wide=20, span=Span(0, 80, BAD_DIRECTION), signs="↓↑", first_strength=70)

    def setup(self, step: Step) -> State:
        return State(Rota.of(self.players), Weather.drawn(step.chance))

    def flick(self, state: State, aim: Aim, step: Step) -> State:
        real, slipped = aim.shaken(step.chance), step.chance.uniform() < slip_risk(aim.strength)
        strength = real.strength * (step.chance.uniform(0.5, 0.7) if slipped else 1)
        wind = state.weather.wind * _GUST
        trail = fly(step, Puck(_TAKE_OFF, 8), _GROUND, self.needle(real), strength * _SPEED, wind)
        length = max(0, trail.end[0] - _TAKE_OFF[0])
        jump = Jump(state.rota.seat, state.rota.round, length, state.weather.half_turns(strength))
        event = (SLIPS if slipped else JUMPS)(who=Seat(jump.seat), aim=told(aim), cm=jump.cm)
        step.tell(BACK_UP(jump=event) if jump.back_up else event)
        return self._moved_on(replace(state, jumps=(*state.jumps, jump), trails=(trail,)), state.rota.next(), step)

    def leave(self, state: State, seat: int, step: Step) -> State:
        return self._moved_on(state, state.rota.without(seat), step)

    def _moved_on(self, state: State, rota: Rota, step: Step) -> State:
        if rota.round == state.rota.round:
            return replace(state, rota=rota)
        for jump in state.jumps:
            if jump.round == state.rota.round:
                step.tell(EARNS(who=Seat(jump.seat), n=points(jump, state.jumps)))
        return replace(state, rota=rota, weather=Weather.drawn(step.chance) if rota.round <= ROUNDS else state.weather)

    def scores(self, state: State) -> Sequence[int]:
        judged = [jump for jump in state.jumps if jump.round < state.rota.round]
        return [sum(points(jump, judged) for jump in judged if jump.seat == seat) for seat in range(self.players)]

    def outcome(self, state: State) -> Outcome | None:
        return Outcome.ranked(self.scores(state), TWO_ROUNDS) if state.rota.round > ROUNDS else None

    def hunch(self, view: State) -> Aim:
        middles = [(low + high) / 2 for low, high in view.weather.back_up_bands()]
        return Aim(28 + 1.5 * view.weather.wind, min(middles, key=lambda middle: abs(middle - 80)))

    def merit(self, after: State, seat: int) -> float:
        jump = after.jumps[-1]
        rivals = [other for other in after.jumps[:-1] if other.round == jump.round]
        yet_to_jump = sum(other > seat for other in after.rota.seats)
        ahead_by = points(jump, after.jumps) - sum(points(r, after.jumps) for r in rivals) / max(1, len(rivals))
        return ahead_by + jump.length * (0.001 + 0.007 * yet_to_jump)

    def needle(self, aim: Aim) -> float:
        return 90 - aim.direction

    def bands(self, view: State) -> Sequence[art.Band]:
        return [(low, high, Colour.YELLOW) for low, high in view.weather.back_up_bands()]

    def show(self, view: State, aim: Aim | None, filmed: bool) -> Screen:
        shown = [jump for jump in view.jumps if jump.round == view.jumps[-1].round]
        wind = view.weather.wind
        shapes = [*_vane(wind), *art.streak(view.trails), *(shape for jump in reversed(shown) for shape in _flag(jump))]
        status = []
        if aim:
            tip = ahead(_TAKE_OFF, self.needle(aim), 50 + 1.8 * aim.strength)
            shapes += [Line((_TAKE_OFF, tip), Colour.CHOICE, 11, arrow=True), *_edge_on(_TAKE_OFF, view.rota.seat, 0)]
            bands = tuple(f"{low}–{high}" for low, high in view.weather.back_up_bands()[-3:])
            status = [view.rota.told(ROUNDS), WINDS[(wind > 0) + (wind >= 0)](n=abs(wind)), STYLE(bands=bands)]
            status += [SLIP_RISK(n=risk)] if (risk := round(100 * slip_risk(aim.strength))) else []
        earlier = tuple(shape for jump in reversed(shown[:-1]) for shape in _flag(jump))
        frames = tuple(
            (*earlier, *_edge_on(at, shown[-1].seat, 180 * shown[-1].half_turns * frame / (len(trail.spots) - 1)))
            for trail in (view.trails if filmed else ())
            for frame, at in enumerate(trail.spots)
        )
        rows = [f"{'▫️' * (j.length // 70)}{SEAT_EMOJI[j.seat]} {j.cm:.0f} cm{' ⭐' * j.back_up}" for j in shown]
        text = "\n".join(f"📦{row}" for row in rows or [SEAT_EMOJI[view.rota.seat]])
        alt = ALT(jumps=tuple(jump.cm for jump in shown) or "—")
        scene = Scene(_BACKDROP, tuple(shapes), alt, text, _HEIGHT, Colour.WALNUT, frames)
        return Screen(scene, tuple(status), notes=tuple(POINTS(n=score) for score in self.scores(view)))


def _edge_on(at: Point, seat: int, turned: float) -> tuple[Shape, ...]:
    """A cap from the side. It starts on its back, with its teeth up."""

    def corner(along: float, up: float) -> Point:
        return ahead(ahead(at, turned + 90, along), turned, up)

    teeth = (corner(x, 13 if index % 2 == 0 else 6) for index, x in enumerate(range(28, -29, -7)))
    return (Polygon((corner(-21, -9), corner(21, -9), *teeth), SEAT_COLOURS[seat]),)


def _flag(jump: Jump) -> Iterator[Shape]:
    x, top = min(_TAKE_OFF[0] + jump.length, 752), _FLOOR - 62 - 46 * jump.seat
    yield Line(((x, _FLOOR), (x, top)), Colour.SLATE, 3)
    yield from _edge_on((x, _FLOOR - 11), jump.seat, 180 * jump.back_up)
    yield Piece((x, top), 21, SEAT_COLOURS[jump.seat], str(jump.seat + 1))
    if jump.back_up:
        yield Icon((x - 40, top), Symbol.STAR, 19, Colour.ORANGE)


def _vane(wind: int) -> Iterator[Shape]:
    yield Label((400, 62), WIND(n=abs(wind)), 34, Colour.NAVY)
    if wind:
        half = 14 * wind + (18 if wind > 0 else -18)
        yield Line(((400 - half, 104), (400 + half, 104)), Colour.NAVY, 8, arrow=True)


def _hill() -> Iterator[Shape]:
    yield Box((400, 320), (752, 592), Colour.WATER, rounding=14)
    for x, top, half in ((270, 250, 230), (610, 200, 166), (470, 310, 190)):
        yield Polygon(((x - half, _FLOOR), (x, top), (x + half, _FLOOR)), Colour.PALE_BLUE)
        snow = half * 60 / (_FLOOR - top)
        yield Polygon(((x - snow, top + 60), (x, top), (x + snow, top + 60), (x, top + 44)), Colour.WHITE)
    yield Box((400, _FLOOR + 58), (752, 116), Colour.WHITE, rounding=14)
    yield Box((400, _FLOOR + 10), (752, 20), Colour.WHITE)
    yield Box((79, 420), (90, 160), Colour.OAK, Colour.BROWN)
    yield Box((80, 347), (102, 32), Colour.BROWN, rounding=5)
    yield Icon((79, 428), Symbol.STAR, 26, Colour.SAND)
    for cm in range(0, 121, 10):
        x = _TAKE_OFF[0] + cm * _CM
        yield Box((x, _FLOOR + 14), (3, 16 if cm % 20 else 28), Colour.SLATE)
        if cm % 20 == 0:
            yield Label((x, _FLOOR + 56), str(cm), 32, Colour.SLATE)
    yield Label((70, _FLOOR + 56), "cm", 30, Colour.GREY)


_BACKDROP = tuple(_hill())
