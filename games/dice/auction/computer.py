"""Computer bidders: outbid the leader when the card on offer is worth more than those it would cost."""

from collections import Counter
from itertools import combinations

from games.dice.auction.state import SET, State
from games.dice.table import ace_low
from games.engine import Mind, Text
from games.kit.cards import Cards, suit, without

_SUIT_WORTH = (0, 1, 4, 14, 1000)
"""By the suit's length."""
_WORTH_OF_A_PIP = 0.15
_WORTH_OF_DENYING = 8.0
"""Whatever the card is, a rival who gets it is a card richer. That matters less among many rivals."""

OUTBID = Text("Your cards cannot top the highest bid.", "Twoje karty nie przebiją najwyższej oferty.")
WORTH_IT = Text(
    "Winning this card, and keeping it from the others, is worth the cards that it costs.",
    "Zdobycie tej karty i odebranie jej innym jest warte kart, które kosztuje.",
)
TOO_DEAR = Text(
    "The cards that it would cost are worth more to you than this one.",
    "Karty, które trzeba by oddać, są dla ciebie warte więcej niż ta.",
)


def bid(view: State, seat: int, mind: Mind) -> str:
    assert view.lot
    hand, behind = view.hands[seat], view.total(view.leaders[0]) - view.total(seat)
    most_cards = mind.by_level(1, 2, len(hand))
    offers = [
        cards
        for size in range(1, most_cards + 1)
        for cards in combinations(hand, size)
        if sum(map(ace_low, cards)) > behind
    ]
    if not offers or mind.chance.uniform() < mind.by_level(0.25, 0.0, 0.0):
        return mind.because(OUTBID, "pass")
    worth = {cards: _worth((*without(hand, *cards), view.lot)) for cards in offers}
    best = max(worth, key=worth.__getitem__)
    denying = mind.by_level(0.25, 0.25, 1.0) * _WORTH_OF_DENYING / (len(view.turns.seats) - 1) ** 2
    gain = worth[best] - _worth(hand) + denying
    return mind.because(WORTH_IT, max(best, key=ace_low)) if gain > 0 else mind.because(TOO_DEAR, "pass")


def _worth(hand: Cards) -> float:
    lengths = Counter(map(suit, hand)).values()
    return sum(_SUIT_WORTH[min(length, SET)] for length in lengths) + _WORTH_OF_A_PIP * sum(map(ace_low, hand))
