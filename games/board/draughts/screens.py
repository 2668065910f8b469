"""The chequered board as a picture and in emoji, with buttons for a piece and then its destination."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from games.board.draughts import texts
from games.board.draughts.board import EMPTY, KINGS, MEN, NAMES, PIECES, SIZE, count
from games.board.draughts.moves import Move
from games.board.draughts.notation import squares_in
from games.board.draughts.state import PASS
from games.engine import Control, Pick, Screen, Text, Tone, Words
from games.engine.scene import WIDTH, Box, Colour, Disc, Line, Piece, Point, Scene, Shape, Symbol
from games.kit import travel
from games.kit.choosing import WHICH_PIECE, FromTo, Route
from games.kit.grid import Grid, square_name

GRID = Grid(SIZE, SIZE)
RADIUS = GRID.cell * 0.41

_INLAY = Box((WIDTH / 2, WIDTH / 2), (GRID.cell * SIZE + 8,) * 2, Colour.INK, rounding=4)
_BACKDROP = (_INLAY, *GRID.frame(), *GRID.chequers())
_COLOURS = {"w": Colour.WHITE, "b": Colour.INK}
_EMOJI = {"w": "⚪", "b": "⚫", "W": "🤍", "B": "💜"}
# A zero-width space keeps neighbouring letters from joining into flags.
_FILE_LETTERS = "⬛" + "\u200b".join("🇦🇧🇨🇩🇪🇫🇬🇭")


def board(
    cells: str,
    last: Sequence[Move],
    moves: Sequence[str],
    draft: str,
    *,
    status: Sequence[Words] = (),
    notes: Sequence[Words] = (),
    binding: str = "",
    one_tap: bool = False,
    under: Sequence[Shape] = (),
) -> Screen:
    routes = [Route(move, move[:2], move[-2:]) for move in moves if move != PASS]
    choice = FromTo(routes, draft, binding=binding)
    picks = (_every_move(routes),) if one_tap and choice.chosen is None else choice.controls()
    controls: tuple[Control, ...] = (*picks, *((travel.PASS,) if PASS in moves else ()))
    ways = [squares_in(route.move) for route in routes if route.start == choice.chosen]
    picture = scene(
        standing(cells),
        paths=[[NAMES[square] for square in move.path] for move in last],
        taken=[NAMES[square] for move in last for square in move.taken],
        under=[*under, *(Line(tuple(map(GRID.place, way)), Colour.CHOICE, 7) for way in ways)],
        over=choice.marks(GRID.place, RADIUS),
    )
    return Screen(picture, choice.status(*status), controls, tuple(notes or (_tally(cells, 0), _tally(cells, 1))))


def _every_move(routes: Sequence[Route]) -> Pick:
    ways = Counter((route.start, route.end) for route in routes)
    buttons = (
        route.button(f"{route.start} → {route.end}" if ways[route.start, route.end] == 1 else route.move, Tone.PLAIN)
        for route in sorted(routes, key=lambda route: route.move)
    )
    return Pick(WHICH_PIECE, tuple(buttons))


def standing(cells: str, names: Sequence[str] = NAMES) -> dict[str, str]:
    return {name: cell for name, cell in zip(names, cells, strict=True) if cell != EMPTY}


def scene(
    pieces: Mapping[str, str],
    paths: Sequence[Sequence[str]] = (),
    taken: Sequence[str] = (),
    under: Iterable[Shape] = (),
    over: Iterable[Shape] = (),
) -> Scene:
    """The pieces by square, the latest paths and captures, and any marks to draw under and over the pieces."""
    shapes = [shape for path in paths for shape in _trail(path)]
    shapes += [shape for name in taken if name not in pieces for shape in travel.taken(GRID.place(name), RADIUS)]
    shapes += under
    shapes += [shape for name, cell in pieces.items() for shape in _piece(GRID.place(name), cell)]
    white, black = (tuple(_in_words(*on) for on in pieces.items() if on[1] in side) or "—" for side in PIECES)
    text = _in_emoji(pieces, {name for path in paths for name in path}, taken)
    return Scene(_BACKDROP, (*shapes, *over), texts.ALT(white=white, black=black), text, ground=Colour.WALNUT)


def _piece(at: Point, cell: str) -> tuple[Shape, ...]:
    colour = _COLOURS[cell.lower()]
    if cell not in KINGS:
        return (Piece(at, RADIUS, colour),)
    x, y = at
    return Piece((x, y + 4), RADIUS, colour), Piece((x, y - 5), RADIUS, colour, Symbol.CROWN)


def _trail(path: Sequence[str]) -> list[Shape]:
    points = tuple(map(GRID.place, path))
    shapes: list[Shape] = [Box(points[-1], (GRID.cell, GRID.cell), Colour.TRAIL)]
    if len(points) > 1:
        shapes += [Line(points, Colour.TRAIL, 12), Disc(points[0], RADIUS * 0.5, Colour.TRAIL)]
    return shapes


def _in_words(name: str, cell: str) -> Text | str:
    return texts.KING_ON(square=name) if cell in KINGS else name


def _in_emoji(pieces: Mapping[str, str], trail: set[str], taken: Sequence[str]) -> str:
    def emoji(file: int, rank: int) -> str:
        name = square_name(file, rank)
        if name in pieces:
            return _EMOJI[pieces[name]]
        return "❌" if name in taken else "🟧" if name in trail else "🟨" if (file + rank) % 2 else "🟫"

    rows = (f"{rank + 1}\ufe0f\u20e3" + "".join(emoji(file, rank) for file in range(SIZE)) for rank in range(SIZE))
    return "\n".join((*reversed(list(rows)), _FILE_LETTERS))


def _tally(cells: str, side: int) -> Text:
    pieces, kings = travel.PIECE_COUNT(n=count(cells, side)), texts.KING_COUNT(n=cells.count(KINGS[side]))
    if KINGS[side] not in cells:
        return pieces
    return texts.WITH_KINGS(pieces=pieces, kings=kings) if MEN[side] in cells else kings
