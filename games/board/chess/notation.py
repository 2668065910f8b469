"""Standard algebraic notation (SAN), with English or Polish letters for the pieces."""

import re

from games.board.chess.position import Position
from games.engine import Text
from games.engine.notation import fold, trimmed

_ENGLISH, _POLISH = "KQRBN", "KHWGS"
TO_POLISH = str.maketrans(_ENGLISH + _ENGLISH.lower(), _POLISH + _POLISH.lower())
_SAN_TO_POLISH = str.maketrans(_ENGLISH, _POLISH)
_KINDS = dict(zip(_ENGLISH + _POLISH + "P", _ENGLISH * 2 + "P", strict=True))
_SIGNS = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟×:", "KQRBNPKQRBNPxx")
_NAMES = {
    **{"king": "K", "queen": "Q", "rook": "R", "bishop": "B", "knight": "N", "pawn": "P"},
    **{"krol": "K", "hetman": "Q", "krolowa": "Q", "wieza": "R", "goniec": "B", "skoczek": "N", "kon": "N"},
    **{"pion": "P", "pionek": "P", "takes": "x", "bije": "x"},
    **dict.fromkeys(("from", "to", "z", "na", "do"), ""),
}
_CASTLING = {
    **dict.fromkeys(("oo", "00", "krotkaroszada", "roszadakrotka", "castlekingside"), "g"),
    **dict.fromkeys(("ooo", "000", "dlugaroszada", "roszadadluga", "castlequeenside"), "c"),
    **dict.fromkeys(("castle", "roszada"), "cg"),
}
"""The files that the king may go to."""
_NOISE = re.compile(r"^\s*[0-9]+\s*[.…]+|e\.?p\.?\s*$|[\s+#!?=()`,.→–—>/\ufe0e\ufe0f-]")
_SQUARES = r"(?P<file>[a-h])?(?P<rank>[1-8])?(?P<takes>x)?(?P<to>[a-h][1-8])(?P<becomes>[qrbnhwgsQRBNHWGS])?"
_PIECE_MOVE, _PAWN_MOVE = re.compile(rf"(?P<kind>[KQRBNHWGSP]){_SQUARES}"), re.compile(_SQUARES)
_UCI = re.compile(r"([a-h][1-8])x?([a-h][1-8])([qrbnhwgs])?")


def san(position: Position, move: str) -> str:
    """A legal move in English SAN."""
    kind, takes = position.kind(move), "x" * position.is_capture(move)
    if position.is_castling(move):
        written = "O-O" if move[2] == "g" else "O-O-O"
    elif kind == "P":
        written = (takes and move[0]) + takes + move[2:4] + (move[4:] and f"={move[4].upper()}")
    else:
        written = kind + _which_piece(position, move) + takes + move[2:4]
    after = position.after(move)
    return written + ("" if not after.in_check else "+" if after.moves else "#")


def in_both_languages(english_san: str) -> Text:
    return Text(english_san, english_san.translate(_SAN_TO_POLISH))


def _which_piece(position: Position, move: str) -> str:
    """As little of the starting square as tells the move from others by the same kind of piece."""
    rivals = [
        other[:2]
        for other in position.moves
        if other != move and other[2:] == move[2:] and position.kind(other) == position.kind(move)
    ]
    return next(part for part in ("", move[0], move[1], move[:2]) if not any(part in rival for rival in rivals))


def meanings(position: Position, typed: str) -> list[str]:
    """The legal moves that the text may mean.

    B, G and H name both pieces and files. Text that is correct SAN is read as such, so `Bxc3` is never a pawn's move,
    and `bxc3` never a bishop's. Other text may be in any case.
    """
    named = re.sub(r"\b[^\W\d]+\b", lambda word: _NAMES.get(fold(word[0]), word[0]), trimmed(typed).translate(_SIGNS))
    text = _NOISE.sub("", named)
    lower = fold(text)
    if files := _CASTLING.get(lower):
        return [move for move in position.moves if position.is_castling(move) and move[2] in files]
    as_written = _PIECE_MOVE.fullmatch(text)
    if as_written and (found := _fitting(position, as_written)):
        return found
    if squares := _UCI.fullmatch(lower):
        start = squares[1] + squares[2] + (_KINDS[squares[3].upper()].lower() if squares[3] else "")
        return [move for move in position.moves if move.startswith(start)]
    if as_written:
        return []
    if pawn := _PAWN_MOVE.fullmatch(lower):
        found = _fitting(position, pawn)
        is_pawn_capture = pawn["takes"] and pawn["file"] and abs(ord(pawn["file"]) - ord(pawn["to"][0])) == 1
        if found or (is_pawn_capture and text[0].islower()):
            return found
    piece = _PIECE_MOVE.fullmatch(lower.capitalize())
    return _fitting(position, piece) if piece else []


def _fitting(position: Position, written: re.Match[str]) -> list[str]:
    kind = _KINDS[written.groupdict().get("kind", "P")]
    # A pawn's move that names no file goes straight ahead, unless it says that it captures.
    file = written["file"] or (written["to"][0] if kind == "P" and not written["takes"] else None)
    becomes = written["becomes"] and _KINDS[written["becomes"].upper()].lower()
    return [
        move
        for move in position.moves
        if move[2:4] == written["to"]
        and position.kind(move) == kind
        and file in (None, move[0])
        and written["rank"] in (None, move[1])
        and becomes in (None, move[4:])
    ]
