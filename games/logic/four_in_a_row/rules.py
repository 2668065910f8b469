"""Four in a row, on a frame of seven columns and six rows."""

from collections.abc import Sequence

from games.engine import LegsOptions, Mind, OpenGame, Outcome, Screen, Seat, Step, Text
from games.engine.step import SILENT
from games.logic.four_in_a_row import computer, screens
from games.logic.four_in_a_row.board import COLUMNS, FRAME, State, in_fours, threats

DROPS = Text("{who} drops a disc in column {n}", "{who} wrzuca krążek do kolumny {n}")
FOUR = Text("Four in a row.", "Cztery w rzędzie.")
FULL_FRAME = Text("The frame is full.", "Rama jest pełna.")
FULL_COLUMN = Text("That column is full.", "Ta kolumna jest już pełna.")
MAKES_THREE = Text(
    "It makes three of a four whose last place is still free.",
    "Daje trzy krążki z czwórki, której ostatnie pole jest wolne.",
)

_NAMES = tuple(str(column + 1) for column in range(COLUMNS))
_FILLERS = frozenset({"column", "drop", "in", "kolumna", "kolumny", "wrzuc", "do"})


class FourInARow(OpenGame[State]):
    options: LegsOptions
    status_at_the_end = False

    def setup(self, step: Step) -> State:
        return State()

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turn,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return [name for column, name in enumerate(_NAMES) if state.landing(column)]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        step.tell(DROPS(who=Seat(seat), n=int(move)))
        disc, (first, second) = state.landing(int(move) - 1), state.discs
        return State((first, second | disc) if seat else (first | disc, second), disc)

    def outcome(self, state: State) -> Outcome | None:
        if in_fours(state.discs[1 - state.turn]):
            return Outcome.lost(state.turn, 2, FOUR)
        return Outcome.drawn(2, FULL_FRAME) if state.taken == FRAME else None

    def read(self, typed: str) -> tuple[str, ...]:
        return tuple(word for word in super().read(typed) if word not in _FILLERS)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        return FULL_COLUMN if len(words) == 1 and words[0] in _NAMES else None

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view)

    def marker(self, seat: int) -> str:
        return screens.MARKERS[seat]

    def explain(self, view: State, seat: int, move: str) -> Text | None:
        after = self.apply(view, seat, move, SILENT)
        is_new = threats(after.discs[seat], after.taken) & ~threats(view.discs[seat], view.taken)
        return MAKES_THREE if is_new else None

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return _NAMES[computer.choose(view, mind)]
