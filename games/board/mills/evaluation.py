"""How good a position of mills is, in hundredths of a piece."""

from itertools import product
from operator import itemgetter

from games.board.mills.board import BLACK, EMPTY, LINES, MEN, POINTS, WHITE
from games.board.mills.state import State

_PIECE, _STEP, _PAIR, _MILL = 100, 7, 9, 12


def _line_worth(line: str, man: str) -> int:
    steps = line.count(man + EMPTY) + line.count(EMPTY + man)
    return _STEP * steps + _PAIR * (line.count(man) == 2 and EMPTY in line) + _MILL * (line == man * 3)


# Every step on the board runs along exactly one line, so the lines alone tell how freely a side moves.
_FOR_WHITE = {
    cells: _line_worth("".join(cells), MEN[WHITE]) - _line_worth("".join(cells), MEN[BLACK])
    for cells in product(MEN + EMPTY, repeat=3)
}
_READERS = tuple(itemgetter(*line) for line in LINES)
_GAPS = tuple({(EMPTY, man, man): 0, (man, EMPTY, man): 1, (man, man, EMPTY): 2} for man in MEN)


def evaluate(state: State, seat: int) -> float:
    cells = state.cells
    pieces = state.left(WHITE) - state.left(BLACK) + (state.owed if state.turn == WHITE else -state.owed)
    lead = _PIECE * pieces + sum([_FOR_WHITE[read(cells)] for read in _READERS])
    return lead if seat == WHITE else -lead


def open_mills(cells: str, side: int) -> list[tuple[str, list[str]]]:
    """Each free point that would complete a mill, with the two points that wait for it."""
    return [
        (POINTS[line[gap]], [POINTS[point] for point in line if point != line[gap]])
        for line, read in zip(LINES, _READERS, strict=True)
        if (gap := _GAPS[side].get(read(cells))) is not None
    ]
