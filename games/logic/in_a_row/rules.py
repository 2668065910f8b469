"""Tic-tac-toe."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from games.computer.exact import best_of, solve
from games.engine import Code, Mind, OpenGame, Outcome, Screen, Seat, Step, Text
from games.logic.in_a_row import screens
from games.logic.in_a_row.board import EMPTY, FIELDS, SIGNS, full_line, marked

MARKS = Text("{who} takes {field}", "{who} zajmuje {field}")
TAKEN = Text("{field} is taken.", "Pole {field} jest zajęte.")
THREE_IN_A_LINE = Text("Three in a line.", "Trzy w linii.")
BOARD_FULL = Text("The board is full.", "Plansza jest pełna.")


@dataclass(frozen=True, slots=True)
class State:
    cells: str = EMPTY * len(FIELDS)
    turn: int = 0
    last: str | None = None


class TicTacToe(OpenGame[State]):
    def setup(self, step: Step) -> State:
        return State()

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turn,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return [field for field, cell in zip(FIELDS, state.cells, strict=True) if cell == EMPTY]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        step.tell(MARKS(who=Seat(seat), field=Code(move)))
        return State(marked(state.cells, move, SIGNS[seat]), 1 - seat, move)

    def outcome(self, state: State) -> Outcome | None:
        if full_line(state.cells):
            return Outcome.won(1 - state.turn, 2, THREE_IN_A_LINE)
        return None if EMPTY in state.cells else Outcome.drawn(2, BOARD_FULL)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        field = "".join(words)
        return TAKEN(field=Code(field)) if field in FIELDS else None

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view.cells, view.last)

    def marker(self, seat: int) -> str:
        return screens.EMOJI[SIGNS[seat]]

    def think(self, view: State, seat: int, mind: Mind) -> str:
        after = {move: marked(view.cells, move, SIGNS[seat]) for move in self.moves(view, seat)}
        return best_of({move: -_values()[cells] for move, cells in after.items()}, mind)


@cache
def _values() -> dict[str, int]:
    def successors(cells: str) -> list[str]:
        sign = SIGNS[(len(cells) - cells.count(EMPTY)) % 2]
        free = [field for field, cell in zip(FIELDS, cells, strict=True) if cell == EMPTY]
        return [] if full_line(cells) else [marked(cells, field, sign) for field in free]

    return solve(State().cells, successors, lambda cells: -1 if full_line(cells) else 0)
