"""Dureń: beat the top card and add another, or take the whole pile. Everyone has a trump suit of their own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from games.engine import Button, Outcome, Position, Seat, Step, Text, Words
from games.kit.card_games.hand_game import HandGame
from games.kit.card_games.hands import PLAYS, TOO_LONG, cards_of, fewest_cards, first_out, hands_in, left_out
from games.kit.card_games.table import Pile
from games.kit.cards import RANKS, SUIT_NAMES, SUITS, Cards, deal, deck, height, in_order, rank, shown, suit, without
from games.kit.turns import Turns, put

BEATS = Text("{who} beats {top} with {card}", "{who} przebija {top} kartą {card}")
TAKES = Text("{who} takes {n:the card|all # cards}", "{who} zabiera {n:kartę|# karty|# kart}")
LEAD = Text("Lay any card for the next player to beat.", "Połóż dowolną kartę do przebicia.")
BEAT = Text(
    "Beat {top} with an equal or higher card of its suit or of your trumps ({trumps}), or take the pile.",
    "Przebij {top} równą lub wyższą kartą w tym kolorze albo w swoim atucie ({trumps}) lub zabierz stos.",
)
NOTHING_TO_TAKE = Text(
    "There is nothing to beat, so lay any card.", "Nie ma czego przebijać, więc połóż dowolną kartę."
)
PILE = Text("Pile: {n}", "Stos: {n}")
TRUMPS = Text("{cards}, trumps {suit}", "{cards}, atut {suit}")
RULE_OF_THUMB = Text(
    "As a rule, part with low cards first and trumps last.",
    "Zwykle najpierw oddaje się niskie karty, a atuty na końcu.",
)
TAKE = Button(Text("Take the pile", "Zabierz stos"), "take", emoji="📥")

MOST_TURNS = 200


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    turns: Turns
    aside: Cards
    pile: Cards = ()
    must_beat: bool = False
    turns_played: int = 0


class Fool(HandGame[State]):
    rule_of_thumb = RULE_OF_THUMB
    face_down = ("aside",)
    synonyms: ClassVar[Mapping[str, str]] = dict.fromkeys(("biore", "zabierz", "zabieram", "wez", "draw"), "take")

    def deck(self) -> Cards:
        return deck(RANKS[5:])

    def setup(self, step: Step) -> State:
        others = step.chance.shuffled(card for card in self.deck() if rank(card) != "7")
        aside = others[: len(self.deck()) % self.players]
        dealt, _ = deal(step.chance.shuffled(without(self.deck(), *aside)), self.players)
        sevens = ["7" + trumps for trumps in SUITS[: self.players]]
        hands = (
            in_order([seven, *(card for card in hand if card not in sevens)])
            for seven, hand in zip(sevens, dealt, strict=True)
        )
        return State(tuple(hands), Turns.of(self.players), aside)

    def arrange(self, position: Position, step: Step) -> State:
        hands, pile = hands_in(position, self.players, self.deck()), cards_of(position.get("pile", ""), self.deck())
        return State(hands, Turns.of(self.players), left_out(self.deck(), *hands, pile), pile, must_beat=bool(pile))

    def moves(self, state: State, seat: int) -> Sequence[str]:
        if not state.must_beat:
            return state.hands[seat]
        top = state.pile[-1]
        suits, least = (suit(top), SUITS[seat]), height(top)
        return [*(card for card in state.hands[seat] if suit(card) in suits and height(card) >= least), "take"]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == "take":
            step.tell(TAKES(who=Seat(seat), n=len(state.pile)))
            hands = put(state.hands, seat, in_order(state.hands[seat] + state.pile))
            return replace(state, hands=hands, pile=(), must_beat=False)
        hands, pile = put(state.hands, seat, without(state.hands[seat], move)), (*state.pile, move)
        if state.must_beat:
            step.tell(BEATS(who=Seat(seat), top=shown(state.pile[-1]), card=shown(move)))
            return replace(state, hands=hands, pile=pile, must_beat=False)
        step.tell(PLAYS(who=Seat(seat), cards=shown(move)))
        return State(hands, state.turns.next(), state.aside, pile, must_beat=True, turns_played=state.turns_played + 1)

    def outcome(self, state: State) -> Outcome | None:
        won = first_out(state.hands, state.turns.seats)
        return won or (fewest_cards(state.hands, TOO_LONG) if state.turns_played >= MOST_TURNS else None)

    def leave(self, state: State, seat: int, step: Step) -> State:
        return replace(
            state,
            hands=put(state.hands, seat, ()),
            aside=state.aside + state.hands[seat],
            turns=state.turns.without(seat),
            must_beat=bool(state.pile) if seat == state.turns.current else state.must_beat,
        )

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if words in (("take",), ("pass",), ("draw",)):
            return self.asked(view) if view.must_beat else NOTHING_TO_TAKE
        return super().why_not(view, seat, words)

    def asked(self, view: State) -> Text:
        return BEAT(top=shown(view.pile[-1]), trumps=SUIT_NAMES[SUITS[view.turns.current]]) if view.must_beat else LEAD

    def piles(self, view: State) -> Sequence[Pile]:
        return [Pile(view.pile[-7:], PILE(n=len(view.pile)))]

    def actions(self, view: State) -> tuple[Button, ...]:
        return (TAKE,) if view.must_beat else ()

    def signs(self, view: State) -> Sequence[str]:
        return SUITS[: self.players]

    def notes(self, view: State) -> tuple[Words, ...]:
        notes = zip(super().notes(view), SUITS, strict=False)
        return tuple(TRUMPS(cards=note, suit=SUIT_NAMES[trumps]) for note, trumps in notes)

    def appeal(self, state: State, seat: int, move: str) -> float:
        """Part with low cards first and with trumps last, since high trumps beat almost anything."""
        return -100 if move == "take" else -height(move) - 4 * (suit(move) == SUITS[seat])
