"""The frame as a picture and in emoji, with a button for each column."""

from games.engine import Button, Buttons, Screen, Text, Tone
from games.engine.scene import WIDTH, Box, Colour, Disc, Label, Piece, Point, Scene, Shape, Symbol
from games.kit.choosing import ring
from games.logic.four_in_a_row.board import COLUMNS, ROWS, State, bit, in_fours

CHOOSE = Text("Choose a column.", "Wybierz kolumnę.")
ALT = Text(
    "Columns 1 to 7, each from the bottom up, with O for white and X for red: {columns}.",
    "Kolumny od 1 do 7, każda od dołu; O to krążek biały, a X czerwony: {columns}.",
)
MARKERS = ("⚪", "🔴")

_LOOKS = ((Colour.WHITE, Symbol.RING), (Colour.RED, Symbol.CROSS))
_CELL, _RADIUS, _TOP = 106, 43, 26
_HEIGHT = _TOP + ROWS * _CELL + 96
_PLACES = [(column, row) for column in range(COLUMNS) for row in range(ROWS)]


def _centre(column: int, row: float) -> Point:
    return WIDTH / 2 + (column - COLUMNS // 2) * _CELL, _TOP + (ROWS - row - 0.5) * _CELL


_BACKDROP: tuple[Shape, ...] = (
    Box(_centre(COLUMNS // 2, (ROWS - 1) / 2), (COLUMNS * _CELL + 24, ROWS * _CELL + 20), Colour.OAK, rounding=26),
    *(Disc(_centre(*place), _RADIUS + 2, Colour.WALNUT) for place in _PLACES),
    *(Label(_centre(column, -0.98), str(column + 1), 60, Colour.SAND) for column in range(COLUMNS)),
)


def board(view: State) -> Screen:
    # A full column keeps its button, greyed out, so that the others never move under a finger.
    buttons = tuple(
        Button(str(column + 1), str(column + 1) if view.landing(column) else None, tone=Tone.MAIN)
        for column in range(COLUMNS)
    )
    return Screen(_scene(view), (CHOOSE,), (Buttons(buttons, columns=4),))


def _scene(view: State) -> Scene:
    owners = {place: seat for place in _PLACES for seat in (0, 1) if view.discs[seat] & bit(*place)}
    marked = in_fours(view.discs[1 - view.turn]) or view.last
    shapes: list[Shape] = [Piece(_centre(*place), _RADIUS, *_LOOKS[seat]) for place, seat in owners.items()]
    shapes += [ring(_centre(*place), _RADIUS + 3, Colour.YELLOW) for place in owners if marked & bit(*place)]
    stacks = ("".join("OX"[seat] for place, seat in owners.items() if place[0] == column) for column in range(COLUMNS))
    rows = [
        "".join(MARKERS[owners[column, row]] if (column, row) in owners else "⬛" for column in range(COLUMNS))
        for row in reversed(range(ROWS))
    ]
    text = "\n".join((*rows, "".join(f"{column + 1}\ufe0f\u20e3" for column in range(COLUMNS))))
    alt = ALT(columns=tuple(stack or "—" for stack in stacks))
    return Scene(_BACKDROP, tuple(shapes), alt, text, _HEIGHT, Colour.WALNUT)
