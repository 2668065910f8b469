"""A table top as a grid of emoji, for those who play without pictures."""

from collections.abc import Callable, Iterable
from functools import cache

from games.engine.scene import WIDTH, Point

COLUMNS = 14
_CELL = WIDTH / COLUMNS
KEYCAPS = (*(f"{digit}\ufe0f\u20e3" for digit in range(10)), "🔟")


def emoji_map(marks: Iterable[tuple[Point, str]], ground: Callable[[Point], str], height: float = WIDTH) -> str:
    """Of two marks in one cell, the later shows."""
    cells = [list(map(ground, middles)) for middles in _middles(round(height / _CELL))]
    for (x, y), mark in marks:
        cells[_cell(y, len(cells))][_cell(x, COLUMNS)] = mark
    return "\n".join(map("".join, cells))


@cache
def _middles(rows: int) -> tuple[tuple[Point, ...], ...]:
    return tuple(tuple(((x + 0.5) * _CELL, (y + 0.5) * _CELL) for x in range(COLUMNS)) for y in range(rows))


def _cell(pixel: float, count: int) -> int:
    return min(max(0, int(pixel / _CELL)), count - 1)
