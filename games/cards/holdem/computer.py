"""A player who bets by its share of imagined showdowns, against the price of staying in."""

import math

from games.cards.holdem.state import State
from games.cards.poker.computer import why_raise, why_stay
from games.cards.poker.ranking import HAND_SIZE, best_strength
from games.engine import Mind
from games.kit.cards import Cards, deck, without

_RIVALS_IMAGINED = 2
_WORK_IN_A_DEAL = 4


def bet(view: State, seat: int, mind: Mind) -> str:
    moves, price = view.bets(seat), view.price(seat)
    winnable = sum(min(stake, view.staked[seat] + price) for stake in view.staked) + price
    # Before the flop, most of those who have yet to speak will fold.
    rivals = len(view.live) - 1 if view.common else min(len(view.live) - 1, _RIVALS_IMAGINED)
    odds = min(1.0, max(0.0, _equity(view, seat, rivals, mind) + mind.chance.tremor(mind.by_level(0.15, 0.05, 0.0))))
    if view.staked[seat] + price > view.big_blind:
        # Whoever bets holds better cards than a random rival, and the more so the larger the bet.
        respect = mind.by_level(0.0, 1.2, 1.6) * price / winnable
        if view.common:
            # So does whoever has built a large pot, bet by bet.
            doublings = math.log2((view.staked[seat] + price) / view.big_blind)
            respect += mind.by_level(0.0, 0.1, 0.25) * doublings * (1 if price else 0.5)
        odds **= 1 + respect
    edge = (odds * (rivals + 1) - 1) / rivals
    is_bluffing = not price and rivals <= 2 and mind.chance.uniform() < mind.by_level(0.02, 0.08, 0.12)
    is_strong = edge > mind.by_level(0.5, 0.25, 0.15) + 0.2 * (price > view.big_blind)
    if is_strong or is_bluffing:
        wanted = winnable * mind.chance.uniform(0.5, 0.8 + max(0.0, edge))
        sizes = {f"raise {total}": total - view.to_match(seat) for total in view.raises_offered(seat)}
        if "all-in" in moves:
            sizes["all-in"] = view.most_raise(seat)
        if sizes:
            return mind.because(why_raise(odds, is_strong), min(sizes, key=lambda move: abs(sizes[move] - wanted)))
        return mind.because(why_stay(odds, price, True), moves[0])
    stays = odds * winnable >= price * (1 if view.common else 0.95)
    return mind.because(why_stay(odds, price, stays), moves[0] if stays else "fold")


def _equity(view: State, seat: int, rivals: int, mind: Mind) -> float:
    """Its share of the pot against so many random hands."""
    hand, to_come, imagined = view.hands[seat], HAND_SIZE - len(view.common), min(rivals, _RIVALS_IMAGINED)
    unseen = without(deck(), *hand, *view.common)
    shares: list[float] = []
    cards: Cards = ()
    needed = to_come + 2 * imagined
    for _ in range(mind.by_level(16, 100, 800)):
        # One shuffle is enough for several deals.
        cards = cards[needed:] if len(cards) >= 2 * needed else mind.chance.shuffled(unseen)
        common = view.common + cards[:to_come]
        others = [cards[to_come + 2 * rival :][:2] for rival in range(imagined)]
        mine, *theirs = (best_strength(held + common) for held in (hand, *others))
        shares.append((mine >= max(theirs)) / (1 + theirs.count(mine)))
        if len(shares) >= 12 and mind.tired(_WORK_IN_A_DEAL):
            break
    # A hand that beats two rivals tends to beat more, so the share falls more slowly than if they were independent.
    return float((sum(shares) / len(shares)) ** ((rivals / imagined) ** 0.55))
