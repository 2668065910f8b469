"""The square and the star, described alike: numbered fields, the lines through them, and camps in the corners."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase
from typing import TypeAlias

from games.engine.scene import Point
from games.kit.grid import square_name

Way: TypeAlias = tuple[int, ...]
Spot: TypeAlias = tuple[int, int]
CAMP_ROWS = (4, 4, 3, 2)
STAR_ROWS = (1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1)
_CORNERS_USED = {4: {2: (0, 2), 4: (0, 1, 2, 3)}, 6: {2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4), 6: (0, 1, 2, 3, 4, 5)}}


@dataclass(frozen=True, eq=False)
class Board:
    names: tuple[str, ...]
    index: dict[str, int]
    places: tuple[Point, ...]
    """In steps from the middle of the board, with y running down."""
    rays: tuple[tuple[Way, ...], ...]
    """From each field, the fields in each direction, nearest first."""
    camps: tuple[frozenset[int], ...]
    """Clockwise from the first seat's."""
    tips: Way
    """The outermost field of each camp."""
    distances: tuple[Way, ...]
    """For each camp, how many rows every field is from its tip."""

    def home(self, seat: int, players: int) -> int:
        return _CORNERS_USED[len(self.camps)][players][seat]

    def goal(self, seat: int, players: int) -> int:
        return (self.home(seat, players) + len(self.camps) // 2) % len(self.camps)

    def ways(self, start: int, taken: Collection[int], goal: Collection[int], long_jumps: bool) -> dict[int, Way]:
        """Where the piece on `start` can end its move, and the shortest way to each such field."""
        allowed = goal if start in goal else range(len(self.names))
        found: dict[int, Way] = {start: (start,)}
        landings = [start]
        for here in landings:
            for ray in self.rays[here]:
                gap = _gap(ray, start, taken) if long_jumps else 0
                if 2 * gap + 1 >= len(ray) or ray[gap] not in taken or ray[gap] == start:
                    continue
                end = ray[2 * gap + 1]
                if end in taken or end in found or end not in allowed:
                    continue
                if not gap or all(field == start or field not in taken for field in ray[gap + 1 : 2 * gap + 1]):
                    found[end] = (*found[here], end)
                    landings.append(end)
        del found[start]
        found.update((ray[0], (start, ray[0])) for ray in self.rays[start] if ray[0] not in taken and ray[0] in allowed)
        return found


def _gap(ray: Way, lifted: int, taken: Collection[int]) -> int:
    """How many free fields come before the first piece."""
    for gap, field in enumerate(ray):
        if field in taken and field != lifted:
            return gap
    return len(ray)


def _rays(spots: Sequence[Spot], directions: Sequence[Spot]) -> tuple[tuple[Way, ...], ...]:
    index = {spot: field for field, spot in enumerate(spots)}

    def ray(x: int, y: int, dx: int, dy: int) -> Way:
        return (index[x + dx, y + dy], *ray(x + dx, y + dy, dx, dy)) if (x + dx, y + dy) in index else ()

    return tuple(tuple(filter(None, (ray(*spot, *direction) for direction in directions))) for spot in spots)


@cache
def square(size: int) -> Board:
    """Fields run from the top left to the bottom right; a1 is at the bottom left."""
    last = size - 1
    spots = [(file, rank) for rank in reversed(range(size)) for file in range(size)]
    names = tuple(square_name(*spot) for spot in spots)
    corners = ((0, 0), (0, last), (last, last), (last, 0))
    offsets = [[(abs(file - x), abs(rank - y)) for file, rank in spots] for x, y in corners]
    camp = {(file, rank) for rank, length in enumerate(CAMP_ROWS) for file in range(length)}
    return Board(
        names=names,
        index={name: field for field, name in enumerate(names)},
        places=tuple((file - last / 2, last / 2 - rank) for file, rank in spots),
        rays=_rays(spots, [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]),
        camps=tuple(frozenset(field for field, offset in enumerate(seen) if offset in camp) for seen in offsets),
        tips=tuple(map(spots.index, corners)),
        distances=tuple(tuple(map(sum, seen)) for seen in offsets),
    )


@cache
def star() -> Board:
    """Rows run from a at the top to q at the bottom, and each row's holes count from the left."""
    holes = [(row, hole) for row, length in enumerate(STAR_ROWS) for hole in range(length)]
    # Alternate rows are offset by half a hole, so x counts half holes to stay an integer.
    spots = [(2 * hole + 1 - STAR_ROWS[row], row - 8) for row, hole in holes]
    names = tuple(f"{ascii_lowercase[row]}{hole + 1}" for row, hole in holes)
    outwards = [(y, (y - x) // 2, (-y - x) // 2, -y, (x - y) // 2, (x + y) // 2) for x, y in spots]
    distances = tuple(tuple(8 - rows[corner] for rows in outwards) for corner in range(6))
    return Board(
        names=names,
        index={name: field for field, name in enumerate(names)},
        places=tuple((x / 2, y * math.sqrt(3) / 2) for x, y in spots),
        rays=_rays(spots, ((2, 0), (-2, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))),
        camps=tuple(frozenset(field for field, row in enumerate(rows) if row < 4) for rows in distances),
        tips=tuple(rows.index(0) for rows in distances),
        distances=distances,
    )
