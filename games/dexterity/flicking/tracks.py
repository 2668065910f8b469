"""The tracks for racing caps, each a centre line of evenly spaced points."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise, repeat
from typing import Literal, TypeAlias

from games.engine.scene import Point
from games.kit.physics import Spot, between, whole

TrackName: TypeAlias = Literal["snake", "snail", "peaks"]
HALF_WIDTH = 54
SPACING = 6
_RUN_OUT = 6
"""Points of the centre line that lie beyond the finish."""

_CORNERS: dict[TrackName, tuple[Spot, ...]] = {
    "snake": (
        *((100, 700), (400, 715), (715, 705), (715, 490), (400, 530), (85, 505)),
        *((85, 280), (400, 330), (715, 295), (715, 85), (400, 100), (100, 110)),
    ),
    "snail": (
        *((100, 705), (450, 705), (710, 705), (710, 400), (710, 90), (400, 90), (90, 90)),
        *((90, 320), (90, 535), (320, 535), (535, 535), (535, 265), (270, 265), (270, 385)),
    ),
    "peaks": (
        *((100, 700), (110, 400), (70, 85), (320, 85), (290, 400), (240, 715)),
        *((520, 715), (480, 400), (480, 85), (735, 85), (675, 400), (705, 700)),
    ),
}
NAMES = tuple(_CORNERS)


@dataclass(frozen=True, slots=True, eq=False)
class Track:
    line: tuple[Point, ...]

    @property
    def start(self) -> Spot:
        return whole(self.line[0])

    @property
    def finish(self) -> int:
        return len(self.line) - 1 - _RUN_OUT

    def progress(self, at: Point) -> int:
        """The nearest point of the centre line."""
        return _nearest(self, at)

    def follow(self, at: Point, progress: int) -> int:
        """The same for a cap that was just now at `progress`, which is much quicker to find."""
        near = range(max(0, progress - 6), min(len(self.line), progress + 7))
        return min(near, key=lambda index: math.dist(at, self.line[index]))

    def holds(self, at: Point, progress: int | None = None) -> bool:
        return math.dist(at, self.line[self.progress(at) if progress is None else progress]) <= HALF_WIDTH

    def in_sight(self, at: Point, margin: float) -> Point:
        """The farthest point of the centre line that a cap can reach while keeping a margin from the edges."""
        start = self.progress(at)
        room = max(HALF_WIDTH - margin, math.dist(at, self.line[start]) + SPACING / 2)
        seen = min(start + 4, len(self.line) - 1)
        for target in range(seen, len(self.line), 3):
            passed = self.line[start:target:3]
            if any(_off_line(point, at, self.line[target]) > room for point in passed):
                break
            seen = target
        return self.line[seen]


@cache
def track(name: TrackName) -> Track:
    curve: list[Point] = list(_CORNERS[name])
    for _ in range(4):
        curve = [curve[0], *(between(a, b, share) for a, b in pairwise(curve) for share in (0.25, 0.75)), curve[-1]]
    line, owed = [], 0.0
    for start, end in pairwise(curve):
        length = math.dist(start, end)
        while owed < length:
            line.append(between(start, end, owed / length))
            owed += SPACING
        owed -= length
    return Track(tuple(line))


@lru_cache(maxsize=1024)
def _nearest(course: Track, at: Point) -> int:
    """Each tap of the aiming buttons asks this again for every cap."""
    distances = list(map(math.dist, repeat(at), course.line))
    return distances.index(min(distances))


def _off_line(point: Point, start: Point, end: Point) -> float:
    across = (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])
    return abs(across) / max(1.0, math.dist(start, end))
