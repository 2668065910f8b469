"""Adding Up: make the pile exactly 21."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.cards.counting import screens
from games.computer.montecarlo import monte_carlo
from games.engine import Mind, Outcome, Position, Screen, Seat, Step, Text, Tone
from games.kit.card_games.game import CardGame
from games.kit.card_games.hands import cards_named, cards_of, hands_in, not_held
from games.kit.card_games.round_table import Place, round_table
from games.kit.card_games.table import Pile, hand_scene
from games.kit.cards import CARD_COUNT, Cards, deal, deck, rank, shown, without
from games.kit.turns import Turns, put

PLAYS = Text("{who} plays {card}, making {total}", "{who} dokłada {card}, razem {total}")
TAKES = Text("{who} takes {n:a card|# cards}", "{who} zabiera {n:kartę|# karty|# kart}")
TASK = Text(
    "The total is **{total}**. Exactly 21 takes the pile; more gives it to the next player.",
    "Suma to **{total}**. Równo 21 bierze stos, a więcej oddaje go następnej osobie.",
)
WON = Text("won: {n}", "zdobyte: {n}")
ON_THE_TABLE = Text("Total: {total}", "Suma: {total}")
ALL_PLAYED = Text(
    "All the cards are played, and the most taken win.", "Karty zgrane: wygrywa ten, kto ma ich najwięcej."
)
WHY = Text(
    "As a rule, take the pile if you can, and otherwise stay under 21.",
    "Zwykle warto wziąć stos, gdy się da, a poza tym nie przekraczać 21.",
)

TARGET = 21
_VALUES = {card: int(rank(card)) if rank(card).isdigit() else 1 for card in deck()}


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    won: tuple[Cards, ...]
    turns: Turns
    """Everyone at the table, with cards or without."""
    pile: Cards = ()
    aside: Cards = ()
    taker: int | None = None
    """Who took the pile at the last move."""

    @property
    def total(self) -> int:
        return sum(map(value, self.pile))


def value(card: str) -> int:
    return _VALUES[card]


class AddingUp(CardGame[State]):
    face_down = ("aside",)
    face_up = ("pile", "won")

    def setup(self, step: Step) -> State:
        hands, aside = deal(step.chance.shuffled(self.deck()), self.players, len(self.deck()) // self.players)
        return State(hands, ((),) * self.players, Turns.of(self.players), aside=aside)

    def arrange(self, position: Position, step: Step) -> State:
        pile = cards_of(position.get("pile", ""), self.deck())
        state = State(hands_in(position, self.players, self.deck()), ((),) * self.players, Turns.of(self.players), pile)
        if state.total >= TARGET:
            raise ValueError(f"the pile must add up to less than {TARGET}")
        return state

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return state.hands[seat]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        hands, pile = put(state.hands, seat, without(state.hands[seat], move)), (*state.pile, move)
        total = state.total + value(move)
        step.tell(PLAYS(who=Seat(seat), card=shown(move), total=total))
        if total < TARGET:
            return State(hands, state.won, _with_cards(state.turns.next(), hands), pile, state.aside)
        taker = seat if total == TARGET else state.turns.after(seat)
        step.tell(TAKES(who=Seat(taker), n=len(pile)))
        won = put(state.won, taker, state.won[taker] + pile)
        return State(hands, won, _with_cards(state.turns, hands), (), state.aside, taker)

    def outcome(self, state: State) -> Outcome | None:
        return None if any(state.hands) else Outcome.ranked(self.scores(state), ALL_PLAYED)

    def scores(self, state: State) -> Sequence[float]:
        return [len(cards) for cards in state.won]

    def leave(self, state: State, seat: int, step: Step) -> State:
        hands, aside = put(state.hands, seat, ()), state.aside + state.hands[seat]
        return replace(state, hands=hands, aside=aside, turns=_with_cards(state.turns.without(seat), hands))

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        return not_held(view.hands[seat], cards_named(words))

    def board(self, view: State, draft: str) -> Screen:
        won = [WON(n=len(cards)) for cards in view.won]
        places = [Place(len(hand) or None, won[seat], seat == view.taker) for seat, hand in enumerate(view.hands)]
        scene = round_table(
            places,
            (view.turns.current,),
            centre=screens.tally(view.pile, view.total, TARGET),
            words=screens.in_words(view.pile, view.total, TARGET),
        )
        notes = tuple(Text.joined(" · ", CARD_COUNT(n=len(hand)), won[seat]) for seat, hand in enumerate(view.hands))
        return Screen(scene, (TASK(total=view.total),), notes=notes)

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        def tone(added: int) -> Tone:
            return (
                Tone.MAIN if view.total + added < TARGET else Tone.GOOD if view.total + added == TARGET else Tone.RISKY
            )

        hand = tuple(sorted(view.hands[seat], key=value))
        scene = hand_scene(hand, piles=[Pile(view.pile[-5:], ON_THE_TABLE(total=view.total))])
        controls = (screens.plays(hand, value, tone),) if seat == view.turns.current else ()
        return Screen(scene, (TASK(total=view.total),), controls)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        mind.reason = WHY
        if mind.level == "easy":
            return _habit(view, seat, mind.step)
        one_of_each = {value(card): card for card in view.hands[seat]}
        candidates = dict.fromkeys((_habit(view, seat, mind.step), *one_of_each.values()))
        return monte_carlo(self, view, seat, mind, habit=_habit, candidates=list(candidates))


def _with_cards(turns: Turns, hands: tuple[Cards, ...]) -> Turns:
    """The turn, moved on past those who have played all their cards."""
    while any(hands) and not hands[turns.current]:
        turns = turns.next()
    return turns


def _habit(state: State, seat: int, step: Step) -> str:
    """Take the pile if a card does, and otherwise stay under the target."""
    hand, room = state.hands[seat], TARGET - state.total
    exact = [card for card in hand if value(card) == room]
    return step.chance.pick(exact or [card for card in hand if value(card) < room] or hand)
