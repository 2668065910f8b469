"""A computer's turn in Remik: lay all that can be laid, and discard what is furthest from a meld."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from games.cards.rummy.melds import best_plan, extensions, is_meld, joker_replaced, naturals, points
from games.cards.rummy.state import State
from games.engine import Mind, Text
from games.kit.cards import JOKER, Cards, deck, height, in_order, rank, suit, without

COPIES = 2

HELPS = Text(
    "That card brings you nearer to a meld, or fits one.", "Ta karta przybliża cię do układu albo pasuje do wyłożonego."
)
NO_HELP = Text("The discard pile has nothing for you now.", "Na stosie odrzuconych nie ma teraz nic dla ciebie.")
WINS_JOKER = Text("It wins you a joker.", "Zyskujesz jokera.")
TOO_FEW_POINTS = Text("You cannot complete your first meld.", "Nie zdołasz dokończyć pierwszego wyłożenia.")
ONE_FEWER = Text("It leaves you fewer cards to get rid of.", "Zostaje ci mniej kart do wyłożenia.")
LEAST_USE = Text("It is the card that you can best spare.", "Bez tej karty najłatwiej się obejdziesz.")


def turn(view: State, moves: Sequence[str], mind: Mind) -> str:
    hand = view.hands[view.turns.current]
    if not view.drawn:
        takes = "take" in moves and _wants(view, hand, view.pile[-1])
        return mind.because(HELPS, "take") if takes else mind.because(NO_HELP, moves[0])
    if mind.level != "easy" and (swap := next((move for move in moves if move.startswith("swap")), None)):
        return mind.because(WINS_JOKER, swap)
    plan = best_plan(hand, view.needed)
    if plan and sum(map(points, plan)) >= view.needed and (meld := " ".join(("meld", *plan[0]))) in moves:
        return meld
    if view.unfinished:
        return mind.because(TOO_FEW_POINTS, "undo")
    # A joker can always be added later, so it waits for a pair until the hand is down to its last cards.
    keeps_jokers = mind.level == "hard" and len(naturals(hand)) > 1
    additions = [move for move in moves if move.startswith("add") and not (keeps_jokers and JOKER in move)]
    if additions:
        return mind.because(ONE_FEWER, additions[0])
    return mind.because(LEAST_USE, f"discard {_least_useful(view, hand, plan, mind)}")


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
