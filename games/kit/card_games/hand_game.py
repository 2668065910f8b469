"""A card game in which one seat at a time plays a card from its hand."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, TypeVar

from games.computer.appeal import by_appeal
from games.engine import Button, Buttons, Control, Mind, Screen, Text, Words
from games.kit.card_games.game import CardGame
from games.kit.card_games.hands import (
    DOES_NOT_FIT,
    MUST_PLAY,
    NOTHING_FITS,
    ONE_AT_A_TIME,
    Holding,
    card_counts,
    card_pick,
    cards_named,
    hand_sizes,
    lead_in_shedding,
    marked_by_use,
    not_held,
    rivals_line,
)
from games.kit.card_games.table import Layout, Pile, hand_scene, table_scene
from games.kit.cards import Cards, shown

State = TypeVar("State", bound=Holding)
YOU = Text("You: {note}", "Ty: {note}")


class HandGame(CardGame[State]):
    """A game says what lies on the table and what is asked for, and gets its screens, refusals and computers."""

    rule_of_thumb: ClassVar[Text | None] = None
    """What `appeal` favours, which a hint gives as its reason."""

    @abstractmethod
    def asked(self, view: State) -> Text:
        """What the seat to move must do, in a sentence that anyone may read."""

    @abstractmethod
    def appeal(self, state: State, seat: int, move: str) -> float:
        """How good a move looks, judged only by what the seat knows."""

    def piles(self, view: State) -> Sequence[Pile]:
        return ()

    def layout(self, view: State) -> Layout | None:
        return None

    def actions(self, view: State) -> tuple[Button, ...]:
        """The buttons that are not cards. They are public, so they cannot depend on a hand."""
        return ()

    def asking(self, view: State, seat: int) -> Sequence[str]:
        """The cards that need a further choice, and so set the draft."""
        return ()

    def fanned(self, hand: Cards) -> Cards:
        """The order in which its owner sees a hand."""
        return hand

    def counts(self, view: State) -> Sequence[int | str | None]:
        """What the picture shows beside each seat."""
        return hand_sizes(view.hands, view.turns.seats)

    def signs(self, view: State) -> Sequence[str]:
        """A token for each seat, such as its suit."""
        return ()

    def notes(self, view: State) -> tuple[Words, ...]:
        return card_counts(view.hands)

    def own_line(self, view: State, seat: int) -> Text:
        """A seat's own note, for the panel of a game in which it cannot be read off the hand."""
        return YOU(note=self.notes(view)[seat])

    def prospects(self, state: State, seat: int) -> float:
        """How well the seat stands, from 0 to 1."""
        return lead_in_shedding(state, seat)

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if cards := cards_named(words):
            if refusal := not_held(view.hands[seat], cards[:1]):
                return refusal
            if cards[0] not in self._playable(view, seat):
                return DOES_NOT_FIT(card=shown(cards[0]), rule=self.asked(view))
            return ONE_AT_A_TIME if len(cards) > 1 else None
        return MUST_PLAY if words in (("pass",), ("draw",)) and self._playable(view, seat) else None

    def board(self, view: State, draft: str) -> Screen:
        scene = table_scene(
            self.piles(view), self.counts(view), self.waiting_for(view), self.layout(view), self.signs(view)
        )
        return Screen(scene, (self.asked(view),), _row(self.actions(view)), self.notes(view))

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        hand = self.fanned(view.hands[seat])
        playable = self._playable(view, seat) if seat == view.turns.current else None
        marked = None if playable and len(playable) == len(hand) else playable
        scene = hand_scene(hand, marked, self.piles(view), layout=self.layout(view))
        rivals = rivals_line(seat, view.turns.seats, self.notes(view))
        if playable is None:
            return Screen(scene, (rivals,))
        cards = card_pick(hand, playable, self.asking(view, seat))
        moves = self.moves(view, seat)
        status = [rivals, self.asked(view)]
        if not playable and len(moves) == 1:
            status.append(NOTHING_FITS)
        actions = tuple(marked_by_use(button, moves) for button in self.actions(view))
        return Screen(scene, tuple(status), (cards, *_row(actions)))

    def think(self, view: State, seat: int, mind: Mind) -> str:
        mind.reason = self.rule_of_thumb
        return by_appeal(self, view, seat, mind, self.appeal, self.prospects)

    def _playable(self, view: State, seat: int) -> list[str]:
        openings = {move.split()[0] for move in self.moves(view, seat)}
        return [card for card in view.hands[seat] if card in openings]


def _row(buttons: tuple[Button, ...]) -> tuple[Control, ...]:
    return (Buttons(buttons),) if buttons else ()
