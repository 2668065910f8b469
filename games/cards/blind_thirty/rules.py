"""Blind Thirty."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from games.cards.blind_thirty import computer, screens
from games.cards.blind_thirty.state import HAND_SIZE, MOST_EXCHANGES, State, merit, points
from games.engine import Mind, Offer, Options, Outcome, Position, Screen, Seat, Step, Text
from games.kit.card_games.game import CardGame
from games.kit.card_games.hands import cards_named, cards_of, hands_in, not_held
from games.kit.cards import deal, in_order, shown, without
from games.kit.turns import Turns, put

EXCHANGES = Text("{who} exchanges a card", "{who} wymienia kartę")
YOU_EXCHANGE = Text("You put away {old} and draw {new}", "Odkładasz {old} i dobierasz {new}")
SHOWS = Text("{who} shows, and so must everyone", "{who} odkrywa karty, więc odkrywają je wszyscy")
LAST_ROUND = Text("That was round {n}, so everyone shows", "To była runda {n}, więc wszyscy odkrywają karty")
NEAREST = Text("The best hand has {n:# point|# points}.", "Najlepsza ręka ma {n:# punkt|# punkty|# punktów}.")
STANDS = Text(
    "{who} stands, and everyone shows after this round",
    "{who} zostaje przy swoich kartach, a po tej rundzie wszyscy je odkrywają",
)
EQUAL_TURNS = Text("Finish the round before showing (our option)", "Dokończ rundę przed odkryciem (nasza opcja)")


class BlindThirtyOptions(Options):
    """The first seats can show a good deal before the others have had a turn to improve theirs."""

    when_rated: ClassVar[Mapping[str, Any]] = {"equal_turns": True}
    equal_turns: Annotated[bool, Offer(EQUAL_TURNS)] = False


class BlindThirty(CardGame[State]):
    options: BlindThirtyOptions
    face_down = ("stock", "discards")
    face_up = ()
    synonyms: ClassVar = {
        **dict.fromkeys(("odkryj", "odkrywam", "sprawdzam"), "show"),
        **dict.fromkeys(("wymien", "wymieniam", "exchange"), "swap"),
    }

    def setup(self, step: Step) -> State:
        hands, stock = deal(step.chance.shuffled(self.deck()), self.players, HAND_SIZE)
        return State(hands, stock, Turns.of(self.players), (0,) * self.players)

    def arrange(self, position: Position, step: Step) -> State:
        hands = hands_in(position, self.players, self.deck())
        if any(len(hand) != HAND_SIZE for hand in hands):
            raise ValueError(f"every hand has {HAND_SIZE} cards")
        return State(
            hands, cards_of(position.get("stock", ""), self.deck()), Turns.of(self.players), (0,) * self.players
        )

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return (*state.hands[seat], "show")

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        ends_round = seat == state.turns.seats[-1]
        if move == "show" and self.options.equal_turns and not ends_round:
            step.tell(STANDS(who=Seat(seat)))
            return replace(state, turns=state.turns.next(), closing=True)
        if move == "show":
            step.tell(SHOWS(who=Seat(seat)))
            return replace(state, shown=True)
        stock, discards = state.stock, (*state.discards, move)
        if not stock:
            stock, discards = step.chance.shuffled(discards), ()
        step.tell(EXCHANGES(who=Seat(seat)))
        step.tell(YOU_EXCHANGE(old=shown(move), new=shown(stock[0])), to=seat)
        hands = put(state.hands, seat, in_order((*without(state.hands[seat], move), stock[0])))
        exchanges, turns = put(state.exchanges, seat, state.exchanges[seat] + 1), state.turns.next()
        if over := exchanges[turns.current] >= MOST_EXCHANGES:
            step.tell(LAST_ROUND(n=MOST_EXCHANGES))
        return State(
            hands, stock[1:], turns, exchanges, discards, over or (state.closing and ends_round), state.closing
        )

    def outcome(self, state: State) -> Outcome | None:
        if not state.shown:
            return None
        totals = [points(hand) for hand in state.hands]
        best = max((totals[seat] for seat in state.turns.seats), key=merit)
        return Outcome.ranked([merit(total) for total in totals], NEAREST(n=best))

    def scores(self, state: State) -> Sequence[float] | None:
        return [points(hand) for hand in state.hands] if state.shown else None

    def leave(self, state: State, seat: int, step: Step) -> State:
        discards = state.discards + state.hands[seat]
        over = state.closing and seat == state.turns.current == state.turns.seats[-1]
        hands = put(state.hands, seat, ())
        return replace(state, hands=hands, discards=discards, turns=state.turns.without(seat), shown=over)

    def view(self, state: State, seat: int | None) -> State:
        view = super().view(state, seat)
        return replace(view, hands=state.hands) if state.shown else view

    def spellings(self, move: str) -> Iterable[str]:
        return (f"swap {move}",)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        return not_held(view.hands[seat], cards_named(words))

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view)

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        return screens.panel(view, seat)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return computer.decide(self, view, seat, mind)
