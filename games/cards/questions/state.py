"""What the players of Questions hold, and what all of them have heard."""

from dataclasses import dataclass

from games.kit.cards import RANKS, SUITS, Cards, rank
from games.kit.turns import Turns


@dataclass(frozen=True, slots=True)
class Question:
    asker: int
    asked: int
    card: str
    granted: bool


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    sets: tuple[Cards, ...]
    turns: Turns
    """Those who still hold cards."""
    chased: str | None = None
    """The rank that the asker has been given a card of, and must keep to."""
    heard: tuple[Question, ...] = ()
    """The latest questions, oldest first."""
    since_a_set: int = 0

    def ranks_laid(self, seat: int) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(rank, self.sets[seat])))

    def wanted(self, seat: int) -> Cards:
        """The cards that this seat may ask for."""
        hand = self.hands[seat]
        ranks = {self.chased} if self.chased and seat == self.turns.current else set(map(rank, hand))
        return tuple(each + suit for each in RANKS if each in ranks for suit in SUITS if each + suit not in hand)

    def rivals(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in self.turns.seats if other != seat)


def spell(asked: int, card: str) -> str:
    return f"ask {asked + 1} {card}"
