"""Kapsle: a race of caps along a track."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Annotated, Literal

from games.dexterity.emoji_map import emoji_map
from games.dexterity.flicking import art, starting
from games.dexterity.flicking.aim import Aim, Dial
from games.dexterity.flicking.game import told
from games.dexterity.flicking.tracks import HALF_WIDTH, NAMES, Track, TrackName, track
from games.dexterity.rota import Rota
from games.engine import Offer, Options, Outcome, Position, Screen, Seat, Step, Text
from games.engine.scene import WIDTH, Colour, Disc, Icon, Line, Point, Polygon, Scene, Shape, Symbol
from games.kit.physics import Spot, Trail, ahead, bearing, free_spot, rim, settled, slide
from games.kit.turns import put

SLIDES = Text("{who} flicks {aim}: {n}% of the track is done", "{who} pstryka {aim} i ma za sobą {n}% trasy")
FLIES_OFF = Text("{who} flicks {aim}, leaves the track and goes back", "{who} pstryka {aim}, wypada z toru i wraca")
FLIPS = Text("{who} flicks {aim}: the cap flips and goes back", "{who} pstryka {aim}: kapsel przewraca się i wraca")
KNOCKED_OFF = Text("{who} is knocked off the track and goes back", "{who} po zderzeniu wypada z toru i wraca")
FINISHES = Text("{who} crosses the finish line.", "{who} mija linię mety.")
OUT_OF_ROUNDS = Text(
    "The rounds are over: the farthest cap wins.", "Koniec rund: wygrywa kapsel, który zaszedł najdalej."
)
FLIP_RISK = Text("At this power the cap flips {n}% of the time.", "Przy tej sile kapsel przewraca się w {n}% prób.")
ALT = Text("A winding track. Done so far: {done}.", "Kręty tor. Przebyta część trasy: {done}.")
TRACK_NAMES = {
    "any": Text("At random", "Losowy"),
    "snake": Text("Snake", "Wąż"),
    "snail": Text("Snail", "Ślimak"),
    "peaks": Text("Peaks", "Szczyty"),
}

ROUNDS = 30
SAFE_STRENGTH = 55
_WALLS = rim(0, 0, WIDTH, WIDTH, bounce=0.1)


class TrackOptions(Options):
    track: Annotated[Literal["any"] | TrackName, Offer(Text("Track", "Tor"), tuple(TRACK_NAMES), TRACK_NAMES)] = "any"


@dataclass(frozen=True, slots=True)
class State:
    track: TrackName
    rota: Rota
    caps: tuple[Spot, ...]
    trails: tuple[Trail, ...] = ()
    winner: int | None = None


def flip_risk(strength: float) -> float:
    return max(0.0, strength - SAFE_STRENGTH) / 100


class TrackRace(starting.Race[State]):
    options: TrackOptions
    dial = Dial(fine=2, coarse=10, wide=30, first_strength=30)

    def setup(self, step: Step) -> State:
        name = step.chance.pick(NAMES) if self.options.track == "any" else self.options.track
        return State(name, Rota.of(self.players), (track(name).start,) * self.players)

    def arrange(self, position: Position, step: Step) -> State:
        state = replace(self.setup(step), caps=starting.spots_in(position, "caps", self.players))
        if not all(map(track(state.track).holds, state.caps)):
            raise ValueError("every cap must lie on the track")
        return state

    def flick(self, state: State, aim: Aim, step: Step) -> State:
        seat, course = state.rota.seat, track(state.track)
        real, flipped = aim.shaken(step.chance), step.chance.uniform() < flip_risk(aim.strength)
        pucks = starting.in_play(state.caps, course.start, state.rota)
        trails = slide(step, pucks, _WALLS, seat, real.direction, real.reach)
        fates = {trail.body: _fate(course, trail) for trail in trails} | ({seat: "off"} if flipped else {})
        caps = settled(state.caps, trails)
        for body in (body for body, fate in fates.items() if fate == "off"):
            others = [caps[other] for other, puck in enumerate(pucks) if puck and other != body]
            waits = state.caps[body] == course.start
            back = course.start if waits else free_spot(state.caps[body], others, 2 * art.CAP, course.holds)
            caps = put(caps, body, back)
        caps = starting.apart(caps, state.caps, state.rota, course.start, course.holds)
        finishers = {body: fate for body, fate in fates.items() if isinstance(fate, float)}
        winner = min(finishers, key=finishers.__getitem__, default=None)
        after = State(state.track, state.rota, caps, trails, winner)
        after = replace(after, rota=self.next_turn(state.rota, partial(_progress, after)))
        event = FLIPS if flipped else FLIES_OFF if fates[seat] == "off" else SLIDES(n=_percent(after, seat))
        step.tell(event(who=Seat(seat), aim=told(aim)))
        for body in (body for body, fate in fates.items() if fate == "off" and body != seat):
            step.tell(KNOCKED_OFF(who=Seat(body)))
        return after

    def outcome(self, state: State) -> Outcome | None:
        if state.winner is None and state.rota.round <= ROUNDS:
            return None
        why = OUT_OF_ROUNDS if state.winner is None else FINISHES(who=Seat(state.winner))
        return Outcome.ranked([_progress(state, seat) for seat in range(self.players)], why)

    def leave(self, state: State, seat: int, step: Step) -> State:
        return replace(state, rota=self.without(state.rota, seat, partial(_progress, state)), trails=())

    def hunch(self, view: State) -> Aim:
        at = view.caps[view.rota.seat]
        aim = Aim.at(at, track(view.track).in_sight(at, margin=22))
        return replace(aim, strength=min(aim.strength, SAFE_STRENGTH))

    def merit(self, after: State, seat: int) -> float:
        return -100 if after.winner not in (None, seat) else _progress(after, seat)

    def bands(self, view: State) -> Sequence[art.Band]:
        return ((SAFE_STRENGTH, 100, Colour.PALE_RED),)

    def show(self, view: State, aim: Aim | None, filmed: bool) -> Screen:
        course = track(view.track)
        done = tuple(f"{_percent(view, seat)}%" for seat in range(self.players))

        def caps(spots: Sequence[Spot]) -> Iterable[Shape]:
            return starting.drawn(spots, course.start, view.rota)

        lost = [_exit(course, trail) for trail in view.trails if trail.end != view.caps[trail.body]]
        shapes = (
            *art.streak(view.trails),
            *(Icon(spot, Symbol.CROSS, 20, Colour.RED) for spot in lost),
            *art.aiming_line(view.caps[view.rota.seat], aim),
            *caps(view.caps),
        )
        marks = [(course.line[course.finish], "🏁"), *starting.marks(view.caps, view.rota)]
        text = emoji_map(marks, partial(_ground, view.track))
        frames = art.film(view.caps, view.trails, caps) if filmed else ()
        scene = Scene(_backdrop(view.track), shapes, ALT(done=done), text, ground=Colour.WALNUT, frames=frames)
        risk = round(100 * flip_risk(aim.strength)) if aim else 0
        return Screen(scene, (view.rota.told(ROUNDS), *([FLIP_RISK(n=risk)] if risk else [])), notes=done)


def _fate(course: Track, trail: Trail) -> float | Literal["on", "off"]:
    """Whether the cap kept to the track all the way, or the time at which it finished."""
    progress = course.progress(trail.spots[0])
    for time, at in trail.walk():
        progress = course.follow(at, progress)
        if not course.holds(at, progress):
            return "off"
        if progress >= course.finish:
            return float(time)
    return "on"


def _exit(course: Track, trail: Trail) -> Point:
    """Where a cap that was sent back left the track, or lay flipped."""
    return next((at for _, at in trail.walk(stride=10) if not course.holds(at)), trail.end)


def _progress(state: State, seat: int) -> int:
    course = track(state.track)
    return course.finish if seat == state.winner else min(course.progress(state.caps[seat]), course.finish - 1)


def _percent(state: State, seat: int) -> int:
    return 100 * _progress(state, seat) // track(state.track).finish


@cache
def _ground(name: TrackName, at: Point) -> str:
    return "⬜" if track(name).holds(at) else "🟩"


@cache
def _backdrop(name: TrackName) -> tuple[Shape, ...]:
    course = track(name)
    line = course.line
    shapes: list[Shape] = [art.surface(Colour.GREEN), Line(line, Colour.WHITE, 2 * HALF_WIDTH + 16)]
    shapes += [Line(line, Colour.SAND, 2 * HALF_WIDTH), Disc(course.start, 36, None, Colour.WHITE, 6)]
    for index in range(22, course.finish - 12, 26):
        heading = bearing(line[index], line[index + 1])
        wings = ahead(line[index], heading - 140, 20), line[index], ahead(line[index], heading + 140, 20)
        shapes.append(Line(wings, Colour.OAK, 5))
    heading, side = bearing(line[course.finish], line[course.finish + 1]), HALF_WIDTH / 3
    for row in range(2):
        for column in range(-3, 3):
            corners = ((row, column), (row + 1, column), (row + 1, column + 1), (row, column + 1))
            tile = (ahead(ahead(line[course.finish], heading, a * side), heading + 90, b * side) for a, b in corners)
            shapes.append(Polygon(tuple(tile), Colour.INK if (row + column) % 2 else Colour.WHITE))
    return tuple(shapes)
