"""The cross of 33 points. A board is a string of 49 cells from a1 to g7, of which a game uses some."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import TypeAlias

from games.kit.grid import square_name
from games.kit.repetition import History

Way: TypeAlias = tuple[int, ...]
Direction: TypeAlias = tuple[int, int]
SIZE = 7
EMPTY, HUNTER, CROWD = ".", "F", "g"
NAMES = tuple(square_name(file, rank) for rank in range(SIZE) for file in range(SIZE))
INDEX = {name: point for point, name in enumerate(NAMES)}

HORIZONTAL = ((-1, 0), (1, 0))
VERTICAL = ((0, 1), (0, -1))
DIAGONAL = ((-1, 1), (1, 1), (-1, -1), (1, -1))


def points(names: str) -> frozenset[int]:
    return frozenset(INDEX[name] for name in names.split())


CROSS = frozenset(point for point in range(SIZE**2) if 2 <= point % SIZE <= 4 or 2 <= point // SIZE <= 4)


@dataclass(frozen=True, slots=True)
class State:
    cells: str
    turn: int = 0
    unplaced: int = 0
    """Hunters still to be put in the fortress."""
    taken: int = 0
    last: Way = ()
    captured: bool = False
    furthest: int = 0
    """The crowd's greatest `advance` since the last capture."""
    history: History = field(default_factory=History)


@dataclass(frozen=True, eq=False)
class Rules:
    crowd: frozenset[int]
    board: frozenset[int] = CROSS
    lines: tuple[Direction, ...] = (*VERTICAL, *HORIZONTAL)
    closed_to_crowd: tuple[Direction, ...] = ()
    hunters: int = 1
    hunter_seat: int = 1
    fortress: frozenset[int] = frozenset()
    """Where the hunters are placed, and what the crowd may fill to win."""

    def _next(self, point: int, direction: Direction) -> int | None:
        file, rank = point % SIZE + direction[0], point // SIZE + direction[1]
        on_a_line = direction not in DIAGONAL or (file + rank) % 2 == 0
        return rank * SIZE + file if on_a_line and 0 <= file < SIZE and rank * SIZE + file in self.board else None

    def _neighbours(self, lines: tuple[Direction, ...]) -> dict[int, Way]:
        return {p: tuple(n for line in lines if (n := self._next(p, line)) is not None) for p in sorted(self.board)}

    @cached_property
    def steps(self) -> dict[int, Way]:
        return self._neighbours(self.lines)

    @cached_property
    def crowd_steps(self) -> dict[int, Way]:
        return self._neighbours(tuple(line for line in self.lines if line not in self.closed_to_crowd))

    @cached_property
    def jumps(self) -> dict[int, tuple[tuple[int, int], ...]]:
        """From each point: the point jumped over, and the one landed on."""
        return {
            start: tuple((over, 2 * over - start) for over in near if 2 * over - start in self.steps[over])
            for start, near in self.steps.items()
        }

    @cached_property
    def fewest(self) -> int:
        """The smallest crowd that could still win, by the cheapest blockade anywhere on the board."""

        def blockade(hunters: Way) -> set[int]:
            steps = {near for hunter in hunters for near in self.steps[hunter]}
            landings = {end for hunter in hunters for over, end in self.jumps[hunter] if over not in hunters}
            return (steps | landings) - set(hunters)

        return min(len(blockade(hunters)) for hunters in combinations(self.board, self.hunters))

    def captures(self, cells: str, start: int) -> Iterator[Way]:
        """Every run of jumps from a point. Of runs that take the same pieces and end alike, only one is given."""
        seen: set[tuple[int, int]] = set()
        runs: list[tuple[Way, int]] = [((start,), 0)]
        for way, gone in runs:
            for over, end in self.jumps[way[-1]]:
                if cells[over] == CROWD and not gone >> over & 1 and (cells[end] == EMPTY or end == start):
                    result = end, gone | 1 << over
                    if result not in seen:
                        seen.add(result)
                        runs.append(((*way, end), result[1]))
                        yield runs[-1][0]

    def landings(self, cells: str, way: Way) -> list[int]:
        """Where a run of jumps can go next."""
        gone = jumped(way)
        free = (jump for jump in self.jumps[way[-1]] if cells[jump[1]] == EMPTY or jump[1] == way[0])
        return [end for over, end in free if cells[over] == CROWD and over not in gone]

    def is_run(self, cells: str, way: Way) -> bool:
        hops = range(1, len(way))
        return cells[way[0]] == HUNTER and all(way[hop] in self.landings(cells, way[:hop]) for hop in hops)

    def can_move(self, cells: str, hunter: int) -> bool:
        return any(cells[near] == EMPTY for near in self.steps[hunter]) or any(self.captures(cells, hunter))


def held(cells: str, sign: str) -> list[int]:
    found, point = [], -1
    while (point := cells.find(sign, point + 1)) >= 0:
        found.append(point)
    return found


def spelled(run: Way) -> str:
    return "x".join([NAMES[point] for point in run])


def jumped(way: Way) -> list[int]:
    return [(way[hop - 1] + way[hop]) // 2 for hop in range(1, len(way))]


def advance(cells: str) -> int:
    """How far up the board the crowd stands, in ranks all told."""
    return sum(cells.count(CROWD, rank * SIZE) for rank in range(1, SIZE))
