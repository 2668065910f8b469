"""Show when the others have had too few chances to do better; otherwise exchange towards 30."""

from games.cards.blind_thirty.state import TARGET, State, points, value
from games.engine import Mind
from games.kit.cards import deck, without

_WORTH = {TARGET: 1.0, TARGET - 1: 0.6, TARGET - 2: 0.35, TARGET - 3: 0.2}
_SAFE_LOOKS = {TARGET - 1: 8, TARGET - 2: 4, TARGET - 3: 2}
"""By total, how many hands the rivals may have seen between them for it still to be the likely best."""


def decide(view: State, seat: int, mind: Mind) -> str:
    hand = view.hands[seat]
    total = points(hand)
    looks = sum(1 + view.exchanges[rival] for rival in view.turns.seats if rival != seat)
    if mind.by_level(TARGET - 3, TARGET - 1, TARGET) <= total <= TARGET:
        return "show"
    if mind.level == "hard" and looks <= _SAFE_LOOKS.get(total, 0):
        return "show"
    if mind.chance.uniform() < mind.by_level(0.5, 0.15, 0.0):
        return (max if total > TARGET else min)(hand, key=value)
    unseen = without(deck(), *set(hand))
    return max(hand, key=lambda card: sum(_worth(total - value(card) + value(drawn)) for drawn in unseen))


def _worth(total: int) -> float:
    return _WORTH.get(total, 0.15 - 0.015 * abs(total - TARGET))
