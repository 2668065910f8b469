"""Up to 100: do not be the one who takes the total past it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.cards.counting import screens
from games.computer.montecarlo import monte_carlo
from games.engine import Chance, Mind, Outcome, Position, Screen, Seat, Step, Text, Tone
from games.engine.scene import Colour, Label
from games.kit.card_games.game import CardGame
from games.kit.card_games.hands import cards_named, cards_of, hands_in, not_held
from games.kit.card_games.round_table import holding, round_table
from games.kit.card_games.table import Pile, hand_scene, heap
from games.kit.cards import Cards, deal, height, in_order, shown, without
from games.kit.turns import Turns, put

PLAYS = Text(
    "{who} plays {card}, making {total}, and draws {drawn}", "{who} dokłada {card}, razem {total}, i dobiera {drawn}"
)
PLAYS_LAST = Text("{who} plays {card}, making {total}", "{who} dokłada {card}, razem {total}")
TASK = Text("The total is **{total}**. Do not take it past 100.", "Suma to **{total}**. Nie przekrocz 100.")
NEXT_DRAW = Text("To draw", "Do dobrania")
ON_THE_TABLE = Text("Total: {total}", "Suma: {total}")
GOES_OVER = Text("{who} takes the total past 100.", "{who} przekracza 100.")
ALL_PLAYED = Text("The cards ran out before 100.", "Karty skończyły się przed setką.")

LIMIT = 100
HAND_SIZE = 3


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    top: Cards
    """The one card that shows on the face-up stock."""
    stock: Cards
    """The cards beneath it."""
    turns: Turns
    seen: tuple[Cards, ...]
    """The cards in each hand that everyone saw drawn."""
    pile: Cards = ()
    total: int = 0


def value(card: str) -> int:
    return min(height(card), 10)


class UpToHundred(CardGame[State]):
    face_up = ("pile", "top")

    def setup(self, step: Step) -> State:
        hands, stock = deal(step.chance.shuffled(self.deck()), self.players, HAND_SIZE)
        return State(hands, stock[:1], stock[1:], Turns.of(self.players), ((),) * self.players)

    def arrange(self, position: Position, step: Step) -> State:
        hands, total = hands_in(position, self.players, self.deck()), position.get("total", 0)
        if total not in range(LIMIT + 1):
            raise ValueError(f"the total runs from 0 to {LIMIT}")
        stock = cards_of(position["stock"], self.deck())
        return State(hands, stock[:1], stock[1:], Turns.of(self.players), ((),) * self.players, total=total)

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return state.hands[seat]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        hand, pile, total = without(state.hands[seat], move), (*state.pile, move), state.total + value(move)
        if total > LIMIT:
            step.tell(PLAYS_LAST(who=Seat(seat), card=shown(move), total=total))
            return replace(state, hands=put(state.hands, seat, hand), pile=pile, total=total)
        step.tell(PLAYS(who=Seat(seat), card=shown(move), total=total, drawn=shown(*state.top) or "—"))
        hands = put(state.hands, seat, in_order(hand + state.top))
        seen = put(state.seen, seat, tuple(card for card in state.seen[seat] + state.top if card != move))
        return State(hands, state.stock[:1], state.stock[1:], state.turns.next(), seen, pile, total)

    def outcome(self, state: State) -> Outcome | None:
        if state.total > LIMIT:
            return Outcome.lost(state.turns.current, self.players, GOES_OVER(who=Seat(state.turns.current)))
        return None if state.hands[state.turns.current] else Outcome.drawn(self.players, ALL_PLAYED)

    def leave(self, state: State, seat: int, step: Step) -> State:
        return replace(
            state,
            hands=put(state.hands, seat, ()),
            seen=put(state.seen, seat, ()),
            stock=state.stock + state.hands[seat],
            turns=state.turns.without(seat),
        )

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        hands = tuple(
            hand if owner == seat else seen + hand[len(seen) :]
            for owner, (hand, seen) in enumerate(zip(view.hands, view.seen, strict=True))
        )
        return super().imagine(replace(view, hands=hands), seat, chance)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        return not_held(view.hands[seat], cards_named(words))

    def board(self, view: State, draft: str) -> Screen:
        centre = [
            *heap((130, screens.CARD_LINE - 12), len(view.stock + view.top), 112, *view.top),
            Label((138, screens.CARD_LINE + 108), NEXT_DRAW, 30, Colour.PAPER, max_width=170),
            *screens.tally(view.pile, view.total, LIMIT, left=250),
        ]
        drawn_next = Text.joined(": ", NEXT_DRAW, shown(*view.top) or "—")
        words = Text.joined("\n", screens.in_words(view.pile, view.total, LIMIT), drawn_next)
        scene = round_table(holding(view.hands), (view.turns.current,), centre=centre, words=words)
        return Screen(scene, (TASK(total=view.total),))

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        hand = tuple(sorted(view.hands[seat], key=value))
        scene = hand_scene(
            hand, piles=[Pile(view.top, NEXT_DRAW), Pile(view.pile[-3:], ON_THE_TABLE(total=view.total))]
        )
        if seat != view.turns.current:
            return Screen(scene, (screens.TOTAL(total=view.total, limit=LIMIT),))
        plays = screens.plays(hand, value, lambda added: Tone.RISKY if view.total + added > LIMIT else Tone.MAIN)
        return Screen(scene, (TASK(total=view.total),), (plays,))

    def think(self, view: State, seat: int, mind: Mind) -> str:
        hand = sorted(view.hands[seat], key=value, reverse=True)
        safe = [card for card in hand if view.total + value(card) <= LIMIT] or hand
        if mind.level == "easy":
            return mind.chance.pick(safe)
        return monte_carlo(self, view, seat, mind, habit=_highest_that_fits, candidates=safe)


def _highest_that_fits(state: State, seat: int, step: Step) -> str:
    return max(state.hands[seat], key=lambda card: (state.total + value(card) <= LIMIT, value(card)))
