"""Gomoku: exactly five in a line win, and a longer line counts for neither side."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from games.engine import Mind, OpenGame, Outcome, Screen, Seat, Step, Text
from games.kit.travel import without_prepositions
from games.logic.gomoku import computer, screens
from games.logic.gomoku.board import ADD, EMPTY, NAMES, POINTS, STONES, TAKE, GomokuOptions, State

PLACES = Text("{who} plays {point}", "{who} gra {point}")
TAKES = (Text("{who} takes Black", "{who} wybiera czarne"), Text("{who} takes White", "{who} wybiera białe"))
ADDS = Text("{who} will add two stones", "{who} dokłada dwa kamienie")
FIVE_IN_A_ROW = Text("Five in a row.", "Pięć w rzędzie.")
FULL = Text("The board is full.", "Plansza jest pełna.")
TAKEN = Text("That point is taken.", "Ten punkt jest zajęty.")
NO_POINT = Text("Name a point from `a1` to `o15`.", "Podaj punkt od `a1` do `o15`.")
BETTER_COLOUR = Text("That colour has the better lines so far.", "Ten kolor ma na razie lepsze linie.")


class Gomoku(OpenGame[State]):
    options: GomokuOptions
    status_at_the_end = False
    synonyms: ClassVar = {"czarne": "black", "biale": "white", "doloz": ADD}

    def setup(self, step: Step) -> State:
        return State(black=None) if self.options.swap2 else State()

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turn,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return state.choices or [name for name, cell in zip(NAMES, state.cells, strict=True) if cell == EMPTY]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == ADD:
            step.tell(ADDS(who=Seat(seat)))
            return replace(state, adding=True)
        if move in TAKE:
            step.tell(TAKES[TAKE.index(move)](who=Seat(seat)))
            return replace(state, black=seat ^ TAKE.index(move))
        step.tell(PLACES(who=Seat(seat), point=move))
        point = POINTS[move]
        return replace(state, cells=state.cells[:point] + STONES[state.colour] + state.cells[point + 1 :], last=move)

    def outcome(self, state: State) -> Outcome | None:
        if state.five:
            return Outcome.lost(state.turn, 2, FIVE_IN_A_ROW)
        return None if EMPTY in state.cells else Outcome.drawn(2, FULL)

    def read(self, typed: str) -> tuple[str, ...]:
        return super().read(without_prepositions(typed))

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if view.choices:
            return None
        return TAKEN if "".join(words) in POINTS else NO_POINT

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view, draft)

    def marker(self, seat: int) -> str:
        return screens.MARKERS[seat]

    def side(self, view: State, seat: int) -> int:
        return seat ^ (view.black or 0)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        if view.choices:
            return mind.because(BETTER_COLOUR, TAKE[computer.better_colour(view)])
        return NAMES[computer.even_opening(view, mind) if view.black is None else computer.choose(view, mind)]
