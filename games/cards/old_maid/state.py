"""Who still holds cards in Old Maid, and who draws from whom."""

from dataclasses import dataclass

from games.kit.cards import Cards
from games.kit.turns import Turns

OLD_MAID = "QC"


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    turns: Turns
    pile: Cards = ()
    """The pairs laid down, the latest last."""
    out: tuple[tuple[int, ...], ...] = ()
    """Those who have got rid of their cards, earliest first."""

    @property
    def neighbour(self) -> int:
        return self.turns.after(self.turns.current)

    @property
    def draws(self) -> list[str]:
        """A move for each face-down card that the neighbour holds out."""
        held_out = len(self.hands[self.neighbour]) if len(self.turns.seats) > 1 else 0
        return [f"take {place + 1}" for place in range(held_out)]
