"""Rules of thumb for Blind Thirty, which the best player checks by imagining the others' hands."""

from games.cards.blind_thirty.state import TARGET, State, points, value
from games.computer.montecarlo import monte_carlo
from games.engine import Game, Mind, Step

_USUAL_DRAW = 10
"""Four ranks in thirteen are worth this much."""


def decide(game: Game[State], view: State, seat: int, mind: Mind) -> str:
    hand = view.hands[seat]
    if mind.level == "easy":
        return "show" if TARGET - 5 <= points(hand) <= TARGET else mind.chance.pick(hand)
    usual = _habit(view, seat, mind.step)
    if mind.level == "normal" or points(hand) == TARGET:
        return usual
    candidates = dict.fromkeys((usual, *game.moves(view, seat)))
    return monte_carlo(game, view, seat, mind, habit=_habit, candidates=list(candidates))


def _habit(state: State, seat: int, step: Step) -> str:
    """Show a good total. Otherwise keep the three cards that the likeliest draw suits best."""
    hand = state.hands[seat]
    total = points(hand)
    if TARGET - 2 <= total <= TARGET:
        return "show"

    def miss(card: str) -> int:
        over = total - value(card) + _USUAL_DRAW - TARGET
        return max(over, -2 * over)

    return min(hand, key=miss)
