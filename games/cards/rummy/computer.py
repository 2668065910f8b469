"""A computer's turn in Remik: lay all that can be laid, and discard what is furthest from a meld."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from games.cards.rummy.melds import best_plan, extensions, is_meld, joker_replaced, naturals, points
from games.cards.rummy.state import State
from games.engine import Mind
from games.kit.cards import JOKER, Cards, deck, height, in_order, rank, suit, without

COPIES = 2


def turn(view: State, moves: Sequence[str], mind: Mind) -> str:
    hand = view.hands[view.turns.current]
    if not view.drawn:
        return "take" if "take" in moves and _wants(view, hand, view.pile[-1]) else moves[0]
    if mind.level != "easy" and (swap := next((move for move in moves if move.startswith("swap")), None)):
        return swap
    plan = best_plan(hand, view.needed)
    if plan and sum(map(points, plan)) >= view.needed and (meld := " ".join(("meld", *plan[0]))) in moves:
        return meld
    if view.unfinished:
        return "undo"
    # A joker can always be added later, so it waits for a pair until the hand is down to its last cards.
    keeps_jokers = mind.level == "hard" and len(naturals(hand)) > 1
    additions = [move for move in moves if move.startswith("add") and not (keeps_jokers and JOKER in move)]
    return additions[0] if additions else f"discard {_least_useful(view, hand, plan, mind)}"


def _wants(view: State, hand: Cards, card: str) -> bool:
    if card == JOKER or (not view.needed and _fits_table(view, card)):
        return True
    return _progress(in_order((*hand, card)), view.needed) > _progress(hand, view.needed)


def _progress(hand: Cards, needed: int) -> tuple[int, int]:
    plan = best_plan(hand, needed)
    return min(needed, sum(map(points, plan))), sum(map(len, plan))


def _fits_table(view: State, card: str) -> bool:
    return any(extensions(meld, card) or joker_replaced(meld, card) for meld in view.melds)


def _least_useful(view: State, hand: Cards, plan: tuple[Cards, ...], mind: Mind) -> str:
    loose = naturals(without(hand, *chain(*plan))) or naturals(hand) or hand
    if mind.level == "easy" or len(loose) == 1 or JOKER in loose:
        return mind.chance.pick(loose)
    seen = Counter(chain(hand, view.pile, *view.melds) if mind.level == "hard" else ())

    def use(card: str) -> float:
        if loose.count(card) > 1:
            return -1
        outs = sum(COPIES - seen[other] for other in _completing(card, loose))
        if mind.level != "hard":
            return outs
        # High cards reach the first meld sooner, and a card that fits the table would be a gift to the next player.
        return outs + (height(card) / 6 if view.needed else 0) + 6 * _fits_table(view, card)

    return min(mind.chance.shuffled(loose), key=use)


def _completing(card: str, loose: Cards) -> set[str]:
    """The cards that would make a meld of this one and one other."""
    kin = [other for other in deck() if other != card and (rank(other) == rank(card) or suit(other) == suit(card))]
    trios = ((third, in_order((card, partner, third))) for partner in kin if partner in loose for third in kin)
    # Sorting puts an ace last, where a run that starts with it is not recognised.
    return {third for third, trio in trios if is_meld(trio) or is_meld((trio[-1], *trio[:-1]))}
