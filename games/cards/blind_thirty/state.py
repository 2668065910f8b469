"""The cards of Blind Thirty, and what they are worth."""

from dataclasses import dataclass

from games.kit.cards import Cards, height, rank
from games.kit.turns import Turns

TARGET = 30
HAND_SIZE = 4
MOST_EXCHANGES = 20


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    stock: Cards
    turns: Turns
    exchanges: tuple[int, ...]
    discards: Cards = ()
    shown: bool = False
    closing: bool = False
    """Someone has asked to show, and this round is the last."""


def value(card: str) -> int:
    return 11 if rank(card) == "A" else min(height(card), 10)


def points(hand: Cards) -> int:
    return sum(map(value, hand))


def merit(total: int) -> int:
    """Higher is better, and any total within the target beats any above it."""
    return total if total <= TARGET else TARGET - total
