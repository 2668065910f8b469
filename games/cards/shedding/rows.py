"""Kolorowe szeregi: each suit grows into a row, one neighbouring card at a time."""

from dataclasses import dataclass, replace
from functools import partial

from games.cards.shedding.passing import PlayOrPass
from games.engine import Outcome, Position, Seat, Step, Text
from games.engine.scene import WIDTH, Box, Colour, Icon, Label, Shape
from games.kit.card_games.hands import (
    FEWEST_CARDS,
    PASSES,
    PLAYS,
    cards_of,
    fewest_cards,
    first_out,
    hands_in,
    left_out,
)
from games.kit.card_games.table import SUIT_SYMBOLS, Layout, tile
from games.kit.cards import RANKS, SUIT_SIGNS, SUITS, Cards, deal, deck, rank, shown, suit, without
from games.kit.turns import Turns, put

FILLS_IN = Text("{card}, left behind by a player, joins its row", "{card} po nieobecnym graczu trafia do szeregu")
OPEN = Text("Open the first row with any card.", "Otwórz pierwszy szereg dowolną kartą.")
EXTEND = Text("Extend a row by one card, or play an ace.", "Przedłuż szereg o jedną kartę albo zagraj asa.")
RULE_OF_THUMB = Text(
    "As a rule, open the way to your own cards and not to other people's.",
    "Zwykle warto otwierać drogę własnym kartom, a nie cudzym.",
)

NEIGHBOURS = {
    card: tuple(RANKS[(RANKS.index(rank(card)) + way) % len(RANKS)] + suit(card) for way in (-1, 1)) for card in deck()
}
COLUMNS = ("A", *RANKS)
"""The ace is drawn at both ends, because it touches both."""
_COLUMN, _ROW = 56, 98


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    turns: Turns
    pile: Cards = ()
    """The cards in the rows, in the order of their playing."""
    orphans: Cards = ()
    """The cards of those who left, which join their rows as soon as they can."""
    passes: int = 0


class SuitRows(PlayOrPass[State]):
    rule_of_thumb = RULE_OF_THUMB
    face_down = ()
    face_up = ("pile", "orphans")

    def setup(self, step: Step) -> State:
        return State(deal(step.chance.shuffled(self.deck()), self.players)[0], Turns.of(self.players))

    def arrange(self, position: Position, step: Step) -> State:
        hands, rows = hands_in(position, self.players, self.deck()), cards_of(position.get("rows", ""), self.deck())
        left_out(self.deck(), *hands, rows)
        return State(hands, Turns.of(self.players), rows)

    def fits(self, state: State, card: str) -> bool:
        return _fits(state.pile, card)

    def take_turn(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == "pass":
            step.tell(PASSES(who=Seat(seat)))
            return replace(state, turns=state.turns.next(), passes=state.passes + 1)
        step.tell(PLAYS(who=Seat(seat), cards=shown(move)))
        hands = put(state.hands, seat, without(state.hands[seat], move))
        return _fill_in(State(hands, state.turns.next(), (*state.pile, move), state.orphans), step)

    def outcome(self, state: State) -> Outcome | None:
        if state.passes >= len(state.turns.seats):
            return fewest_cards(state.hands, FEWEST_CARDS)
        return first_out(state.hands, state.turns.seats)

    def leave(self, state: State, seat: int, step: Step) -> State:
        orphans = state.orphans + state.hands[seat]
        return _fill_in(State(put(state.hands, seat, ()), state.turns.without(seat), state.pile, orphans), step)

    def asked(self, view: State) -> Text:
        return EXTEND if view.pile else OPEN

    def layout(self, view: State) -> Layout:
        rows = (
            f"{SUIT_SIGNS[row]} {' '.join(column for column in RANKS if column + row in view.pile) or '—'}"
            for row in SUITS
        )
        return Layout(partial(_draw_rows, view.pile), "\n".join(rows))

    def appeal(self, state: State, seat: int, move: str) -> float:
        """Open the way to your own cards, and keep back those that free only other people's."""
        if move == "pass":
            return 0
        hand = state.hands[seat]
        mine = sum(suit(card) == suit(move) for card in hand)
        freed = [card for card in NEIGHBOURS[move] if card not in state.pile]
        return mine + sum(3 if card in hand else -3 for card in freed)


def _fits(rows: Cards, card: str) -> bool:
    below, above = NEIGHBOURS[card]
    return not rows or rank(card) == "A" or below in rows or above in rows


def _fill_in(state: State, step: Step) -> State:
    while state.pile and (card := next(filter(partial(_fits, state.pile), state.orphans), None)):
        step.tell(FILLS_IN(card=shown(card)))
        state = replace(state, pile=(*state.pile, card), orphans=without(state.orphans, card))
    return state


def _draw_rows(rows: Cards, top: int) -> tuple[tuple[Shape, ...], int]:
    shapes: list[Shape] = []
    for row, row_suit in enumerate(SUITS):
        for column, column_rank in enumerate(COLUMNS):
            card = column_rank + row_suit
            at = (WIDTH / 2 + (column - (len(COLUMNS) - 1) / 2) * _COLUMN, top + 14 + (row + 0.5) * _ROW)
            if card in rows[-1:]:
                shapes += Box(at, (60, 94), Colour.TRAIL, rounding=11), *tile(at, card, 51, Colour.PALE_YELLOW)
            elif card in rows:
                shapes += tile(at, card, 52)
            else:
                edge = Colour.CHOICE if rows and _fits(rows, card) else None
                shapes += (
                    Box(at, (50, 82), Colour.DEEP_FELT, edge, rounding=8),
                    Label((at[0], at[1] - 18), column_rank, 34, edge or Colour.FELT, max_width=42),
                    Icon((at[0], at[1] + 20), SUIT_SYMBOLS[row_suit], 13, edge or Colour.FELT),
                )
    return tuple(shapes), top + 28 + len(SUITS) * _ROW
