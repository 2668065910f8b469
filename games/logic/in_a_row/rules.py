"""Three in a line: place your pieces, then step them along the lines. Tic-tac-toe is over before any can step."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import ClassVar

from games.computer.exact import best_of, solve
from games.engine import Code, LegsOptions, Mind, OpenGame, Outcome, Screen, Seat, Step, Text
from games.kit.repetition import History
from games.kit.travel import without_prepositions
from games.logic.in_a_row import screens
from games.logic.in_a_row.board import EMPTY, FIELDS, PASS, SIGNS, Rules, after, holding

MARKS = Text("{who} takes {field}", "{who} zajmuje {field}")
MOVES = Text("{who} plays {move}", "{who} gra {move}")
PASSES = Text("{who} is blocked and passes", "{who} nie ma ruchu i pasuje")
TAKEN = Text("{field} is taken.", "Pole {field} jest zajęte.")
CLOSED = Text("No piece may be placed on {field}.", "Na {field} nie wolno stawiać pionków.")
PLACE_FIRST = Text("Place all your pieces before you move one.", "Najpierw postaw wszystkie swoje pionki.")
NOT_YOURS = Text("You have no piece on {field}.", "Nie masz pionka na {field}.")
ONE_STEP = Text(
    "A piece steps to the next field along a row, a column or a long diagonal.",
    "Pionek idzie na sąsiednie pole w rzędzie, kolumnie albo na głównej przekątnej.",
)
THREE_IN_A_LINE = Text("Three in a line.", "Trzy w linii.")
BOARD_FULL = Text("The board is full.", "Plansza jest pełna.")


@dataclass(frozen=True, slots=True)
class State:
    cells: str
    turn: int = 0
    last: str | None = None
    history: History = field(default_factory=History)


class InARow(OpenGame[State]):
    rules: ClassVar[Rules] = Rules()

    def setup(self, step: Step) -> State:
        return State(self.rules.start, history=History((f"{self.rules.start}0",)))

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turn,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return self.rules.moves(state.cells, seat)

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        who, placing = Seat(seat), move in FIELDS
        if move == PASS:
            step.tell(PASSES(who=who))
        else:
            step.tell(MARKS(who=who, field=Code(move)) if placing else MOVES(who=who, move=Code(move)))
        cells = after(state.cells, seat, move)
        history = state.history.then(f"{cells}{1 - seat}", progress=placing)
        return State(cells, 1 - seat, state.last if move == PASS else move, history)

    def outcome(self, state: State) -> Outcome | None:
        if self.rules.winning_line(state.cells):
            return Outcome.won(1 - state.turn, 2, THREE_IN_A_LINE)
        return state.history.draw() if EMPTY in state.cells else Outcome.drawn(2, BOARD_FULL)

    def read(self, typed: str) -> tuple[str, ...]:
        return super().read(without_prepositions(typed))

    def spellings(self, move: str) -> Iterable[str]:
        return (move[:2], move[-2:]) if "-" in move else ()

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if not re.fullmatch("([a-c][1-3]){1,2}", typed := "".join(words)):
            return None
        start, end = typed[:2], typed[-2:]
        if self.rules.in_hand(view.cells, seat):
            if start != end:
                return PLACE_FIRST
            return (CLOSED if end in self.rules.closed else TAKEN)(field=Code(end))
        if start == end:
            return None
        if start not in holding(view.cells, SIGNS[seat]):
            return NOT_YOURS(field=Code(start))
        return ONE_STEP if end in holding(view.cells, EMPTY) else TAKEN(field=Code(end))

    def board(self, view: State, draft: str) -> Screen:
        moves = () if self.outcome(view) else self.moves(view, view.turn)
        return screens.board(self.rules, view.cells, view.last, moves, draft)

    def marker(self, seat: int) -> str:
        return screens.EMOJI[SIGNS[seat]]

    def think(self, view: State, seat: int, mind: Mind) -> str:
        worth = values(self.rules)
        return best_of({move: -worth[after(view.cells, seat, move), 1 - seat] for move in self.moves(view, seat)}, mind)


class ThreeInALine(InARow):
    options: LegsOptions


class TicTacToe(InARow):
    """With five pieces each, the board fills up."""

    rules = replace(InARow.rules, pieces=5)


class Achi(ThreeInALine):
    rules = replace(InARow.rules, pieces=4)


class Tapatan(ThreeInALine):
    rules = replace(InARow.rules, closed=("b2",))


class TantFant(InARow):
    rules = replace(InARow.rules, start="xxx...ooo")


@cache
def values(rules: Rules) -> dict[tuple[str, int], int]:
    """What each board is worth to the side that is to move."""

    def successors(position: tuple[str, int]) -> list[tuple[str, int]]:
        cells, side = position
        return [] if rules.ended(cells) else [(after(cells, side, move), 1 - side) for move in rules.moves(cells, side)]

    return solve((rules.start, 0), successors, lambda position: -1 if rules.winning_line(position[0]) else 0)
