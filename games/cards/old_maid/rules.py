"""Old Maid."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar

from games.cards.old_maid import screens
from games.cards.old_maid.state import OLD_MAID, State
from games.engine import Mind, Outcome, Position, Screen, Seat, Step, Text
from games.kit.card_games.game import CardGame
from games.kit.card_games.hands import hands_in
from games.kit.cards import Cards, deal, deck, in_order, rank, shown, suit, without
from games.kit.turns import Turns, put

DRAWS = Text("{neighbour} holds out the cards, and {who} draws one", "{neighbour} podsuwa karty, a {who} ciągnie jedną")
YOU_DRAW = Text("You draw {card}", "Wyciągasz {card}")
YOU_LOSE = Text("You part with {card}", "Tracisz {card}")
PAIRS = Text("{who} lays down {cards}", "{who} odkłada {cards}")
MANY_PAIRS = Text("{who} lays down {n:a pair|# pairs}", "{who} odkłada {n:parę|# pary|# par}")
GOES_OUT = Text("{who} has no cards left", "{who} nie ma już kart")
INHERITS = Text("{who} takes the cards left behind", "{who} przejmuje pozostawione karty")
LEFT_WITH_HER = Text("{who} is left with the old maid, Q♣.", "{who} zostaje ze starą panną, Q♣.")
ALL_PAIRED = Text("Every card has found its pair.", "Wszystkie karty znalazły parę.")
PICK_A_PLACE = Text(
    "The cards are face down: pick a number from 1 to {n}.", "Karty są zakryte: wybierz numer od 1 do {n}."
)
WHY = Text("The cards are face down, so any is as good.", "Karty są zakryte, więc każda jest równie dobra.")

SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}


class OldMaid(CardGame[State]):
    face_down = ()
    synonyms: ClassVar = {"ciagne": "take", "ciagnij": "take", "biore": "take", "wez": "take", "draw": "take"}

    def deck(self) -> Cards:
        return without(deck(), _mate(OLD_MAID))

    def setup(self, step: Step) -> State:
        hands, _ = deal(step.chance.shuffled(self.deck()), self.players)
        return _lay_pairs(State(hands, Turns.of(self.players)), range(self.players), step)

    def arrange(self, position: Position, step: Step) -> State:
        state = State(hands_in(position, self.players, self.deck()), Turns.of(self.players))
        return _lay_pairs(state, range(self.players), step)

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return state.draws

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        neighbour = state.neighbour
        # Hands are kept sorted, so a place in the hand itself would give the card away.
        card = step.chance.shuffled(state.hands[neighbour])[state.draws.index(move)]
        step.tell(DRAWS(who=Seat(seat), neighbour=Seat(neighbour)))
        step.tell(YOU_DRAW(card=shown(card)), to=seat)
        step.tell(YOU_LOSE(card=shown(card)), to=neighbour)
        hands = put(state.hands, neighbour, without(state.hands[neighbour], card))
        hands = put(hands, seat, in_order((*hands[seat], card)))
        return _lay_pairs(replace(state, hands=hands, turns=state.turns.next()), (seat,), step)

    def outcome(self, state: State) -> Outcome | None:
        if len(state.turns.seats) > 1:
            return None
        places = {seat: place for place, seats in enumerate(state.out) for seat in seats}
        why = LEFT_WITH_HER(who=Seat(state.turns.seats[0])) if state.turns.seats else ALL_PAIRED
        return Outcome.ranked([-places.get(seat, self.players) for seat in range(self.players)], why)

    def leave(self, state: State, seat: int, step: Step) -> State:
        if seat not in state.turns.seats:
            return state
        heir = state.turns.after(seat)
        step.tell(INHERITS(who=Seat(heir)))
        hands = put(put(state.hands, seat, ()), heir, in_order(state.hands[heir] + state.hands[seat]))
        return _lay_pairs(replace(state, hands=hands, turns=state.turns.without(seat)), (heir,), step)

    def spellings(self, move: str) -> Iterable[str]:
        return (move.removeprefix("take "),)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text:
        return PICK_A_PLACE(n=len(view.draws))

    def public_fields(self, view: State) -> tuple[str, ...]:
        """Pairs are laid face up, though the screen has room only for the last one."""
        return ("pile",)

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view)

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        return screens.panel(view, seat)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        mind.reason = WHY
        return mind.chance.pick(view.draws)


def _mate(card: str) -> str:
    return rank(card) + SAME_COLOUR[suit(card)]


def _lay_pairs(state: State, seats: Iterable[int], step: Step) -> State:
    """These seats lay down their pairs, and then everyone with an empty hand goes out together."""
    for seat in seats:
        hand = state.hands[seat]
        pairs = tuple(
            each for card in hand if card < _mate(card) and _mate(card) in hand for each in (card, _mate(card))
        )
        if pairs:
            told = PAIRS(cards=shown(*pairs)) if len(pairs) == 2 else MANY_PAIRS(n=len(pairs) // 2)
            step.tell(told(who=Seat(seat)))
            state = replace(state, hands=put(state.hands, seat, without(hand, *pairs)), pile=state.pile + pairs)
    done = tuple(seat for seat in state.turns.seats if not state.hands[seat])
    for seat in done:
        step.tell(GOES_OUT(who=Seat(seat)))
        state = replace(state, turns=state.turns.without(seat))
    return replace(state, out=(*state.out, done)) if done else state
