"""What a game of many tricks and deals shows: the trick under way, the last one, and the score sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.cards.tricks.trick import Trick
from games.engine import Seat, Text
from games.engine.scene import WIDTH, Box, Colour, Label, Line, Shape
from games.kit.card_games.table import Layout, Pile, counter, tile
from games.kit.cards import shown

LAST_TRICK = Text("Last trick", "Ostatnia lewa")
LAST_TRICK_WAS = Text("Last trick: {cards}, won by {who}", "Ostatnia lewa: {cards}, bierze {who}")
AFTER_DEAL = Text("After deal {n}: {totals}", "Po rozdaniu {n}: {totals}")

_STRIP_HEIGHT = 108
_ROWS_SHOWN = 4
_ROW_HEIGHT = 46
_NUMBER_COLUMN = 90


@dataclass(frozen=True, slots=True)
class SheetRow:
    totals: tuple[int, ...]
    """By seat, after this deal."""
    changes: tuple[int, ...]
    stressed: int | None = None
    """The seat whose deal it was, such as the declarer."""


def places(trick: Trick, order: Sequence[int]) -> list[Pile]:
    """A place for each seat's card, empty until it is played."""
    cards = dict(trick.plays)
    return [Pile((cards[seat],) if seat in cards else (), owner=seat) for seat in order]


def last_trick(trick: Trick) -> Layout | None:
    if trick.taker is None:
        return None

    def draw(top: int) -> tuple[tuple[Shape, ...], int]:
        y = top + _STRIP_HEIGHT / 2 - 4
        shapes: list[Shape] = [Label((24, y), LAST_TRICK, 32, Colour.PALE_GREEN, 0, 200)]
        for index, (seat, card) in enumerate(trick.plays):
            x = 320 + index * 140
            shapes.append(counter((x - 54, y), seat, 20))
            shapes += tile((x, y), card, 54, Colour.PALE_YELLOW if seat == trick.taker else Colour.WHITE)
        return tuple(shapes), top + _STRIP_HEIGHT

    return Layout(draw, LAST_TRICK_WAS(cards=shown(*trick.cards), who=Seat(trick.taker)))


def score_sheet(rows: Sequence[SheetRow]) -> Layout | None:
    """The latest deals, each with every seat's running total and, smaller, what the deal added."""
    if not rows:
        return None
    seats = range(len(rows[0].totals))
    numbered = list(enumerate(rows, 1))[-_ROWS_SHOWN:]
    column = (WIDTH - _NUMBER_COLUMN - 24) / len(seats)
    middles = [_NUMBER_COLUMN + (seat + 0.5) * column for seat in seats]

    def draw(top: int) -> tuple[tuple[Shape, ...], int]:
        height = 66 + len(numbered) * _ROW_HEIGHT
        shapes: list[Shape] = [
            Box((WIDTH / 2, top + height / 2), (WIDTH - 32, height), Colour.PAPER, rounding=14),
            Line(((32, top + 56), (WIDTH - 32, top + 56)), Colour.OAK, 3),
            *(counter((middles[seat], top + 28), seat, 21) for seat in seats),
        ]
        for index, (number, row) in enumerate(numbered):
            y = top + 60 + (index + 0.5) * _ROW_HEIGHT
            shapes.append(Label((52, y), f"{number}.", 28, Colour.SLATE))
            for seat, x in zip(seats, middles, strict=True):
                if seat == row.stressed:
                    shapes.append(Box((x, y), (min(column - 6, 200), _ROW_HEIGHT - 6), Colour.PALE_YELLOW, rounding=10))
                shapes.append(Label((x + 6, y), signed(row.totals[seat]), 36, Colour.INK, 1, column / 2))
                if change := row.changes[seat]:
                    ink = Colour.RED if change < 0 else Colour.SLATE
                    shapes.append(Label((x + 14, y), signed(change, "+"), 28, ink, 0, column / 2 - 18))
        return tuple(shapes), top + height + 16

    totals = tuple(Text.joined(" ", Seat(seat), rows[-1].totals[seat]) for seat in seats)
    return Layout(draw, AFTER_DEAL(n=len(rows), totals=totals))


def signed(number: int, plus: str = "") -> str:
    """With a true minus sign, since a hyphen is too short to see on a phone."""
    return f"−{-number}" if number < 0 else f"{plus}{number}"


def stacked(upper: Layout | None, lower: Layout | None) -> Layout | None:
    if upper is None or lower is None:
        return upper or lower

    def draw(top: int) -> tuple[tuple[Shape, ...], int]:
        above, middle = upper.draw(top)
        below, bottom = lower.draw(middle)
        return (*above, *below), bottom

    return Layout(draw, Text.joined("\n", upper.words, lower.words))
