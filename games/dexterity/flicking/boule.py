"""Boule: two caps each, as near to the die as can be."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from games.dexterity.emoji_map import emoji_map
from games.dexterity.flicking import art, starting
from games.dexterity.flicking.aim import Aim
from games.dexterity.flicking.game import Flicking, told
from games.dexterity.rota import Rota
from games.engine import Outcome, Position, Screen, Seat, Step, Text
from games.engine.scene import SEAT_EMOJI, WIDTH, Box, Colour, Die, Disc, Line, Scene, Shape
from games.kit.physics import Puck, Spot, Trail, free_spot, rim, settled, slide
from games.kit.turns import put

STOPS = Text("{who} flicks {aim} and stops {n} mm from the die", "{who} pstryka {aim}: kapsel staje {n} mm od kości")
DIE_MOVES = Text("The die is pushed to a new place", "Potrącona kość zmienia miejsce")
NEAREST = Text("{who} is nearest, {n} mm from the die.", "{who} jest najbliżej: {n} mm od kości.")
LEVEL = Text("Both are equally near the die.", "Oba kapsle leżą tak samo blisko kości.")
GAP = Text.same("{n} mm")
ALT = Text("A die on a table, and the nearest caps: {gaps}.", "Kość na stole i najbliższe kapsle: {gaps}.")

CAPS = 4
DIE = CAPS
"""The die's place among the bodies. The caps come before it, in the order of their flicking."""
_DIE_RADIUS = 24
_BASELINE = 730
_WALLS = rim(art.EDGE, art.EDGE, WIDTH - art.EDGE, WIDTH - art.EDGE, bounce=0.5)
_BACKDROP = (art.surface(Colour.FELT), *(Box((x, _BASELINE), (22, 4), Colour.PALE_GREEN) for x in range(58, 760, 38)))


@dataclass(frozen=True, slots=True)
class State:
    rota: Rota
    spots: tuple[Spot, ...]
    """A cap that is yet to be flicked has the spot from which it will start."""
    trails: tuple[Trail, ...] = ()

    @property
    def flicked(self) -> int:
        return 2 * (self.rota.round - 1) + self.rota.seat

    def gap(self, body: int) -> int:
        return max(0, round(math.dist(self.spots[body], self.spots[DIE])) - art.CAP - _DIE_RADIUS)

    def nearest(self, seat: int) -> int | None:
        return min(map(self.gap, range(seat, self.flicked, 2)), default=None)


class Boule(Flicking[State]):
    def setup(self, step: Step) -> State:
        asides = [60 + step.chance.below(270) for _ in range(2)]
        starts = [(WIDTH // 2 + side * aside, _BASELINE) for aside in asides for side in (-1, 1)]
        return State(Rota.of(2), (*starts, (WIDTH // 2, WIDTH // 2 - 40)))

    def arrange(self, position: Position, step: Step) -> State:
        return State(Rota.of(2), starting.spots_in(position, "caps", CAPS) + starting.spots_in(position, "die", 1))

    def public_fields(self, view: State) -> tuple[str, ...]:
        """Both players start from mirrored places, drawn at the outset. Each is pictured when its turn comes."""
        return ("spots",)

    def flick(self, state: State, aim: Aim, step: Step) -> State:
        body, real = state.flicked, aim.shaken(step.chance)
        caps = [Puck(spot, art.CAP) if cap <= body else None for cap, spot in enumerate(state.spots[:DIE])]
        pucks = [*caps, Puck(state.spots[DIE], _DIE_RADIUS, mass=1.5)]
        trails = slide(step, pucks, _WALLS, body, real.direction, real.reach)
        after = State(state.rota.next(), settled(state.spots, trails), trails)
        step.tell(STOPS(who=Seat(state.rota.seat), aim=told(aim), n=after.gap(body)))
        if after.spots[DIE] != state.spots[DIE]:
            step.tell(DIE_MOVES)
        if after.flicked == CAPS:
            return after
        start = free_spot(after.spots[body + 1], [*after.spots[: body + 1], after.spots[DIE]], 2 * _DIE_RADIUS, _inside)
        return replace(after, spots=put(after.spots, body + 1, start))

    def outcome(self, state: State) -> Outcome | None:
        if state.flicked < CAPS:
            return None
        gaps = [state.nearest(seat) or 0 for seat in range(2)]
        why = LEVEL if gaps[0] == gaps[1] else NEAREST(who=Seat(gaps.index(min(gaps))), n=min(gaps))
        return Outcome.ranked([-gap for gap in gaps], why)

    def hunch(self, view: State) -> Aim:
        return Aim.at(view.spots[view.flicked], view.spots[DIE], beyond=-art.CAP - _DIE_RADIUS)

    def merit(self, after: State, seat: int) -> float:
        own, rival = after.nearest(seat) or 0, after.nearest(1 - seat)
        return -own if rival is None else min(rival, 60) - own + 50 * (own < rival)

    def show(self, view: State, aim: Aim | None, filmed: bool) -> Screen:
        on_table = range(min(view.flicked + 1, CAPS))

        def bodies(spots: Sequence[Spot], caps: range = range(view.flicked)) -> Iterator[Shape]:
            yield Die(spots[DIE], 5, 44)
            for cap in caps:
                yield from art.seat_cap(spots[cap], cap % 2)

        die, best = view.spots[DIE], min(range(view.flicked), key=view.gap, default=None)
        shapes = (
            *(Disc(die, radius, None, Colour.DEEP_FELT, 4) for radius in (80, 160) if _inside(die, radius)),
            *art.streak(view.trails),
            *(() if best is None else (Line((die, view.spots[best]), Colour.WHITE, 4),)),
            *(art.aiming_line(view.spots[view.flicked], aim) if aim else ()),
            *bodies(view.spots, on_table),
        )
        gaps = tuple("—" if (gap := view.nearest(seat)) is None else GAP(n=gap) for seat in range(2))
        text = emoji_map([*((view.spots[cap], SEAT_EMOJI[cap % 2]) for cap in on_table), (die, "🎲")], lambda at: "🟩")
        frames = art.film(view.spots, view.trails, bodies) if filmed else ()
        scene = Scene(_BACKDROP, shapes, ALT(gaps=gaps), text, ground=Colour.WALNUT, frames=frames)
        return Screen(scene, (view.rota.told(2),), notes=gaps)


def _inside(spot: Spot, radius: float = art.CAP) -> bool:
    return all(art.EDGE + radius <= part <= WIDTH - art.EDGE - radius for part in spot)
