"""What each colour threatens, worked out line by line so that a stone changes only the four lines through it."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from games.logic.gomoku.board import EMPTY, FIVE, LINES, STONES, THROUGH

_WORTH = (0, 1, 8, 40, 90, 0)
"""Of five places in a row that could still become a five, by the stones in them."""
_GAIN = (0, 3, 20, 70, 0, 0)
"""Of adding a stone to those, for choosing which points to search."""


class _Prospects(NamedTuple):
    """One colour's, in one line, by places in that line."""

    worth: int
    wins: tuple[int, ...]
    fours: tuple[tuple[int, int], ...]
    """A place that makes a four, and the place that would then win."""
    gains: tuple[tuple[int, int], ...]


@lru_cache(maxsize=20_000)
def _prospects(line: str, stone: str) -> _Prospects:
    worth, wins, fours, gains = 0, [], [], Counter[int]()
    for start in range(len(line) - FIVE + 1):
        window, ends = line[start : start + FIVE], line[max(0, start - 1) : start] + line[start + FIVE :][:1]
        count, free = window.count(stone), [start + place for place, cell in enumerate(window) if cell == EMPTY]
        # A stone of the same colour at either end would make the five a six.
        if not count or count + len(free) < FIVE or stone in ends:
            continue
        worth += _WORTH[count]
        gains.update(dict.fromkeys(free, _GAIN[count]))
        if len(free) == 1:
            wins += free
        elif len(free) == 2:
            fours += [(free[0], free[1]), (free[1], free[0])]
    return _Prospects(worth, tuple(wins), tuple(fours), tuple(gains.items()))


class Threats:
    """A board on which a search places stones and takes them back."""

    def __init__(self, cells: str) -> None:
        self._lines = ["".join(cells[point] for point in line) for line in LINES]
        self._by_colour = [[_prospects(line, stone) for line in self._lines] for stone in STONES]

    def put(self, point: int, cell: str) -> None:
        for number, place in THROUGH[point]:
            line = self._lines[number]
            line = self._lines[number] = line[:place] + cell + line[place + 1 :]
            for prospects, stone in zip(self._by_colour, STONES, strict=True):
                prospects[number] = _prospects(line, stone)

    def worth(self, colour: int) -> int:
        return sum([one.worth for one in self._by_colour[colour]])

    def wins(self, colour: int) -> set[int]:
        """The points that make five."""
        return {LINES[number][place] for number, one in enumerate(self._by_colour[colour]) for place in one.wins}

    def fours(self, colour: int) -> dict[int, set[int]]:
        """The points that make a four, each with those that would then win. Two of those cannot both be blocked."""
        fours: dict[int, set[int]] = {}
        for number, one in enumerate(self._by_colour[colour]):
            for place, winning in one.fours:
                fours.setdefault(LINES[number][place], set()).add(LINES[number][winning])
        return fours

    def gains(self, colour: int) -> Counter[int]:
        """How much each point does for this colour's lines and, a little less, against the other's."""
        gains = Counter[int]()
        for prospects, weight in ((self._by_colour[colour], 5), (self._by_colour[1 - colour], 4)):
            for line, one in zip(LINES, prospects, strict=True):
                for place, gain in one.gains:
                    gains[line[place]] += weight * gain
        return gains
