"""What the rules are handed for one input: the time, a source of chance and the log."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from games.engine.chance import Chance, QuickChance
from games.engine.text import Text

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Event:
    """A line of the log. `to` is the one seat that may read it, or None for everyone."""

    text: Text
    to: int | None = None
    step: int = 0


class Step:
    def __init__(self, chance: Chance, now: float = 0.0, number: int = 0, stored: Sequence[Any] = ()) -> None:
        self.chance = chance
        self.now = now
        """Seconds on the match's clock."""
        self.events: list[Event] = []
        self.results: list[Any] = []
        self._number = number
        self._stored = stored

    def tell(self, text: Text, to: int | None = None) -> None:
        self.events.append(Event(text, to, self._number))

    def once(self, compute: Callable[[], T]) -> T:
        """Compute what may differ between machines, such as physics. A replay reads the result from the record.

        The result is plain JSON (lists, not tuples), and `compute` must not draw on chance.
        """
        done = len(self.results)
        result = cast("T", self._stored[done]) if done < len(self._stored) else compute()
        self.results.append(result)
        return result


class Rehearsal(Step):
    """The step for moves that a computer player only tries out, so it keeps no log and no results."""

    def tell(self, text: Text, to: int | None = None) -> None:
        pass

    def once(self, compute: Callable[[], T]) -> T:
        return compute()


SILENT = Rehearsal(QuickChance(0))
"""For rules that try out a move which involves no chance."""
