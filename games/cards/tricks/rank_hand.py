"""A hand in which suits do not matter, shown as one card and one button for each rank."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import starmap

from games.engine import Button, Control, Pick, Text, Tone
from games.engine.scene import WIDTH, Box, Card, Colour, Scene, Shape
from games.kit.card_games.hands import WHICH_CARD
from games.kit.card_games.table import Pile, glow, hand_scene, pile_rows, token
from games.kit.cards import Cards, rank, shown

OTHER_SUIT = Text("Another suit (it makes no difference)", "Inny kolor (to bez znaczenia)")

_IN_A_ROW, _CARD_WIDTH, _ROW_HEIGHT = 7, 98, 176
_SHORT_HAND = 10


def one_of_each(hand: Cards) -> dict[str, str]:
    """For each rank held, the card that stands for it."""
    return {rank(card): card for card in hand}


def scene(hand: Cards, piles: Sequence[Pile], marked: Collection[str]) -> Scene:
    """The hand is in order of rank, and the `marked` ranks glow."""
    counts, cards = Counter(map(rank, hand)), list(one_of_each(hand).values())
    if not hand:
        return hand_scene(hand, None, piles)
    spread, top = pile_rows(piles, 0, 104)
    rows = [cards[start : start + _IN_A_ROW] for start in range(0, len(cards), _IN_A_ROW)]
    height = top + len(rows) * _ROW_HEIGHT + 16
    shapes: list[Shape] = [Box((WIDTH / 2, (top + height) / 2), (WIDTH, height - top), Colour.DEEP_FELT), *spread]
    for number, row in enumerate(rows):
        for place, card in enumerate(row):
            x, y = WIDTH / 2 + (place - (len(row) - 1) / 2) * 112, top + (number + 0.5) * _ROW_HEIGHT
            shapes += [glow((x, y), _CARD_WIDTH - 2, Colour.CHOICE)] if rank(card) in marked else []
            shapes.append(Card((x, y), card, _CARD_WIDTH))
            if (count := counts[rank(card)]) > 1:
                shapes += token((x - 20, y + 58), f"×{count}", 29)
    return replace(hand_scene(hand, None, piles), shapes=tuple(shapes), height=height)


def controls(hand: Cards, marked: Collection[str]) -> tuple[Control, ...]:
    """A short hand has a button for every card."""

    def button(label: str, card: str) -> Button:
        return Button(label, card, tone=Tone.GOOD if rank(card) in marked else Tone.PLAIN)

    if len(hand) <= _SHORT_HAND:
        return (Pick(WHICH_CARD, tuple(button(shown(card), card) for card in hand)),)
    ranks = one_of_each(hand)
    others = tuple(button(shown(card), card) for card in hand if card not in ranks.values())
    return Pick(WHICH_CARD, tuple(starmap(button, ranks.items()))), Pick(OTHER_SUIT, others, most_buttons=0)
