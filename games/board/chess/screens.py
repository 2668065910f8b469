"""The chessboard from either side, with buttons for a piece and then its square."""

from collections.abc import Iterator, Sequence
from functools import cache

from games.board.chess import art
from games.board.chess.notation import TO_POLISH, in_both_languages, san
from games.board.chess.position import BLACK, WHITE, Position
from games.board.chess.state import State
from games.engine import Button, Buttons, Code, Control, Pick, Screen, Text, Tone, Words
from games.engine.scene import WIDTH, Box, Colour, Label, Point, Scene, Shape, monospace
from games.kit.choosing import BACK, WHERE_TO, target
from games.kit.grid import Grid

FROM_WHITE = "white"
"""The draft of a board that is only to be watched, from White's side."""

SIDES = (Text("White", "Białe"), Text("Black", "Czarne"))
CHECK = Text("⚠️ **Check!**", "⚠️ **Szach!**")
CHOOSE = Text("Choose a piece.", "Wybierz bierkę.")
CHOSEN = Text("Where does the {piece} on {square} go?", "Dokąd idzie {piece} z {square}?")
WHICH_PIECE, WHICH_PAWN = Text("Which piece?", "Która figura?"), Text("Which pawn?", "Który pion?")
CLOCK_STOPPED = Text.same("⏱ {time}")
CLOCK_RUNNING = Text("⏱ {time} before this move", "⏱ {time} przed tym ruchem")
ALT = Text("A chessboard. White: {white}. Black: {black}.", "Szachownica. Białe: {white}. Czarne: {black}.")
TEXT_KEY = Text("⚪ = KQRBNP · ⚫ = kqrbnp", "⚪ = KHWGSP · ⚫ = khwgsp")
NAMES = {
    "K": Text("king", "król"),
    "Q": Text("queen", "hetman"),
    "R": Text("rook", "wieża"),
    "B": Text("bishop", "goniec"),
    "N": Text("knight", "skoczek"),
    "P": Text("pawn", "pion"),
}

_FIGURINES = {"K": "♚", "Q": "♛", "R": "♜", "B": "♝", "N": "♞", "P": ""}
_POINTS = {"K": 0, "Q": 9, "R": 5, "B": 3, "N": 3, "P": 1}
_GRIDS = (Grid(8, 8), Grid(8, 8, files_reversed=True, ranks_reversed=True))
"""By the side that sits at the bottom."""
_CELL = _GRIDS[WHITE].cell
_MOST_DESTINATIONS = 23
"""With Back, this many buttons fill the room that a game has."""


def board(view: State, draft: str, bottom: int, over: bool) -> Screen:
    position = view.position
    moves = () if over or draft == FROM_WHITE else position.moves
    bottom = WHITE if draft == FROM_WHITE else bottom
    # Buttons run from left to right as the board does.
    starts = sorted({move[:2] for move in moves}, reverse=bottom == BLACK)
    chosen = starts[0] if len(starts) == 1 else draft if draft in starts else None
    status: list[Words] = [CHECK] if position.in_check else []
    if chosen:
        own = [move for move in moves if move.startswith(chosen)]
        status.append(CHOSEN(piece=NAMES[position.kind(chosen)], square=Code(chosen)))
        controls = [_destinations(position, own, bottom), *([Buttons((BACK,))] if len(starts) > 1 else [])]
        marks = _destination_marks(position, own, _GRIDS[bottom])
    else:
        status.append(CHOOSE)
        controls = list(_movable_pieces(position, starts))
        marks = [shape for square in starts for shape in _tag(square, _GRIDS[bottom])]
    notes = tuple(_note(view, seat, over) for seat in (0, 1))
    return Screen(_scene(view, bottom, chosen, marks), tuple(status), tuple(controls), notes)


def _movable_pieces(position: Position, starts: Sequence[str]) -> Iterator[Control]:
    for prompt, pawns in ((WHICH_PAWN, True), (WHICH_PIECE, False)):
        squares = [square for square in starts if (position.kind(square) == "P") == pawns]
        if squares:
            yield Pick(prompt, tuple(Button(_FIGURINES[position.kind(one)] + one, draft=one) for one in squares))


def _destinations(position: Position, moves: Sequence[str], bottom: int) -> Control:
    """A promotion has a button for each piece, so that it too takes two taps."""
    queen_first = sorted(moves, key=lambda move: "qrbn".find(move[4:]))
    by_square = sorted(queen_first, key=lambda move: move[2:4], reverse=bottom == BLACK)
    buttons = tuple(
        Button(
            in_both_languages(san(position, move)), move, tone=Tone.RISKY if position.is_capture(move) else Tone.MAIN
        )
        for move in by_square
    )
    return Pick(WHERE_TO, buttons, _MOST_DESTINATIONS)


def _destination_marks(position: Position, moves: Sequence[str], grid: Grid) -> list[Shape]:
    marks: list[Shape] = []
    for square in dict.fromkeys(move[2:4] for move in moves):
        if square in position.pieces:
            marks += [_outline(grid.place(square)), *_tag(square, grid)]
        else:
            marks += target(grid.place(square), 33, square)
    return marks


def _outline(at: Point) -> Box:
    return Box(at, (_CELL, _CELL), None, Colour.CHOICE, 7)


def _tag(square: str, grid: Grid) -> tuple[Shape, ...]:
    """A square's name in its corner, where it hides little of the piece."""
    x, y = grid.place(square)
    at = (x + 22, y + 28)
    return Box(at, (42, 30), Colour.CHOICE, rounding=10), Label(at, square, 28)


def _scene(view: State, bottom: int, chosen: str | None, marks: Sequence[Shape]) -> Scene:
    position, grid = view.position, _GRIDS[bottom]
    lit = dict.fromkeys(filter(None, (view.last[:2], view.last[2:4])), Colour.TRAIL)
    if position.in_check:
        lit |= {square: Colour.RED for square, kind in position.army(position.side).items() if kind == "K"}
    shapes: list[Shape] = [Box(grid.place(square), (_CELL, _CELL), colour) for square, colour in lit.items()]
    if chosen:
        shapes.append(_outline(grid.place(chosen)))
    for square, letter in position.pieces.items():
        shapes += art.piece(letter, grid.place(square))
    alt = ALT(white=_in_words(position, WHITE), black=_in_words(position, BLACK))
    return Scene(_backdrop(bottom), (*shapes, *marks), alt, _in_letters(view, bottom), ground=Colour.WALNUT)


@cache
def _backdrop(bottom: int) -> tuple[Shape, ...]:
    inlay = Box((WIDTH / 2, WIDTH / 2), (8 * _CELL + 8,) * 2, Colour.INK, rounding=4)
    return inlay, *_GRIDS[bottom].frame(), *_GRIDS[bottom].chequers()


def _in_words(position: Position, side: int) -> Text:
    army = sorted(position.army(side).items(), key=lambda item: "KQRBNP".index(item[1]))
    return in_both_languages(", ".join(kind.strip("P") + square for square, kind in army))


def _in_letters(view: State, bottom: int) -> Text:
    """The piece that moved last stands in brackets."""
    files, ranks = ("abcdefgh", "87654321") if bottom == WHITE else ("hgfedcba", "12345678")
    pieces = view.position.pieces

    def cell(square: str) -> str:
        return ("[{}]" if square == view.last[2:4] else " {} ").format(pieces.get(square, "·"))

    rows = [rank + "".join(cell(file + rank) for file in files) for rank in ranks]
    footer = "  " + "  ".join(files)
    drawn = Text(monospace(*rows, footer), monospace(*(row.translate(TO_POLISH) for row in rows), footer))
    return Text.joined("\n", drawn, TEXT_KEY)


def _note(view: State, seat: int, over: bool) -> Text:
    side = view.side_of(seat)
    mine, theirs = (sum(_POINTS[kind] for kind in view.position.army(one).values()) for one in (side, 1 - side))
    parts = [SIDES[side], *([Text.same(f"+{mine - theirs}")] if mine > theirs else [])]
    if view.clocks:
        minutes, seconds = divmod(int(view.clocks[seat]), 60)
        clock = CLOCK_RUNNING if seat == view.turn and not over else CLOCK_STOPPED
        parts.append(clock(time=Text.same(f"{minutes}:{seconds:02}")))
    return Text.joined(" · ", *parts)
