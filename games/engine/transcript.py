"""What a game needs to write a match in a format that other programs read."""

import datetime
from dataclasses import dataclass
from typing import Generic, TypeVar

from games.engine.outcome import Outcome

State = TypeVar("State")


@dataclass(frozen=True, slots=True)
class Transcript(Generic[State]):
    start: State
    moves: tuple[str, ...]
    outcome: Outcome | None
    names: tuple[str, ...]
    """By seat. They are the players' own text, so the format must escape them."""
    date: datetime.date | None
