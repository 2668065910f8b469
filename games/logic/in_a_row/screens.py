"""Nine fields as emoji buttons, and as a picture."""

from games.engine import Button, Buttons, Screen, Text, Tone
from games.engine.scene import Box, Colour, Icon, Scene, Shape, Symbol
from games.kit.grid import Grid
from games.logic.in_a_row.board import EMPTY, FIELDS, full_line

EMOJI = {"x": "❌", "o": "⭕", EMPTY: "⬜"}
ALT = Text(
    "Nine fields. Crosses: {crosses}. Noughts: {noughts}.", "Dziewięć pól. Krzyżyki: {crosses}. Kółka: {noughts}."
)

_GRID = Grid(3, 3)
_TOP_DOWN = (6, 7, 8, 3, 4, 5, 0, 1, 2)
_ICONS = {"x": (Symbol.CROSS, Colour.RED), "o": (Symbol.RING, Colour.BLUE)}
_TILE = (_GRID.cell - 16, _GRID.cell - 16)
_BACKDROP = (*_GRID.frame(Colour.WALNUT), *(Box(_GRID.place(f), _TILE, Colour.PAPER, rounding=24) for f in FIELDS))


def board(cells: str, last: str | None) -> Screen:
    buttons = tuple(_button(FIELDS[index], cells[index], last) for index in _TOP_DOWN)
    return Screen(_scene(cells, last), controls=(Buttons(buttons, columns=3),))


def _button(field: str, cell: str, last: str | None) -> Button:
    if cell == EMPTY:
        return Button(field, field)
    return Button("", emoji=EMOJI[cell], tone=Tone.MAIN if field == last else Tone.PLAIN)


def _scene(cells: str, last: str | None) -> Scene:
    lit = [FIELDS[index] for index in full_line(cells) or ()] or ([last] if last else [])
    shapes: list[Shape] = [Box(_GRID.place(field), _TILE, Colour.PALE_YELLOW, rounding=24) for field in lit]
    held = {sign: tuple(f for f, cell in zip(FIELDS, cells, strict=True) if cell == sign) for sign in _ICONS}
    for sign, (symbol, colour) in _ICONS.items():
        shapes += [Icon(_GRID.place(field), symbol, 78, colour) for field in held[sign]]
    rows = ("".join(EMOJI[cell] for cell in cells[start : start + 3]) for start in (6, 3, 0))
    alt = ALT(crosses=held["x"] or "—", noughts=held["o"] or "—")
    return Scene(_BACKDROP, tuple(shapes), alt, "\n".join(rows), ground=Colour.WALNUT, on_buttons=True)
