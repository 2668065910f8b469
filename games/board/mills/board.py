"""The 24 points of three nested squares. A board is a string of their cells, in the order of `POINTS`."""

WHITE, BLACK = 0, 1
SIDES = ("white", "black")
EMPTY = "."
MEN = "wb"

_ROWS = ("a1 d1 g1", "b2 d2 f2", "c3 d3 e3", "a4 b4 c4", "e4 f4 g4", "c5 d5 e5", "b6 d6 f6", "a7 d7 g7")
_COLUMNS = ("a1 a4 a7", "b2 b4 b6", "c3 c4 c5", "d1 d2 d3", "d5 d6 d7", "e3 e4 e5", "f2 f4 f6", "g1 g4 g7")
_CORNERS = ("a1 b2 c3", "g1 f2 e3", "a7 b6 c5", "g7 f6 e5")

POINTS = tuple(sorted(" ".join(_ROWS).split()))
INDEX = {name: point for point, name in enumerate(POINTS)}
BARE = EMPTY * len(POINTS)

Lines = tuple[tuple[int, ...], ...]
LINES: Lines = tuple(tuple(INDEX[name] for name in line.split()) for line in (*_ROWS, *_COLUMNS))
DIAGONALS: Lines = tuple(tuple(INDEX[name] for name in line.split()) for line in _CORNERS)
_THROUGH = tuple(tuple(line for line in LINES if point in line) for point in range(len(POINTS)))


def _rays(point: int, lines: Lines) -> Lines:
    both_ways = (way for line in lines if point in line for way in (line, line[::-1]))
    return tuple(way[way.index(point) + 1 :] for way in both_ways if way[-1] != point)


STEPS = tuple(tuple(ray[:1] for ray in _rays(point, LINES)) for point in range(len(POINTS)))
"""From each point, the ways that a piece may go, each up to the first piece in its path."""
SLIDES = tuple(_rays(point, LINES + DIAGONALS) for point in range(len(POINTS)))


def placed(cells: str, point: int, cell: str) -> str:
    return f"{cells[:point]}{cell}{cells[point + 1 :]}"


def mills_through(cells: str, point: int) -> Lines:
    return tuple((a, b, c) for a, b, c in _THROUGH[point] if cells[a] == cells[b] == cells[c] != EMPTY)


def laid_out(white: str, black: str) -> str:
    """The board with pieces on the named points, such as "a1 d2". Raises ValueError."""
    cells = BARE
    for man, names in zip(MEN, (white, black), strict=True):
        for name in names.lower().split():
            if name not in INDEX or cells[INDEX[name]] != EMPTY:
                raise ValueError(f"no piece can stand on {name}")
            cells = placed(cells, INDEX[name], man)
    return cells
