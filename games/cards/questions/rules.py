"""Questions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar

from games.cards.questions import computer, screens
from games.cards.questions.state import Question, State, spell
from games.engine import Mind, Outcome, Position, Screen, Seat, Step, Text
from games.kit.card_games.game import CardGame
from games.kit.card_games.hands import cards_named, hands_in
from games.kit.cards import SUITS, deal, in_order, rank, shown, without
from games.kit.turns import Turns, put

GRANTED = Text("{who} asks for {card}, and {asked} hands it over", "{who} pyta o {card}, a {asked} ją oddaje")
DENIED = Text("{who} asks for {card}, but {asked} has not got it", "{who} pyta o {card}, ale {asked} jej nie ma")
LAYS_A_SET = Text("{who} lays down a set: {cards}", "{who} wykłada komplet: {cards}")
SHARED_OUT = Text("The cards left behind are dealt to the others", "Pozostawione karty trafiają do reszty graczy")
ALREADY_YOURS = Text("You hold {card} yourself.", "Masz już kartę {card}.")
RANK_NOT_HELD = Text("You may only ask for a rank that you hold.", "Możesz pytać tylko o wartość, którą masz w ręce.")
KEEP_TO_THE_RANK = Text("Keep asking for the same rank: {rank}.", "Pytaj dalej o tę samą wartość: {rank}.")
WHOM = Text("Ask one of these seats: {seats}.", "Zapytaj gracza o jednym z tych numerów: {seats}.")
ALL_LAID = Text("Every set is on the table.", "Wszystkie komplety są już na stole.")
STALLED = Text("{n} questions have passed without a set.", "Padło {n} pytań bez nowego kompletu.")

LONGEST_DROUGHT = 100
QUESTIONS_KEPT = 60


class Questions(CardGame[State]):
    face_down = ()
    face_up = ("sets",)
    synonyms: ClassVar = {"pytaj": "ask", "pytam": "ask", "zapytaj": "ask"}
    filler = CardGame.filler | {"czy", "masz", "od", "gracz", "gracza", "player", "from", "you", "have"}

    def setup(self, step: Step) -> State:
        hands, _ = deal(step.chance.shuffled(self.deck()), self.players)
        return _lay_sets(State(hands, ((),) * self.players, Turns.of(self.players)), step)

    def arrange(self, position: Position, step: Step) -> State:
        return _lay_sets(
            State(hands_in(position, self.players, self.deck()), ((),) * self.players, Turns.of(self.players)), step
        )

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return [spell(rival, card) for card in state.wanted(seat) for rival in state.rivals(seat)]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        _, number, card = move.split()
        asked = int(number) - 1
        granted = card in state.hands[asked]
        step.tell((GRANTED if granted else DENIED)(who=Seat(seat), asked=Seat(asked), card=shown(card)))
        heard = (*state.heard, Question(seat, asked, card, granted))[-QUESTIONS_KEPT:]
        state = replace(state, heard=heard, since_a_set=state.since_a_set + 1)
        if not granted:
            return replace(state, turns=state.turns.next(), chased=None)
        hands = put(state.hands, asked, without(state.hands[asked], card))
        hands = put(hands, seat, in_order((*hands[seat], card)))
        return _lay_sets(replace(state, hands=hands, chased=rank(card)), step)

    def outcome(self, state: State) -> Outcome | None:
        if len(state.turns.seats) < 2:
            return Outcome.ranked(self.scores(state), ALL_LAID)
        if state.since_a_set >= LONGEST_DROUGHT:
            return Outcome.ranked(self.scores(state), STALLED(n=LONGEST_DROUGHT))
        return None

    def scores(self, state: State) -> Sequence[float]:
        return [len(cards) // len(SUITS) for cards in state.sets]

    def leave(self, state: State, seat: int, step: Step) -> State:
        if seat not in state.turns.seats:
            return state
        step.tell(SHARED_OUT)
        heirs, hands = state.rivals(seat), put(state.hands, seat, ())
        shares, _ = deal(step.chance.shuffled(state.hands[seat]), len(heirs))
        for heir, share in zip(heirs, shares, strict=True):
            hands = put(hands, heir, in_order(hands[heir] + share))
        return _lay_sets(replace(state, hands=hands, chased=None, heard=()), step)

    def spellings(self, move: str) -> Iterable[str]:
        _, number, card = move.split()
        return (f"{number} {card}", f"{card} {number}", f"ask {card} {number}")

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if not (named := cards_named(words)):
            return None
        if named[0] in view.hands[seat]:
            return ALREADY_YOURS(card=shown(named[0]))
        if named[0] in view.wanted(seat):
            return WHOM(seats=tuple(rival + 1 for rival in view.rivals(seat)))
        return KEEP_TO_THE_RANK(rank=view.chased) if view.chased else RANK_NOT_HELD

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view)

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        return screens.panel(view, seat, draft)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return computer.ask(view, seat, mind)


def _lay_sets(state: State, step: Step) -> State:
    """Lay down every four of a kind, and let those with no cards left sit out."""
    for seat in state.turns.seats:
        for full in [each for each, count in Counter(map(rank, state.hands[seat])).items() if count == len(SUITS)]:
            cards = tuple(card for card in state.hands[seat] if rank(card) == full)
            step.tell(LAYS_A_SET(who=Seat(seat), cards=shown(*cards)))
            hands = put(state.hands, seat, without(state.hands[seat], *cards))
            sets = put(state.sets, seat, state.sets[seat] + cards)
            state = replace(state, hands=hands, sets=sets, chased=None, since_a_set=0)
        if not state.hands[seat]:
            state = replace(state, turns=state.turns.without(seat))
    return state
