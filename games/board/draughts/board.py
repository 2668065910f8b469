"""The 32 dark squares. A board is a string of their cells, from a1 to h8: "w" and "b" are men, "W" and "B" kings."""

from collections.abc import Sequence

from games.engine import Position
from games.kit.grid import square_name

SIZE = 8
WHITE, BLACK = 0, 1
SIDES = ("white", "black")
EMPTY = "."
MEN, KINGS = "wb", "WB"
PIECES = ("wW", "bB")
START = MEN[WHITE] * 12 + EMPTY * 8 + MEN[BLACK] * 12

PLACES = tuple((file, rank) for rank in range(SIZE) for file in range(SIZE) if (file + rank) % 2 == 0)
NAMES = tuple(square_name(*place) for place in PLACES)
SQUARES = {name: square for square, name in enumerate(NAMES)}
HOMES = (range(12), range(20, 32))
FAR_ROWS = (range(28, 32), range(4))


def _rays(square: int, rises: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    file, rank = PLACES[square]
    lines = ([(file + run * n, rank + rise * n) for n in range(1, SIZE)] for rise in rises for run in (-1, 1))
    return tuple(filter(None, (tuple(PLACES.index(at) for at in line if at in PLACES) for line in lines)))


RAYS = tuple(_rays(square, (1, -1)) for square in range(len(NAMES)))
"""From each square, the squares along each diagonal, nearest first."""
FORWARD_RAYS = tuple(tuple(_rays(square, (rise,)) for square in range(len(NAMES))) for rise in (1, -1))


def placed(cells: str, square: int, cell: str) -> str:
    return f"{cells[:square]}{cell}{cells[square + 1 :]}"


def count(cells: str, side: int) -> int:
    return cells.count(MEN[side]) + cells.count(KINGS[side])


def advance(square: int, side: int) -> int:
    """How many rows a square lies from this side's own edge."""
    rank = PLACES[square][1]
    return rank if side == WHITE else SIZE - 1 - rank


def arranged(position: Position, names: Sequence[str] = NAMES, *, kings: bool = True) -> str:
    """The cells of a position such as {"white": "c3 Kd4", "black": "f6"}. Raises ValueError."""
    if set(position) != set(SIDES) or not all(isinstance(listed, str) for listed in position.values()):
        raise ValueError('a position lists both sides, as in {"white": "c3 Kd4", "black": "f6"}')
    cells = EMPTY * len(names)
    for side, colour in enumerate(SIDES):
        for word in position[colour].lower().split():
            name = word.removeprefix("k") if kings else word
            if name not in names or cells[names.index(name)] != EMPTY:
                raise ValueError(f"no piece can stand on {word}")
            cells = placed(cells, names.index(name), (MEN if name == word else KINGS)[side])
    return cells
