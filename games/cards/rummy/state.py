"""The table in Remik."""

from dataclasses import dataclass

from games.cards.rummy.melds import points
from games.kit.cards import Cards
from games.kit.turns import Turns

HAND_SIZE = 13
OPENING = 40
MOST_UNDOS = 3


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    stock: Cards
    pile: Cards
    melds: tuple[Cards, ...]
    melds_before: tuple[Cards, ...]
    """The melds as the turn found them, which is all that taking it back needs."""
    turns: Turns
    opened: tuple[bool, ...]
    """By seat: whether the first meld was made in an earlier turn."""
    drawn: bool = False
    undos: int = 0
    turns_played: int = 0
    last_changed: tuple[int, ...] = ()
    """The melds that the previous turn laid or added to."""

    @property
    def changed(self) -> tuple[int, ...]:
        """The melds that this turn has laid or added to."""
        return tuple(index for index, meld in enumerate(self.melds) if (meld,) != self.melds_before[index : index + 1])

    @property
    def needed(self) -> int:
        """Points that the player to move still lacks for the first meld."""
        if self.opened[self.turns.current]:
            return 0
        return max(0, OPENING - sum(map(points, self.melds[len(self.melds_before) :])))

    @property
    def unfinished(self) -> bool:
        """A first meld has been begun, and must be completed or taken back."""
        return bool(self.needed and self.changed)
