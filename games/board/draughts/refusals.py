"""Why a move of draughts is refused."""

from collections.abc import Sequence

from games.board.draughts import texts
from games.board.draughts.board import MEN, SQUARES, advance
from games.board.draughts.moves import Moves, Rules, finished_captures
from games.board.draughts.notation import wrong_squares
from games.engine import Text
from games.engine.errors import listed
from games.kit.travel import moves_of_piece


def refusal(cells: str, side: int, rules: Rules, legal: Moves, names: Sequence[str]) -> Text:
    if wrong := wrong_squares(cells, side, names):
        return wrong
    path = tuple(SQUARES[name] for name in names)
    start, end = path[0], path[-1]
    own = [name for name, move in legal.items() if move.taken and move.path[0] == start]
    if own and len(path) > 1:
        if longer := [name for name in own if legal[name].path[: len(path)] == path]:
            return texts.UNFINISHED(moves=listed(longer))
        if any(path in (move.path, (start, move.path[-1])) for move in finished_captures(cells, start, rules)):
            return texts.TAKE_THE_MOST(moves=listed(own))
    if legal and all(move.taken for move in legal.values()):
        return texts.COMPULSORY(moves=listed(list(legal)))
    if cells[start] in MEN:
        rows_back = advance(start, side) - advance(end, side)
        if rows_back == 1:
            return texts.FORWARDS_ONLY
        if rows_back == 2 and not rules.men_capture_backwards:
            return texts.CAPTURES_FORWARDS
    return moves_of_piece(names[0], legal)
