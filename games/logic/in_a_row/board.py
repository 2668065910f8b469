"""Nine fields and their eight lines. A board is a string of nine cells, from a1 to c3."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from games.kit.grid import square_name

FIELDS = tuple(square_name(file, rank) for rank in range(3) for file in range(3))
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
STEPS = tuple(sorted(step for line in LINES for way in (line, line[::-1]) for step in pairwise(way)))
EMPTY = "."
SIGNS = "xo"
PASS = "pass"


@dataclass(frozen=True, slots=True)
class Rules:
    pieces: int = 3
    """Each side places until it has this many on the board, and from then on moves them."""
    start: str = EMPTY * len(FIELDS)
    """A line on which a side starts does not count for it."""
    closed: tuple[str, ...] = ()
    """Fields on which nothing may be placed."""

    def in_hand(self, cells: str, side: int) -> int:
        return self.pieces - cells.count(SIGNS[side])

    def moves(self, cells: str, side: int) -> list[str]:
        if self.in_hand(cells, side):
            return [field for field in holding(cells, EMPTY) if field not in self.closed]
        steps = [f"{FIELDS[a]}-{FIELDS[b]}" for a, b in STEPS if cells[a] == SIGNS[side] and cells[b] == EMPTY]
        return steps or [PASS]

    def winning_line(self, cells: str) -> tuple[int, ...]:
        lines = (line for line in _full_lines(cells) if any(self.start[index] != cells[index] for index in line))
        return next(lines, ())

    def ended(self, cells: str) -> bool:
        return EMPTY not in cells or bool(self.winning_line(cells))


def holding(cells: str, sign: str) -> tuple[str, ...]:
    return tuple(field for field, cell in zip(FIELDS, cells, strict=True) if cell == sign)


def marked(cells: str, field: str, sign: str) -> str:
    index = FIELDS.index(field)
    return cells[:index] + sign + cells[index + 1 :]


def after(cells: str, side: int, move: str) -> str:
    return cells if move == PASS else marked(marked(cells, move[:2], EMPTY), move[-2:], SIGNS[side])


def _full_lines(cells: str) -> Iterator[tuple[int, int, int]]:
    return ((a, b, c) for a, b, c in LINES if cells[a] == cells[b] == cells[c] != EMPTY)
