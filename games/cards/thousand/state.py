"""A game of tysiąc at one moment, and what its cards are worth."""

from dataclasses import dataclass, field
from typing import Literal

from games.cards.tricks.drawing import SheetRow
from games.cards.tricks.trick import Trick
from games.kit.cards import RANKS, Cards, deck, rank, suit
from games.kit.turns import Turns

DECK = deck(RANKS[7:])
POINTS = {card: {"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2, "9": 0}[rank(card)] for card in DECK}
"""A card that is worth more also beats one that is worth less."""
MARRIAGES = {"H": 100, "D": 80, "C": 60, "S": 40}
FORCED_BID = 100
CARD_POINTS = 120
HIGHEST_BID = 360
BARRIER = 800
GOAL = 1000


def marriages(hand: Cards) -> list[str]:
    """The suits of which the hand has both king and queen, the dearest first."""
    return [one for one in MARRIAGES if "K" + one in hand and "Q" + one in hand]


def is_married(card: str, hand: Cards) -> bool:
    return card[0] in "KQ" and "K" + card[-1] in hand and "Q" + card[-1] in hand


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    turns: Turns
    """Of those who play this deal."""
    seats: tuple[int, ...]
    """Everyone at the table, with a dealer who sits out."""
    dealer: int
    talons: tuple[Cards, ...]
    buried: tuple[Cards, ...]
    """By seat, what the declarer has put away in a game of two."""
    declarer: int
    """During the bidding, whoever bid last."""
    taken: tuple[int, ...]
    """By seat, this deal's points for cards and marriages."""
    totals: tuple[int, ...]
    phase: Literal["bid", "take", "give", "raise", "play"] = "bid"
    """In `raise` the declarer may bid once more, or lead."""
    bid: int = FORCED_BID
    passed: tuple[int, ...] = ()
    talon_shown: Cards = ()
    owed: tuple[int, ...] = ()
    """A defender for each card that the declarer must still part with."""
    trumps: str = ""
    pile: Cards = ()
    discards: Cards = ()
    trick: Trick = field(default_factory=Trick)
    last_trick: Trick = field(default_factory=Trick)
    sheet: tuple[SheetRow, ...] = ()
    last_taken: tuple[int, ...] = ()
    """What `taken` came to in the deal before."""
    bombed: tuple[int, ...] = ()

    @property
    def defenders(self) -> tuple[int, ...]:
        return self.turns.starting_at(self.declarer)[1:]

    @property
    def of_two(self) -> bool:
        return len(self.seats) == 2

    @property
    def highest(self) -> str:
        """The card that is winning the trick."""
        return max(self.pile, key=self.strength)

    def strength(self, card: str) -> int:
        """In the trick under way."""
        if card[-1] == self.trumps:
            return 200 + POINTS[card]
        return 100 + POINTS[card] if card[-1] == self.pile[0][-1] else 0

    def playable(self, seat: int) -> Cards:
        """Follow suit, and overtake if you can."""
        hand = self.hands[seat]
        if not self.pile:
            return hand
        led, to_beat = suit(self.pile[0]), self.strength(self.highest)
        allowed = tuple(card for card in hand if card[-1] == led) or hand
        return tuple(card for card in allowed if self.strength(card) > to_beat) or allowed
