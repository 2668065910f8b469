"""How good a position looks: the crowd wants numbers, ground, close ranks and a hunter short of room.

For speed, a set of points is a number with one bit for each.
"""

from collections.abc import Callable, Iterable
from functools import cache

from games.board.fox.board import CROWD, EMPTY, HUNTER, SIZE, Rules, State, held

_PIECE = 100
_RANK = 2.0
_ROOM = 4.0
_OPENING = 2.0
_IN_FORTRESS = 8.0
_DISTANCE = 0.6
_WILL_TO_WIN = 150

_POINTS = range(SIZE**2)
_CROWD_BITS = str.maketrans({CROWD: "1", HUNTER: "0", EMPTY: "0"})


def _bits(points: Iterable[int]) -> int:
    return sum(1 << point for point in points)


class _Weights:
    """A number below 16 for each point, kept by binary digit so that a whole set is added up at once."""

    def __init__(self, weights: list[int]) -> None:
        self._digits = [_bits(point for point in _POINTS if weights[point] >> digit & 1) for digit in range(4)]

    def total(self, points: int) -> int:
        ones, twos, fours, eights = self._digits
        low = (points & ones).bit_count() + 2 * (points & twos).bit_count()
        return low + 4 * (points & fours).bit_count() + 8 * (points & eights).bit_count()


_RANKS = _Weights([point // SIZE for point in _POINTS])
_APART = [_Weights([abs(a % SIZE - b % SIZE) + abs(a // SIZE - b // SIZE) for b in _POINTS]) for a in _POINTS]


def judge(rules: Rules, now: State) -> Callable[[State, int], float]:
    """The sides are unequal, so a position is measured against the present one. A draw counts as a setback."""
    for_crowd = _Survey(rules).for_crowd
    present = for_crowd(now)

    def evaluate(state: State, seat: int) -> float:
        gain = for_crowd(state) - present
        return _WILL_TO_WIN + (-gain if seat == rules.hunter_seat else gain)

    return evaluate


@cache
def _lines(rules: Rules) -> list[tuple[int, int]]:
    """For each direction: how many points ahead the neighbour is, and the points that a line joins to theirs."""
    joined = ((gap, _bits(p for p in rules.board if p + gap in rules.steps[p])) for gap in (1, 6, 7, 8))
    return [(gap, starts) for gap, starts in joined if starts]


class _Survey:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._lines = rules, _lines(rules)
        self._board, self._fortress = _bits(rules.board), _bits(rules.fortress)

    def for_crowd(self, state: State) -> float:
        cells = state.cells
        crowd, hunters = int(cells.translate(_CROWD_BITS)[::-1], 2), held(cells, HUNTER)
        hunting = _bits(hunters)
        empty = self._board & ~crowd & ~hunting
        room = self._room(hunting, empty)
        worth = _PIECE * crowd.bit_count() + _RANK * _RANKS.total(crowd)
        worth += _IN_FORTRESS * (crowd & self._fortress).bit_count()
        worth -= _ROOM * room.bit_count() + _OPENING * self._jumps(room, crowd, empty)
        for hunter in hunters:
            worth -= _DISTANCE * _APART[hunter].total(crowd) / len(hunters)
        if self._jumps(hunting, crowd, empty):
            threat = max(len(way) - 1 for hunter in hunters for way in self._rules.captures(cells, hunter))
            worth -= _PIECE * threat * (0.9 if state.turn == self._rules.hunter_seat else 0.1)
        return worth

    def _room(self, hunters: int, empty: int) -> int:
        """The points that the hunters could walk to."""
        room, before = hunters, 0
        while room != before:
            before = room
            for gap, starts in self._lines:
                room |= ((room & starts) << gap | room >> gap & starts) & empty
        return room

    def _jumps(self, places: int, crowd: int, empty: int) -> int:
        """How many captures could begin from these places."""
        count = 0
        for gap, starts in self._lines:
            spans = starts & (starts & crowd) >> gap
            count += (spans & (places & empty >> 2 * gap)).bit_count()
            count += (spans & (empty & places >> 2 * gap)).bit_count()
        return count
