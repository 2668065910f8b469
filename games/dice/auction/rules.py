"""The rules of Auction."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from games.dice.auction import computer, screens
from games.dice.auction.state import DECK, MOST_LOTS, SET, State, longest_suit
from games.dice.holding import throw_others
from games.engine import Mind, Outcome, Position, Screen, Seat, Step, Text
from games.kit.card_games.game import CardGame
from games.kit.cards import Cards, deal, in_order, parse_cards, shown, without
from games.kit.turns import Turns, put

DEALT = 3

ON_OFFER = Text("{card} is on offer", "Do wzięcia jest {card}")
RAISES = Text("{who} adds {card}, which makes {n}", "{who} dokłada {card}, razem {n}")
PASSES = Text("{who} passes", "{who} pasuje")
TAKES = Text("{who} takes {card} with {n}", "{who} zdobywa {card} z wynikiem {n}")
TIE = Text("A tie on {n}: {who} roll again", "Remis ({n}): {who} rzucają jeszcze raz")
ROLL_FIRST = Text("Roll your die first.", "Najpierw rzuć kością.")
NOT_HELD = Text("Add a card from your hand ({cards}), or pass.", "Dołóż kartę z ręki ({cards}) albo spasuj.")
ALREADY_THROWN = Text("Wait until the others have rolled.", "Poczekaj, aż rzucą pozostali.")
COMPLETE = Text("Four cards of one suit: {cards}.", "Cztery karty w jednym kolorze: {cards}.")
STOCK_IS_EMPTY = Text(
    "The stock is empty, so the longest suit wins.", "Stos się skończył, więc wygrywa najdłuższy kolor."
)
OUT_OF_LOTS = Text("After {n} auctions the longest suit wins.", "Po {n} licytacjach wygrywa najdłuższy kolor.")


class Auction(CardGame[State]):
    face_up = ("lot", "bids")
    # The last raise of an auction goes under the stock in the same move.
    revealing_events = (RAISES,)
    synonyms: ClassVar[Mapping[str, str]] = dict.fromkeys(("add", "doloz", "dokladam", "podbij", "podbijam"), "raise")

    def deck(self) -> Cards:
        return DECK

    def setup(self, step: Step) -> State:
        return self._begin(*deal(step.chance.shuffled(DECK), self.players, DEALT), step)

    def arrange(self, position: Position, step: Step) -> State:
        """`{"hands": ["AS 2S", "6H"], "stock": "3S 4D"}`: the stock's first card goes on offer."""
        hands, stock = tuple(in_order(parse_cards(hand)) for hand in position["hands"]), parse_cards(position["stock"])
        cards = [*stock, *(card for hand in hands for card in hand)]
        if len(hands) != self.players or not stock or len(set(cards) & set(DECK)) != len(cards):
            raise ValueError("give a hand for each player and a stock, all of different cards from ace to 6")
        return self._begin(hands, stock, step)

    def _begin(self, hands: tuple[Cards, ...], stock: Cards, step: Step) -> State:
        step.tell(ON_OFFER(card=shown(stock[0])))
        turns = Turns.of(self.players)
        return State(turns, hands, stock[1:], stock[0], turns.seats, (0,) * self.players, ((),) * self.players)

    def waiting_for(self, state: State) -> Sequence[int]:
        return state.yet_to_throw or (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return ("roll",) if state.yet_to_throw else (*state.hands[seat], "pass")

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == "roll":
            (die,) = throw_others(seat, (), 1, step)
            state = replace(state, dice=put(state.dice, seat, die))
        elif move == "pass":
            step.tell(PASSES(who=Seat(seat)))
            state = replace(state, passed=(*state.passed, seat))
        else:
            hands = put(state.hands, seat, without(state.hands[seat], move))
            state = replace(state, hands=hands, bids=put(state.bids, seat, (*state.bids[seat], move)), passed=())
            step.tell(RAISES(who=Seat(seat), card=shown(move), n=state.total(seat)))
        return _move_on(state, step)

    def leave(self, state: State, seat: int, step: Step) -> State:
        turns, bidders = state.turns.without(seat), tuple(other for other in state.bidders if other != seat)
        stock, hands = state.stock + step.chance.shuffled(state.hands[seat]), put(state.hands, seat, ())
        state = replace(state, turns=turns, bidders=bidders or turns.seats, hands=hands, stock=stock, passed=())
        return _move_on(state, step)

    def outcome(self, state: State) -> Outcome | None:
        if state.lot:
            return None
        lengths = [longest_suit(hand) for hand in state.hands]
        if max(lengths) >= SET:
            return Outcome.ranked(lengths, COMPLETE(cards=shown(*_the_set(state.hands[lengths.index(max(lengths))]))))
        return Outcome.ranked(lengths, OUT_OF_LOTS(n=MOST_LOTS) if state.stock else STOCK_IS_EMPTY)

    def spellings(self, move: str) -> Iterable[str]:
        return (f"raise {move}",) if move in DECK else ()

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        return ROLL_FIRST if view.yet_to_throw else NOT_HELD(cards=shown(*view.hands[seat]))

    def why_not_now(self, view: State, seat: int) -> Text:
        return ALREADY_THROWN if view.yet_to_throw else super().why_not_now(view, seat)

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view, self.waiting_for(view) if view.lot else ())

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        return screens.panel(view, seat, self.waiting_for(view) if view.lot else ())

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return computer.bid(view, seat, mind)


def _the_set(hand: Cards) -> Cards:
    return next(hand[at : at + SET] for at in range(len(hand)) if longest_suit(hand[at : at + SET]) == SET)


def _move_on(state: State, step: Step) -> State:
    """Give the word to the next who may raise, or close the bidding if nobody may."""
    if state.yet_to_throw:
        return state
    turns = state.turns
    for _ in turns.seats:
        if state.may_raise(turns.current):
            return replace(state, turns=turns)
        turns = turns.next()
    winner, *tied = leaders = state.leaders
    best, players = state.total(winner), len(state.hands)
    stock = state.stock + tuple(card for bid in state.bids for card in bid)
    state = replace(state, stock=stock, dice=(0,) * players, bids=((),) * players, passed=())
    if tied:
        step.tell(TIE(n=best, who=tuple(map(Seat, leaders))))
        return replace(state, bidders=leaders)
    return _sell(state, winner, best, step)


def _sell(state: State, seat: int, price: int, step: Step) -> State:
    assert state.lot
    step.tell(TAKES(who=Seat(seat), card=shown(state.lot), n=price))
    hand = in_order((*state.hands[seat], state.lot))
    state = replace(state, hands=put(state.hands, seat, hand), lot=None, sold=(seat, state.lot))
    if longest_suit(hand) >= SET or not state.stock or state.lots == MOST_LOTS:
        return state
    step.tell(ON_OFFER(card=shown(state.stock[0])))
    turns = state.turns.to(state.turns.after(seat))
    return replace(
        state, turns=turns, bidders=turns.seats, lot=state.stock[0], stock=state.stock[1:], lots=state.lots + 1
    )
