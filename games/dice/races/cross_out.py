"""Cross Out: a race to throw every face three times."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from games.dice.table import lane, seat_lines
from games.engine import Buttons, Mind, OpenGame, Outcome, Screen, Seat, Step, Text
from games.engine.scene import Box, Colour, Die, Label, Line, Point, Scene, Shape
from games.kit.dice import ROLL, faces
from games.kit.race import TIME_IS_UP, Race, RaceGame, Racing
from games.kit.turns import put

ROWS = 3
NUMBERS = 6 * ROWS

CROSSES_OUT = Text("{who} crosses out {die}", "{who} skreśla {die}")
MISSES = Text("{who} rolls {die}: nothing to cross out", "{who} wyrzuca {die}: nie ma czego skreślić")
ALL_CROSSED = Text("All the numbers are crossed out.", "Wszystkie liczby skreślone.")
TASK = Text("Keep rolling until you cross out all your numbers.", "Rzucaj, aż skreślisz wszystkie swoje liczby.")
TO_GO = Text("{n} to go", "zostało: {n}")
ALT = Text("Numbers left to cross out, by player: {left}.", "Liczby do skreślenia u kolejnych graczy: {left}.")

_LANE = 176


@dataclass(frozen=True, slots=True)
class Sheet:
    left: tuple[int, ...] = (ROWS,) * 6
    """How many of each face are still to be crossed out."""
    die: int = 0
    hit: bool = False


@dataclass(frozen=True, slots=True)
class State(Racing):
    sheets: tuple[Sheet, ...]


class CrossOut(RaceGame[State], OpenGame[State]):
    def setup(self, step: Step) -> State:
        return State(Race.begin(self.players, step), (Sheet(),) * self.players)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return ("roll",)

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        die, left = step.chance.die(), state.sheets[seat].left
        hit = left[die - 1] > 0
        step.tell((CROSSES_OUT if hit else MISSES)(who=Seat(seat), die=faces([die])))
        sheet = Sheet(put(left, die - 1, left[die - 1] - hit), die, hit)
        return State(state.race.cooling(seat, step), put(state.sheets, seat, sheet))

    def scores(self, state: State) -> Sequence[int]:
        return [NUMBERS - sum(sheet.left) for sheet in state.sheets]

    def outcome(self, state: State) -> Outcome | None:
        crossed = self.scores(state)
        if NUMBERS in crossed:
            return Outcome.ranked(crossed, ALL_CROSSED)
        return Outcome.ranked(crossed, TIME_IS_UP) if state.race.expired else None

    def board(self, view: State, draft: str) -> Screen:
        status = () if self.outcome(view) else view.race.status(TASK)
        notes = tuple(TO_GO(n=sum(sheet.left)) for sheet in view.sheets)
        return Screen(_scene(view.sheets), status, (Buttons((ROLL,)),), notes)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return "roll"


def _scene(sheets: Sequence[Sheet]) -> Scene:
    shapes = tuple(shape for seat, sheet in enumerate(sheets) for shape in _marks(seat, sheet))
    alt = ALT(left=tuple(sum(sheet.left) for sheet in sheets))
    text = seat_lines([_in_words(sheet) for sheet in sheets])
    return Scene(_blank_sheets(len(sheets)), shapes, alt, text, len(sheets) * _LANE + 20, Colour.FELT)


def _in_words(sheet: Sheet) -> str:
    left = " ".join((str(face) * count).ljust(ROWS, "·") for face, count in enumerate(sheet.left, start=1))
    return f"`{left}` {faces([sheet.die]) if sheet.die else '🎲'}"


def _place(seat: int, face: int, row: float) -> Point:
    return 238 + face * 80, 10 + (seat + 0.5) * _LANE + (row - 1) * 46


@cache
def _blank_sheets(players: int) -> tuple[Shape, ...]:
    shapes: list[Shape] = []
    for seat in range(players):
        _, y = _place(seat, 1, 1)
        shapes += (*lane(seat, y, _LANE), Box((518, y), (504, _LANE - 28), Colour.PAPER, rounding=14))
    return tuple(shapes)


def _marks(seat: int, sheet: Sheet) -> list[Shape]:
    shapes: list[Shape] = [Die((178, _place(seat, 1, 1)[1]), sheet.die, 112)]
    for face, left in enumerate(sheet.left, start=1):
        crossed = ROWS - left
        if sheet.hit and face == sheet.die:
            shapes.append(Box(_place(seat, face, crossed - 1), (64, 44), Colour.TRAIL, rounding=12))
        for row in range(ROWS):
            x, y = _place(seat, face, row)
            shapes.append(Label((x, y), str(face), 44, Colour.SILVER if row < crossed else Colour.INK))
            if row < crossed:
                shapes.append(Line(((x - 20, y + 11), (x + 20, y - 11)), Colour.RED, 5))
    return shapes
