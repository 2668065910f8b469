"""Stacks, the pile between them, and how people have reacted to its top card."""

from dataclasses import dataclass
from typing import Literal

from games.kit.cards import Cards
from games.kit.turns import Turns


@dataclass(frozen=True, slots=True)
class Reaction:
    seat: int
    move: str
    after: float
    """Seconds since the card was turned."""


@dataclass(frozen=True, slots=True)
class State:
    stacks: tuple[Cards, ...]
    """Top card first."""
    turns: Turns
    """Whose card is turned next."""
    next_at: float
    """When the countdown, the card's time or the pause after it ends."""
    ends_at: float
    phase: Literal["countdown", "showing", "pause", "over"] = "countdown"
    pile: Cards = ()
    aside: Cards = ()
    turned: int = 0
    """How many cards have been turned, which names the one that a tap answers."""
    turned_at: float = 0.0
    last_card: str | None = None
    """The card turned last, even if it has been taken since."""
    owner: int = 0
    """The seat that it came from."""
    reactions: tuple[Reaction, ...] = ()
    taker: int | None = None
    taken: int = 0
    out: tuple[int, ...] = ()
    """Those who have dropped out, earliest first."""

    @property
    def undecided(self) -> tuple[int, ...]:
        done = {reaction.seat for reaction in self.reactions}
        return tuple(seat for seat in self.turns.seats if seat not in done) if self.phase == "showing" else ()
