"""Nine fields as emoji buttons, and as a picture."""

from collections.abc import Sequence

from games.engine import Button, Buttons, Code, Control, Screen, Text, Tone
from games.engine.scene import Box, Colour, Icon, Line, Scene, Shape, Symbol
from games.kit.grid import Grid
from games.logic.in_a_row.board import EMPTY, FIELDS, LINES, PASS, Rules, holding

EMOJI = {"x": "❌", "o": "⭕", EMPTY: "⬜"}
ALT = Text(
    "Nine fields. Crosses: {crosses}. Noughts: {noughts}.", "Dziewięć pól. Krzyżyki: {crosses}. Kółka: {noughts}."
)
TO_PLACE = Text("{n} to place", "do postawienia: {n}")
PLACE = Text("Tap a free field. Three in a line win.", "Zajmij wolne pole. Wygrywają trzy w linii.")
CLOSED = Text("{fields} opens once all pieces are placed.", "Pole {fields} otworzy się po rozstawieniu pionków.")
NEW_LINE = Text("Your starting row does not count as a line.", "Twój rząd startowy nie liczy się jako linia.")
PICK_A_PIECE = Text("Tap the piece that you want to move.", "Wybierz pionek, który chcesz przesunąć.")
WHERE_TO = Text("Where does {field} go?", "Dokąd idzie pionek z {field}?")
PASS_BUTTON = Button(Text("Pass", "Pas"), PASS)

_GRID = Grid(3, 3)
_TOP_DOWN = (6, 7, 8, 3, 4, 5, 0, 1, 2)
_ICONS = {"x": (Symbol.CROSS, Colour.RED), "o": (Symbol.RING, Colour.BLUE)}
_TILE = (_GRID.cell - 50, _GRID.cell - 50)
_GRID_OF_SQUARES = (
    *_GRID.frame(Colour.PAPER),
    *(Line((_GRID.centre(-0.38, at), _GRID.centre(2.38, at)), Colour.WALNUT, 14) for at in (0.5, 1.5)),
    *(Line((_GRID.centre(at, -0.38), _GRID.centre(at, 2.38)), Colour.WALNUT, 14) for at in (0.5, 1.5)),
)
_LINKED_FIELDS = (
    *_GRID.frame(Colour.WALNUT),
    *(Line((_GRID.place(FIELDS[a]), _GRID.place(FIELDS[c])), Colour.OAK, 14) for a, _, c in LINES),
    *(Box(_GRID.place(field), _TILE, Colour.PAPER, rounding=36) for field in FIELDS),
)


def board(rules: Rules, cells: str, last: str | None, moves: Sequence[str], draft: str) -> Screen:
    steps = [move for move in moves if "-" in move]
    chosen = draft if any(step[:2] == draft for step in steps) else None
    live = _step_buttons(cells, steps, chosen) if steps else {move: Button(move, move) for move in moves}
    buttons = tuple(live.get(FIELDS[index]) or _idle(FIELDS[index], cells[index], last) for index in _TOP_DOWN)
    controls: tuple[Control, ...] = (Buttons(buttons, columns=3), *([Buttons((PASS_BUTTON,))] if PASS in moves else []))
    in_hand = [rules.in_hand(cells, side) for side in (0, 1)]
    notes = tuple(TO_PLACE(n=n) for n in in_hand) if _pieces_move(rules) and any(in_hand) else ()
    return Screen(_scene(rules, cells, last), _status(rules, moves, chosen), controls, notes)


def _pieces_move(rules: Rules) -> bool:
    """Only then does the board need lines, to show the steps."""
    return 2 * rules.pieces < len(FIELDS)


def _status(rules: Rules, moves: Sequence[str], chosen: str | None) -> tuple[Text, ...]:
    if not moves or PASS in moves:
        return ()
    if moves[0] in FIELDS:
        return (PLACE, CLOSED(fields=tuple(map(Code, rules.closed)))) if rules.closed else (PLACE,)
    prompt = WHERE_TO(field=Code(chosen)) if chosen else PICK_A_PIECE
    return (NEW_LINE, prompt) if rules.start.strip(EMPTY) else (prompt,)


def _step_buttons(cells: str, steps: Sequence[str], chosen: str | None) -> dict[str, Button]:
    """A piece and then a field, except that with one free field the piece is enough."""
    buttons = {}
    for step in steps:
        start, end = step.split("-")
        emoji = EMOJI[cells[FIELDS.index(start)]]
        if cells.count(EMPTY) == 1:
            buttons[start] = Button("", step, tone=Tone.GOOD, emoji=emoji)
        elif start == chosen:
            buttons[start] = Button("", draft="", tone=Tone.MAIN, emoji=emoji, role=start)
            buttons[end] = Button(end, step, tone=Tone.GOOD, role=end)
        else:
            buttons[start] = Button("", draft=start, tone=Tone.PLAIN if chosen else Tone.GOOD, emoji=emoji, role=start)
    return buttons


def _idle(field: str, cell: str, last: str | None) -> Button:
    if cell == EMPTY:
        return Button(field)
    # The buttons are the board, and Discord greys out a disabled one. An empty draft keeps an occupied field bright.
    return Button("", draft="", emoji=EMOJI[cell], tone=Tone.MAIN if last and last.endswith(field) else Tone.PLAIN)


def _scene(rules: Rules, cells: str, last: str | None) -> Scene:
    lit = [FIELDS[index] for index in rules.winning_line(cells)] or ([last[-2:]] if last else [])
    shapes: list[Shape] = []
    if last and "-" in last:
        shapes.append(Line(tuple(map(_GRID.place, last.split("-"))), Colour.TRAIL, 18))
    shapes += [Box(_GRID.place(field), _TILE, Colour.PALE_YELLOW, Colour.TRAIL, 8, rounding=36) for field in lit]
    for sign, (symbol, colour) in _ICONS.items():
        shapes += [Icon(_GRID.place(field), symbol, 62, colour) for field in holding(cells, sign)]
    rows = ("".join(EMOJI[cell] for cell in cells[start : start + 3]) for start in (6, 3, 0))
    alt = ALT(crosses=holding(cells, "x") or "—", noughts=holding(cells, "o") or "—")
    backdrop = _LINKED_FIELDS if _pieces_move(rules) else _GRID_OF_SQUARES
    return Scene(backdrop, tuple(shapes), alt, "\n".join(rows), ground=Colour.WALNUT, on_buttons=True)
