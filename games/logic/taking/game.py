"""What the taking games share: two seats take turns until the table is bare, and perfect play is known."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from games.computer.exact import best_of
from games.engine import LegsOptions, Mind, OpenGame, Outcome, Seat, Step, Text

LAST_LOSES = Text("Whoever takes the last piece loses.", "Kto weźmie ostatni pionek, przegrywa.")
LAST_WINS = Text("Whoever takes the last piece wins.", "Kto weźmie ostatni pionek, wygrywa.")
TOOK_THE_LAST = Text("{who} takes the last piece.", "{who} bierze ostatni pionek.")

_FILLERS = frozenset({"take", "wez", "biore", "zabierz", "zabieram"})


@dataclass(frozen=True, slots=True)
class State:
    left: tuple[int, ...]
    """How many pieces each place holds. A place is a heap, or a field with room for one."""
    turn: int = 0
    last: str | None = None


class TakingGame(OpenGame[State]):
    options: LegsOptions
    last_wins: ClassVar[bool] = False

    @abstractmethod
    def after(self, left: tuple[int, ...], move: str) -> tuple[int, ...]: ...

    @abstractmethod
    def mover_wins(self, left: tuple[int, ...]) -> bool:
        """Whether the side to move wins with perfect play."""

    @abstractmethod
    def told(self, move: str) -> Text:
        """The move as a line of the log, with `who` still to fill."""

    @property
    def aim(self) -> Text:
        return LAST_WINS if self.last_wins else LAST_LOSES

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turn,)

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        step.tell(self.told(move)(who=Seat(seat)))
        return State(self.after(state.left, move), 1 - seat, move)

    def outcome(self, state: State) -> Outcome | None:
        if any(state.left):
            return None
        taker = 1 - state.turn
        return Outcome.won(taker if self.last_wins else state.turn, 2, TOOK_THE_LAST(who=Seat(taker)))

    def read(self, typed: str) -> tuple[str, ...]:
        return tuple(word for word in super().read(typed) if word not in _FILLERS)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        """Win quickly, or lose slowly so that the rival has time to slip. No level gives up on the spot."""
        results = {move: self.after(view.left, move) for move in self.moves(view, seat)}
        sensible = {move: left for move, left in results.items() if any(left) or self.last_wins} or results
        values = {
            move: sum(left) - sum(view.left) if self.mover_wins(left) else 1 / (1 + sum(left))
            for move, left in sensible.items()
        }
        return best_of(values, mind)
