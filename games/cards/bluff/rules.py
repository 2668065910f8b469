"""Bluff."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from games.cards.bluff import computer, screens
from games.cards.bluff.state import CLAIMS, State, Verdict, truthful
from games.engine import ENDED, Mind, Outcome, Position, Screen, Seat, Step, Tempo, Text
from games.kit.card_games.game import CardGame
from games.kit.card_games.hands import cards_named, fewest_cards, first_out, hands_in, not_held
from games.kit.cards import Cards, deal, deck, in_order, rank, shown, without
from games.kit.turns import Turns, put

CLAIMS_A_CARD = Text("{who} lays a card: “{claim}”", "{who} kładzie: „{claim}”")
CALLS = Text("{who} calls “Bluff!”, and the card is {card}", "{who} woła „Blef!”, a karta to {card}")
CAUGHT = Text("A lie: {who} takes {n:the card|# cards}", "Kłamstwo: {who} zabiera {n:kartę|# karty|# kart}")
HONEST = Text("The truth: {who} takes {n:the card|# cards}", "Prawda: {who} zabiera {n:kartę|# karty|# kart}")
NOBODY_CALLS = Text("Nobody calls the last card", "Nikt nie sprawdza ostatniej karty")
OPEN_WITH_AN_ACE = Text("The first card must really be an ace.", "Pierwsza karta musi naprawdę być asem.")
NOTHING_TO_CALL = Text("There is no card for you to call.", "Nie ma teraz karty, którą możesz sprawdzić.")
ONLY_CALL = Text("It is not your turn: you may only call a bluff.", "To nie twoja kolej: możesz tylko zawołać „Blef!”.")
WAIT = Text(
    "It is not your turn, and there is no card for you to call.", "To nie twoja kolej i nie masz czego sprawdzać."
)
TOO_LONG = Text("After {n} cards, the smallest hand wins.", "Po {n} zagraniach wygrywa ten, kto ma najmniej kart.")

LAST_CALL = 8.0
MOST_PLAYS = 200


class Bluff(CardGame[State]):
    face_down = ("pile", "aside")
    face_up = ()
    synonyms: ClassVar = {"blef": "call", "bluff": "call", "sprawdzam": "call", "cheat": "call"}

    def deck(self) -> Cards:
        return deck(jokers=2)

    def setup(self, step: Step) -> State:
        while True:
            hands, aside = deal(step.chance.shuffled(self.deck()), self.players, len(self.deck()) // self.players)
            if _aces(hands[0]):
                return State(hands, Turns.of(self.players), aside)

    def arrange(self, position: Position, step: Step) -> State:
        claim = position.get("claim", CLAIMS[0])
        if claim not in CLAIMS:
            raise ValueError("the claim is a rank")
        return State(hands_in(position, self.players, self.deck()), Turns.of(self.players), played=CLAIMS.index(claim))

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,) if state.calls_close is None else ()

    def to_act(self, state: State) -> Sequence[int]:
        if state.claimant is None:
            return self.waiting_for(state)
        return [seat for seat in state.turns.seats if seat != state.claimant]

    def moves(self, state: State, seat: int) -> Sequence[str]:
        hand = state.hands[seat] if seat in self.waiting_for(state) else ()
        if not state.played:
            hand = _aces(hand) or hand
        return [*dict.fromkeys(hand), *([] if state.claimant is None else ["call"])]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == "call" and state.claimant is not None:
            return _call(state, seat, state.claimant, step)
        step.tell(CLAIMS_A_CARD(who=Seat(seat), claim=screens.RANK_NAMES[state.claim()]))
        hand = without(state.hands[seat], move)
        return replace(
            state,
            hands=put(state.hands, seat, hand),
            turns=state.turns.next(),
            pile=(*state.pile, move),
            played=state.played + 1,
            claimant=seat,
            calls_close=None if hand else step.now + LAST_CALL,
            verdict=None,
        )

    def outcome(self, state: State) -> Outcome | None:
        if state.calls_close is not None:
            return None
        capped = fewest_cards(state.hands, TOO_LONG(n=MOST_PLAYS)) if state.played >= MOST_PLAYS else None
        return first_out(state.hands, state.turns.seats) or capped

    def leave(self, state: State, seat: int, step: Step) -> State:
        if seat == state.claimant:
            state = replace(state, claimant=None, calls_close=None)
        aside = state.aside + state.hands[seat]
        return replace(state, hands=put(state.hands, seat, ()), aside=aside, turns=state.turns.without(seat))

    def alarm(self, state: State) -> float | None:
        return state.calls_close

    def ring(self, state: State, step: Step) -> State:
        step.tell(NOBODY_CALLS)
        return replace(state, claimant=None, calls_close=None)

    def interrupt(self, state: State, step: Step) -> State:
        return state if state.calls_close is None else replace(state, calls_close=step.now + LAST_CALL)

    def tempo(self, state: State) -> Tempo:
        return Tempo(contested=state.claimant is not None, own_clock=state.calls_close is not None)

    def decision(self, view: State, move: str) -> str | None:
        return str(view.played) if move == "call" else None

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if words == ("call",):
            return NOTHING_TO_CALL
        if seat not in self.waiting_for(view):
            return ONLY_CALL
        named = cards_named(words)
        return not_held(view.hands[seat], named) or (OPEN_WITH_AN_ACE if named and not view.played else None)

    def why_not_now(self, view: State, seat: int) -> Text:
        return WAIT

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view, ended=draft == ENDED)

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        return screens.panel(view, seat, self.moves(view, seat) if seat in self.to_act(view) else ())

    def think(self, view: State, seat: int, mind: Mind) -> str | None:
        if view.claimant is not None and computer.doubts(view, seat, view.claimant, mind):
            return "call"
        cards = [move for move in self.moves(view, seat) if move != "call"]
        return computer.card_to_lay(view, cards, mind) if cards else None

    def reaction(self, view: State, seat: int, mind: Mind) -> float:
        """Covering a card ends the chance to call it, so people get a few seconds first."""
        if view.claimant is None:
            return super().reaction(view, seat, mind)
        return 4.5 if seat in self.waiting_for(view) else mind.chance.uniform(2.5, 4.0)


def _aces(hand: Cards) -> Cards:
    return tuple(card for card in hand if rank(card) == CLAIMS[0])


def _call(state: State, caller: int, claimant: int, step: Step) -> State:
    card, claim = state.pile[-1], state.claim(-1)
    taker = caller if truthful(card, claim) else claimant
    step.tell(CALLS(who=Seat(caller), card=shown(card)))
    step.tell((HONEST if taker == caller else CAUGHT)(who=Seat(taker), n=len(state.pile)))
    hands = put(state.hands, taker, in_order(state.hands[taker] + state.pile))
    verdict = Verdict(card, claim, taker, len(state.pile))
    return replace(state, hands=hands, pile=(), claimant=None, calls_close=None, verdict=verdict)
