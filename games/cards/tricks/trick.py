"""The cards of one trick, and who played them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from games.engine import Seat, Step, Text
from games.kit.card_games.table import Pile
from games.kit.cards import Cards

TAKES_IN_HAND = Text("🃏 {who} takes {cards} into their hand: {why}", "🃏 {who} bierze do ręki {cards}: {why}")
WINS_TRICK = Text("🃏 {who} wins the trick: {why}", "🃏 {who} bierze lewę: {why}")
HIGHEST = Text("{card} is the highest", "najwyższa karta to {card}")
HIGHEST_LED = Text("{card} is the highest of the suit led", "najwyższa w kolorze wyjścia to {card}")
HIGHEST_TRUMP = Text("{card} is the highest trump", "najwyższy atut to {card}")
TRICK = Text("Trick", "Lewa")
TOOK = Text("took it", "bierze")
LEADS_BY_LOT = Text("{who} is drawn by lot to lead", "Z losowania wychodzi {who}")

SMALL_TABLE = 6
"""At a larger one the hands run out before everybody has led, so a fixed rota of leads favours some seats."""
_FANNED = 3


def leader_by_lot(seats: Sequence[int], step: Step) -> int:
    leader = step.chance.pick(seats)
    step.tell(LEADS_BY_LOT(who=Seat(leader)))
    return leader


TRICK_FILLER = frozenset({"lead", "follow", "with", "wychodze", "wyjdz", "dokladam", "doloz", "zrzucam", "roll"})
"""Words that people put around a card in a trick. "Rzucam" and "throw" are read as "roll"."""


@dataclass(frozen=True, slots=True)
class Trick:
    """A record of a trick. The cards themselves lie in the state's `pile`, or have moved on."""

    cards: Cards = ()
    seats: tuple[int, ...] = ()
    taker: int | None = None
    over: bool = False
    """A finished trick stays on show until the next is led."""

    def plus(self, seat: int, card: str) -> Trick:
        return Trick((card,), (seat,)) if self.over else Trick((*self.cards, card), (*self.seats, seat))

    def taken_by(self, seat: int | None) -> Trick:
        return Trick(self.cards, self.seats, seat, over=True)

    @property
    def plays(self) -> list[tuple[int, str]]:
        return list(zip(self.seats, self.cards, strict=True))

    def piles(self) -> list[Pile]:
        """A pile for each seat, in the order of play."""
        piles = []
        for seat in dict.fromkeys(self.seats):
            cards = tuple(card for owner, card in self.plays if owner == seat)
            piles.append(Pile(cards[-_FANNED:], TOOK if seat == self.taker else "", seat, dimmed=self.over))
        return piles or [Pile((), TRICK)]
