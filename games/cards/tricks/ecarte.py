"""Écarté: bargain over an exchange, then play five tricks with trumps. The first to five points wins."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import ClassVar, Literal

from games.cards.tricks import ecarte_texts as texts
from games.cards.tricks.trick import WINS_TRICK, Trick
from games.engine import Button, Outcome, PickSeveral, Position, Screen, Seat, Step, Text, Words
from games.kit.card_games.hand_game import HandGame
from games.kit.card_games.hands import (
    EXCHANGES,
    LEAD,
    PLAYS,
    YOU_DRAW,
    cards_named,
    cards_of,
    hands_in,
    left_out,
    not_held,
    only_cards,
)
from games.kit.card_games.ranges import without_ranges
from games.kit.card_games.table import Pile, hand_scene, stock_pile
from games.kit.cards import RANKS, SUIT_NAMES, Cards, deal, deck, height, in_order, shown, suit, without
from games.kit.turns import Turns, put

HAND_SIZE = 5
MAJORITY = 3
GOAL = 5

RULE_OF_THUMB = Text(
    "As a rule, swap only weak cards, lead high and win cheaply.",
    "Zwykle wymienia się tylko słabe karty, wychodzi wysoko, a bije tanio.",
)


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    turns: Turns
    stock: Cards
    turned_up: str
    dealer: int
    points: tuple[int, ...]
    phase: Literal["propose", "answer", "exchange", "play"] = "propose"
    aside: Cards = ()
    pile: Cards = ()
    discards: Cards = ()
    trick: Trick = field(default_factory=Trick)
    tricks: tuple[int, ...] = (0, 0)
    bargained: tuple[bool, ...] = (False, False)
    """By seat: whether this deal's point for exchanging or refusing has been scored."""
    last_trick: Trick = field(default_factory=Trick, compare=False)
    """Of the deal before, on show until a card is led. It is not compared, since release 1.0.0 saved none."""

    @property
    def trumps(self) -> str:
        return suit(self.turned_up)

    def beats(self, answer: str, lead: str) -> bool:
        return height(answer) > height(lead) if suit(answer) == suit(lead) else suit(answer) == self.trumps


class Ecarte(HandGame[State]):
    rule_of_thumb = RULE_OF_THUMB
    good_events = (WINS_TRICK, texts.WINS_LAST_TRICK)
    face_down = ("stock", "aside")
    face_up = ("turned_up", "pile", "discards")
    key_events = (texts.WINS_LAST_TRICK, texts.SCORES)
    synonyms: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("proponuje", "proponuj"), "propose"),
        **dict.fromkeys(("ile", "zgoda", "tak", "yes"), "accept"),
        **dict.fromkeys(("odmawiam", "odmow", "nie", "no"), "refuse"),
        **dict.fromkeys(("wymien", "wymieniam", "exchange"), "swap"),
        **dict.fromkeys(("zostaw", "zostawiam"), "keep"),
    }

    def deck(self) -> Cards:
        return deck(RANKS[5:])

    def setup(self, step: Step) -> State:
        return self._deal(1, (0, 0), step)

    def arrange(self, position: Position, step: Step) -> State:
        hands = hands_in(position, self.players, self.deck())
        turned_up, stock = cards_of(position["trump"], self.deck()), cards_of(position.get("stock", ""), self.deck())
        if len(turned_up) != 1 or any(len(hand) != HAND_SIZE for hand in hands):
            raise ValueError("a deal has one trump card and five cards in each hand")
        aside = left_out(self.deck(), *hands, turned_up, stock)
        return self._open(State(hands, Turns.of(2), stock, turned_up[0], 1, (0, 0), aside=aside), step)

    def _deal(self, dealer: int, points: tuple[int, ...], step: Step) -> State:
        hands, rest = deal(step.chance.shuffled(self.deck()), 2, HAND_SIZE)
        return self._open(State(hands, Turns.of(2).to(1 - dealer), rest[1:], rest[0], dealer, points), step)

    def _open(self, state: State, step: Step) -> State:
        step.tell(texts.DEALS(who=Seat(state.dealer), card=shown(state.turned_up)))
        if state.turned_up == "K" + state.trumps:
            state = _score(state, state.dealer, texts.FOR_TURNING_KING, step)
        return state if state.stock else replace(state, phase="play")

    def moves(self, state: State, seat: int) -> Sequence[str]:
        hand = state.hands[seat]
        match state.phase:
            case "propose":
                return [*hand, "propose"]
            case "answer":
                return ["accept", "refuse"]
            case "exchange":
                sizes = range(1, min(HAND_SIZE, len(state.stock)) + 1)
                swaps = [" ".join(("swap", *cards)) for size in sizes for cards in combinations(hand, size)]
                return [*swaps, "keep"] if seat == state.dealer else swaps
        return [card for card in hand if state.pile and suit(card) in (suit(state.pile[0]), state.trumps)] or hand

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        verb, *cards = move.split()
        if verb in texts.SAYS:
            step.tell(texts.SAYS[verb](who=Seat(seat)))
        match verb:
            case "propose":
                return replace(state, phase="answer", turns=state.turns.next())
            case "accept":
                return replace(state, phase="exchange", turns=state.turns.next())
            case "refuse":
                return replace(_bargain(state, seat, texts.FOR_REFUSING, step), phase="play", turns=state.turns.next())
            case "swap" | "keep":
                return self._exchange(state, seat, tuple(cards), step)
        return self._play(state, seat, move, step)

    def _exchange(self, state: State, seat: int, cards: Cards, step: Step) -> State:
        if cards:
            drawn, stock = state.stock[: len(cards)], state.stock[len(cards) :]
            step.tell(EXCHANGES(who=Seat(seat), n=len(cards)))
            step.tell(YOU_DRAW(cards=shown(*drawn)), to=seat)
            hands = put(state.hands, seat, in_order(without(state.hands[seat], *cards) + drawn))
            state = replace(state, hands=hands, stock=stock, aside=state.aside + cards)
            state = _bargain(state, seat, texts.FOR_EXCHANGING, step)
        if not state.stock:
            return replace(state, phase="play", turns=state.turns.to(1 - state.dealer))
        return replace(state, phase="propose" if seat == state.dealer else "exchange", turns=state.turns.next())

    def _play(self, state: State, seat: int, card: str, step: Step) -> State:
        step.tell(PLAYS(who=Seat(seat), cards=shown(card)))
        hands, trick = put(state.hands, seat, without(state.hands[seat], card)), state.trick.plus(seat, card)
        state = replace(state, phase="play", hands=hands, pile=trick.cards, trick=trick, turns=state.turns.next())
        if card == "K" + state.trumps:
            state = _score(state, seat, texts.FOR_KING, step)
        if len(state.pile) == 1 or self.outcome(state):
            return state

        winner = seat if state.beats(card, state.pile[0]) else 1 - seat
        step.tell((WINS_TRICK if any(hands) else texts.WINS_LAST_TRICK)(who=Seat(winner), why=_why_won(state)))
        tricks = put(state.tricks, winner, state.tricks[winner] + 1)
        state = replace(state, pile=(), discards=state.discards + state.pile, tricks=tricks)
        if tricks[winner] in (MAJORITY, HAND_SIZE):
            state = _score(state, winner, texts.FOR_THREE if tricks[winner] == MAJORITY else texts.FOR_ALL, step)
        if any(hands) or self.outcome(state):
            return replace(state, trick=trick.taken_by(winner), turns=state.turns.to(winner))
        return replace(self._deal(1 - state.dealer, state.points, step), last_trick=trick.taken_by(winner))

    def outcome(self, state: State) -> Outcome | None:
        if GOAL not in state.points:
            return None
        return Outcome.ranked(state.points, texts.REACHES_GOAL(who=Seat(state.points.index(GOAL))))

    def scores(self, state: State) -> Sequence[int]:
        return state.points

    def parse(self, state: State, seat: int, typed: str) -> str:
        """The cards to exchange may come in any order."""
        words = self.read(without_ranges(typed, state.hands[seat]))
        if state.phase == "exchange" and cards_named(words):
            typed = " ".join(("swap", *in_order(only_cards(words, "swap"))))
        return super().parse(state, seat, typed)

    def spellings(self, move: str) -> Iterable[str]:
        """What the players say, which is also on the buttons."""
        return texts.SPOKEN.get(move, ())

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        return not_held(view.hands[seat], cards_named(words)) or self.asked(view)

    def asked(self, view: State) -> Text:
        if view.phase == "exchange":
            return texts.EXCHANGE(n=min(HAND_SIZE, len(view.stock)))
        if view.phase != "play":
            return texts.PLAY_OR_PROPOSE if view.phase == "propose" else texts.ANSWER
        if not view.pile:
            return LEAD
        return texts.FOLLOW(suit=SUIT_NAMES[suit(view.pile[0])], trumps=SUIT_NAMES[view.trumps])

    def piles(self, view: State) -> Sequence[Pile]:
        trumps = Pile((view.turned_up,), texts.TRUMPS)
        if view.last_trick.cards and not view.trick.cards:
            return [trumps, *([] if view.phase == "play" else [stock_pile(view.stock)]), *view.last_trick.piles()]
        return [trumps, *view.trick.piles()] if view.phase == "play" else [trumps, stock_pile(view.stock)]

    def actions(self, view: State) -> tuple[Button, ...]:
        if view.phase == "exchange":
            return (texts.KEEP,) if view.turns.current == view.dealer else ()
        return {"propose": (texts.PROPOSE,), "answer": (texts.ACCEPT, texts.REFUSE), "play": ()}[view.phase]

    def counts(self, view: State) -> Sequence[int | str | None]:
        return [f"{points}/{GOAL}" for points in view.points]

    def notes(self, view: State) -> tuple[Words, ...]:
        notes = (texts.NOTE(points=view.points[seat], tricks=view.tricks[seat]) for seat in range(2))
        return tuple(texts.DEALER(note=note) if seat == view.dealer else note for seat, note in enumerate(notes))

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        screen, hand = super().panel(view, seat, draft), view.hands[seat]
        own = texts.NOTE(points=view.points[seat], tricks=view.tricks[seat])
        screen = replace(screen, status=(texts.YOURS(note=own), *screen.status))
        if seat != view.turns.current or view.phase in ("propose", "play"):
            return screen
        screen = replace(screen, scene=hand_scene(hand, None, self.piles(view)))
        if view.phase == "answer":
            return screen
        choices = tuple((shown(card), card) for card in hand)
        menu = PickSeveral(texts.WHICH_CARDS, "swap", choices, most=min(HAND_SIZE, len(view.stock)))
        return replace(screen, controls=(menu, *screen.controls))

    def prospects(self, state: State, seat: int) -> float:
        return 0.5 + (state.points[seat] - state.points[1 - seat]) / (2 * GOAL)

    def appeal(self, state: State, seat: int, move: str) -> float:
        """Lead high and win cheaply. A first proposal gives the dealer a point, so it is rarely worth making."""
        verb, *cards = move.split()
        if verb in texts.SAYS:
            return {"propose": -1, "accept": 0, "refuse": 1, "keep": 0}[verb]
        if verb == "swap":
            return 3 + sum(11.5 - _worth(state, card) for card in cards)
        if not state.pile:
            return _worth(state, move)
        return 50 * state.beats(move, state.pile[0]) - _worth(state, move)


def _why_won(state: State) -> Text:
    lead, answer = state.pile
    card, beaten = (answer, lead) if state.beats(answer, lead) else (lead, answer)
    why = texts.HIGHER if suit(lead) == suit(answer) else texts.TRUMPED if card == answer else texts.NOT_FOLLOWED
    return why(card=shown(card), beaten=shown(beaten))


def _worth(state: State, card: str) -> int:
    return height(card) + 8 * (suit(card) == state.trumps)


def _score(state: State, seat: int, reason: Text, step: Step) -> State:
    step.tell(texts.SCORES(who=Seat(seat), reason=reason))
    return replace(state, points=put(state.points, seat, state.points[seat] + 1))


def _bargain(state: State, seat: int, reason: Text, step: Step) -> State:
    if state.bargained[seat]:
        return state
    return replace(_score(state, seat, reason, step), bargained=put(state.bargained, seat, True))
