"""Makao with a few rules changed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from games.cards.makao import texts
from games.cards.makao.rules import Shedding
from games.cards.makao.state import Rules, State
from games.engine import Outcome
from games.kit.cards import RANKS, rank


class SerialMakao(Shedding):
    """Any series by rank or suit may be played, and only its last card acts."""

    rules = replace(Shedding.rules, series="rank or suit")


class SwedishMakao(Shedding):
    """An eight acts as an ace, and an empty stock ends the game in favour of the lowest hand."""

    rules = replace(
        Shedding.rules, hand_size=7, goes_on_anything=("Q", "A", "8"), asks_suit=("A", "8"), refills_stock=False
    )
    points: ClassVar[Mapping[str, int]] = {"8": 50, "J": 10, "Q": 10, "K": 10, "A": 1}

    def outcome(self, state: State) -> Outcome | None:
        if not state.stock_ran_out or state.finisher is not None:
            return super().outcome(state)
        return Outcome.ranked([-points for points in self._hand_values(state)], texts.LOWEST_HAND)

    def scores(self, state: State) -> Sequence[int] | None:
        """What a hand is worth stays secret until the end."""
        return self._hand_values(state) if self.outcome(state) else [0] * self.players

    def _hand_values(self, state: State) -> list[int]:
        return [sum(self.points.get(rank(card)) or int(rank(card)) for card in hand) for hand in state.hands]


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
    )
    calls: ClassVar[Mapping[str, str]] = {"makao": "Ostatnia", "miau": "Miau", "miau miau": "Miau miau"}
    synonyms: ClassVar[Mapping[str, str]] = {**Shedding.synonyms, "ostatnia": "makao", "last": "makao", "meow": "miau"}

    def call_due(self, state: State, seat: int) -> str:
        if not self.is_last_call(state, seat):
            return "makao"
        last_card = (state.hands[seat] or state.pile)[-1]
        return "miau miau" if rank(last_card) == "J" else "miau"

    def call_words(self, state: State, seat: int) -> str:
        return self.calls[self.call_due(state, seat)]
