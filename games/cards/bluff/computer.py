"""A player who lies with the cards that it will need last, and calls by the odds."""

import math
from collections.abc import Sequence

from games.cards.bluff.state import CLAIMS, State, truthful
from games.engine import Mind, Text
from games.kit.cards import JOKER, deck, rank

_DECK = deck(jokers=2)

TRUE_CARD = Text(
    "It fits the claim, so a call cannot hurt you.", "Pasuje do deklaracji, więc sprawdzenie ci nie zaszkodzi."
)
SPARE_CARD = Text(
    "You hold no card of that rank, and can best spare this one.",
    "Nie masz karty tej wartości, a bez tej najłatwiej się obejdziesz.",
)
LAST_CARD = Text(
    "It is their last card, and wins unless it is called.", "To ostatnia karta rywala: niesprawdzona wygrywa."
)
LIKELY_LIE = Text(
    "{n}% of hands of that size hold no card that fits the claim.",
    "{n}% rąk tej wielkości nie ma karty pasującej do deklaracji.",
)


def card_to_lay(view: State, cards: Sequence[str], mind: Mind) -> str:
    """A true card if there is one. Jokers are kept, since one is a sure last card."""
    if true := [card for card in cards if rank(card) == view.claim()]:
        return mind.because(TRUE_CARD, true[0])
    plain = [card for card in cards if card != JOKER]
    if not plain or (mind.level == "easy" and JOKER in cards):
        return mind.because(TRUE_CARD, JOKER)
    if mind.level == "easy":
        return mind.chance.pick(plain)
    coming = [view.claim(lap * len(view.turns.seats)) for lap in range(1, len(CLAIMS) + 1)]
    ranks = list(map(rank, plain))
    mind.reason = SPARE_CARD
    return max(plain, key=lambda card: coming.index(rank(card)) + len(CLAIMS) * ranks.count(rank(card)))


def doubts(view: State, seat: int, claimant: int, mind: Mind) -> bool:
    if view.calls_close is not None:
        return mind.because(LAST_CARD, True)
    if mind.level == "easy":
        return mind.chance.uniform() < 0.3 / (len(view.turns.seats) - 1)
    # A table that doubted every likely lie would never let anyone finish.
    if mind.chance.uniform() > mind.by_level(0, 0.45, 1.0) / (len(view.turns.seats) - 1):
        return False
    odds = _chance_of_a_lie(view, seat, claimant)
    chance_of_a_lie = odds + mind.chance.tremor(mind.by_level(0, 0.15, 0.06))
    # Catching a liar is worth most when that player has the fewest cards, and so is about to win.
    leading = len(view.hands[claimant]) <= min(len(view.hands[other]) for other in view.turns.seats)
    return mind.because(LIKELY_LIE(n=round(100 * odds)), chance_of_a_lie > (0.62 if leading else 0.9))


def _chance_of_a_lie(view: State, seat: int, claimant: int) -> float:
    """The chance that the claimant's hand held no card that fits the claim."""
    hand, claim = view.hands[seat], view.claim(-1)
    fitting = sum(truthful(card, claim) for card in _DECK) - sum(truthful(card, claim) for card in hand)
    unseen, held = len(_DECK) - len(hand), len(view.hands[claimant]) + 1
    return math.comb(max(0, unseen - fitting), held) / max(1, math.comb(max(0, unseen), held))
