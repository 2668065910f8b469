"""A chess position, and what follows from it. The rust-chess library generates the moves."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import cast

import rust_chess

from games.kit.grid import coordinates, square_name

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
WHITE, BLACK = 0, 1
MOST_PIECES = 16

_FEN = re.compile(
    r"((?:[1-8pnbrqkPNBRQK]{1,8}/){7}[1-8pnbrqkPNBRQK]{1,8}) ([wb]) (-|(?=[KQkq])K?Q?k?q?) (-|[a-h][36])"
    r"(?: ([0-9]+)(?: ([0-9]+))?)?"
)
_CASTLING_NEEDS = {
    "K": {"e1": "K", "h1": "R"},
    "Q": {"e1": "K", "a1": "R"},
    "k": {"e8": "k", "h8": "r"},
    "q": {"e8": "k", "a8": "r"},
}


@dataclass(frozen=True)
class Position:
    """The six fields of a FEN. Moves are in UCI notation: `e2e4`, `e7e8q`, and `e1g1` for castling."""

    placement: str
    side: int
    castling: str
    en_passant: str
    """Named only if the capture is legal, since only then does it count for repetition."""
    quiet: int
    """Moves by either side since the last capture or pawn move."""
    number: int

    @property
    def key(self) -> str:
        """What must be the same for a position to count as repeated."""
        return f"{self.placement} {'wb'[self.side]} {self.castling} {self.en_passant}"

    @property
    def fen(self) -> str:
        return f"{self.key} {self.quiet} {self.number}"

    @cached_property
    def pieces(self) -> dict[str, str]:
        """Letters by square, White's in upper case."""
        ranks = enumerate(reversed(_ranks(self.placement)))
        return {square_name(file, rank): one for rank, row in ranks for file, one in enumerate(row) if one != "."}

    @cached_property
    def moves(self) -> tuple[str, ...]:
        return tuple(sorted(move.get_uci() for move in legal_moves(library_board(self.key))))

    @cached_property
    def in_check(self) -> bool:
        return library_board(self.key).is_check()

    def army(self, side: int) -> dict[str, str]:
        """One side's pieces by square, in upper case."""
        return {square: one.upper() for square, one in self.pieces.items() if one.islower() == (side == BLACK)}

    def kind(self, move: str) -> str:
        """The upper-case letter of the piece that makes the move."""
        return self.pieces[move[:2]].upper()

    def is_capture(self, move: str) -> bool:
        return move[2:4] in self.pieces or (self.kind(move) == "P" and move[0] != move[2])

    def is_castling(self, move: str) -> bool:
        return self.kind(move) == "K" and move[0] == "e" and move[2] in "cg"

    def after(self, move: str) -> Position:
        board = library_board(self.key).make_move_new(rust_chess.Move.from_uci(move))
        # The library's FEN names the pawn's square for en passant, where the standard names the one behind it.
        placement, _, castling, *_ = board.get_fen().split()
        is_pawn = self.kind(move) == "P"
        passed = move[0] + "36"[self.side] if is_pawn and abs(int(move[1]) - int(move[3])) == 2 else "-"
        quiet = 0 if is_pawn or self.is_capture(move) else self.quiet + 1
        return _without_idle_en_passant(
            Position(placement, 1 - self.side, castling, passed, quiet, self.number + self.side)
        )

    def can_mate(self, side: int) -> bool:
        """Whether this side has the material to mate, given the worst play by the other."""
        mine, theirs = ([one for one in self.army(each).values() if one != "K"] for each in (side, 1 - side))
        if mine == ["N"]:
            # The king must be hemmed in by its own pieces, and a queen could always take the knight.
            return bool(set(theirs) - {"Q"})
        if set(mine) == {"B"}:
            shades = {sum(coordinates(square)) % 2 for square, one in self.pieces.items() if one in "Bb"}
            return len(shades) == 2 or "P" in theirs or "N" in theirs
        return bool(mine)


def library_board(key: str) -> rust_chess.Board:
    """The move counters are left out, because `Position` keeps them."""
    return rust_chess.Board(f"{key} 0 1", rust_chess.RepetitionDetectionMode.NONE)


def legal_moves(board: rust_chess.Board, only_captures: bool = False) -> Iterable[rust_chess.Move]:
    """A board's generator is used up as it goes, so it is reset first. Its type stub says that it may yield None."""
    board.reset_move_generator()
    moves = board.generate_legal_captures() if only_captures else board.generate_legal_moves()
    return cast("Iterable[rust_chess.Move]", moves)


@lru_cache(maxsize=128)
def from_fen(fen: str) -> Position:
    """Raises ValueError. The library trusts what it is given, and may crash on a position that cannot arise."""
    if not (found := _FEN.fullmatch(" ".join(fen.split()))) or any(len(row) != 8 for row in _ranks(found[1])):
        raise ValueError("that is not a FEN")
    placement, side, castling, en_passant, quiet, number = found.groups()
    position = Position(placement, "wb".index(side), castling, en_passant, int(quiet or 0), max(1, int(number or 1)))
    _check_pieces(position)
    try:
        library_board(position.key)
    except ValueError:
        raise ValueError("the side that has just moved is in check") from None
    return _without_idle_en_passant(position)


def _check_pieces(position: Position) -> None:
    pieces = position.pieces
    for army in map(position.army, (WHITE, BLACK)):
        if list(army.values()).count("K") != 1 or len(army) > MOST_PIECES:
            raise ValueError(f"each side has one king, and at most {MOST_PIECES} pieces")
    if any(one in "Pp" and square[1] in "18" for square, one in pieces.items()):
        raise ValueError("no pawn stands on the first or last rank")
    if not all(_CASTLING_NEEDS[right].items() <= pieces.items() for right in position.castling.strip("-")):
        raise ValueError("castling needs the king and the rook on their first squares")
    if position.en_passant != "-":
        start, passed, end = (position.en_passant[0] + rank for rank in ("765", "234")[position.side])
        if (
            passed != position.en_passant
            or start in pieces
            or passed in pieces
            or pieces.get(end) != "pP"[position.side]
        ):
            raise ValueError("no pawn has just passed the en passant square")


def _without_idle_en_passant(one: Position) -> Position:
    if one.en_passant == "-" or any(move[2:] == one.en_passant and one.kind(move) == "P" for move in one.moves):
        return one
    return replace(one, en_passant="-")


def _ranks(placement: str) -> list[str]:
    """From the eighth rank down, with a dot for each empty square."""
    return re.sub(r"\d", lambda gap: "." * int(gap[0]), placement).split("/")
