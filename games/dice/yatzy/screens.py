"""The dice in their tray, above a score sheet that shows what they would score."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from games.dice.holding import CUP_TRAY, TRAY_HEIGHT, spaced
from games.dice.table import MARGIN, MIDDLE, POINTS, ROUND, chalk, counter
from games.dice.yatzy.scoring import BONUS_FROM, LOWER, NAMES, ROWS, UPPER, Sheet, fits
from games.dice.yatzy.state import State
from games.engine import ENDED, Button, Pick, Screen, Text, Tone
from games.engine.scene import WIDTH, Box, Colour, Die, Label, Line, Point, Scene, Shape, monospace

SCORE_OR_ROLL = Text("Roll again, or choose a row.", "Rzuć jeszcze raz albo wybierz pole.")
CHOOSE_ROW = Text("Choose a row.", "Wybierz pole.")
OTHER_ROWS = Text("Another row…", "Inne pole…")
MUST_STRIKE = Text("The dice fit no open row: strike one out.", "Kości nie pasują do żadnego pola: skreśl jedno.")
ALT = Text("The score sheet. Totals: {totals}. Dice: {dice}.", "Tabela wyników. Sumy: {totals}. Kości: {dice}.")

_SUMS = {
    "upper": Text("Upper", "Szkółka"),
    "bonus": Text.same(f"Bonus {BONUS_FROM}+"),
    "total": Text("Total", "Razem"),
}
_CAPTIONS = NAMES | _SUMS
_TOP_HALF, _BOTTOM_HALF = (*UPPER, "upper", "bonus"), (*LOWER, "total")
_TOP = TRAY_HEIGHT + 26
_MOST_SIDE_BY_SIDE = 4
_ROOM_FOR_DIE_AND_NAME = 170
_TEXT_COLUMNS = 5
_FEW_ROWS = 2


@dataclass(frozen=True, slots=True)
class _Page:
    """A piece of paper with a line of counters, then some of the sheet's lines."""

    lines: tuple[str, ...]
    left: float
    width: float
    column: float
    line_height: float
    players: int

    @property
    def height(self) -> float:
        return (len(self.lines) + 1) * self.line_height + 12

    @property
    def caption_width(self) -> float:
        return self.width - self.players * self.column - 6

    def x(self, seat: float) -> float:
        return self.left + self.caption_width + (seat + 0.5) * self.column

    def y(self, line: float) -> float:
        return _TOP + 6 + (line + 1.5) * self.line_height

    def cell(self, at: Point, colour: Colour) -> Box:
        return Box(at, (self.column - 6, self.line_height - 8), colour, rounding=10)


def board(state: State, offered: Mapping[str, int], draft: str) -> Screen:
    scene, notes = _scene(state, offered, draft), tuple(POINTS(n=sheet.total) for sheet in state.sheets)
    if state.over:
        return Screen(scene, notes=notes)
    status = [ROUND(n=len(ROWS) + 1 - len(state.sheet.open_rows), most=len(ROWS)), *state.cup.status()]
    controls = state.cup.controls(draft)
    if offered:
        fitting = fits(state.cup.hand)
        last_word = CHOOSE_ROW if offered.keys() & fitting else MUST_STRIKE
        status.append(SCORE_OR_ROLL if state.cup.throws_left else last_word)
        controls += _rows(offered, fitting, _FEW_ROWS if state.cup.throws_left else 3 * _FEW_ROWS)
    return Screen(scene, (Text.joined(" ", *status),), controls, notes)


def _rows(offered: Mapping[str, int], fitting: Mapping[str, int], most_buttons: int) -> tuple[Pick, ...]:
    """The best-paying rows as buttons and the rest in a menu, so that the message fits a phone's screen."""
    best = sorted(offered, key=lambda row: (row not in fitting, row == "chance", -offered[row]))
    first, rest = best[:most_buttons], [row for row in offered if row not in best[:most_buttons]]
    picks = ((CHOOSE_ROW, first, most_buttons), (OTHER_ROWS, rest, 0))
    return tuple(
        Pick(prompt, tuple(_row_button(row, fitting.get(row)) for row in rows), most)
        for prompt, rows, most in picks
        if rows
    )


def _row_button(row: str, points: int | None) -> Button:
    label = Text.joined(": ", NAMES[row], Text.same(_figure(row, points or 0)))
    if points is None:
        return Button(label, f"score {row}", tone=Tone.RISKY, emoji="✏️")
    return Button(label, f"score {row}", tone=Tone.GOOD if points >= 0 else Tone.RISKY)


def _figure(line: str, points: int | None) -> str:
    if points is None:
        return ""
    return (f"{points:+}" if points and line in (*UPPER, "upper") else str(points)).replace("-", "−")


def _column(sheet: Sheet) -> dict[str, int | None]:
    return dict(zip(ROWS, sheet.points, strict=True), upper=sheet.upper, bonus=sheet.bonus, total=sheet.total)


def _scene(state: State, offered: Mapping[str, int], draft: str) -> Scene:
    seats = range(len(state.sheets)) if draft == ENDED else _seats_shown(state)
    players = len(seats)
    pages = _pages(players)
    marks = (shape for page in pages for shape in _writing(page, state, seats, offered))
    alt = ALT(totals=tuple(sheet.total for sheet in state.sheets), dice=spaced(state.cup.dice) or "—")
    text = Text.joined("\n", state.cup.in_words(draft), _in_words(state.sheets))
    shapes = (*(_leaders(state) if draft == ENDED else state.cup.shapes(state.turns.current, draft)), *marks)
    return Scene(_backdrop(players), shapes, alt, text, round(_TOP + pages[-1].height + MARGIN), Colour.FELT)


def _seats_shown(state: State) -> list[int]:
    """The seat on turn and its best rivals. Everyone's columns would make the sheet taller than a phone."""
    order = sorted(range(len(state.sheets)), key=lambda seat: (seat != state.turns.current, -state.sheets[seat].total))
    return sorted(order[:_MOST_SIDE_BY_SIDE])


def _leaders(state: State) -> Iterator[Shape]:
    """In the tray of a finished game, the best total and who has it."""
    best = max(state.sheets[seat].total for seat in state.turns.seats)
    leaders = [seat for seat in state.turns.seats if state.sheets[seat].total == best]
    yield chalk((MIDDLE, 150), POINTS(n=best), 52)
    yield from (counter(seat, (MIDDLE + 68 * (n - (len(leaders) - 1) / 2), 76)) for n, seat in enumerate(leaders))


def _pages(players: int) -> tuple[_Page, ...]:
    """The two halves lie side by side while the columns fit, since a square picture shows larger on a phone."""
    whole = WIDTH - 2 * MARGIN
    if players > _MOST_SIDE_BY_SIDE:
        return (_Page(_TOP_HALF + _BOTTOM_HALF, MARGIN, whole, min(100, 590 / players), 46, players),)
    width, column = (whole - 12) / 2, min(90, 228 / players)
    return (
        _Page(_TOP_HALF, MARGIN, width, column, 44 * 11 / 9, players),
        _Page(_BOTTOM_HALF, WIDTH - MARGIN - width, width, column, 44, players),
    )


@cache
def _backdrop(players: int) -> tuple[Shape, ...]:
    return (*CUP_TRAY, *(shape for page in _pages(players) for shape in _printing(page)))


def _printing(page: _Page) -> Iterator[Shape]:
    middle, right = page.left + page.width / 2, page.left + page.width
    yield Box((middle, _TOP + page.height / 2), (page.width, page.height), Colour.PAPER, rounding=16)
    for index, line in enumerate(page.lines):
        y, above, indent = page.y(index), page.y(index - 0.5), 12
        if line in _SUMS:
            yield Box((middle, y), (page.width - 12, page.line_height), Colour.SAND)
        yield Line(((page.left + 6, above), (right - 6, above)), Colour.OAK, 1.5)
        if line in UPPER and page.caption_width < _ROOM_FOR_DIE_AND_NAME:
            yield Die((page.left + page.caption_width / 2, y - 1), UPPER.index(line) + 1, 44)
            continue
        if line in UPPER:
            yield Die((page.left + 30, y - 1), UPPER.index(line) + 1, 38)
            indent = 56
        yield Label((page.left + indent, y), _CAPTIONS[line], 32, Colour.WALNUT, 0, page.caption_width - indent - 8)
    for column in range(page.players):
        edge = page.x(column - 0.5)
        yield Line(((edge, _TOP + 6), (edge, _TOP + page.height - 6)), Colour.OAK, 1.5)


def _writing(page: _Page, state: State, seats: Sequence[int], offered: Mapping[str, int]) -> Iterator[Shape]:
    for place, seat in enumerate(seats):
        yield counter(seat, (page.x(place), page.y(-1) - 3), 20)
        column = _column(state.sheets[seat])
        for index, line in enumerate(page.lines):
            at, points, ink = (page.x(place), page.y(index)), column[line], Colour.NAVY
            if seat == state.turns.current and line in offered:
                points, ink = offered[line], Colour.INK
                yield page.cell(at, Colour.CHOICE)
            elif (seat, line) == state.last:
                yield page.cell(at, Colour.TRAIL)
            elif points is not None and points < 0:
                ink = Colour.RED
            if points is not None:
                yield Label(at, _figure(line, points), 36, ink, max_width=page.column - 8)


def _in_words(sheets: tuple[Sheet, ...]) -> Text:
    english, polish = [], []
    for first in range(0, len(sheets), _TEXT_COLUMNS):
        columns = [_column(sheet) for sheet in sheets[first : first + _TEXT_COLUMNS]]
        lines = [(Text.same(""), "".join(f"#{first + place + 1}".rjust(4) for place in range(len(columns))))]
        for line in _TOP_HALF + _BOTTOM_HALF:
            lines.append((_CAPTIONS[line], "".join((_figure(line, c[line]) or "·").rjust(4) for c in columns)))
        english += [caption.en.ljust(10) + figures for caption, figures in lines]
        polish += [caption.pl.ljust(10) + figures for caption, figures in lines]
    return Text(monospace(*english), monospace(*polish))
