"""The mill board as a picture and in letters, with buttons to place, move and take."""

from collections.abc import Sequence
from functools import cache

from games.board.mills import texts
from games.board.mills.board import DIAGONALS, EMPTY, INDEX, LINES, MEN, POINTS, mills_through, placed
from games.board.mills.moves import TAKE, flies, legal_moves
from games.board.mills.state import Rules, State
from games.engine import Button, Buttons, Code, Control, Pick, Screen, Text, Tone, Words
from games.engine.scene import (
    WIDTH,
    Box,
    Colour,
    Disc,
    Icon,
    Label,
    Line,
    Piece,
    Point,
    Scene,
    Shape,
    Symbol,
    monospace,
)
from games.kit.choosing import FromTo, Route, alarm, movable, ring, target
from games.kit.grid import Grid
from games.kit.travel import PIECE_COUNT

_GRID = Grid(7, 7)
_RADIUS = 38
_MIDDLE = WIDTH / 2
_COLOURS = dict(zip(MEN, (Colour.WHITE, Colour.INK), strict=True))
_LETTERS = {"w": "O", "b": "X", EMPTY: "·"}
_DRAWING = (
    "7 {a7}--------{d7}--------{g7}",
    "  |{up}       |       {down}|",
    "6 |  {b6}-----{d6}-----{f6}  |",
    "  |  |{up}    |    {down}|  |",
    "5 |  |  {c5}--{d5}--{e5}  |  |",
    "  |  |  |     |  |  |",
    "4 {a4}--{b4}--{c4}     {e4}--{f4}--{g4}",
    "  |  |  |     |  |  |",
    "3 |  |  {c3}--{d3}--{e3}  |  |",
    "  |  |{down}    |    {up}|  |",
    "2 |  {b2}-----{d2}-----{f2}  |",
    "  |{down}       |       {up}|",
    "1 {a1}--------{d1}--------{g1}",
    "  a  b  c  d  e  f  g",
)


def board(state: State, rules: Rules, moves: Sequence[str], draft: str, status: Sequence[Words]) -> Screen:
    marks: Sequence[Shape]
    if state.owed:
        controls, marks = _taking(moves)
    elif state.in_hand[state.turn]:
        controls, marks = _placing(moves)
    else:
        choice = FromTo([Route(move, move[:2], move[-2:]) for move in moves], draft)
        controls, marks = choice.controls(), choice.marks(_GRID.place, _RADIUS)
        status = choice.status(*status)
        if moves and flies(state, state.turn, rules) and (threats := _open_mills(state, rules, 1 - state.turn)):
            status = (*status, texts.THREAT(points=tuple(map(Code, threats))))
            marks = (*marks, *(shape for name in threats for shape in alarm(_GRID.place(name), _RADIUS * 0.6)))
            if choice.chosen is None and len(threats) == 1 and not _open_mills(state, rules, state.turn):
                blocks = (move for move in moves if move[-2:] in threats)
                controls = (Buttons(tuple(map(_arrow, blocks)), columns=3), *controls)
    return Screen(_scene(state, rules, marks), tuple(status), controls, (_tally(state, 0), _tally(state, 1)))


def _open_mills(state: State, rules: Rules, side: int) -> list[str]:
    """The free points on which one move would give this side a mill."""
    man, found = MEN[side], set()
    for move in legal_moves(state, side, rules):
        cells = placed(placed(state.cells, INDEX[move[:2]], EMPTY), INDEX[move[-2:]], man)
        if mills_through(cells, INDEX[move[-2:]]):
            found.add(move[-2:])
    return sorted(found)


def _arrow(move: str) -> Button:
    return Button(move.replace("-", " → "), move, tone=Tone.MAIN)


def _taking(moves: Sequence[str]) -> tuple[tuple[Control, ...], list[Shape]]:
    names = [move.removeprefix(TAKE) for move in moves]
    buttons = tuple(Button(f"✕ {name}", TAKE + name, tone=Tone.RISKY) for name in names)
    marks = [shape for name in names for shape in movable(_GRID.place(name), _RADIUS, name)]
    return ((Buttons(buttons),) if buttons else ()), marks


def _placing(moves: Sequence[str]) -> tuple[tuple[Control, ...], list[Shape]]:
    free, steps = [move for move in moves if move in INDEX], [move for move in moves if move not in INDEX]
    marks = [shape for name in free for shape in target(_GRID.place(name), _RADIUS * 0.85, name)]
    points = tuple(Button(name, name) for name in free)
    if not steps:
        return ((Buttons(points),) if points else ()), marks
    for name in sorted({step[:2] for step in steps}):
        marks += movable(_GRID.place(name), _RADIUS, name)
    return (Pick(texts.PUT_ON, points), Pick(texts.OR_MOVE, tuple(map(_arrow, steps)))), marks


def _scene(state: State, rules: Rules, marks: Sequence[Shape]) -> Scene:
    shapes = _latest(state)
    shapes += [Piece(_at(point), _RADIUS, _COLOURS[cell]) for point, cell in enumerate(state.cells) if cell != EMPTY]
    if any(state.in_hand):
        shapes += _reserves(state.in_hand)
    by_name = dict(zip(POINTS, state.cells, strict=True))
    white, black = (tuple(name for name, cell in by_name.items() if cell == man) or "—" for man in MEN)
    letters = {name: _LETTERS[cell] for name, cell in by_name.items()}
    up, down = "\\/" if rules.rooks else "  "
    text = monospace(*(row.format(up=up, down=down, **letters) for row in _DRAWING)) + "\n⚪ = O · ⚫ = X"
    alt = texts.ALT(white=white, black=black)
    return Scene(_backdrop(rules.rooks), (*shapes, *marks), alt, text, ground=Colour.WALNUT)


def _latest(state: State) -> list[Shape]:
    """The latest move, the mills that it made and the pieces that those took."""
    shapes: list[Shape] = []
    if state.last:
        start, end = state.last[0], state.last[-1]
        shapes += [Line((_at(a), _at(c)), Colour.RED, 18) for a, _, c in mills_through(state.cells, end)]
        if start != end:
            shapes += [Line((_at(start), _at(end)), Colour.TRAIL, 12), Disc(_at(start), 19, Colour.TRAIL)]
        shapes.append(Disc(_at(end), _RADIUS + 11, Colour.TRAIL))
    for point in state.removed:
        # The point's name may be drawn over the disc, so a wider ring keeps the mark visible.
        shapes += [ring(_at(point), _RADIUS * 0.85, Colour.RED), Disc(_at(point), 24, Colour.RED)]
        shapes.append(Icon(_at(point), Symbol.CROSS, 13, Colour.WHITE))
    return shapes


def _reserves(in_hand: tuple[int, int]) -> list[Shape]:
    """A plaque in the middle that counts the pieces still to be placed."""
    shapes: list[Shape] = [Box((_MIDDLE, _MIDDLE), (100, 100), Colour.OAK, Colour.WALNUT, rounding=14)]
    for man, waiting, y in zip(MEN, in_hand, (_MIDDLE - 22, _MIDDLE + 22), strict=True):
        shapes.append(Disc((_MIDDLE - 24, y), 14, _COLOURS[man]))
        shapes.append(Label((_MIDDLE + 17, y), str(waiting), 38, _COLOURS[man]))
    return shapes


@cache
def _backdrop(diagonals: bool) -> tuple[Shape, ...]:
    return (
        *_GRID.frame(Colour.OAK),
        Box((_MIDDLE, _MIDDLE), (6 * _GRID.cell,) * 2, Colour.SAND),
        *(Line((_at(a), _at(c)), Colour.OAK, 6) for a, _, c in (DIAGONALS if diagonals else ())),
        *(Line((_at(a), _at(c)), Colour.WALNUT, 8) for a, _, c in LINES),
        *(Disc(_GRID.place(name), 16, Colour.OAK, Colour.WALNUT, 5) for name in POINTS),
    )


def _at(point: int) -> Point:
    return _GRID.place(POINTS[point])


def _tally(state: State, side: int) -> Text:
    pieces = PIECE_COUNT(n=state.left(side))
    return texts.IN_HAND(pieces=pieces, n=state.in_hand[side]) if state.in_hand[side] else pieces
