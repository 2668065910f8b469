"""How good a position looks: the crowd wants numbers, ground, close ranks and a hunter short of room."""

from collections.abc import Callable

from games.board.fox.board import CROWD, EMPTY, HUNTER, SIZE, Rules, State, advance, held

_PIECE = 100
_RANK = 2.0
_ROOM = 4.0
_OPENING = 2.0
_IN_FORTRESS = 8.0
_DISTANCE = 0.6
_WILL_TO_WIN = 150
_APART = tuple(
    tuple(abs(a % SIZE - b % SIZE) + abs(a // SIZE - b // SIZE) for b in range(SIZE**2)) for a in range(SIZE**2)
)


def judge(rules: Rules, now: State) -> Callable[[State, int], float]:
    """The sides are unequal, so a position is measured against the present one. A draw counts as a setback."""
    present = _for_crowd(rules, now)

    def evaluate(state: State, seat: int) -> float:
        gain = _for_crowd(rules, state) - present
        return _WILL_TO_WIN + (-gain if seat == rules.hunter_seat else gain)

    return evaluate


def _for_crowd(rules: Rules, state: State) -> float:
    cells = state.cells
    hunters, crowd = held(cells, HUNTER), held(cells, CROWD)
    worth = _PIECE * len(crowd) + _RANK * advance(cells)
    worth += _IN_FORTRESS * sum(cells[point] == CROWD for point in rules.fortress)
    room = _room(rules, cells, hunters)
    worth -= _ROOM * len(room)
    worth -= _OPENING * sum(
        cells[over] == CROWD and cells[end] == EMPTY for at in room for over, end in rules.jumps[at]
    )
    worth -= _DISTANCE * sum(_APART[hunter][point] for hunter in hunters for point in crowd) / max(1, len(hunters))
    threat = max((len(way) - 1 for hunter in hunters for way in rules.captures(cells, hunter)), default=0)
    worth -= _PIECE * threat * (0.9 if state.turn == rules.hunter_seat else 0.1)
    return worth


def _room(rules: Rules, cells: str, hunters: list[int]) -> list[int]:
    """The points that the hunters could walk to."""
    room, seen = hunters.copy(), set(hunters)
    for point in room:
        for near in rules.steps[point]:
            if cells[near] == EMPTY and near not in seen:
                seen.add(near)
                room.append(near)
    return room
