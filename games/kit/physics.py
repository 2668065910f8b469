"""Discs that slide, collide and fly, on pymunk. Lengths are pixels of the picture, with y running down.

Machines may disagree in the last digits, so each simulation runs inside `Step.once`, and all that the rules learn
of it is a few whole numbers.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

import pymunk

from games.engine import Step
from games.engine.scene import Point

Spot: TypeAlias = tuple[int, int]

MOST_FRAMES = 20
BRAKING = 600.0
"""What friction takes from a sliding disc's speed every second."""
GRAVITY = 700.0
_TICK = 1 / 120
_TICKS_A_FRAME = 8
_LONGEST = 80
"""Frames after which whatever still moves is stopped."""
_STILL = 1.0
_BOUNCE = 0.9


@dataclass(frozen=True, slots=True)
class Puck:
    at: Spot
    radius: float
    mass: float = 1.0


@dataclass(frozen=True, slots=True)
class Wall:
    """A fixed bar with round ends. With both ends in one place it is a post."""

    start: Point
    end: Point
    radius: float
    bounce: float = 0.7


@dataclass(frozen=True, slots=True)
class Trail:
    """Where one body was in each frame, from the last in which it lay still until it came to rest."""

    body: int
    first_frame: int
    spots: tuple[Spot, ...]

    @property
    def end(self) -> Spot:
        return self.spots[-1]

    def at(self, frame: int) -> Spot:
        return self.spots[min(max(0, frame - self.first_frame), len(self.spots) - 1)]

    def walk(self, stride: float = 6) -> Iterator[tuple[float, Point]]:
        """The whole way in short strides, each with its time in frames."""
        yield self.first_frame, self.spots[0]
        for frame, (start, end) in enumerate(pairwise(self.spots), self.first_frame):
            strides = math.ceil(math.dist(start, end) / stride)
            for done in range(1, strides + 1):
                yield frame + done / strides, between(start, end, done / strides)


def slide(
    step: Step, pucks: Sequence[Puck | None], walls: Iterable[Wall], struck: int, direction: float, reach: float
) -> tuple[Trail, ...]:
    """Strike one puck on a table, hard enough to slide `reach` if nothing is in its way. None is a puck out of play.

    The struck puck's trail comes first, then those of the others that moved.
    """

    def simulate() -> list[list[int]]:
        space = _space(walls, grip=0.3)
        bodies = {index: _add(space, puck) for index, puck in enumerate(pucks) if puck}
        for body in bodies.values():
            # pymunk has no friction against the table. A joint to the table that never pulls the disc back (no bias)
            # and resists with a limited force acts as that friction.
            friction = pymunk.PivotJoint(space.static_body, body, (0, 0), (0, 0))
            friction.max_bias, friction.max_force = 0, BRAKING * body.mass
            space.add(friction)
        bodies[struck].velocity = ahead((0, 0), direction, math.sqrt(2 * BRAKING * reach))
        return _film(space, {struck: bodies[struck]} | bodies)

    return tuple(map(_unpacked, step.once(simulate)))


def fly(step: Step, puck: Puck, floor: Wall, direction: float, speed: float, wind: float) -> Trail:
    """Launch a puck seen from the side. Its trail ends where it first touches the floor."""

    def simulate() -> list[int]:
        space = _space([floor], grip=1)
        space.gravity = wind, GRAVITY
        body = _add(space, puck)
        body.velocity = ahead((0, 0), direction, speed)

        def land(*_: object) -> None:
            space.gravity = body.velocity = 0, 0

        space.on_collision(begin=land)
        return _film(space, {0: body})[0]

    return _unpacked(step.once(simulate))


def rim(left: float, top: float, right: float, bottom: float, bounce: float = 0.7) -> tuple[Wall, ...]:
    """Four walls around this rectangle, too thick for anything to pass through between two ticks."""
    thick = 30
    left, top, right, bottom = left - thick, top - thick, right + thick, bottom + thick
    corners = (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
    return tuple(Wall(start, end, thick, bounce) for start, end in pairwise(corners))


def settled(spots: Sequence[Spot], trails: Iterable[Trail]) -> tuple[Spot, ...]:
    ends = {trail.body: trail.end for trail in trails}
    return tuple(ends.get(body, spot) for body, spot in enumerate(spots))


def frames(spots: Sequence[Spot], trails: Sequence[Trail]) -> Iterator[tuple[Spot, ...]]:
    """Every body's place in each frame. Those with no trail lie at their `spots` throughout."""
    moved = {trail.body: trail for trail in trails}
    for frame in range(max((trail.first_frame + len(trail.spots) for trail in trails), default=0)):
        yield tuple(moved[body].at(frame) if body in moved else spot for body, spot in enumerate(spots))


def ahead(start: Point, direction: float, distance: float) -> Point:
    """Directions are degrees as on a compass: 0 is up and 90 is right."""
    angle = math.radians(direction)
    return start[0] + distance * math.sin(angle), start[1] - distance * math.cos(angle)


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def whole(point: Point) -> Spot:
    return round(point[0]), round(point[1])


def free_spot(
    wanted: Spot, others: Sequence[Spot], gap: float, allowed: Callable[[Spot], bool] = lambda spot: True
) -> Spot:
    """The allowed spot nearest to the wanted one that keeps a gap from all others."""
    around = (whole(ahead(wanted, angle, away)) for away in range(0, 150, 6) for angle in range(0, 360, 30))
    return next((spot for spot in around if all(math.dist(spot, o) >= gap for o in others) and allowed(spot)), wanted)


def _space(walls: Iterable[Wall], grip: float) -> pymunk.Space:
    space = pymunk.Space()
    for wall in walls:
        shape = pymunk.Segment(space.static_body, wall.start, wall.end, wall.radius)
        shape.elasticity, shape.friction = wall.bounce, grip
        space.add(shape)
    return space


def _add(space: pymunk.Space, puck: Puck) -> pymunk.Body:
    body = pymunk.Body(puck.mass, pymunk.moment_for_circle(puck.mass, 0, puck.radius))
    body.position = puck.at
    shape = pymunk.Circle(body, puck.radius)
    shape.elasticity, shape.friction = _BOUNCE, 0.2
    space.add(body, shape)
    return body


def _film(space: pymunk.Space, bodies: dict[int, pymunk.Body]) -> list[list[int]]:
    """Run until all is still, and pack the first body's path and that of each other that moved."""
    shots = [[whole(body.position) for body in bodies.values()]]
    while len(shots) < _LONGEST and any(body.velocity.length > _STILL for body in bodies.values()):
        for _ in range(_TICKS_A_FRAME):
            space.step(_TICK)
        shots.append([whole(body.position) for body in bodies.values()])
    if len(shots) > MOST_FRAMES:
        shots = [shots[round(frame * (len(shots) - 1) / (MOST_FRAMES - 1))] for frame in range(MOST_FRAMES)]
    paths = enumerate(zip(bodies, zip(*shots, strict=True), strict=True))
    return [_packed(body, path) for place, (body, path) in paths if place == 0 or len(set(path)) > 1]


def _packed(body: int, path: Sequence[Spot]) -> list[int]:
    moving = [frame for frame, (before, after) in enumerate(pairwise(path)) if before != after] or [0]
    return [body, moving[0], *(part for spot in path[moving[0] : moving[-1] + 2] for part in spot)]


def _unpacked(packed: Sequence[int]) -> Trail:
    return Trail(packed[0], packed[1], tuple(zip(packed[2::2], packed[3::2], strict=True)))
