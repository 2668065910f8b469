"""A player who lies with the cards that it will need last, and calls by the odds."""

import math
from collections.abc import Sequence

from games.cards.bluff.state import CLAIMS, State, truthful
from games.engine import Mind
from games.kit.cards import JOKER, deck, rank

_DECK = deck(jokers=2)


def card_to_lay(view: State, cards: Sequence[str], mind: Mind) -> str:
    """A true card if there is one. Jokers are kept, since one is a sure last card."""
    if true := [card for card in cards if rank(card) == view.claim()]:
        return true[0]
    plain = [card for card in cards if card != JOKER]
    if not plain or (mind.level == "easy" and JOKER in cards):
        return JOKER
    if mind.level == "easy":
        return mind.chance.pick(plain)
    coming = [view.claim(lap * len(view.turns.seats)) for lap in range(1, len(CLAIMS) + 1)]
    ranks = list(map(rank, plain))
    return max(plain, key=lambda card: coming.index(rank(card)) + len(CLAIMS) * ranks.count(rank(card)))


def doubts(view: State, seat: int, claimant: int, mind: Mind) -> bool:
    if view.calls_close is not None:
        return True
    if mind.level == "easy":
        return mind.chance.uniform() < 0.3 / (len(view.turns.seats) - 1)
    # A table that doubted every likely lie would never let anyone finish.
    if mind.chance.uniform() > mind.by_level(0, 0.45, 1.0) / (len(view.turns.seats) - 1):
        return False
    chance_of_a_lie = _chance_of_a_lie(view, seat, claimant) + mind.chance.tremor(mind.by_level(0, 0.15, 0.06))
    # Catching a liar is worth most when that player has the fewest cards, and so is about to win.
    leading = len(view.hands[claimant]) <= min(len(view.hands[other]) for other in view.turns.seats)
    return chance_of_a_lie > (0.62 if leading else 0.9)


def _chance_of_a_lie(view: State, seat: int, claimant: int) -> float:
    """The chance that the claimant's hand held no card that fits the claim."""
    hand, claim = view.hands[seat], view.claim(-1)
    fitting = sum(truthful(card, claim) for card in _DECK) - sum(truthful(card, claim) for card in hand)
    unseen, held = len(_DECK) - len(hand), len(view.hands[claimant]) + 1
    return math.comb(max(0, unseen - fitting), held) / max(1, math.comb(max(0, unseen), held))
