"""The computer at chess: alpha-beta search, and for `easy` a glance at each move."""

from collections import Counter
from collections.abc import Sequence

from rust_chess import Board, Move, Square

from games.board.chess.evaluation import PAWN, QUEEN, VALUES, evaluator
from games.board.chess.position import Position, legal_moves, library_board
from games.computer.deepening import WIN, OutOfTime, best_move
from games.engine import Mind

CARELESS = 0.9
"""How often `easy` looks only at the piece that it moves and at its queen, and so overlooks a threat elsewhere."""
_WHIM = (45, 12, 4)
"""By level, the most that is added at random to a move's value, so that games differ."""
_DEEPEST = (1, 3, 40)
_NODES_A_CHECK = 32
_FIRST_ROUND_NODES = 5000
"""The first round is always finished. Past this it cuts exchanges short, which with many queens would take minutes."""
_FUTILE = 130
"""A quiet move is taken to gain less than this for each move of depth left."""
_FIRST, _CAPTURES, _KILLER = 3 * WIN, 2 * WIN, WIN
"""Ranks for ordering moves, above any count of cutoffs."""


def choose(position: Position, earlier: Sequence[str], mind: Mind) -> str:
    """`earlier` are the keys of the positions that could be repeated."""
    mind.set_floor(0, 2000, 4000)
    search = _Search(position, earlier, mind)
    root = library_board(position.key)
    boards = {move: root.make_move_new(Move.from_uci(move)) for move in mind.chance.shuffled(position.moves)}
    whims = {move: mind.chance.below(mind.by_level(*_WHIM)) for move in boards}
    if mate := next((move for move, board in boards.items() if board.is_checkmate()), None):
        return mate
    if mind.level == "easy" and mind.chance.uniform() < CARELESS:
        return max(boards, key=lambda move: search.at_a_glance(boards[move], move) + whims[move])

    def value(move: str, depth: int, alpha: int) -> int:
        search.may_stop = depth > 0
        # A whim must not choose a slower mate, or the mate might never come.
        whim = whims[move] if alpha < WIN // 2 else 0
        quiet = 0 if root.is_zeroing(Move.from_uci(move)) else position.quiet + 1
        found = -search.value(boards[move], depth, -2 * WIN, whim - alpha, 1, quiet)
        return found + whim if abs(found) < WIN // 2 else found

    return best_move(list(boards), value, mind.by_level(*_DEEPEST), mind)


class _Search:
    """Values are for the side to move. `ply` counts moves from the root."""

    def __init__(self, root: Position, earlier: Sequence[str], mind: Mind) -> None:
        self.may_stop = False
        self._mind, self._nodes = mind, 0
        self._evaluate = evaluator()
        self._seen = {library_board(key).zobrist_hash for key in (*earlier, root.key)}
        self._table: dict[int, tuple[int, int, int, str]] = {}
        """By position: the depth searched, a lower and an upper bound on its value, and its best move."""
        self._killers: dict[int, str] = {}
        self._cutoffs: Counter[str] = Counter()

    def at_a_glance(self, board: Board, move: str) -> int:
        """The value of a move for its maker, if the only replies are to take the piece that moved, or a queen."""
        if board.is_stalemate() or board.zobrist_hash in self._seen:
            return 0
        replies = [
            reply
            for reply in legal_moves(board, only_captures=True)
            if reply.dest.get_name() == move[2:4] or _worth(board, reply.dest) == VALUES[QUEEN]
        ]
        taken = (self._captures(board.make_move_new(reply), -2 * WIN, 2 * WIN, 2) for reply in replies)
        return min([-self._evaluate(board), *taken])

    def value(self, board: Board, depth: int, alpha: int, beta: int, ply: int, quiet: int) -> int:
        key, in_check = board.zobrist_hash, board.is_check()
        # Whoever is better off avoids a first repetition as if it were already the draw.
        if key in self._seen or (quiet >= 100 and not board.is_checkmate()):
            return 0
        if in_check and self.may_stop:
            depth += 1
        if depth <= 0:
            return self._captures(board, alpha, beta, ply)
        self._count()
        searched, least, most, favourite = self._table.get(key, (0, 0, 0, ""))
        if searched >= depth and (least >= beta or most <= alpha or least == most):
            return least if least >= beta else most

        standing = -WIN if in_check else self._evaluate(board)
        if standing >= beta > -WIN // 2 and self._holds_without_moving(board, depth, beta, ply, standing):
            return beta
        moves = self._ordered(board, favourite, ply)
        if not moves:
            return ply - WIN if in_check else 0

        hopeless = not in_check and depth <= 2 and standing + _FUTILE * depth <= alpha < WIN // 2
        best, first_alpha = -2 * WIN, alpha
        self._seen.add(key)
        for tried, (rank, name, move) in enumerate(moves):
            after = board.make_move_new(move, False)
            is_tame = rank < _KILLER and not in_check and not after.is_check()
            if is_tame and hopeless:
                best = max(best, alpha)
                continue
            clock = 0 if board.is_zeroing(move) else quiet + 1
            found = alpha + 1
            if tried:
                # Later moves are seldom best, so first ask only whether they beat alpha, and ask tame ones less deeply.
                less = (1 + (tried >= 10)) if is_tame and tried >= 3 and depth >= 3 else 0
                found = -self.value(after, depth - 1 - less, -alpha - 1, -alpha, ply + 1, clock)
            if found > alpha and (not tried or less or found < beta):
                found = -self.value(after, depth - 1, -beta, -alpha, ply + 1, clock)
            best = max(best, found)
            if found > alpha:
                alpha, favourite = found, name
            if alpha >= beta:
                if not board.is_capture(move):
                    self._killers[ply] = name
                    self._cutoffs[name] += depth * depth
                break
        self._seen.remove(key)
        # A mate's value depends on the way to the position, so only its move is kept.
        bounds = best if best > first_alpha else -2 * WIN, best if best < beta else 2 * WIN
        self._table[key] = (depth if abs(best) < WIN // 2 else 0, *bounds, favourite)
        return best

    def _holds_without_moving(self, board: Board, depth: int, beta: int, ply: int, standing: int) -> bool:
        """Null-move pruning. It is left out with few pieces on the board, where having to move may be what loses."""
        if board.get_color_bitboard(board.turn).popcnt() <= 4:
            return False
        if depth <= 2:
            return standing - _FUTILE * depth >= beta
        passed = board.make_null_move_new()
        return passed is not None and -self.value(passed, depth - 3, -beta, 1 - beta, ply + 1, 0) >= beta

    def _ordered(self, board: Board, favourite: str, ply: int) -> list[tuple[int, str, Move]]:
        killer, cutoffs, ranked = self._killers.get(ply), self._cutoffs.get, []
        for move in legal_moves(board):
            name = move.get_uci()
            if name == favourite:
                rank = _FIRST
            elif board.is_capture(move) or name[-1] == "q":
                rank = _CAPTURES + 10 * _worth(board, move.dest) - _worth(board, move.source)
            else:
                rank = _KILLER if name == killer else cutoffs(name, 0)
            ranked.append((rank, name, move))
        return sorted(ranked, reverse=True)

    def _captures(self, board: Board, alpha: int, beta: int, ply: int) -> int:
        """Quiescence search: play out the captures, since a position in the middle of an exchange has no value."""
        self._count()
        if board.is_checkmate():
            return ply - WIN
        if board.is_stalemate():
            return 0
        best = standing = self._evaluate(board)
        if standing >= beta or (not self.may_stop and self._nodes > _FIRST_ROUND_NODES and ply > 2):
            return standing
        captures = [
            (_worth(board, move.dest), -_worth(board, move.source), move.get_uci(), move)
            for move in legal_moves(board, only_captures=True)
        ]
        for gain, _, _, move in sorted(captures, reverse=True):
            if (at_most := standing + gain + _FUTILE) <= alpha and not move.promotion:
                return max(best, at_most)
            best = max(best, -self._captures(board.make_move_new(move, False), -beta, -max(alpha, best), ply + 1))
            if best >= beta:
                break
        return best

    def _count(self) -> None:
        self._nodes += 1
        if not self._nodes % _NODES_A_CHECK and self._mind.tired(_NODES_A_CHECK) and self.may_stop:
            raise OutOfTime


def _worth(board: Board, square: Square) -> int:
    """An empty square counts as a pawn, which is what en passant takes."""
    kind = board.get_piece_type_on(square)
    return VALUES[PAWN if kind is None else kind.get_index()]
