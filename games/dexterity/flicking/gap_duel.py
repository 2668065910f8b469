"""Celność: both players flick at once, to get all four caps through the gap.

Each player sees the table from their own side, so for both of them direction 0 is towards the rival.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from games.dexterity.amounts import numbers
from games.dexterity.emoji_map import emoji_map
from games.dexterity.flicking import art, starting
from games.dexterity.flicking.aim import VERBS, Aim, Dial
from games.dexterity.flicking.game import AIMING, HALF_THE_SLIDE, told
from games.dexterity.flicking.search import best_aim
from games.engine import Button, Buttons, IllegalMove, Mind, OpenGame, Outcome, Position, Screen, Seat, Step, Text, Tone
from games.engine.notation import trimmed
from games.engine.scene import SEAT_COLOURS, WIDTH, Box, Colour, Label, Point, Scene, Shape
from games.kit.physics import Puck, Spot, Trail, Wall, bearing, rim, settled, slide
from games.kit.race import TIME_IS_UP, Race, RaceGame, Racing

THROUGH = Text("{who} flicks {cap} {aim} through the gap", "{who} pstryka {cap} {aim} przez szczelinę")
STAYS = Text("{who} flicks {cap} {aim}, and it stays at home", "{who} pstryka {cap} {aim}, ale kapsel zostaje na polu")
CLEARED = Text("{who} has no cap left at home.", "{who} nie ma już na swoim polu żadnego kapsla.")
NOT_YOURS = Text("Cap {cap} is not in your field.", "Kapsel {cap} nie leży na twoim polu.")
TASK = Text("Get all four caps to the other side!", "Przepstrykaj wszystkie cztery kapsle na drugą stronę!")
OPEN_YOUR_VIEW = Text("Aim in your own view: tap **Aim**.", "Celuj we własnym widoku: naciśnij **Celuj**.")
AT_HOME = Text("{n:# cap|# caps}", "{n:# kapsel|# kapsle|# kapsli}")
ALT = Text("Two fields joined by a gap. Caps in each: {caps}.", "Dwa pola ze szczeliną. Kapsle na polach: {caps}.")

LETTERS = "abcd"
COOL_DOWN = 3.0
LONGEST = 240.0
DIAL = Dial(fine=2, coarse=8, wide=30)
_CAP_LETTER = re.compile(r"\b([a-d])(?![^\W\d])[,:]?")
_MIDDLE, _HALF_GAP, _THICK = WIDTH // 2, 60, 20
_GATE = (_MIDDLE, _MIDDLE)
_WALLS = (
    *rim(art.EDGE, art.EDGE, WIDTH - art.EDGE, WIDTH - art.EDGE, bounce=0.5),
    Wall((0, _MIDDLE), (_MIDDLE - _HALF_GAP - _THICK, _MIDDLE), _THICK),
    Wall((_MIDDLE + _HALF_GAP + _THICK, _MIDDLE), (WIDTH, _MIDDLE), _THICK),
)
_EMOJI = ("🇦\u200b", "🇧\u200b", "🇨\u200b", "🇩\u200b")
"""The invisible space keeps two neighbours from joining into a flag."""


@dataclass(frozen=True, slots=True)
class State(Racing):
    caps: tuple[Spot, ...]
    """As seat 0 sees them, from the bottom of the picture."""
    trails: tuple[Trail, ...] = ()

    def field(self, seat: int) -> list[int]:
        """The caps on a seat's side, the nearest to the gap's mouth first."""
        own = [cap for cap, spot in enumerate(self.caps) if (spot[1] < _MIDDLE) == seat]
        return sorted(own, key=lambda cap: _awkwardness(_seen(self.caps[cap], seat)))


class GapDuel(RaceGame[State], OpenGame[State]):
    free_input = True
    panel_label = Text("Aim", "Celuj")

    def setup(self, step: Step) -> State:
        home = [(_MIDDLE + side * (70 + step.chance.below(160)), 620 + step.chance.below(100)) for side in (-1, 1)]
        return State(Race.begin(2, step, LONGEST), tuple(_seen(spot, seat) for seat in range(2) for spot in home))

    def arrange(self, position: Position, step: Step) -> State:
        return State(Race.begin(2, step, LONGEST), starting.spots_in(position, "caps", len(LETTERS)))

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return [_spelled(cap, aim) for cap in state.field(seat) for aim in DIAL.sample(_first_aim(state, seat, cap))]

    def parse(self, state: State, seat: int, typed: str) -> str:
        return _spelled(*_read(state, seat, typed))

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        cap, aim = LETTERS.index(move[0]), Aim.of(move[2:])
        real, pucks = aim.shaken(step.chance), [Puck(spot, art.CAP) for spot in state.caps]
        trails = slide(step, pucks, _WALLS, cap, real.direction + 180 * seat, real.reach)
        after = State(state.race.cooling(seat, step, COOL_DOWN), settled(state.caps, trails), trails)
        step.tell((STAYS if cap in after.field(seat) else THROUGH)(who=Seat(seat), cap=move[0].upper(), aim=told(aim)))
        return after

    def outcome(self, state: State) -> Outcome | None:
        held = [len(state.field(seat)) for seat in range(2)]
        if 0 in held:
            return Outcome.won(held.index(0), 2, CLEARED(who=Seat(held.index(0))))
        return Outcome.ranked([-count for count in held], TIME_IS_UP) if state.race.expired else None

    def pieces(self, state: State) -> Counter[str]:
        return Counter(cap=sum(0 < min(spot) <= max(spot) < WIDTH for spot in state.caps))

    def board(self, view: State, draft: str) -> Screen:
        status = () if self.outcome(view) else (*view.race.status(TASK), OPEN_YOUR_VIEW)
        return Screen(_scene(view, 0), status, notes=tuple(AT_HOME(n=len(view.field(seat))) for seat in range(2)))

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        if self.outcome(view):
            return Screen(_scene(view, seat))
        try:
            chosen, aim = _read(view, seat, draft)
            view = replace(view, trails=())
        except IllegalMove:
            chosen = view.field(seat)[0]
            aim = _first_aim(view, seat, chosen)
        start = _seen(view.caps[chosen], seat)
        scene = art.with_gauge(_scene(view, seat, art.aiming_line(start, aim)), aim, aim.direction)
        choices = tuple(
            Button(LETTERS[cap].upper(), draft=_spelled(cap, _first_aim(view, seat, cap)))
            if cap != chosen
            else Button(LETTERS[cap].upper(), tone=Tone.GOOD)
            for cap in sorted(view.field(seat))
        )
        # A player may aim during the countdown and the cool-down, but not flick.
        dial = DIAL.controls(aim, lambda changed: _spelled(chosen, changed), may_flick=seat in view.race.ready)
        return Screen(
            art.with_hint(scene, _hunch(start)),
            (*view.race.status(TASK), AIMING(direction=aim.direction, strength=aim.strength), HALF_THE_SLIDE),
            (*dial, Buttons(choices)),
        )

    def think(self, view: State, seat: int, mind: Mind) -> str:
        cap = view.field(seat)[0]

        def merit(aim: Aim) -> float:
            after = self.apply(view, seat, _spelled(cap, aim), mind.step)
            own, theirs = ([_awkwardness(_seen(after.caps[c], s)) for c in after.field(s)] for s in (seat, 1 - seat))
            return (not own) - len(own) - 0.3 * sum(own) + 0.2 * sum(theirs)

        return _spelled(cap, best_aim(_hunch(_seen(view.caps[cap], seat)), DIAL, merit, mind))

    def reaction(self, view: State, seat: int, mind: Mind) -> float:
        """A person needs several taps to aim, but can make the first of them during the countdown."""
        opening = view.race.ends is not None and view.race.ends - mind.step.now > LONGEST - COOL_DOWN
        return mind.by_level(10.0, 6.0, 3.5) * (0.3 if opening else 1) * mind.chance.uniform(0.7, 1.3)


def _seen(spot: Spot, seat: int) -> Spot:
    return (WIDTH - spot[0], WIDTH - spot[1]) if seat else spot


def _awkwardness(spot: Spot) -> float:
    """From 0 for a cap in the gap to about 1 for one that hides behind the box."""
    away = math.dist(spot, _GATE)
    return away / 1500 + min(1, away / 100) * (bearing(spot, _GATE) / 90) ** 2


def _hunch(spot: Spot) -> Aim:
    if abs(spot[0] - _MIDDLE) < _HALF_GAP - art.CAP and spot[1] < _MIDDLE + 70:
        return Aim(0, 40)
    if abs(bearing(spot, _GATE)) > 52:
        return Aim.at(spot, (_MIDDLE, _MIDDLE + 130))
    return Aim.at(spot, _GATE, beyond=240)


def _first_aim(view: State, seat: int, cap: int) -> Aim:
    return DIAL.rough(_hunch(_seen(view.caps[cap], seat)))


def _spelled(cap: int, aim: Aim) -> str:
    return f"{LETTERS[cap]} {aim}"


def _read(view: State, seat: int, typed: str) -> tuple[int, Aim]:
    """Without a letter, the cap is the one that the player's own view aims first."""
    words = [word for word in _CAP_LETTER.sub(r"\1 ", trimmed(typed).lower()).split() if word not in VERBS]
    cap = LETTERS.index(words.pop(0)) if words and words[0] in tuple(LETTERS) else view.field(seat)[0]
    aim = DIAL.checked(numbers(" ".join(words)))
    if cap not in view.field(seat):
        raise IllegalMove(NOT_YOURS(cap=LETTERS[cap].upper()))
    return cap, aim


def _scene(view: State, seat: int, aiming: Sequence[Shape] = ()) -> Scene:
    spots = [_seen(spot, seat) for spot in view.caps]
    trails = [replace(trail, spots=tuple(_seen(spot, seat) for spot in trail.spots)) for trail in view.trails]

    def caps(places: Sequence[Spot]) -> Iterator[Shape]:
        for letter, at in zip(LETTERS, places, strict=True):
            yield from art.cap(at, Colour.YELLOW, letter.upper())

    def ground(at: Point) -> str:
        if _MIDDLE - 57 < at[1] < _MIDDLE and abs(at[0] - _MIDDLE) > _HALF_GAP:
            return "📦"
        return ("🟥", "🟦")[(at[1] < _MIDDLE) != seat]

    return Scene(
        _BACKDROPS[seat],
        (*art.streak(trails), *aiming, *caps(spots)),
        ALT(caps=tuple(len(view.field(side)) for side in range(2))),
        emoji_map(zip(spots, _EMOJI, strict=True), ground),
        ground=Colour.WALNUT,
        frames=art.film(spots, trails, caps),
    )


def _table(seat: int) -> Iterator[Shape]:
    half = _MIDDLE - art.EDGE
    for side, y in ((seat, _MIDDLE + half / 2), (1 - seat, _MIDDLE - half / 2)):
        yield Box((_MIDDLE, y), (2 * half, half), (Colour.PALE_RED, Colour.PALE_BLUE)[side])
        yield Label((70, y + math.copysign(130, y - _MIDDLE)), str(side + 1), 72, SEAT_COLOURS[side])
    yield Box(_GATE, (2 * half, 4), Colour.WHITE)
    length = _MIDDLE - _HALF_GAP - 6
    for x in (6 + length / 2, WIDTH - 6 - length / 2):
        yield Box((x, _MIDDLE), (length, 2 * _THICK), Colour.OAK, Colour.WALNUT, 4, rounding=_THICK)


_BACKDROPS = tuple(_table(0)), tuple(_table(1))
