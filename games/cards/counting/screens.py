"""A running total beside the cards that make it."""

from collections.abc import Callable, Sequence

from games.engine import Button, Pick, Text, Tone
from games.engine.scene import Box, Card, Colour, Label, Shape
from games.kit.card_games.table import fan_offsets, glow, heap
from games.kit.cards import Cards, shown

TOTAL = Text("Total: **{total}** of {limit}", "Suma: **{total}** z {limit}")
OF = Text("of {limit}", "z {limit}")
WHICH_CARD = Text("Which card?", "Którą kartę?")

CARD_LINE = 276
CARD_WIDTH = 136
_GAUGE = 640


def tally(pile: Cards, total: int, limit: int, left: float = 70) -> list[Shape]:
    """The latest cards from `left` on, the total, and a gauge that fills towards the limit."""
    room = 520 - left
    latest, middle = pile[-int(1 + (room - CARD_WIDTH) // 56) :], left + room / 2
    points = [(middle + dx, CARD_LINE) for dx in fan_offsets(len(latest), CARD_WIDTH, min(room, 80 + 56 * len(latest)))]
    shapes: list[Shape] = [Card(at, card, CARD_WIDTH) for at, card in zip(points, latest, strict=True)]
    if latest:
        shapes.insert(-1, glow(points[-1], CARD_WIDTH))
    else:
        shapes += heap((middle, CARD_LINE), 0, CARD_WIDTH)
    colour = Colour.RED if total > limit else Colour.ORANGE if total > limit - 10 else Colour.PALE_GREEN
    filled = max(30, _GAUGE * min(1, total / limit))
    return [
        *shapes,
        Label((640, CARD_LINE - 24), str(total), 140, Colour.WHITE, max_width=200),
        Label((640, CARD_LINE + 66), OF(limit=limit), 40, Colour.PALE_GREEN),
        Box((400, 446), (_GAUGE, 30), Colour.DEEP_FELT, rounding=15),
        *([Box((80 + filled / 2, 446), (filled, 30), colour, rounding=15)] if total else []),
    ]


def plays(hand: Sequence[str], value: Callable[[str], int], tone: Callable[[int], Tone]) -> Pick:
    """A button for each card that says what it adds, toned by that number."""
    return Pick(
        WHICH_CARD, tuple(Button(f"{shown(card)} +{value(card)}", card, tone=tone(value(card))) for card in hand)
    )


def in_words(pile: Cards, total: int, limit: int) -> Text:
    return Text.joined("\n", shown(*pile[-7:]) or "—", TOTAL(total=total, limit=limit))
