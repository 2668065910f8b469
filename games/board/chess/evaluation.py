"""How good a position is, in hundredths of a pawn. Bit 0 of a bitboard is a1, and bit 63 is h8."""

from collections.abc import Callable, Iterator
from functools import cache

import rust_chess

VALUES = (100, 320, 335, 500, 950, 0)
"""Pawn, knight, bishop, rook, queen and king, in the library's order."""
PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = range(6)

_FULL_PHASE = 24
"""Minor pieces count 1 towards the phase, rooks 2 and queens 4. It is this at the start, and 0 in a pawn ending."""
_FILE_A = 0x0101010101010101
_TEMPO = 10
_PASSED_PAWN = (0, 5, 10, 20, 40, 70, 110, 0)
_KING_AT_HOME = (20, 35, 20, -10, 0, -5, 35, 25)
_WHITE_PIECES = (
    *(rust_chess.WHITE_PAWN, rust_chess.WHITE_KNIGHT, rust_chess.WHITE_BISHOP),
    *(rust_chess.WHITE_ROOK, rust_chess.WHITE_QUEEN, rust_chess.WHITE_KING),
)
_BLACK_PIECES = (
    *(rust_chess.BLACK_PAWN, rust_chess.BLACK_KNIGHT, rust_chess.BLACK_BISHOP),
    *(rust_chess.BLACK_ROOK, rust_chess.BLACK_QUEEN, rust_chess.BLACK_KING),
)


def evaluator() -> Callable[[rust_chess.Board], int]:
    """A function that values a board for the side to move. Its caches last for one search."""
    pawns, minors, majors, king = cache(_pawns), cache(_minor_pieces), cache(_major_pieces), cache(_king)

    def evaluate(board: rust_chess.Board) -> int:
        bitboard = board.get_piece_bitboard
        wp, wn, wb, wr, wq, wk = [bitboard(piece).to_uint() for piece in _WHITE_PIECES]
        bp, bn, bb, br, bq, bk = [bitboard(piece).to_uint() for piece in _BLACK_PIECES]
        white_force = (wn | wb).bit_count() + 2 * wr.bit_count() + 4 * wq.bit_count()
        black_force = (bn | bb).bit_count() + 2 * br.bit_count() + 4 * bq.bit_count()
        phase = white_force + black_force
        value = (
            pawns(wp, bp, phase)
            + minors(wn, wb, False)
            - minors(bn, bb, True)
            + majors(wr, wq, wp, False)
            - majors(br, bq, bp, True)
            + king(wk, wp, black_force, False)
            - king(bk, bp, white_force, True)
        )
        if phase <= 10:
            force, own_pawns, other_force = (
                (white_force, wp, black_force) if value > 0 else (black_force, bp, white_force)
            )
            if not own_pawns and force - other_force <= 1:
                value //= 8  # Without pawns, one minor piece more does not win.
            elif abs(value) > 350:
                value += _cornering(wk, bk) if value > 0 else -_cornering(bk, wk)
        return (value if board.turn else -value) + _TEMPO

    return evaluate


def _from_own_side(bits: int, black: bool) -> int:
    """Black's pieces are mirrored, so that everything below is written for White."""
    return int.from_bytes(bits.to_bytes(8, "little"), "big") if black else bits


def _squares(bits: int) -> Iterator[tuple[int, int]]:
    """Each as its rank and file."""
    while bits:
        yield divmod((bits & -bits).bit_length() - 1, 8)
        bits &= bits - 1


def _centrality(rank: int, file: int) -> int:
    """From 0 in a corner to 6 in the middle."""
    return min(file, 7 - file) + min(rank, 7 - rank)


def _files_round(file: int) -> int:
    return sum(_FILE_A << near for near in (file - 1, file + 1) if 0 <= near < 8)


_NEIGHBOURS = tuple(map(_files_round, range(8)))


def _pawns(white: int, black: int, phase: int) -> int:
    late = _FULL_PHASE - min(phase, _FULL_PHASE)
    mirrored = _from_own_side(black, True), _from_own_side(white, True)
    return _own_pawns(white, black, late) - _own_pawns(*mirrored, late)


def _own_pawns(own: int, enemy: int, late: int) -> int:
    value = 0
    for rank, file in _squares(own):
        column, beside, ahead = _FILE_A << file, _NEIGHBOURS[file], -1 << 8 * (rank + 1)
        in_the_centre = (0, -2, 4, 13, 13, 1, -2, 0)[file] * min(rank - 1, 2)
        value += VALUES[PAWN] + (in_the_centre * (_FULL_PHASE - late) + (4 * rank + 5) * late) // _FULL_PHASE
        if own & column & ahead:
            value -= 15
        elif not enemy & (column | beside) & ahead:
            value += _PASSED_PAWN[rank] * (8 + late) // _FULL_PHASE
        if not own & beside:
            value -= 12
    return value


def _minor_pieces(knights: int, bishops: int, black: bool) -> int:
    value = 30 if bishops.bit_count() > 1 else 0
    for rank, file in _squares(_from_own_side(knights, black)):
        value += VALUES[KNIGHT] + 9 * _centrality(rank, file) - 30 - 8 * (rank == 0)
    for rank, file in _squares(_from_own_side(bishops, black)):
        value += VALUES[BISHOP] + 3 * _centrality(rank, file) - 8 - 15 * (rank == 0)
    return value


def _major_pieces(rooks: int, queens: int, pawns: int, black: bool) -> int:
    value = 0
    for rank, file in _squares(_from_own_side(rooks, black)):
        value += VALUES[ROOK] + 18 * (not pawns & _FILE_A << file) + 15 * (rank == 6) + 3 * min(file, 7 - file)
    for rank, file in _squares(_from_own_side(queens, black)):
        value += VALUES[QUEEN] + _centrality(rank, file)
    return value


def _king(king: int, pawns: int, enemy_force: int, black: bool) -> int:
    """It hides behind its pawns while the enemy has pieces, and comes to the centre as they go."""
    ((rank, file),) = _squares(_from_own_side(king, black))
    shield = _from_own_side(pawns, black) & (_FILE_A << file | _NEIGHBOURS[file]) & 0xFFFF << 8 * (rank + 1)
    hiding = _KING_AT_HOME[file] - 25 * min(rank, 4) + 12 * min(shield.bit_count(), 3) - 36
    danger = max(0, min(enemy_force, 11) - 3)
    return (hiding * danger + (9 * _centrality(rank, file) - 27) * (8 - danger)) // 8


def _cornering(winner: int, loser: int) -> int:
    """Mate needs the losing king at the edge, and the winning one near it."""
    (rank, file), (other_rank, other_file) = divmod(winner.bit_length() - 1, 8), divmod(loser.bit_length() - 1, 8)
    return 12 * (6 - _centrality(other_rank, other_file)) + 8 * (14 - abs(rank - other_rank) - abs(file - other_file))
