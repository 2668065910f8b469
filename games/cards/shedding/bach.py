"""Jan Sebastian Bach: all four cards of a rank are laid, one a turn, and the fourth earns the lead."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.cards.shedding.passing import PlayOrPass
from games.engine import Outcome, Position, Seat, Step, Text
from games.kit.card_games.hands import LEAD, PASSES, PLAYS, first_out, hands_in, left_out
from games.kit.card_games.table import Pile
from games.kit.cards import SUITS, Cards, deal, height, rank, shown, without
from games.kit.turns import Turns, put

COMPLETES = Text("{who} plays the last one, {card}, and leads", "{who} dokłada ostatnią, {card}, i zaczyna od nowa")
FOLLOW = Text("Add another **{rank}**. Pass if you have none.", "Dołóż wartość **{rank}**. Kto jej nie ma, pasuje.")
RULE_OF_THUMB = Text(
    "As a rule, play the rank that you hold most of.", "Zwykle warto grać tą wartością, której masz najwięcej."
)


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    turns: Turns
    pile: Cards = ()
    """The rank being laid, or the one just finished."""
    aside: Cards = ()

    @property
    def wanted(self) -> str | None:
        """The rank on the table, while somebody still holds one."""
        if not self.pile:
            return None
        laid = rank(self.pile[0])
        return None if all(laid + suit in self.pile or laid + suit in self.aside for suit in SUITS) else laid


class Bach(PlayOrPass[State]):
    rule_of_thumb = RULE_OF_THUMB
    face_down = ()
    face_up = ("pile", "aside")

    def setup(self, step: Step) -> State:
        return State(deal(step.chance.shuffled(self.deck()), self.players)[0], Turns.of(self.players))

    def arrange(self, position: Position, step: Step) -> State:
        hands = hands_in(position, self.players, self.deck())
        return State(hands, Turns.of(self.players), aside=left_out(self.deck(), *hands))

    def fits(self, state: State, card: str) -> bool:
        return state.wanted in (None, rank(card))

    def take_turn(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == "pass":
            step.tell(PASSES(who=Seat(seat)))
            return replace(state, turns=state.turns.next())
        if state.wanted is None:
            state = replace(state, pile=(), aside=state.aside + state.pile)
        state = replace(state, hands=put(state.hands, seat, without(state.hands[seat], move)), pile=(*state.pile, move))
        if state.wanted is None:
            step.tell(COMPLETES(who=Seat(seat), card=shown(move)))
            return state
        step.tell(PLAYS(who=Seat(seat), cards=shown(move)))
        return replace(state, turns=state.turns.next())

    def outcome(self, state: State) -> Outcome | None:
        return first_out(state.hands, state.turns.seats)

    def leave(self, state: State, seat: int, step: Step) -> State:
        aside = state.aside + state.hands[seat]
        return replace(state, hands=put(state.hands, seat, ()), aside=aside, turns=state.turns.without(seat))

    def asked(self, view: State) -> Text:
        return FOLLOW(rank=view.wanted) if view.wanted else LEAD

    def piles(self, view: State) -> Sequence[Pile]:
        return [
            Pile(view.pile[place : place + 1], f"{place + 1}.", dimmed=not view.wanted) for place in range(len(SUITS))
        ]

    def fanned(self, hand: Cards) -> Cards:
        return tuple(sorted(hand, key=height))

    def appeal(self, state: State, seat: int, move: str) -> float:
        """The more of a rank a player holds, the likelier the fourth card and the next lead are theirs."""
        return sum(rank(card) == rank(move) for card in state.hands[seat])
