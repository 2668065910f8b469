"""One deal of poker, and the chips that last from deal to deal."""

from dataclasses import dataclass
from typing import Literal, TypeVar

from games.kit.cards import Cards

MOST_EXCHANGED = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class Deal:
    """What every kind of poker keeps."""

    hands: tuple[Cards, ...]
    stock: Cards
    chips: tuple[int, ...]
    """What each seat has not staked."""
    staked: tuple[int, ...]
    """In this deal, antes included."""
    seats: tuple[int, ...]
    """Everyone at the table, starting with this deal's first player."""
    live: tuple[int, ...]
    """Those who are in this deal, in the same order."""
    pending: tuple[int, ...]
    """Those who have yet to exchange, or to answer the latest bet."""
    revealed: tuple[Cards, ...]
    won: tuple[int, ...]
    phase: Literal["exchange", "betting", "result", "over"]
    deal: int = 1
    next_deal: float | None = None

    @property
    def pot(self) -> int:
        return sum(self.staked)

    def owed(self, seat: int) -> int:
        return max(self.staked[other] for other in self.live) - self.staked[seat]

    def price(self, seat: int) -> int:
        """What staying in costs, which is less than is owed if the seat has too few chips."""
        return min(self.owed(seat), self.chips[seat])

    def most_raise(self, seat: int) -> int:
        """Nothing, if no rival has the chips to answer a raise."""
        answerable = any(self.chips[other] > self.owed(other) for other in self.live if other != seat)
        return max(0, self.chips[seat] - self.owed(seat)) if answerable else 0

    def best(self, cards: Cards) -> Cards:
        """The hand that a player's own cards make."""
        return cards


AnyDeal = TypeVar("AnyDeal", bound=Deal)


@dataclass(frozen=True, slots=True, kw_only=True)
class State(Deal):
    """Of the five-card game."""

    exchanged: tuple[int | None, ...]
