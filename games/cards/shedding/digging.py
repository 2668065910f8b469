"""Wykopki: match the top card, or dig through a stock whose top card always lies face up."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from games.engine import Button, Buttons, Outcome, Pick, Position, Screen, Seat, Step, Text, Tone
from games.kit.card_games.hand_game import HandGame
from games.kit.card_games.hands import (
    FEWEST_CARDS,
    PASS,
    PASSES,
    PILE,
    PLAYS,
    cards_named,
    cards_of,
    fewest_cards,
    first_out,
    hands_in,
    left_out,
)
from games.kit.card_games.table import STOCK, Pile, hand_scene
from games.kit.cards import FACE_DOWN, RANKS, SUIT_NAMES, SUITS, Cards, deal, in_order, rank, shown, suit, without
from games.kit.choosing import BACK
from games.kit.turns import Turns, put

DIGS = Text("{who} digs up {cards}", "{who} wykopuje {cards}")
NAMES = Text("{who} plays {card} as {named}", "{who} zagrywa {card} jako {named}")
LEAD = Text("Start with any card.", "Zacznij dowolną kartą.")
MATCH = Text("Play {suit}, another {rank} or an eight.", "Dołóż kolor {suit}, wartość {rank} albo ósemkę.")
WHICH_SUIT = Text("Which suit does {card} take?", "Jaki kolor przyjmuje {card}?")
WHICH_RANK = Text("Which rank does {card} take?", "Jaką wartość przyjmuje {card}?")
NAME_IT = Text("Name the card that the eight stands for: `8S QH`.", "Podaj, jaką kartą ma być ósemka: `8S QH`.")
COUNTS_AS = Text("Counts as", "Liczy się jako")
RULE_OF_THUMB = Text(
    "As a rule, leave on top a card that suits your hand, and save eights.",
    "Zwykle warto zostawiać na wierzchu kartę pasującą do ręki i oszczędzać ósemki.",
)
DIG = Button(Text("Dig", "Kop"), "draw", emoji="⛏️")

HAND_SIZE = 7
WILD = "8"


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    turns: Turns
    showing: Cards
    """The stock's top card, while there is one."""
    stock: Cards
    pile: Cards = ()
    to_match: str | None = None
    """The top card, or what an eight was named."""
    aside: Cards = ()
    passes: int = 0

    def fits(self, card: str) -> bool:
        return self.to_match is None or rank(card) in (WILD, rank(self.to_match)) or suit(card) == suit(self.to_match)


class Digging(HandGame[State]):
    rule_of_thumb = RULE_OF_THUMB
    face_down = ("stock", "aside")
    face_up = ("pile", "showing")
    # Cards are dug face up before they go into the hand.
    revealing_events = (DIGS,)
    synonyms: ClassVar[Mapping[str, str]] = dict.fromkeys(("dig", "kop", "kopie", "wykop"), "draw")

    def setup(self, step: Step) -> State:
        hands, stock = deal(step.chance.shuffled(self.deck()), self.players, HAND_SIZE)
        return State(hands, Turns.of(self.players), stock[:1], stock[1:])

    def arrange(self, position: Position, step: Step) -> State:
        hands = hands_in(position, self.players, self.deck())
        pile, stock = (cards_of(position.get(key, ""), self.deck()) for key in ("top", "stock"))
        aside = left_out(self.deck(), *hands, pile, stock)
        return State(hands, Turns.of(self.players), stock[:1], stock[1:], pile, pile[-1] if pile else None, aside)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        moves: list[str] = []
        for card in filter(state.fits, state.hands[seat]):
            moves += [f"{card} {named}" for named in self.deck()] if rank(card) == WILD else [card]
        return moves or ["draw" if state.showing else "pass"]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == "draw":
            return self._dig(state, seat, step)
        if move == "pass":
            step.tell(PASSES(who=Seat(seat)))
            return replace(state, turns=state.turns.next(), passes=state.passes + 1)
        card, _, named = move.partition(" ")
        who = Seat(seat)
        step.tell(NAMES(who=who, card=shown(card), named=shown(named)) if named else PLAYS(who=who, cards=shown(card)))
        hands = put(state.hands, seat, without(state.hands[seat], card))
        pile = (*state.pile, card)
        return replace(state, hands=hands, turns=state.turns.next(), pile=pile, to_match=named or card, passes=0)

    def _dig(self, state: State, seat: int, step: Step) -> State:
        heap = state.showing + state.stock
        depth = next((depth for depth, card in enumerate(heap, start=1) if state.fits(card)), len(heap))
        dug, heap = heap[:depth], heap[depth:]
        step.tell(DIGS(who=Seat(seat), cards=shown(*dug)))
        hands = put(state.hands, seat, in_order(state.hands[seat] + dug))
        turns = state.turns if state.fits(dug[-1]) else state.turns.next()
        return replace(state, hands=hands, turns=turns, showing=heap[:1], stock=heap[1:])

    def outcome(self, state: State) -> Outcome | None:
        if state.passes >= len(state.turns.seats):
            return fewest_cards(state.hands, FEWEST_CARDS)
        return first_out(state.hands, state.turns.seats)

    def leave(self, state: State, seat: int, step: Step) -> State:
        aside = state.aside + state.hands[seat]
        return replace(state, hands=put(state.hands, seat, ()), aside=aside, turns=state.turns.without(seat), passes=0)

    def spellings(self, move: str) -> Iterable[str]:
        return ("draw",) if move == "pass" else (move.replace(" ", " as "),)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        holds_the_eight = any(card in self.asking(view, seat) for card in cards_named(words)[:1])
        return NAME_IT if holds_the_eight else super().why_not(view, seat, words)

    def asked(self, view: State) -> Text:
        return LEAD if view.to_match is None else MATCH(suit=SUIT_NAMES[suit(view.to_match)], rank=rank(view.to_match))

    def piles(self, view: State) -> Sequence[Pile]:
        heap = (FACE_DOWN,) * min(len(view.stock), 1) + view.showing
        piles = [Pile(heap, STOCK(n=len(view.showing + view.stock))), Pile(view.pile[-3:], PILE)]
        if view.to_match and rank(view.pile[-1]) == WILD:
            piles.append(Pile((view.to_match,), COUNTS_AS))
        return piles

    def actions(self, view: State) -> tuple[Button, ...]:
        return (DIG if view.showing else PASS,)

    def asking(self, view: State, seat: int) -> Sequence[str]:
        return [card for card in view.hands[seat] if rank(card) == WILD]

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        """The draft is an eight, and then the eight and its new suit."""
        card, _, named = draft.partition(" ")
        if seat != view.turns.current or card not in self.asking(view, seat):
            return super().panel(view, seat, draft)
        if named in SUITS:
            question = WHICH_RANK(card=shown(card))
            buttons = [Button(shown(each + named), f"{card} {each}{named}", tone=Tone.MAIN) for each in RANKS]
        else:
            question = WHICH_SUIT(card=shown(card))
            buttons = [Button(SUIT_NAMES[each], draft=f"{card} {each}", tone=Tone.MAIN) for each in SUITS]
        hand = view.hands[seat]
        scene = hand_scene(hand, None, self.piles(view), chosen=(hand.index(card),))
        return Screen(scene, (question,), (Pick(question, tuple(buttons)), Buttons((BACK,))))

    def appeal(self, state: State, seat: int, move: str) -> float:
        """Leave on top a card that suits the rest of the hand, and keep eights for when nothing else fits."""
        if move in ("draw", "pass"):
            return 0
        card, _, named = move.partition(" ")
        top = named or card
        company = sum(other[-1] == top[-1] or other[:-1] == top[:-1] for other in state.hands[seat] if other != card)
        return company - (20 if named else 0)
