"""A player who listens to the questions. The levels differ in how many they remember."""

import math

from games.cards.questions.state import Question, State, spell
from games.engine import Mind, Text
from games.kit.cards import rank

_HINTED = 3.0
"""How much likelier a card is to lie with someone who has asked for its rank."""

LIKELY = Text(
    "From the questions so far, it puts the chance of a yes at {n}%.",
    "Po dotychczasowych pytaniach szansę na „tak” ocenia na {n}%.",
)


def ask(view: State, seat: int, mind: Mind) -> str:
    heard = view.heard[-mind.by_level(5, 16, len(view.heard)) :]
    odds = {card: _whereabouts(view, seat, card, heard) for card in mind.chance.shuffled(view.wanted(seat))}

    def promise(card: str) -> float:
        """The chance of this card, and far more that of running on through its whole set."""
        whole_set = math.prod(max(odds[other].values()) for other in odds if rank(other) == rank(card))
        return max(odds[card].values()) * 0.1 + whole_set

    card = max(odds, key=promise)
    mind.reason = LIKELY(n=round(100 * max(odds[card].values())))
    return spell(max(mind.chance.shuffled(odds[card]), key=odds[card].__getitem__), card)


def _whereabouts(view: State, seat: int, card: str, heard: tuple[Question, ...]) -> dict[int, float]:
    """Each rival's chance of holding the card."""
    by_size = {rival: float(len(view.hands[rival])) for rival in view.rivals(seat)}
    weights, hinted = dict(by_size), set()
    for question in heard:
        if question.card == card and question.granted:
            weights = {rival: float(rival == question.asker) for rival in weights}
        elif question.card == card:
            weights = {
                rival: weight * (rival not in (question.asker, question.asked)) for rival, weight in weights.items()
            }
        elif rank(question.card) == rank(card):
            hinted.add(question.asker)
    weights = {rival: weight * (_HINTED if rival in hinted else 1) for rival, weight in weights.items()}
    if not any(weights.values()):
        weights = by_size
    return {rival: weight / sum(weights.values()) for rival, weight in weights.items()}
