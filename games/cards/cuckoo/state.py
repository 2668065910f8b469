"""The hands of Cuckoo, and the fourth card that goes round."""

from dataclasses import dataclass

from games.kit.cards import Cards, rank
from games.kit.turns import Turns

HAND_SIZE = 3


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    """Three cards each, and a fourth for the seat whose turn it is."""
    stock: Cards
    turns: Turns
    triples: tuple[Cards, ...]
    """What those who called have laid down."""
    given: tuple[Cards, ...]
    """The cards that each seat remembers passing on. Only that seat knows them."""
    received: str | None = None
    """The card just passed, known only to the seat that got it, until that seat exchanges it."""
    called: tuple[int, ...] = ()
    passes: int = 0

    def may_exchange(self, seat: int) -> bool:
        return seat == self.turns.current and self.received in self.given[seat] and bool(self.stock)

    def odd_one_out(self, seat: int) -> str | None:
        """The card whose passing would leave three of a kind."""
        hand = self.hands[seat]
        return next((card for card in hand if len(hand) > HAND_SIZE and _alike(hand, but=card)), None)


def _alike(hand: Cards, but: str) -> bool:
    return len({rank(card) for card in hand if card != but}) == 1
