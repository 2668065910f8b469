"""A square of counters and a row of skittles. Tap one end of a run, and then the other."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from games.engine import Button, Buttons, Code, Control, Text, Tone
from games.engine.scene import Box, Colour, Disc, Icon, Label, Line, Piece, Polygon, Scene, Shape, Symbol, monospace
from games.kit.choosing import BACK, ring
from games.kit.grid import Grid
from games.logic.taking.game import State
from games.logic.taking.layout import Layout

FIRST_PIECE = Text("Tap the first piece that you want to take.", "Wybierz pierwszy pionek, który chcesz wziąć.")
HOW_FAR = Text(
    "Tap {field} again to take it alone, or tap the other end of the run.",
    "Wybierz {field} jeszcze raz, by wziąć tylko ten pionek, albo wskaż drugi koniec.",
)
ALT = Text("Pieces left: {pieces}. Just taken: {taken}.", "Pozostałe pionki: {pieces}. Ostatnio zabrane: {taken}.")


@dataclass(frozen=True, slots=True)
class Showing:
    fields: tuple[str, ...]
    standing: tuple[str, ...]
    just_taken: tuple[str, ...]
    chosen: str | None
    ends: Mapping[str, str]
    """Where a run from the chosen piece can end, and the move that takes it."""

    @staticmethod
    def of(layout: Layout, view: State, draft: str) -> Showing:
        standing, runs = layout.standing(view.left), {move: layout.runs[move] for move in layout.moves(view.left)}
        ends = {run[0 if run[-1] == draft else -1]: move for move, run in runs.items() if draft in (run[0], run[-1])}
        return Showing(layout.fields, standing, layout.runs.get(view.last or "", ()), draft if ends else None, ends)

    @property
    def prompt(self) -> Text:
        return HOW_FAR(field=Code(self.chosen)) if self.chosen else FIRST_PIECE

    @property
    def alt(self) -> Text:
        return ALT(pieces=self.standing or "—", taken=self.just_taken or "—")

    def sign(self, field: str) -> str:
        return "●" if field in self.standing else "×" if field in self.just_taken else "·"

    def controls(self) -> tuple[Control, ...]:
        pad = Buttons(tuple(map(self._button, self.fields)), columns=4)
        return pad, Buttons((BACK if self.chosen else replace(BACK, draft=None),))

    def _button(self, field: str) -> Button:
        if field in self.ends:
            return Button(field, self.ends[field], tone=Tone.GOOD, role=field)
        if field in self.standing:
            return Button(field, draft=field, tone=Tone.PLAIN if self.chosen else Tone.MAIN, role=field)
        return Button(field)


_GRID = Grid(4, 4)
_RADIUS = 62
_SQUARE = (*_GRID.frame(Colour.PAPER), *_GRID.chequers(Colour.SAND))


def square(showing: Showing) -> Scene:
    taken = tuple(map(_GRID.place, showing.just_taken))
    shapes: list[Shape] = [Line(taken, Colour.TRAIL, 14)] if len(taken) > 1 else []
    for at in taken:
        shapes += [Disc(at, 48, Colour.PALE_YELLOW, Colour.TRAIL, 7), Icon(at, Symbol.CROSS, 20, Colour.TRAIL)]
    if showing.chosen:
        start = _GRID.place(showing.chosen)
        shapes += [Line((start, _GRID.place(end)), Colour.CHOICE, 22) for end in showing.ends if end != showing.chosen]
    for field in showing.standing:
        at = _GRID.place(field)
        shapes.append(Piece(at, _RADIUS, Colour.CHOICE if field == showing.chosen else Colour.PURPLE))
        if field in showing.ends:
            shapes += [ring(at, _RADIUS), Disc(at, 42, Colour.CHOICE), Label(at, field, 48)]
    rows = (f"{rank} {' '.join(showing.sign(file + rank) for file in 'abcd')}" for rank in "4321")
    return Scene(_SQUARE, tuple(shapes), showing.alt, monospace(*rows, "  a b c d"), ground=Colour.WALNUT)


_FLOOR = 252
_PROFILE = (
    *((0, 13), (12, 18), (28, 23), (44, 26), (58, 27), (72, 26), (86, 22), (100, 16)),
    *((112, 11), (124, 9), (134, 10), (144, 13), (152, 15)),
)
"""A skittle's half-width at each height, up to the middle of its head."""


def _spot(field: str) -> float:
    return 400 + (int(field) - 6.5) * 61


def _skittle(x: float, colour: Colour, band: Colour) -> Iterator[Shape]:
    sides = [(x + side * width, _FLOOR - height) for side in (-1, 1) for height, width in _PROFILE[::side]]
    yield Polygon(tuple(sides), colour)
    yield Disc((x, _FLOOR - 154), 15, colour)
    yield Box((x, _FLOOR - 126), (19, 7), band)
    yield Box((x, _FLOOR - 113), (22, 7), band)


_ALLEY = (
    Box((400, 156), (768, 280), Colour.DEEP_FELT, Colour.OAK, 6, rounding=28),
    Box((400, 262), (768, 68), Colour.OAK, rounding=28),
    Box((400, 246), (768, 36), Colour.OAK),
    *(Box((_spot(str(number)), _FLOOR + 2), (44, 14), Colour.BROWN, rounding=7) for number in range(1, 13)),
)


def alley(showing: Showing) -> Scene:
    shapes: list[Shape] = []
    for field in showing.fields:
        x = _spot(field)
        number, ink = (x, 336), Colour.PAPER if field in showing.standing else Colour.BROWN
        if field in showing.ends:
            shapes.append(Disc(number, 28, Colour.CHOICE))
            ink = Colour.INK
        if field in showing.standing:
            shapes += _skittle(x, Colour.CHOICE if field == showing.chosen else Colour.WHITE, Colour.RED)
        elif field in showing.just_taken:
            shapes += [*_skittle(x, Colour.FELT, Colour.FELT), Icon((x, _FLOOR - 58), Symbol.CROSS, 16, Colour.TRAIL)]
            ink = Colour.TRAIL
        shapes.append(Label(number, field, 38, ink))
    signs = "".join(f"{showing.sign(field):>{len(field) + 1}}" for field in showing.fields)
    text = monospace(signs, " " + " ".join(showing.fields))
    return Scene(_ALLEY, tuple(shapes), showing.alt, text, 376, Colour.WALNUT)
