"""The points, the lines through them, and a game under way."""

from dataclasses import dataclass
from itertools import groupby
from typing import Annotated

from games.engine import LegsOptions, Offer, Text
from games.kit.grid import square_name

SIZE, FIVE = 15, 5
EMPTY, STONES = ".", "xo"
BLACK, WHITE = 0, 1
NAMES = tuple(square_name(file, rank) for file in range(SIZE) for rank in range(SIZE))
POINTS = {name: point for point, name in enumerate(NAMES)}
TAKE = ("black", "white")
"""The moves that choose a colour in the swap2 opening."""
ADD = "add"
FIRST_OFFER, SECOND_OFFER = 3, 5
"""How many stones are on the board when a colour may be chosen."""


def _lines() -> tuple[tuple[int, ...], ...]:
    lines: dict[tuple[int, int], list[int]] = {}
    for point in range(SIZE * SIZE):
        file, rank = divmod(point, SIZE)
        for line in enumerate((file, rank, file + rank, file - rank)):
            lines.setdefault(line, []).append(point)
    return tuple(tuple(line) for line in lines.values() if len(line) >= FIVE)


LINES = _lines()
THROUGH = tuple(
    tuple((number, line.index(point)) for number, line in enumerate(LINES) if point in line)
    for point in range(SIZE * SIZE)
)
"""By point: each line through it, and its place in that line."""


class GomokuOptions(LegsOptions):
    swap2: Annotated[bool, Offer(Text("Swap2 opening", "Otwarcie swap2"))] = False


@dataclass(frozen=True, slots=True)
class State:
    cells: str = EMPTY * SIZE * SIZE
    last: str = ""
    black: int | None = 0
    """Black's seat, or None until the colours are chosen."""
    adding: bool = False
    """Seat 1 has left the choice of colours to seat 0."""

    @property
    def stones(self) -> int:
        return len(self.cells) - self.cells.count(EMPTY)

    @property
    def colour(self) -> int:
        """Of the next stone."""
        return self.stones % 2

    @property
    def turn(self) -> int:
        if self.black is None:
            return int(FIRST_OFFER <= self.stones < SECOND_OFFER)
        return self.colour ^ self.black

    @property
    def choices(self) -> tuple[str, ...]:
        """The moves, if colours are to be chosen now."""
        if self.black is not None or self.stones != (SECOND_OFFER if self.adding else FIRST_OFFER):
            return ()
        return TAKE if self.adding else (*TAKE, ADD)

    @property
    def five(self) -> tuple[int, ...]:
        """The run of exactly five that the last stone made, if any."""
        if not self.last:
            return ()
        point = POINTS[self.last]
        runs = (tuple(run) for line, _ in THROUGH[point] for _, run in groupby(LINES[line], self.cells.__getitem__))
        return next((run for run in runs if len(run) == FIVE and point in run), ())
