"""Rules of thumb for hearts: pass what is dangerous, duck, and throw points on other people's tricks."""

from games.cards.hearts.state import QUEEN, State, penalty
from games.engine import Text
from games.kit.cards import Cards, height, suit

_QUEEN_CATCHERS = ("KS", "AS")

SHED_DANGER = Text(
    "As a rule, get rid of the card that could cost you most later.",
    "Zwykle warto pozbyć się karty, która później może kosztować najwięcej.",
)
DUCK = Text(
    "As a rule, stay just under the highest card, and take only tricks that look free.",
    "Zwykle warto grać tuż pod najwyższą kartę, a brać tylko lewy bez punktów.",
)
LEAD_LOW = Text(
    "As a rule, lead low, so that someone else takes the trick.", "Zwykle warto wyjść nisko, żeby lewę wziął ktoś inny."
)


def appeal(state: State, seat: int, move: str) -> float:
    hand, card = state.hands[seat], move.split()[-1]
    queen_is_out = QUEEN not in hand and QUEEN not in state.discards and QUEEN not in state.pile
    if state.passing or (state.pile and suit(card) != suit(state.pile[0])):
        return _danger(card, hand, queen_is_out)
    if not state.pile:
        return _as_lead(card, hand, queen_is_out)
    if height(card) < height(state.highest):
        return 100 + height(card) + penalty(card)
    if card == QUEEN:
        return -100
    is_last = len(state.pile) == len(state.turns.seats) - 1
    if is_last or not state.discards:
        # A trick that is sure to cost nothing is the time to be rid of a high card.
        return height(card) + (0 if any(map(penalty, state.pile)) else 120)
    return -height(card)


def rule_of_thumb(state: State, seat: int) -> Text:
    """What `appeal` favours here."""
    if state.passing or (state.pile and not _length(state.hands[seat], state.pile[0])):
        return SHED_DANGER
    return DUCK if state.pile else LEAD_LOW


def _danger(card: str, hand: Cards, queen_is_out: bool) -> float:
    if card == QUEEN:
        return 100
    if card in _QUEEN_CATCHERS and queen_is_out:
        return 50 + height(card)
    guards_against_queen = suit(card) == "S" and (queen_is_out or QUEEN in hand) and card not in _QUEEN_CATCHERS
    return height(card) + 2 * penalty(card) - 10 * guards_against_queen - _length(hand, card)


def _as_lead(card: str, hand: Cards, queen_is_out: bool) -> float:
    if card == QUEEN or (card in _QUEEN_CATCHERS and queen_is_out):
        return -100
    if suit(card) == "S" and (QUEEN in hand or (queen_is_out and any(high in hand for high in _QUEEN_CATCHERS))):
        return -20 - height(card)
    flushes_queen = suit(card) == "S" and queen_is_out
    return 8 * flushes_queen - height(card) - _length(hand, card) / 2


def _length(hand: Cards, card: str) -> int:
    return sum(other[-1] == card[-1] for other in hand)
