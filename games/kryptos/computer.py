"""A computer that weighs what a question would tell it against what a guess would."""

from collections.abc import Iterable
from math import log2

from games.engine import Mind, Text
from games.kryptos.deduction import Possibilities
from games.kryptos.state import OPENED, State
from games.kryptos.tokens import DIVISORS

_EASY_REMEMBERS = 2
"""How many of its latest answers `easy` uses, besides those of 0."""
_LIKELY = 0.5

MOST_DIVISORS = Text(
    "They have the most divisors, so the tokens would find them soonest.",
    "Mają najwięcej dzielników, więc żetony wykryłyby je najszybciej.",
)


def cards_to_reveal(hand: tuple[int, ...], mind: Mind) -> list[int]:
    """`hard` parts with the cards that have most divisors, since the tokens single those out soonest."""
    cards = list(mind.chance.shuffled(hand))
    if mind.level == "hard":
        cards.sort(key=lambda card: sum(card % divisor == 0 for divisor in DIVISORS.values()), reverse=True)
    return mind.because(MOST_DIVISORS, sorted(cards[:OPENED]))


def turn(view: State, seat: int, mind: Mind) -> str:
    rival = 1 - seat
    clues = [clue for clue in view.dossiers[rival].track if clue.count]
    remembered = clues[-_EASY_REMEMBERS:] if mind.level == "easy" else clues
    hands = Possibilities(view.suspects(rival), len(view.hands[rival]), remembered)
    odds = hands.odds()
    # Where the others take the likeliest card of all, `easy` takes any card of any hand that it thinks possible.
    likeliest = max(mind.chance.shuffled(odds), key=odds.__getitem__)
    card = mind.chance.pick(hands.sample(mind.chance)) if mind.level == "easy" else likeliest
    asked = {clue.token for clue in view.dossiers[rival].track}
    questions = {move: token for move, token in view.questions().items() if token not in asked}
    if not questions or odds[card] == 1:
        return f"guess {card}"
    if mind.level == "hard":
        question, bits = _most_telling(questions, hands, mind)
        # A hit has to be played sooner or later, so a guess only costs a turn when it misses.
        worth_asking = bits > _entropy((odds[card], 1 - odds[card])) / (1 - odds[card])
    else:
        question = mind.chance.pick(list(questions))
        worth_asking = odds[card] < _LIKELY and (mind.level == "normal" or mind.chance.uniform() < 0.5)
    return question if worth_asking else f"guess {card}"


def _most_telling(questions: dict[str, str], hands: Possibilities, mind: Mind) -> tuple[str, float]:
    bits = {}
    for move in mind.chance.shuffled(questions):
        bits[move] = _entropy(hands.answers(questions[move]))
        if mind.tired():
            break
    return max(bits.items(), key=lambda pair: pair[1])


def _entropy(odds: Iterable[float]) -> float:
    return -sum(share * log2(share) for share in odds if share)
