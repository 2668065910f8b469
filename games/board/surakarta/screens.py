"""The board with its eight loops."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from games.board.surakarta.board import CIRCUITS, EMPTY, INDEX, NAMES, SIGNS, SIZE, State, Way, captures
from games.engine import Code, Screen, Text
from games.engine.scene import Box, Colour, Disc, Icon, Label, Line, Piece, Point, Scene, Shape, Symbol, monospace
from games.kit.choosing import FromTo, Route, movable, ring, target
from games.kit.travel import PASS, PIECE_COUNT, around, trail

MAY_CAPTURE = Text("Captures on offer: {moves}.", "Możliwe bicia: {moves}.")
ALT = Text(
    "Six points by six, with loops round the corners. White: {white}. Black: {black}.",
    "Sześć na sześć pól, z pętlami w rogach. Białe: {white}. Czarne: {black}.",
)

_CELL, _RADIUS, _MIDDLE = 76, 29, (400, 400)
_LOOKS = {"w": (Colour.WHITE, Symbol.RING), "b": (Colour.INK, Symbol.STAR)}
_TRACK_COLOURS = ((Colour.RED, Colour.PALE_RED), (Colour.NAVY, Colour.PALE_BLUE))
_CORNERS = (0, 5, 30, 35)
_TEXT = """\
 ┌───────┐ ┌───────┐
 │ ┌───┐ │ │ ┌───┐ │
6│ │ {} {} {} {} {} {} │ │
5│ └─{} {} {} {} {} {}─┘ │
4└───{} {} {} {} {} {}───┘
3┌───{} {} {} {} {} {}───┐
2│ ┌─{} {} {} {} {} {}─┐ │
1│ │ {} {} {} {} {} {} │ │
 │ └───┘ │ │ └───┘ │
 └───────┘ └───────┘
     a b c d e f"""


def _place(point: int) -> Point:
    return _MIDDLE[0] + (point % SIZE - 2.5) * _CELL, _MIDDLE[1] - (point // SIZE - 2.5) * _CELL


def _curve(way: Way) -> tuple[Point, ...]:
    """A way along a circuit. Two points that share neither file nor rank are joined by a loop."""
    points = [_place(way[0])]
    for start, end in pairwise(map(_place, way)):
        if start[0] != end[0] and start[1] != end[1]:
            corner = min(map(_place, _CORNERS), key=lambda at: math.dist(at, start))
            first, last = (math.degrees(math.atan2(x - corner[0], corner[1] - y)) for x, y in (start, end))
            sweep = 270 if (last - first) % 360 > 180 else -270
            points += [around(corner, math.dist(corner, start), first + sweep * i / 45) for i in range(1, 45)]
        points.append(end)
    return tuple(points)


def _backdrop() -> Iterator[Shape]:
    yield Box(_MIDDLE, (724, 724), Colour.OAK, rounding=60)
    for corner in map(_place, _CORNERS):
        yield Disc(corner, 2 * _CELL, Colour.SAND)
        yield Disc(corner, _CELL, Colour.PALE_RED)
    yield Box(_MIDDLE, (5 * _CELL, 5 * _CELL), Colour.SAND)
    yield Line(tuple(map(_place, (0, 5, 35, 30, 0))), Colour.OAK, 5)
    for circuit, (colour, pale) in zip(CIRCUITS, _TRACK_COLOURS, strict=True):
        curve = _curve((*circuit, circuit[0]))
        yield Line(curve, colour, 13)
        yield Line(curve, pale, 3)
    for point in range(len(NAMES)):
        yield Disc(_place(point), 11, Colour.PAPER, Colour.WALNUT, 4)
    for line in range(SIZE):
        x, y = _place(line * (SIZE + 1))
        for edge in (19, 781):
            yield Label((x, edge), NAMES[line][0], 30, Colour.SAND)
            yield Label((edge, y), str(line + 1), 30, Colour.SAND)


_BACKDROP = tuple(_backdrop())


def board(state: State, moves: Sequence[str], draft: str) -> Screen:
    choice = FromTo([Route(move, move[:2], move[3:]) for move in moves if move != "pass"], draft)
    takes = tuple(Code(move) for move in moves if "x" in move)
    return Screen(
        _scene(state, choice),
        status=choice.status(MAY_CAPTURE(moves=takes)) if takes else choice.status(),
        controls=(PASS,) if "pass" in moves else choice.controls(),
        notes=tuple(PIECE_COUNT(n=state.cells.count(sign)) for sign in SIGNS),
    )


def _marks(cells: str, choice: FromTo) -> Iterator[Shape]:
    """A piece that could be taken stays in sight under its mark."""
    if choice.chosen:
        yield ring(_place(INDEX[choice.chosen]), _RADIUS)
    for name in choice.places:
        yield from (target if cells[INDEX[name]] == EMPTY else movable)(_place(INDEX[name]), _RADIUS, name)


def _scene(state: State, choice: FromTo) -> Scene:
    way = _curve(state.last) if state.captured else tuple(map(_place, state.last))
    shapes = list(trail(way, _RADIUS))
    hunts = captures(state.cells, INDEX[choice.chosen]) if choice.chosen else {}
    shapes += [Line(_curve(hunt), Colour.CHOICE, 13) for hunt in hunts.values()]
    shapes += [Piece(_place(point), _RADIUS, *_LOOKS[cell]) for point, cell in enumerate(state.cells) if cell != EMPTY]
    shapes += _marks(state.cells, choice)
    if state.captured:
        badge = way[-1][0] + _RADIUS * 0.85, way[-1][1] - _RADIUS * 0.85
        shapes += [Disc(badge, 15, Colour.RED, Colour.PAPER, 2), Icon(badge, Symbol.CROSS, 8, Colour.WHITE)]
    white, black = (tuple(name for name in NAMES if state.cells[INDEX[name]] == sign) or "—" for sign in SIGNS)
    signs = state.cells.translate(str.maketrans("wb.", "OX·"))
    text = _TEXT.format(*(sign for rank in reversed(range(SIZE)) for sign in signs[rank * SIZE : (rank + 1) * SIZE]))
    return Scene(
        _BACKDROP,
        tuple(shapes),
        ALT(white=white, black=black),
        monospace(text) + "\n⚪ = O · ⚫ = X",
        ground=Colour.WALNUT,
    )
