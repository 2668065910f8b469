"""One deal of hold'em, and what may be bet in it."""

from dataclasses import dataclass

from games.cards.poker.ranking import best_five
from games.cards.poker.state import Deal
from games.kit.cards import Cards

_POT_SHARES_OFFERED = (0.5, 1, 2)


@dataclass(frozen=True, slots=True, kw_only=True)
class State(Deal):
    """`live` starts after the button."""

    common: Cards = ()
    big_blind: int
    button: int
    blind_seat: int
    """Who posted the big blind."""
    settled: int = 0
    """The stake of the earlier rounds of betting."""
    full_raise: int
    """The least that a raise must add: the last full one of this round, or the big blind."""
    answered: tuple[int | None, ...]
    """By seat, the stake at which it last spoke in this round."""
    lasted: tuple[tuple[int, int], ...]
    """By seat, the last deal that it was in and its chips at the start of it. This ranks those who are out."""

    def in_round(self, seat: int) -> int:
        return max(0, self.staked[seat] - self.settled)

    def owed(self, seat: int) -> int:
        """A big blind that is all in for less must still be called in full, if there is anyone else to bet against."""
        is_contested = any(self.chips[other] for other in self.live if other != seat)
        return max(Deal.owed(self, seat), self.big_blind - self.staked[seat] if is_contested else 0)

    def most_raise(self, seat: int) -> int:
        """Whoever has spoken may raise only if the stake has since grown by a full raise."""
        answered = self.answered[seat]
        is_open = answered is None or self.staked[seat] + self.owed(seat) - answered >= self.full_raise
        return Deal.most_raise(self, seat) if is_open else 0

    def to_match(self, seat: int) -> int:
        """This round's bet."""
        return self.in_round(seat) + self.owed(seat)

    def best(self, cards: Cards) -> Cards:
        return best_five(cards + self.common)

    def raises_offered(self, seat: int) -> list[int]:
        """The least raise and some shares of the pot, as this round's totals. Any amount between is legal too."""
        unit, pot = self.big_blind // 2, self.pot + self.owed(seat)
        sizes = {self.full_raise, *(round(pot * share / unit) * unit for share in _POT_SHARES_OFFERED)}
        return [self.to_match(seat) + by for by in sorted(sizes) if self.full_raise <= by < self.most_raise(seat)]

    def bets(self, seat: int) -> list[str]:
        if self.chips[seat] <= self.owed(seat):
            return ["all-in", "fold"]
        raises = [f"raise {total}" for total in self.raises_offered(seat)]
        return ["call" if self.owed(seat) else "check", *raises, *(["all-in"] if self.most_raise(seat) else []), "fold"]
