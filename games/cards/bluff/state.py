"""The pile of Bluff, and what each card on it is claimed to be."""

from dataclasses import dataclass

from games.kit.cards import JOKER, RANKS, Cards, rank
from games.kit.turns import Turns

CLAIMS = RANKS[::-1]


@dataclass(frozen=True, slots=True)
class Verdict:
    """A card that was called and turned up."""

    card: str
    claim: str
    taker: int
    taken: int


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    turns: Turns
    aside: Cards = ()
    pile: Cards = ()
    played: int = 0
    """Cards played since the deal, which fixes every claim."""
    claimant: int | None = None
    """Who played the top card, while it can still be called."""
    calls_close: float | None = None
    """When the top card, being its player's last, wins unless it is called."""
    verdict: Verdict | None = None

    def claim(self, ahead: int = 0) -> str:
        """What the next card must be claimed as. With -1, what the top card was."""
        return CLAIMS[(self.played + ahead) % len(CLAIMS)]


def truthful(card: str, claim: str) -> bool:
    return rank(card) in (claim, JOKER)
