"""A picture of hands turned face up, a row each."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.engine import Text, Words
from games.engine.scene import SEAT_EMOJI, WIDTH, Box, Card, Colour, Label, Scene, Shape
from games.kit.card_games.table import counter, fan_offsets
from games.kit.cards import Cards, shown

HANDS_SHOWN = Text("The hands are shown. {hands}", "Karty odkryte. {hands}")
_TALLEST = 1280
_COMMON_HEIGHT = 204


@dataclass(frozen=True, slots=True)
class Shown:
    seat: int
    cards: Cards
    verdict: Words
    won: bool = False
    prize: Words = ""
    ranks: str = ""
    """Those that count, written beside a hand that is made with common cards."""


def showdown(rows: Sequence[Shown], common: Cards = ()) -> Scene:
    """`common` cards belong to every hand, and lie above them."""
    top = 10 + _COMMON_HEIGHT * bool(common)
    row_height = min(176, (_TALLEST - top + 10) // len(rows))
    width = (row_height - 28) / 1.4
    offsets = fan_offsets(len(common), 130, WIDTH)
    shapes: list[Shape] = [Card((WIDTH / 2 + dx, 110), card, 130) for dx, card in zip(offsets, common, strict=True)]
    for index, row in enumerate(rows):
        y, ink = top + (index + 0.5) * row_height, Colour.TRAIL if row.won else Colour.WHITE
        edge = Colour.TRAIL if row.won else None
        shapes.append(Box((WIDTH / 2, y), (WIDTH - 20, row_height - 8), Colour.DEEP_FELT, edge, 5, rounding=20))
        shapes.append(counter((56, y), row.seat))
        shapes += (Card((102 + width / 2 + 76 * place, y), card, width) for place, card in enumerate(row.cards))
        if row.ranks:
            shapes.append(Label((410, y), row.ranks, 40, ink, max_width=200))
        shapes.append(Label((652, y - 24 * bool(row.prize)), row.verdict, 40, ink, max_width=250))
        shapes.append(Label((652, y + 26), row.prize, 44, ink))
    lines = [
        Text.joined(" ", SEAT_EMOJI[row.seat], shown(*row.cards), "·", row.verdict, row.prize or "🏆" * row.won)
        for row in rows
    ]
    alt = HANDS_SHOWN(hands=tuple(lines))
    return Scene(
        (),
        tuple(shapes),
        alt,
        Text.joined("\n", *([shown(*common)] if common else []), *lines),
        top + 10 + len(rows) * row_height,
        Colour.FELT,
    )
