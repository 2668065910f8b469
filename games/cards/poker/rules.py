"""Classic poker: the deals, and the exchange that comes before the betting."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Annotated, ClassVar

from pydantic import Field

from games.cards.poker import betting, computer, screens
from games.cards.poker.game import CANNOT_CHECK, CANNOT_RAISE, PokerGame, chips_in
from games.cards.poker.ranking import HAND_SIZE
from games.cards.poker.state import MOST_EXCHANGED, State
from games.engine import IllegalMove, Mind, Offer, Options, Position, Screen, Seat, Step, Text
from games.kit.card_games.hands import EXCHANGES, YOU_DRAW, cards_named, cards_of, hands_in, not_held, only_cards
from games.kit.card_games.ranges import without_ranges
from games.kit.cards import Cards, deal, in_order, shown, without
from games.kit.turns import put

DEALS = Text("Deal {n}: everyone puts in a chip", "Rozdanie {n}: każdy daje żeton")
STAYS = Text("{who} keeps all five", "{who} nie wymienia kart")
TOO_MANY = Text("You may exchange at most four cards.", "Możesz wymienić najwyżej cztery karty.")
EXCHANGE_FIRST = Text(
    "Betting comes later. Name the cards to exchange, or `stay`.",
    "Licytacja będzie później. Podaj karty do wymiany albo `zostaję`.",
)
RAISE_RANGE = Text("You can raise by 1 to {n}.", "Możesz podbić o kwotę od 1 do {n}.")

STARTING_CHIPS = 50
ANTE = 1
_WAYS_TO_STAY = ("bez wymiany", "nie wymieniam", "keep all five", "keep all", "stand pat")


class PokerOptions(Options):
    deals: Annotated[int, Field(ge=1, le=50), Offer(Text("Deals", "Rozdania"), (3, 5, 10, 20))] = 5


class Poker(PokerGame[State]):
    options: PokerOptions
    synonyms: ClassVar = {
        **PokerGame.synonyms,
        **dict.fromkeys(("wymien", "wymieniam", "odrzuc", "odrzucam", "exchange", "discard"), "swap"),
        **dict.fromkeys(("zostaje", "zostaw", "zostawiam", "zatrzymaj", "zatrzymuje", "trzymam"), "stay"),
        **dict.fromkeys(("stand", "keep", "hold"), "stay"),
    }

    def setup(self, step: Step) -> State:
        return self._deal((STARTING_CHIPS,) * self.players, tuple(range(self.players)), 1, step)

    def arrange(self, position: Position, step: Step) -> State:
        hands, stock = hands_in(position, self.players, self.deck()), cards_of(position.get("stock", ""), self.deck())
        cards = [card for pile in (*hands, stock) for card in pile]
        if any(len(hand) != HAND_SIZE for hand in hands) or len(set(cards)) < len(cards):
            raise ValueError("every hand has five cards, and no card comes twice")
        chips = chips_in(position, self.players, STARTING_CHIPS)
        state = self._deal(chips, tuple(range(self.players)), 1, step)
        return replace(state, hands=hands, stock=stock + without(self.deck(), *cards))

    def _deal(self, chips: tuple[int, ...], seats: tuple[int, ...], number: int, step: Step) -> State:
        step.tell(DEALS(n=number))
        everyone, live = range(self.players), tuple(seat for seat in seats if chips[seat])
        dealt, stock = deal(step.chance.shuffled(self.deck()), len(live), HAND_SIZE)
        staked = tuple(ANTE * (seat in live) for seat in everyone)
        return State(
            hands=tuple(dealt[live.index(seat)] if seat in live else () for seat in everyone),
            stock=stock,
            chips=tuple(held - ante for held, ante in zip(chips, staked, strict=True)),
            staked=staked,
            seats=seats,
            live=live,
            pending=live,
            exchanged=(None,) * self.players,
            revealed=((),) * self.players,
            won=(0,) * self.players,
            phase="exchange",
            deal=number,
        )

    def moves(self, state: State, seat: int) -> Sequence[str]:
        if state.phase == "betting":
            return betting.bets(state, seat)
        return [
            _spell(cards) for count in range(MOST_EXCHANGED + 1) for cards in combinations(state.hands[seat], count)
        ]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if state.phase == "betting":
            return self._move_on(betting.bet(state, seat, move, step), step)
        return self._move_on(_exchange(state, seat, tuple(move.split()[1:]), step), step)

    def _move_on(self, state: State, step: Step) -> State:
        if state.phase == "exchange" and not state.pending:
            state = betting.open_betting(state)
        return self._finish(state, self.options.deals, step)

    def ring(self, state: State, step: Step) -> State:
        first = next(place for place, seat in enumerate(state.seats) if state.chips[seat] and place)
        return self._deal(state.chips, state.seats[first:] + state.seats[:first], state.deal + 1, step)

    def decision(self, view: State, move: str) -> str | None:
        """A tap on Call must not pay for a raise that came after it was drawn."""
        return f"{view.deal}.{max(view.staked)}" if view.phase == "betting" else None

    def parse(self, state: State, seat: int, typed: str) -> str:
        hand = state.hands[seat]
        words = self.read(without_ranges(typed, hand))
        if state.phase == "exchange" and cards_named(words):
            keeping = words[0] == "stay"
            named = only_cards(words, "stay" if keeping else "swap")
            if refusal := not_held(hand, named):
                raise IllegalMove(refusal)
            if len(cards := without(hand, *named) if keeping else named) > MOST_EXCHANGED:
                raise IllegalMove(TOO_MANY)
            return _spell(in_order(cards))
        if state.phase == "betting":
            match words:
                case ("raise", *how, amount) if how in ([], ["to"]) and amount.isascii() and amount.isdigit():
                    by = int(amount) - (state.staked[seat] + state.owed(seat) if how else 0)
                    if 0 < by <= (most := state.most_raise(seat)):
                        return "all-in" if by == most else f"raise {by}"
                case ("call", *price) if price in ([], [str(state.owed(seat))]):
                    return betting.bets(state, seat)[0]
        return super().parse(state, seat, typed)

    def spellings(self, move: str) -> Iterable[str]:
        return _WAYS_TO_STAY if move == "stay" else super().spellings(move)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if view.phase == "exchange":
            return EXCHANGE_FIRST
        if words[:1] in (("raise",), ("all",)):
            return RAISE_RANGE(n=view.most_raise(seat)) if view.most_raise(seat) else CANNOT_RAISE
        return CANNOT_CHECK(n=view.owed(seat)) if words == ("check",) else None

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view, self.options.deals)

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        return screens.panel(view, seat, self.options.deals)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        if view.phase == "betting":
            return computer.bet(view, seat, mind)
        thrown = computer.discards(view.hands[seat], draws=mind.level != "easy")
        return mind.because(computer.why_discard(view.hands[seat], thrown), _spell(in_order(thrown)))


def _spell(cards: Cards) -> str:
    return " ".join(("swap", *cards)) if cards else "stay"


def _exchange(state: State, seat: int, cards: Cards, step: Step) -> State:
    stock = state.stock + cards
    drawn, stock = stock[: len(cards)], stock[len(cards) :]
    step.tell(EXCHANGES(who=Seat(seat), n=len(cards)) if cards else STAYS(who=Seat(seat)))
    if drawn:
        step.tell(YOU_DRAW(cards=shown(*drawn)), to=seat)
    return replace(
        state,
        hands=put(state.hands, seat, in_order(without(state.hands[seat], *cards) + drawn)),
        stock=stock,
        exchanged=put(state.exchanged, seat, len(cards)),
        pending=state.pending[1:],
    )
