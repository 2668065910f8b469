"""Nine fields and their eight lines. A board is a string of nine cells, from a1 to c3."""

from games.kit.grid import square_name

FIELDS = tuple(square_name(file, rank) for rank in range(3) for file in range(3))
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
EMPTY = "."
SIGNS = "xo"


def marked(cells: str, field: str, sign: str) -> str:
    index = FIELDS.index(field)
    return cells[:index] + sign + cells[index + 1 :]


def full_line(cells: str) -> tuple[int, int, int] | None:
    return next(((a, b, c) for a, b, c in LINES if cells[a] == cells[b] == cells[c] != EMPTY), None)
