"""Chess: mates from made-up games, by a side that is not far ahead."""

from collections.abc import Iterator, Sequence

from rust_chess import Board, Move, Square

from games import Match
from games.board.chess.notation import in_both_languages, san
from games.board.chess.position import START, from_fen, legal_moves, library_board
from games.engine import Chance, Text
from games.puzzles.proof import WinSearch
from games.puzzles.win_in import BLACK, WHITE, WinIn

GAME = "szachy"
MATE_IN = Text("{side} to play and mate in {n} moves.", "{side} zaczynają i dają mata w {n} ruchach.")
_POINTS = dict(zip("pnbrqk", (1, 3, 3, 5, 9, 0), strict=True))
_PLIES = range(30, 130)
_MOST_LEAD, _FEWEST_CHOICES, _FEWEST_CHECKS = 6, 20, 4
_MOVES_CONSIDERED = 4


class Mate(WinIn):
    def written(self, at: int) -> Text:
        return Text.same("**{move}**")(move=in_both_languages(san(self.states[at].position, self.line[at])))


class _Search(WinSearch[Board]):
    """On the library's boards, which are many times faster than the rules' states."""

    def moves(self, node: Board) -> Sequence[str]:
        return sorted([move.get_uci() for move in legal_moves(node)])

    def after(self, node: Board, move: str) -> Board:
        return node.make_move_new(Move.from_uci(move), False)

    def result(self, node: Board) -> int | None:
        return -1 if node.is_checkmate() else 0 if node.is_stalemate() else None

    def is_forcing(self, node: Board) -> bool:
        return node.is_check()

    def wins(self, node: Board, n: int, forcing: bool = False) -> bool:
        if n == 1:
            return any(node.make_move_new(move, False).is_checkmate() for move in legal_moves(node))
        return super().wins(node, n, forcing)


def mate_in_two(chance: Chance) -> Mate | None:
    """The first move gives no check, gives up a piece, or is one check among several and takes nothing."""
    search = _Search()
    for fen, board in _positions(search, chance):
        if search.wins(board, 2) and (line := search.only_line(board, 2)):
            key, reply, _ = line
            checks = [move for move in search.moves(board) if search.after(board, move).is_check()]
            is_one_of_many = len(checks) >= _FEWEST_CHECKS and not board.is_capture(Move.from_uci(key))
            if key not in checks or reply[2:4] == key[2:4] or is_one_of_many:
                return _puzzle(fen, line)
    return None


def mate_in_three(chance: Chance) -> Mate | None:
    search = _Search()
    for fen, board in _positions(search, chance):
        if search.wins(board, 3, forcing=True) and (line := search.only_line(board, 3)):
            return _puzzle(fen, line)
    return None


def _puzzle(fen: str, line: Sequence[str]) -> Mate:
    task = MATE_IN(side=(WHITE, BLACK)[from_fen(fen).side], n=len(line) // 2 + 1)
    return Mate(GAME, task, Match(GAME, position={"fen": fen}).state, line)


def _positions(search: _Search, chance: Chance) -> Iterator[tuple[str, Board]]:
    """From one game. They allow no castling or en passant, since a solver could not see those rights."""
    board = library_board(from_fen(START).key)
    for ply in range(_PLIES.stop):
        if search.result(board) is not None:
            return
        placement, side, *_ = board.get_fen().split()
        white_lead = sum(_POINTS.get(one.lower(), 0) * (1 if one.isupper() else -1) for one in placement)
        if ply in _PLIES and not board.is_check() and (white_lead if side == "w" else -white_lead) <= _MOST_LEAD:
            plain = library_board(key := f"{placement} {side} - -")
            if len(search.moves(plain)) >= _FEWEST_CHOICES:
                yield f"{key} 0 1", plain
        board = search.after(board, _plausible_move(search, board, chance))


def _plausible_move(search: _Search, board: Board, chance: Chance) -> str:
    """Of all captures and a few other moves, the one that wins most, supposing that a piece left to be taken is lost.

    This is not the computer player, so that tuning that does not change any day's puzzle.
    """
    moves = search.moves(board)
    captures = sorted(move.get_uci() for move in legal_moves(board, only_captures=True))

    def gain(name: str) -> float:
        move, after = Move.from_uci(name), search.after(board, name)
        is_lost = any(reply.dest == move.dest for reply in legal_moves(after, only_captures=True))
        mover = _points(board, move.source)
        is_king_walk = not mover and name not in ("e1g1", "e8g8")
        return _points(board, move.dest) - mover * is_lost - is_king_walk / 2

    return max((*(chance.pick(moves) for _ in range(_MOVES_CONSIDERED)), *captures), key=gain)


def _points(board: Board, square: Square) -> int:
    kind = board.get_piece_type_on(square)
    return 0 if kind is None else _POINTS["pnbrqk"[kind.get_index()]]
