"""An auction at one moment."""

from collections import Counter
from dataclasses import dataclass

from games.dice.table import ace_low
from games.kit.cards import Cards, deck, suit
from games.kit.turns import Turns

DECK = deck(("A", "2", "3", "4", "5", "6"))
SET = 4
"""This many cards of one suit win."""
MOST_LOTS = 40


def longest_suit(hand: Cards) -> int:
    return max(Counter(map(suit, hand)).values(), default=0)


@dataclass(frozen=True, slots=True)
class State:
    turns: Turns
    hands: tuple[Cards, ...]
    stock: Cards
    lot: str | None
    """The card on offer. None once the game is over."""
    bidders: tuple[int, ...]
    """Everyone, or after a tie only those who tied."""
    dice: tuple[int, ...]
    """By seat; 0 until thrown."""
    bids: tuple[Cards, ...]
    passed: tuple[int, ...] = ()
    """Those who have passed since the latest raise."""
    lots: int = 1
    sold: tuple[int, str] | None = None
    """Who took the previous card, and what it was."""

    @property
    def yet_to_throw(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.bidders if not self.dice[seat])

    @property
    def leaders(self) -> tuple[int, ...]:
        best = max(map(self.total, self.bidders))
        return tuple(seat for seat in self.bidders if self.total(seat) == best)

    def total(self, seat: int) -> int:
        return self.dice[seat] + sum(map(ace_low, self.bids[seat]))

    def may_raise(self, seat: int) -> bool:
        return seat in self.bidders and seat not in self.passed and bool(self.hands[seat]) and self.leaders != (seat,)
