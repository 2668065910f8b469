"""The part of a match's log that is saved with it. The whole of it comes from replaying the match."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Sequence

from games.engine.step import Event
from games.engine.text import Argument, Seat, Text

LATEST = 30
MOST_HELD = 10


def seats_named(words: Argument) -> set[int]:
    seats, parts = set(), [words]
    for part in parts:
        if isinstance(part, Seat):
            seats.add(part.seat)
        elif isinstance(part, Text):
            parts += dict(part.args).values()
        elif isinstance(part, tuple):
            parts += part
    return seats


class EventLog:
    """The latest events, and a few older ones that are held back for a seat which has not had a turn since."""

    __slots__ = ("held", "latest")

    def __init__(self, events: Sequence[Event] = ()) -> None:
        self.held = tuple(events[:-LATEST][-MOST_HELD:])
        self.latest = deque(events[-LATEST:])

    def extend(self, events: Iterable[Event], since: int, is_news: Callable[[Event], object]) -> None:
        """No event from before step `since` is news to anyone. Most are that old, and are dropped without asking."""
        latest = self.latest
        latest.extend(events)
        while len(latest) > LATEST:
            oldest = latest.popleft()
            if self.held or oldest.step >= since:
                self.held = tuple(filter(is_news, (*self.held, oldest)))[-MOST_HELD:]

    def events(self) -> list[Event]:
        return [*self.held, *self.latest]

    def copy(self) -> EventLog:
        copied = object.__new__(EventLog)
        copied.held, copied.latest = self.held, self.latest.copy()
        return copied
