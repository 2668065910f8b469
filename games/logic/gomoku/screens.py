"""The board as a picture and as text, with buttons for a column and then a row."""

from string import ascii_lowercase

from games.engine import Button, Buttons, Code, Control, Screen, Text, Tone
from games.engine.scene import Colour, Disc, Label, Line, Piece, Scene, Shape, monospace
from games.kit.choosing import BACK, ring
from games.kit.grid import Grid, square_name
from games.logic.gomoku.board import ADD, EMPTY, NAMES, POINTS, SIZE, STONES, TAKE, State

CHOOSE_COLUMN = Text("Choose a column, and then a point.", "Wybierz kolumnę, a potem punkt.")
CHOOSE_POINT = Text("Which point in column {column}?", "Który punkt w kolumnie {column}?")
CHOOSE_COLOUR = Text("Choose your colour. White moves next.", "Wybierz swój kolor. Następny ruch mają białe.")
OPENING_STONE = (
    Text("Swap2: place a ⚫ black stone.", "Swap2: postaw ⚫ czarny kamień."),
    Text("Swap2: place a ⚪ white stone.", "Swap2: postaw ⚪ biały kamień."),
)
COLOURS = (Text("Black", "Czarne"), Text("White", "Białe"))
ADD_TWO = Text("Add two", "Dołóż dwa")
ALT = Text("Black: {black}. White: {white}.", "Czarne: {black}. Białe: {white}.")
MARKERS = "⚫⚪"

_COLUMNS = tuple(ascii_lowercase[:SIZE])
_GRID = Grid(SIZE, SIZE, margin=40)
_RADIUS = _GRID.cell * 0.46
_LOOKS = dict(zip(STONES, (Colour.INK, Colour.WHITE), strict=True))
_BACKDROP = (
    *_GRID.frame(Colour.OAK),
    *(Line((_GRID.centre(at, 0), _GRID.centre(at, SIZE - 1)), Colour.WALNUT, 2) for at in range(SIZE)),
    *(Line((_GRID.centre(0, at), _GRID.centre(SIZE - 1, at)), Colour.WALNUT, 2) for at in range(SIZE)),
    *(Disc(_GRID.place(name), 6, Colour.WALNUT) for name in ("d4", "d12", "h8", "l4", "l12")),
)
_CHOICES = {
    **{move: Button(name, move, emoji=emoji) for move, name, emoji in zip(TAKE, COLOURS, MARKERS, strict=True)},
    ADD: Button(ADD_TWO, ADD),
}
_MOST_IN_WORDS = 90
"""Stones of one colour that the alt text has room for."""


def board(view: State, draft: str) -> Screen:
    free = {column: [name for name in _points_in(column) if view.cells[POINTS[name]] == EMPTY] for column in _COLUMNS}
    chosen = draft if free.get(draft) and not view.choices else None
    controls: tuple[Control, ...]
    # Taken points and full columns keep their buttons, greyed out, so that each is always in the same place.
    if view.choices:
        asked, controls = CHOOSE_COLOUR, (Buttons(tuple(_CHOICES[move] for move in view.choices)),)
    elif chosen:
        points = (Button(name, name if name in free[chosen] else None, tone=Tone.MAIN) for name in _points_in(chosen))
        asked, controls = CHOOSE_POINT(column=Code(chosen)), (Buttons(tuple(points)), Buttons((BACK,)))
    else:
        columns = (Button(column, draft=column if free[column] else None) for column in _COLUMNS)
        asked, controls = CHOOSE_COLUMN, (Buttons(tuple(columns)),)
    status = (OPENING_STONE[view.colour], asked) if view.black is None and not view.choices else (asked,)
    notes = () if view.black is None else (COLOURS[view.black], COLOURS[1 - view.black])
    return Screen(_scene(view, free[chosen] if chosen else []), status, controls, notes)


def _points_in(column: str) -> list[str]:
    return [f"{column}{rank + 1}" for rank in range(SIZE)]


def _scene(view: State, offered: list[str]) -> Scene:
    stones = {name: cell for name, cell in zip(NAMES, view.cells, strict=True) if cell != EMPTY}
    shapes: list[Shape] = [Piece(_GRID.place(name), _RADIUS, _LOOKS[cell]) for name, cell in stones.items()]
    if view.last:
        shapes.append(Disc(_GRID.place(view.last), 9, Colour.TRAIL))
    shapes += [ring(_GRID.place(NAMES[point]), _RADIUS, Colour.YELLOW) for point in view.five]
    for name in offered:
        shapes += [Disc(_GRID.place(name), 20, Colour.CHOICE), Label(_GRID.place(name), name[1:], 28)]
    black, white = (_in_words([name for name, cell in stones.items() if cell == stone]) for stone in STONES)
    return Scene(_BACKDROP, tuple(shapes), ALT(black=black, white=white), _in_letters(view), ground=Colour.WALNUT)


def _in_words(points: list[str]) -> str:
    return ", ".join(points[:_MOST_IN_WORDS]) + "…" * (len(points) > _MOST_IN_WORDS) or "—"


def _in_letters(view: State) -> Text:
    """The last stone is the one capital letter."""

    def sign(name: str) -> str:
        cell = view.cells[POINTS[name]]
        return cell.upper() if name == view.last else cell.replace(EMPTY, "·")

    rows = (
        f"{rank + 1:2} " + " ".join(sign(square_name(file, rank)) for file in range(SIZE))
        for rank in reversed(range(SIZE))
    )
    return Text.same(monospace(*rows, "   " + " ".join(_COLUMNS)) + "\n⚫ = x · ⚪ = o")
