"""Where pieces may go, and what is wrong with a move that they may not make."""

from collections.abc import Iterator, Sequence

from games.board.mills import texts
from games.board.mills.board import EMPTY, INDEX, MEN, POINTS, SLIDES, STEPS
from games.board.mills.state import Rules, State
from games.engine import Code, Text
from games.engine.errors import listed
from games.kit.travel import NOT_YOURS, OCCUPIED, moves_of_piece

TAKE = "x"
_NAMES = tuple(tuple(f"{start}-{end}" for end in POINTS) for start in POINTS)


def legal_moves(state: State, side: int, rules: Rules) -> Iterator[str]:
    cells = state.cells
    if state.owed:
        yield from (TAKE + name for name, cell in zip(POINTS, cells, strict=True) if cell == MEN[1 - side])
        return
    if state.in_hand[side]:
        yield from (name for name, cell in zip(POINTS, cells, strict=True) if cell == EMPTY)
        if not rules.move_while_placing:
            return
    man, flying, ways = MEN[side], flies(state, side, rules), SLIDES if rules.rooks else STEPS
    for start, cell in enumerate(cells):
        if cell == man and flying:
            yield from (name for name, there in zip(_NAMES[start], cells, strict=True) if there == EMPTY)
        elif cell == man:
            for way in ways[start]:
                for end in way:
                    if cells[end] != EMPTY:
                        break
                    yield _NAMES[start][end]


def flies(state: State, side: int, rules: Rules) -> bool:
    return state.left(side) <= rules.flying_with


def refusal(state: State, rules: Rules, legal: Sequence[str], names: Sequence[str], taking: bool) -> Text:
    if unknown := [name for name in names if name not in INDEX]:
        return texts.NO_SUCH_POINT(point=Code(unknown[0]))
    if state.owed:
        return texts.REMOVE_FIRST(moves=listed(legal))
    if taking:
        move = "-".join(names[:-1])
        return texts.TAKE_AFTERWARDS(move=Code(move)) if move in legal else texts.NOTHING_OWED
    first, last, placing = names[0], names[-1], state.in_hand[state.turn]
    if len(names) == 1:
        return OCCUPIED(field=Code(first)) if placing else texts.NONE_IN_HAND(move=Code(legal[0]))
    if placing and not rules.move_while_placing:
        return texts.PLACE_FIRST
    if state.cells[INDEX[first]] != MEN[state.turn]:
        return NOT_YOURS(field=Code(first))
    if state.cells[INDEX[last]] != EMPTY:
        return OCCUPIED(field=Code(last))
    if state.freeing:
        return texts.FREE_THEM
    return moves_of_piece(first, legal)
