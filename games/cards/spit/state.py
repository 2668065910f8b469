"""Two rows of four cards, and the piles between them."""

from dataclasses import dataclass

from games.kit.cards import RANKS, Cards, height
from games.kit.race import Racing

PLACES = ("a", "b", "c", "d")
STEPS = {"up": 1, "down": -1}


@dataclass(frozen=True, slots=True)
class State(Racing):
    rows: tuple[tuple[str | None, ...], ...]
    stocks: tuple[Cards, ...]
    piles: tuple[Cards, ...]
    """The top card of each comes last."""
    opens_at: float | None = None
    """When more piles open, unless a card is laid first. None during a countdown."""
    last: tuple[int, int] | None = None
    """The latest seat to lay a card, and on which pile."""
    exhausted: bool = False
    """More piles were due, and there were no cards to open them with."""

    def cards_left(self, seat: int) -> int:
        return len(self.stocks[seat]) + sum(card is not None for card in self.rows[seat])

    def plays(self, seat: int) -> dict[str, tuple[int, int]]:
        """Each move, with the place in the row and the pile. Piles of one rank are as good as each other."""
        by_height = {height(pile[-1]) % len(RANKS): index for index, pile in enumerate(self.piles)}
        return {
            f"{PLACES[place]} {way}": (place, by_height[beneath])
            for place, card in enumerate(self.rows[seat])
            for way, step in STEPS.items()
            if card and (beneath := (height(card) - step) % len(RANKS)) in by_height
        }

    @property
    def stuck(self) -> bool:
        return not any(self.plays(seat) for seat in range(len(self.rows)))
