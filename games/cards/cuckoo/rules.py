"""Cuckoo."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar

from games.cards.cuckoo import screens
from games.cards.cuckoo.state import HAND_SIZE, State
from games.engine import Mind, Outcome, Position, Screen, Seat, Step, Text
from games.kit.card_games.game import CardGame
from games.kit.card_games.hands import cards_named, cards_of, hands_in, not_held
from games.kit.cards import Cards, deal, deck, in_order, rank, shown, without
from games.kit.turns import Turns, put

PASSES = Text("{who} passes a card on", "{who} podaje kartę dalej")
YOU_GET = Text("You get {card}", "Dostajesz {card}")
EXCHANGES = Text("{who} exchanges a card that came back", "{who} wymienia kartę, która wróciła")
CALLS = Text("{who} calls “Cuckoo!” with {cards}", "{who} woła „Kuku!” i pokazuje {cards}")
NO_TRIPLE = Text("You need three cards of one rank to call.", "Do „kuku” potrzeba trzech kart tej samej wartości.")
NOT_RETURNED = Text(
    "You may only exchange a card that you passed on and have just got back.",
    "Wymienić można tylko własną oddaną kartę, która właśnie wróciła.",
)
LAST_ONE = Text("{who} is the last without three of a kind.", "Tylko {who} zostaje bez trójki.")
TOO_LONG = Text(
    "After {n} passes, all who are still playing lose.", "Po {n} podaniach przegrywają wszyscy, którzy grają."
)
NO_USE = Text("The card that came back matches none of yours.", "Karta, która wróciła, nie pasuje do żadnej twojej.")
STUCK = Text(
    "Someone may be collecting the same rank, so try another.", "Ktoś może zbierać to samo, więc warto coś zmienić."
)
FEWEST = Text("You hold no rank fewer times than this one.", "Żadnej wartości nie masz mniej niż tej.")

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8")
MOST_PASSES = 200


class Cuckoo(CardGame[State]):
    face_up = ("triples",)
    synonyms: ClassVar = {
        "cuckoo": "kuku",
        **dict.fromkeys(("wymien", "wymieniam", "exchange"), "swap"),
        **dict.fromkeys(("podaj", "podaje"), "pass"),
    }

    def deck(self) -> Cards:
        return deck(RANKS)

    def setup(self, step: Step) -> State:
        hands, stock = deal(step.chance.shuffled(self.deck()), self.players, HAND_SIZE)
        return self._start(put(hands, 0, in_order((*hands[0], stock[0]))), stock[1:])

    def arrange(self, position: Position, step: Step) -> State:
        hands = hands_in(position, self.players, self.deck())
        if [len(hand) for hand in hands] != [HAND_SIZE + 1] + [HAND_SIZE] * (self.players - 1):
            raise ValueError("the first hand has four cards and the others three")
        return self._start(hands, cards_of(position.get("stock", ""), self.deck()))

    def _start(self, hands: tuple[Cards, ...], stock: Cards) -> State:
        nothing: tuple[Cards, ...] = ((),) * self.players
        return State(hands, stock, Turns.of(self.players), triples=nothing, given=nothing)

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        calls = ["kuku"] if state.odd_one_out(seat) else []
        return [*calls, *state.hands[seat], *(["swap"] if state.may_exchange(seat) else [])]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == "swap" and state.received:
            step.tell(EXCHANGES(who=Seat(seat)))
            step.tell(YOU_GET(card=shown(state.stock[0])), to=seat)
            hands = put(state.hands, seat, in_order((*without(state.hands[seat], state.received), state.stock[0])))
            return replace(state, hands=hands, stock=(*state.stock[1:], state.received), received=None)
        step.tell(PASSES(who=Seat(seat)))
        if move != "kuku":
            return _pass_on(state, move, step)
        state = _pass_on(state, state.odd_one_out(seat) or move, step)
        step.tell(CALLS(who=Seat(seat), cards=shown(*state.hands[seat])))
        return replace(
            state,
            hands=put(state.hands, seat, ()),
            triples=put(state.triples, seat, state.hands[seat]),
            turns=state.turns.without(seat),
            called=(*state.called, seat),
        )

    def outcome(self, state: State) -> Outcome | None:
        if len(state.turns.seats) > 1 and state.passes < MOST_PASSES:
            return None
        places = [state.called.index(seat) if seat in state.called else self.players for seat in range(self.players)]
        why = TOO_LONG(n=MOST_PASSES) if len(state.turns.seats) > 1 else LAST_ONE(who=Seat(state.turns.current))
        return Outcome.ranked([-place for place in places], why)

    def leave(self, state: State, seat: int, step: Step) -> State:
        if seat not in state.turns.seats:
            return state
        if seat == state.turns.current:
            state = _pass_on(state, step.chance.pick(state.hands[seat]), step)
        stock = state.stock + state.hands[seat]
        return replace(state, hands=put(state.hands, seat, ()), stock=stock, turns=state.turns.without(seat))

    def view(self, state: State, seat: int | None) -> State:
        return replace(
            super().view(state, seat),
            given=tuple(cards if owner == seat else () for owner, cards in enumerate(state.given)),
            received=state.received if seat == state.turns.current else None,
        )

    def parse(self, state: State, seat: int, typed: str) -> str:
        """The card that came back may be named, as it is on its button."""
        named = state.may_exchange(seat) and self.read(typed) == self.read(f"swap {state.received}")
        return super().parse(state, seat, "swap" if named else typed)

    def spellings(self, move: str) -> Iterable[str]:
        return (f"pass {move}",)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if "swap" in words:
            return NOT_RETURNED
        return NO_TRIPLE if words == ("kuku",) else not_held(view.hands[seat], cards_named(words))

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view)

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        return screens.panel(view, seat)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        if view.odd_one_out(seat):
            return "kuku"
        hand = view.hands[seat]
        held = Counter(map(rank, hand))
        if view.may_exchange(seat) and held[rank(view.received or "")] == 1:
            return mind.because(NO_USE, "swap")
        # Now and then any card goes, or two players who hoard one rank would wait for each other for ever.
        if mind.chance.uniform() < mind.by_level(0.35, 0.12, 0.05 if view.passes > 30 else 0.0):
            return mind.because(STUCK, mind.chance.pick(hand))
        # A card that came back is safe to pass, since nobody wanted it, and can be exchanged when it returns.
        mind.reason = FEWEST
        return min(mind.chance.shuffled(hand), key=lambda card: (held[rank(card)], card not in view.given[seat]))


def _pass_on(state: State, card: str, step: Step) -> State:
    giver, turns = state.turns.current, state.turns.next()
    step.tell(YOU_GET(card=shown(card)), to=turns.current)
    hands = put(state.hands, giver, without(state.hands[giver], card))
    return replace(
        state,
        hands=put(hands, turns.current, in_order((*hands[turns.current], card))),
        turns=turns,
        given=put(state.given, giver, in_order({*state.given[giver], card})),
        received=card,
        passes=state.passes + 1,
    )
