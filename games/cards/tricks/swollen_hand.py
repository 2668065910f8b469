"""Spuchnięta ręka: the first who cannot follow suit takes the trick into their hand."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from games.cards.tricks.trick import HIGHEST, SMALL_TABLE, TAKES_IN_HAND, Trick, leader_by_lot
from games.engine import Outcome, Position, Seat, Step, Text
from games.kit.card_games.hand_game import HandGame
from games.kit.card_games.hands import LEAD, PLAYS, TOO_LONG, fewest_cards, first_out, hands_in, left_out
from games.kit.card_games.table import Pile
from games.kit.cards import SUIT_NAMES, Cards, deal, height, in_order, shown, suit, without
from games.kit.turns import Turns, put

PUTS_ASIDE = Text("🃏 {who} wins the trick and puts it aside: {why}", "🃏 {who} bierze lewę i odkłada ją na bok: {why}")
FIRST_TO_STRAY = Text("{card} was the first not to follow suit", "{card} to pierwsza karta nie do koloru")
FOLLOW = Text("Follow with {suit} if you can.", "Dołóż {suit}, jeśli masz.")
RULE_OF_THUMB = Text(
    "As a rule, spend your longest suit, so that you can follow in the others.",
    "Zwykle warto grać najdłuższym kolorem, by mieć co dołożyć w pozostałych.",
)

MOST_TRICKS = 60


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    turns: Turns
    aside: Cards
    pile: Cards = ()
    discards: Cards = ()
    trick: Trick = field(default_factory=Trick)
    tricks_played: int = 0

    @property
    def swelling(self) -> int | None:
        """The first player, of those still here, not to have followed suit."""
        strays = (seat for seat, card in self.trick.plays if self.pile and suit(card) != suit(self.pile[0]))
        return next((seat for seat in strays if seat in self.turns.seats), None)


class SwollenHand(HandGame[State]):
    rule_of_thumb = RULE_OF_THUMB
    edition = 2
    """In edition 1 the lead always went round. Hands are equal, so the same seats were first to their last card."""
    face_down = ("aside",)
    face_up = ("pile", "discards")
    key_events = (TAKES_IN_HAND, PUTS_ASIDE)

    def setup(self, step: Step) -> State:
        hands, aside = deal(step.chance.shuffled(self.deck()), self.players, len(self.deck()) // self.players)
        return State(hands, Turns.of(self.players), aside)

    def arrange(self, position: Position, step: Step) -> State:
        hands = hands_in(position, self.players, self.deck())
        return State(hands, Turns.of(self.players), left_out(self.deck(), *hands))

    def moves(self, state: State, seat: int) -> Sequence[str]:
        hand = state.hands[seat]
        return [card for card in hand if state.pile and suit(card) == suit(state.pile[0])] or hand

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        step.tell(PLAYS(who=Seat(seat), cards=shown(move)))
        hands, trick = put(state.hands, seat, without(state.hands[seat], move)), state.trick.plus(seat, move)
        state = replace(state, hands=hands, pile=(*state.pile, move), trick=trick, turns=state.turns.next())
        return self._settle(state, step)

    def _settle(self, state: State, step: Step) -> State:
        if not state.pile or state.turns.current not in state.trick.seats:
            return state
        if (taker := state.swelling) is not None:
            why = FIRST_TO_STRAY(card=shown(dict(state.trick.plays)[taker]))
            step.tell(TAKES_IN_HAND(who=Seat(taker), cards=shown(*state.pile), why=why))
            state = replace(state, hands=put(state.hands, taker, in_order(state.hands[taker] + state.pile)))
        else:
            present = (play for play in state.trick.plays if play[0] in state.turns.seats)
            taker, card = max(present, key=lambda play: height(play[1]))
            step.tell(PUTS_ASIDE(who=Seat(taker), why=HIGHEST(card=shown(card))))
            state = replace(state, discards=state.discards + state.pile)
        turns = state.turns.to(self._next_leader(state, step))
        trick = state.trick.taken_by(taker)
        return replace(state, pile=(), turns=turns, trick=trick, tricks_played=state.tricks_played + 1)

    def _next_leader(self, state: State, step: Step) -> int:
        last, all_have_led = state.trick.seats[0], state.tricks_played + 1 >= self.players
        goes_on = all(state.hands[seat] for seat in state.turns.seats)
        if self.edition > 1 and goes_on and (all_have_led or self.players > SMALL_TABLE):
            return leader_by_lot([seat for seat in state.turns.seats if seat != last], step)
        return state.turns.after(last)

    def outcome(self, state: State) -> Outcome | None:
        if state.tricks_played >= MOST_TRICKS:
            return fewest_cards(state.hands, TOO_LONG)
        if all(state.hands):
            return None
        # The trick already belongs to whoever failed to follow, so an empty hand does not save them.
        taker = state.swelling
        hands = state.hands if taker is None else put(state.hands, taker, state.hands[taker] + state.pile)
        return first_out(hands, state.turns.seats)

    def leave(self, state: State, seat: int, step: Step) -> State:
        aside = state.aside + state.hands[seat]
        state = replace(state, hands=put(state.hands, seat, ()), aside=aside, turns=state.turns.without(seat))
        return self._settle(state, step)

    def asked(self, view: State) -> Text:
        return FOLLOW(suit=SUIT_NAMES[suit(view.pile[0])]) if view.pile else LEAD

    def piles(self, view: State) -> Sequence[Pile]:
        return view.trick.piles()

    def appeal(self, state: State, seat: int, move: str) -> float:
        """Spend the longest suit, so as to be able to follow in the others."""
        return sum(card[-1] == move[-1] for card in state.hands[seat])
