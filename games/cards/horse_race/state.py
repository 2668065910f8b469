"""The chips, the bets and the horses."""

from dataclasses import dataclass

from games.kit.cards import SUITS, Cards, suit

FINISH = 6
STAKES_OFFERED = (1, 3, 5, 10)


@dataclass(frozen=True, slots=True)
class Bet:
    seat: int
    horse: str
    stake: int


@dataclass(frozen=True, slots=True)
class State:
    chips: tuple[int, ...]
    """What each seat has not staked."""
    seats: tuple[int, ...]
    bankers: tuple[int, ...]
    """The banker of this race, and of each that is still to come."""
    race: int = 1
    bets: tuple[Bet, ...] = ()
    turned: Cards = ()
    gains: tuple[int, ...] = ()
    """By seat, once the race has been paid out."""
    next_at: float | None = None
    """When more cards are turned or the next race opens."""
    over: bool = False

    @property
    def banker(self) -> int:
        return self.bankers[0]

    @property
    def undecided(self) -> tuple[int, ...]:
        """Those who have yet to bet."""
        if self.next_at is not None or self.over:
            return ()
        done = {self.banker, *(bet.seat for bet in self.bets)}
        return tuple(seat for seat in self.seats if self.chips[seat] and seat not in done)

    def lane(self, horse: str) -> Cards:
        return tuple(card for card in self.turned if suit(card) == horse)

    @property
    def winner(self) -> str | None:
        return next((horse for horse in SUITS if len(self.lane(horse)) >= FINISH), None)
