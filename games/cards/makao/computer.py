"""A computer's turn in Makao: a rule of thumb, which the hardest level checks against imagined deals."""

from collections.abc import Callable

from games.cards.makao.play import MORE
from games.cards.makao.state import Rules, State
from games.computer.montecarlo import monte_carlo
from games.engine import Game, Mind, Step
from games.kit.cards import rank, suit, without
from games.kit.hands import lead_in_shedding

CANDIDATES = 4
HORIZON = 40


def turn(
    game: Game[State], rules: Rules, moves_of: Callable[[State, int], list[str]], view: State, seat: int, mind: Mind
) -> str:
    moves = sorted(mind.chance.shuffled(moves_of(view, seat)), key=lambda move: -_appeal(rules, view, seat, move))
    if mind.level == "easy":
        return mind.chance.pick([move for move in moves if move not in ("draw", "pass")] or moves)
    if mind.level == "normal" or len(moves) == 1:
        return moves[0]

    def habit(state: State, mover: int, step: Step) -> str:
        return max(moves_of(state, mover), key=lambda move: _appeal(rules, state, mover, move))

    def lead(state: State, seat: int) -> float:
        return lead_in_shedding(state.hands, state.turns.seats, seat)

    return monte_carlo(
        game, view, seat, mind, habit=habit, evaluate=lead, horizon=HORIZON, candidates=moves[:CANDIDATES]
    )


def _appeal(rules: Rules, state: State, seat: int, move: str) -> float:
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
