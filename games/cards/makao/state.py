"""The table in Makao, and the rules that its variants change."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from games.kit.cards import RANKS, SUITS, Cards, rank, suit
from games.kit.turns import Turns

DEMANDS = ("5", "6", "7", "8", "9", "10")


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    stock: Cards
    pile: Cards
    turns: Turns
    resting: tuple[int, ...]
    """By seat: turns still to be lost."""
    silent_until: tuple[float | None, ...]
    """By seat: until when a missed call can be caught."""
    called: bool = False
    """The player to move has made the call in advance."""
    series: int = 0
    """How many cards of an unfinished series the player to move has laid."""
    suit_asked: str = ""
    rank_asked: str = ""
    asker: int | None = None
    """Whose jack is going round."""
    cards_owed: int = 0
    turns_owed: int = 0
    turned_back_by: int | None = None
    """Whose king sent the penalty to the player before them."""
    turns_played: int = 0
    idle_turns: int = 0
    """Turns in a row in which no card has moved."""
    stock_ran_out: bool = False
    refills: int = 0
    """How often the pile has become a new stock. Counted only where the rules limit it."""

    @property
    def top(self) -> str:
        return self.pile[-1]

    @property
    def under_attack(self) -> bool:
        return bool(self.cards_owed or self.turns_owed)

    @property
    def finisher(self) -> int | None:
        """Who has played their last card. Play stops until they have won or been caught."""
        return next((seat for seat in self.turns.seats if not self.hands[seat]), None)


@dataclass(frozen=True)
class Rules:
    penalties: Mapping[str, int]
    """Cards to draw, by rank or by card."""
    ranks: tuple[str, ...] = RANKS
    hand_size: int = 5
    most_players_on_one_deck: int = 4
    strikes_back: str = "KS"
    stops: str = "4"
    answerable: tuple[str, ...] = ("2", "3", "4")
    """Ranks whose penalty waits for an answer. Any other strikes at once."""
    answers_in_suit: bool = False
    blockers: tuple[str, ...] = ()
    """Cards that cancel the penalty of a card of their own rank."""
    goes_on_anything: tuple[str, ...] = ("Q", "A")
    takes_anything: tuple[str, ...] = ("Q",)
    asks_suit: tuple[str, ...] = ("A",)
    asks_rank: tuple[str, ...] = ("J",)
    draws_until_fit: bool = True
    series: Literal["none", "rank", "rank or suit"] = "none"
    whole_series_acts: bool = False
    wild_card_opens_series: bool = True
    refills_stock: bool = True
    most_refills: int | None = None
    missed_call_costs: int = 1
    uncaught_call_costs: bool = False
    """A missed call is paid for when its time is up, even if nobody has caught it."""

    def penalty(self, card: str) -> int:
        return self.penalties.get(card) or self.penalties.get(rank(card), 0)

    def wishes(self, card: str) -> tuple[str, ...]:
        """The suits or ranks that this card may ask for."""
        return SUITS if rank(card) in self.asks_suit else DEMANDS if rank(card) in self.asks_rank else ()

    def is_plain(self, card: str) -> bool:
        return not (self.penalty(card) or self.wishes(card) or rank(card) in (self.stops, *self.goes_on_anything))

    def may_refill(self, state: State) -> bool:
        return self.refills_stock and (self.most_refills is None or state.refills < self.most_refills)

    def opens_series(self, state: State, card: str) -> bool:
        return self.fits(state, card, may_be_wild=self.wild_card_opens_series)

    def fits(self, state: State, card: str, may_be_wild: bool = True) -> bool:
        if state.series:
            return self.follows(state, state.top, card)
        same_rank, same_suit = rank(card) == rank(state.top), suit(card) == suit(state.top)
        if state.turns_owed:
            return same_rank
        if state.cards_owed:
            if not self.penalty(card):
                return same_rank and card in self.blockers
            return same_rank or (same_suit and self.answers_in_suit and rank(card) in self.answerable)
        if state.rank_asked:
            return rank(card) in (state.rank_asked, *self.asks_rank)
        if may_be_wild and rank(card) in self.goes_on_anything:
            return True
        if state.suit_asked:
            return suit(card) == state.suit_asked
        return same_rank or same_suit or rank(state.top) in self.takes_anything

    def follows(self, state: State, previous: str, card: str) -> bool:
        """Whether one card may come after another in a series, which is no way to slip out of a penalty or demand."""
        if state.cards_owed and not (self.penalty(previous) and self.penalty(card)):
            return False
        if rank(card) == rank(previous):
            return self.series != "none"
        free = not (state.under_attack or state.rank_asked)
        return free and self.series == "rank or suit" and suit(card) == suit(previous)
