"""A picture of hands turned face up, a row each."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.engine import Text, Words
from games.engine.scene import SEAT_EMOJI, WIDTH, Box, Card, Colour, Label, Scene, Shape
from games.kit.card_games.table import counter
from games.kit.cards import Cards, shown

HANDS_SHOWN = Text("The hands are shown. {hands}", "Karty odkryte. {hands}")
_TALLEST = 1280


@dataclass(frozen=True, slots=True)
class Shown:
    seat: int
    cards: Cards
    verdict: Words
    won: bool = False
    prize: Words = ""


def showdown(rows: Sequence[Shown]) -> Scene:
    row_height = min(176, _TALLEST // len(rows))
    width = (row_height - 28) / 1.4
    shapes: list[Shape] = []
    for index, row in enumerate(rows):
        y, ink = 10 + (index + 0.5) * row_height, Colour.TRAIL if row.won else Colour.WHITE
        edge = Colour.TRAIL if row.won else None
        shapes.append(Box((WIDTH / 2, y), (WIDTH - 20, row_height - 8), Colour.DEEP_FELT, edge, 5, rounding=20))
        shapes.append(counter((56, y), row.seat))
        shapes += (Card((102 + width / 2 + 76 * place, y), card, width) for place, card in enumerate(row.cards))
        shapes.append(Label((652, y - 24 * bool(row.prize)), row.verdict, 40, ink, max_width=250))
        shapes.append(Label((652, y + 26), row.prize, 44, ink))
    lines = [
        Text.joined(" ", SEAT_EMOJI[row.seat], shown(*row.cards), "·", row.verdict, row.prize or "🏆" * row.won)
        for row in rows
    ]
    alt = HANDS_SHOWN(hands=tuple(lines))
    return Scene((), tuple(shapes), alt, Text.joined("\n", *lines), 20 + len(rows) * row_height, Colour.FELT)
