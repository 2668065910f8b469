"""A game of hearts at one moment."""

from dataclasses import dataclass, field

from games.cards.tricks.drawing import SheetRow
from games.cards.tricks.trick import Trick
from games.kit.cards import Cards, height, suit
from games.kit.turns import Turns

QUEEN = "QS"
ALL_POINTS = 26
PASSED = 3


def penalty(card: str) -> int:
    return 13 if card == QUEEN else int(suit(card) == "H")


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    turns: Turns
    given: tuple[Cards, ...]
    """By seat, the cards that it has put down to pass on."""
    taken: tuple[int, ...]
    """By seat, the points taken in this deal."""
    totals: tuple[int, ...]
    passing: int = 0
    """How many places to the left the cards go, while they are being chosen, and then 0."""
    aside: Cards = ()
    """Low cards that are left out when someone has left the table."""
    pile: Cards = ()
    discards: Cards = ()
    trick: Trick = field(default_factory=Trick)
    last_trick: Trick = field(default_factory=Trick)
    sheet: tuple[SheetRow, ...] = ()

    @property
    def broken(self) -> bool:
        return any(map(penalty, self.discards))

    @property
    def highest(self) -> str:
        """The card that is winning the trick."""
        return max((card for card in self.pile if suit(card) == suit(self.pile[0])), key=height)

    def receiver(self, seat: int) -> int:
        seats = self.turns.seats
        return seats[(seats.index(seat) + self.passing) % len(seats)]
