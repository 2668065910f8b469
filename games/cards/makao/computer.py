"""A computer's rule of thumb in Makao."""

from games.cards.makao.play import MORE
from games.cards.makao.state import Rules, State
from games.engine import Text
from games.kit.cards import rank, suit, without

CALL_NOW = Text("Call before somebody catches you.", "Zawołaj, zanim ktoś cię przyłapie.")
MISSED_CALL = Text("Somebody has not made their call.", "Ktoś zapomniał zawołać.")
RULE_OF_THUMB = Text(
    "As a rule, shed all that you can, stay in your long suit and save wild cards.",
    "Zwykle warto zrzucać, ile się da, trzymać się długiego koloru i oszczędzać karty pasujące do wszystkiego.",
)


def appeal_of(rules: Rules, state: State, seat: int, move: str) -> float:
    """Shed many cards, stay in a long suit, keep wild cards, and strike a neighbour who is about to go out."""
    if move in ("draw", "pass"):
        return -100
    card, _, wish = move.partition(" ")
    rest = without(state.hands[seat], card)
    if wish == MORE:
        return 20 + sum(rules.follows(state, card, other) for other in rest)
    appeal = sum(wish in (suit(other), rank(other)) if wish else suit(other) == suit(card) for other in rest)
    if rank(card) in rules.goes_on_anything:
        return appeal - 10
    if rules.penalty(card) or rank(card) == rules.stops:
        return appeal + (6 if len(state.hands[state.turns.after(seat)]) <= 2 else 1)
    return appeal
