"""Makao with a few rules changed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from games.cards.makao import texts
from games.cards.makao.rules import Shedding
from games.cards.makao.state import Rules, State
from games.engine import Outcome, Screen, Text, Words
from games.kit.cards import RANKS, Cards, rank, shown

_DRAWN_IN_TWO_TURNS = 4


class SerialMakao(Shedding):
    """Any series by rank or suit may be played, and only its last card acts."""

    rules = replace(Shedding.rules, series="rank or suit", wild_card_opens_series=False)


class SwedishMakao(Shedding):
    """An eight acts as an ace, and an empty stock ends the game in favour of the lowest hand."""

    rules = replace(
        Shedding.rules, hand_size=7, goes_on_anything=("Q", "A", "8"), asks_suit=("A", "8"), refills_stock=False
    )
    points: ClassVar[Mapping[str, int]] = {"8": 50, "J": 10, "Q": 10, "K": 10, "A": 1}

    def outcome(self, state: State) -> Outcome | None:
        why = self._why_over(state)
        return None if why is None else Outcome.ranked([-self._value(hand) for hand in state.hands], why)

    def scores(self, state: State) -> Sequence[int] | None:
        """What a hand is worth stays secret until the end."""
        return [self._value(hand) for hand in state.hands] if self._why_over(state) else [0] * self.players

    def view(self, state: State, seat: int | None) -> State:
        view = super().view(state, seat)
        return replace(view, hands=state.hands) if self._why_over(state) else view

    def board(self, view: State, draft: str) -> Screen:
        screen = super().board(view, draft)
        if not self._why_over(view):
            return screen
        counted = (texts.COUNTED(n=self._value(hand), cards=shown(*hand) or "—") for hand in view.hands)
        return replace(screen, notes=tuple(counted))

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        screen = super().panel(view, seat, draft)
        return replace(screen, status=(texts.HAND_VALUE(n=self._value(view.hands[seat])), *screen.status))

    def appeal(self, state: State, seat: int, move: str) -> float:
        """Once the stock may not last another round or two, shed the dearest card."""
        appeal, card = super().appeal(state, seat, move), move.split()[0]
        if card in state.hands[seat] and len(state.stock) <= _DRAWN_IN_TWO_TURNS * len(state.turns.seats):
            return appeal + self._value((card,))
        return appeal

    def _why_over(self, state: State) -> Text | None:
        if state.stock_ran_out and state.finisher is None:
            return texts.LOWEST_HAND
        ordinary = super().outcome(state)
        return ordinary.why if ordinary else None

    def _value(self, hand: Cards) -> int:
        return sum(self.points.get(rank(card)) or int(rank(card)) for card in hand)


class MiauMiau(Shedding):
    """Sevens draw two, eights stop, jacks go on anything, and there are three calls."""

    rules = Rules(
        ranks=RANKS[5:],
        most_players_on_one_deck=5,
        penalties={"7": 2},
        stops="8",
        answerable=(),
        goes_on_anything=("J",),
        takes_anything=(),
        asks_suit=(),
        asks_rank=(),
        draws_until_fit=False,
        missed_call_costs=3,
        uncaught_call_costs=True,
    )
    calls: ClassVar[Mapping[str, Words]] = {"makao": texts.LAST_CARD, "miau": "Miau", "miau miau": "Miau miau"}
    synonyms: ClassVar[Mapping[str, str]] = {**Shedding.synonyms, "ostatnia": "makao", "last": "makao", "meow": "miau"}

    def call_due(self, state: State, seat: int) -> str:
        if not self.is_last_call(state, seat):
            return "makao"
        last_card = (state.hands[seat] or state.pile)[-1]
        return "miau miau" if rank(last_card) == "J" else "miau"

    def call_words(self, state: State, seat: int) -> Words:
        return self.calls[self.call_due(state, seat)]
