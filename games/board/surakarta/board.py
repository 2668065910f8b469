"""Six points by six, and two circuits that loop round the corners. A board is a string of cells from a1 to f6."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from games.kit.grid import square_name
from games.kit.repetition import History

Way: TypeAlias = tuple[int, ...]
SIZE = 6
EMPTY = "."
SIGNS = "wb"
NAMES = tuple(square_name(file, rank) for rank in range(SIZE) for file in range(SIZE))
INDEX = {name: point for point, name in enumerate(NAMES)}
NEIGHBOURS = tuple(
    tuple(b for b in range(SIZE**2) if max(abs(a % SIZE - b % SIZE), abs(a // SIZE - b // SIZE)) == 1)
    for a in range(SIZE**2)
)


@dataclass(frozen=True, slots=True)
class State:
    cells: str = "w" * 12 + EMPTY * 12 + "b" * 12
    turn: int = 0
    taken: tuple[int, ...] = (0, 0)
    """How many pieces each seat has lost."""
    last: Way = ()
    captured: bool = False
    history: History = field(default_factory=History)


def _circuit(inset: int) -> Way:
    """Four lines of six points, in the order of travel. A loop joins each line to the next."""
    far, up, down = SIZE - 1 - inset, range(SIZE), range(SIZE - 1, -1, -1)
    return (
        *(inset * SIZE + file for file in up),
        *(rank * SIZE + far for rank in up),
        *(far * SIZE + file for file in down),
        *(rank * SIZE + inset for rank in down),
    )


CIRCUITS = (_circuit(1), _circuit(2))


def _tracks(point: int) -> Iterator[tuple[Way, int]]:
    """Each way round a circuit from this point, and how many of its points come before the first loop."""
    for circuit in (*CIRCUITS, *(circuit[::-1] for circuit in CIRCUITS)):
        for start, passed in enumerate(circuit):
            if passed == point:
                yield circuit[start:] + circuit[:start], SIZE - start % SIZE


_TRACKS = tuple(tuple(_tracks(point)) for point in range(SIZE**2))


def captures(cells: str, start: int) -> dict[int, Way]:
    """What the piece on this point can take, and the shortest way to each."""
    found: dict[int, Way] = {}
    for track, before_loop in _TRACKS[start]:
        for length, point in enumerate(track, 1):
            if cells[point] != EMPTY and point != start:
                if length > before_loop and cells[point] != cells[start]:
                    found[point] = min(track[:length], found.get(point, track), key=len)
                break
    return found
