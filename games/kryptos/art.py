"""The parts of the pictures: cards, tokens, tracks and the board of numbers. Each is placed by its top edge."""

from collections.abc import Iterator, Sequence
from math import ceil

from games.engine import Words
from games.engine.scene import Box, Colour, Disc, Icon, Label, Line, Point, Shape, Symbol
from games.kryptos import texts
from games.kryptos.state import FACE_DOWN, KEPT, Clue, State
from games.kryptos.tokens import COLOURS, DIVISORS, RANGES, colour_of

TRACK_HEIGHT = 220
COLUMNS_HEIGHT = 332
NUMBERS_HEIGHT = 316

_LEFT, _SPAN = 26, 748
_TRACK_LINES = 4
_CELL = 56
_BLOCK = 12
_SUITS = {
    "blue": (Colour.BLUE, Colour.WHITE, Symbol.SQUARE),
    "green": (Colour.GREEN, Colour.WHITE, Symbol.TRIANGLE),
    "red": (Colour.RED, Colour.WHITE, Symbol.DIAMOND),
    "yellow": (Colour.YELLOW, Colour.INK, Symbol.STAR),
}
"""Each colour's paint, its ink, and a sign for those who cannot tell it from the others."""


def tray(top: float, height: float, edge: Colour | None = None) -> Shape:
    return Box((400, top + height / 2), (776, height), Colour.DEEP_FELT, edge, 4, rounding=22)


def card(at: Point, number: int, width: float, lit: bool = False) -> Iterator[Shape]:
    (x, y), height = at, round(width * 1.3)
    if lit:
        yield Box(at, (width + 12, height + 12), Colour.TRAIL, rounding=15)
    if number == FACE_DOWN:
        yield Box(at, (width, height), Colour.NAVY, Colour.PAPER, 3, rounding=10)
        yield Disc((x, y - height * 0.1), width * 0.16, Colour.SAND)
        yield Box((x, y + height * 0.1), (width * 0.14, height * 0.3), Colour.SAND, rounding=3)
        return
    paint, ink, sign = _SUITS[colour_of(number)]
    yield Box(at, (width, height), paint, Colour.PAPER, 3, rounding=10)
    yield Label((x, y - height * 0.13), str(number), round(width * 0.64), ink)
    yield Icon((x, y + height * 0.28), sign, width * 0.13, ink)


def token(at: Point, name: str, width: float, lit: bool = False) -> Iterator[Shape]:
    """A colour's token has room for its name only in the columns."""
    x, y = at
    plain = Colour.PAPER if name in DIVISORS else Colour.PALE_PURPLE if name in RANGES else Colour.PALE_ORANGE
    paint, ink, sign = _SUITS.get(name, (plain, Colour.INK, None))
    if lit:
        yield Box(at, (width + 12, 48), Colour.TRAIL, rounding=24)
    yield Box(at, (width, 38), paint, Colour.INK if lit else None, 2, rounding=19)
    if sign is None:
        yield Label(at, texts.FACES[name], 31, ink, max_width=width - 12)
    elif width < 150:
        yield Icon(at, sign, 12, ink)
    else:
        yield Icon((x - width / 2 + 20, y), sign, 10, ink)
        yield Label((x + 12, y), texts.FACES[name], 28, ink, max_width=width - 46)


def track(top: float, clues: Sequence[Clue], lit: str | int | None) -> Iterator[Shape]:
    """Fields 0 to 5, each with the tokens that got that answer. A crowded field grows wider."""
    fields = [list(dict.fromkeys(clue.token for clue in clues if clue.count == count)) for count in range(KEPT + 1)]
    stacks = [max(1, ceil(len(names) / _TRACK_LINES)) for names in fields]
    pitch, left = _SPAN // sum(stacks), _LEFT
    for count, (names, wide) in enumerate(zip(fields, stacks, strict=True)):
        middle = left + wide * pitch / 2
        yield Box((middle, top + TRACK_HEIGHT / 2), (wide * pitch - 6, TRACK_HEIGHT), Colour.FELT, rounding=14)
        yield Label((middle, top + 22), str(count), 36, Colour.SAND)
        for index, name in enumerate(names):
            stack, line = divmod(index, _TRACK_LINES)
            yield from token((left + (stack + 0.5) * pitch, top + 65 + line * 43), name, pitch - 16, name == lit)
        left += wide * pitch


def columns(top: float, view: State, chosen: int | None) -> Iterator[Shape]:
    open_now = () if view.choosing or view.over else view.fullest
    for number, names in enumerate(view.columns, 1):
        x, live = 400 + (number - 2.5) * 196, number in open_now
        edge = Colour.CHOICE if live and chosen in (None, number) else None
        yield Box((x, top + COLUMNS_HEIGHT / 2), (188, COLUMNS_HEIGHT), Colour.DEEP_FELT, edge, 4, rounding=22)
        yield Label((x, top + 28), texts.COLUMN(n=number), 30, Colour.CHOICE if live else Colour.GREY)
        for line, name in enumerate(names):
            yield from token((x, top + 74 + line * 45), name, 166)


def numbers(top: float, view: State, seat: int, chosen: range | None) -> Iterator[Shape]:
    """Every card, with a row for each colour and a block for each range, marked with what this seat knows."""
    dossier, face_up = view.dossiers[1 - seat], view.face_up
    middles = [400 + (block - (view.highest // _BLOCK - 1) / 2) * 190 for block in range(view.highest // _BLOCK)]
    if chosen:
        yield Box((middles[chosen[0] // _BLOCK], top + 134), (192, 252), None, Colour.CHOICE, 4, rounding=14)
    for number in range(1, view.highest + 1):
        block, place = divmod(number - 1, _BLOCK)
        column, row = divmod(place, len(COLOURS))
        at = middles[block] + (column - 1) * (_CELL + 3), top + 44 + row * (_CELL + 4)
        marks = {
            texts.KEY_FOUND: number in dossier.found,
            texts.KEY_FACE_UP: number in face_up,
            texts.KEY_YOURS: number in view.hands[seat],
            texts.KEY_MISSED: number in dossier.missed,
            texts.KEY_RULED_OUT: dossier.rules_out(number),
        }
        if mark := next((mark for mark, applies in marks.items() if applies), None):
            yield from _marked(at, mark, _CELL, str(number))
        else:
            paint, ink, _ = _SUITS[colour_of(number)]
            yield Box(at, (_CELL, _CELL), paint, rounding=10)
            yield Label(at, str(number), 36, ink)


def key(top: float) -> Iterator[Shape]:
    marks = (texts.KEY_YOURS, texts.KEY_FACE_UP, texts.KEY_FOUND, texts.KEY_MISSED, texts.KEY_RULED_OUT)
    for x, mark in zip((44, 176, 336, 496, 630), marks, strict=True):
        yield from _marked((x, top + 286), mark, 30, "")
        yield Label((x + 22, top + 286), mark, 28, Colour.PAPER, align=0, max_width=120)


def _marked(at: Point, mark: Words, size: int, number: str) -> Iterator[Shape]:
    (x, y), reach = at, size * 0.36
    if mark == texts.KEY_YOURS:
        yield Box(at, (size, size), Colour.INK, Colour.PAPER, 3, rounding=size * 0.18)
        ink = Colour.PAPER
    elif mark == texts.KEY_FOUND:
        yield Disc(at, size / 2, Colour.PAPER, Colour.TRAIL, 4)
        ink = Colour.INK
    elif mark == texts.KEY_FACE_UP:
        yield Disc(at, size / 2 - 2, None, Colour.GREY, 2)
        ink = Colour.GREY
    else:
        yield Box(at, (size, size), Colour.FELT, rounding=size * 0.18)
        ink = Colour.PALE_GREEN if mark == texts.KEY_MISSED else Colour.DEEP_FELT
    if number:
        yield Label(at, number, 30, ink)
    if mark == texts.KEY_MISSED:
        yield Line(((x - reach, y + reach), (x + reach, y - reach)), Colour.ORANGE, 4)
