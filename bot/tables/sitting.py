"""A table together with its match: what one change works on, and what is shown afterwards."""

from __future__ import annotations

from dataclasses import dataclass, field

from bot.tables.model import Table
from games import GameInfo, Match, catalog
from games.engine import Text

GONE = Text("That table is gone.", "Tego stołu już nie ma.")
OVER = Text("This game is over.", "Ta gra już się skończyła.")
NOT_STARTED = Text("The game has not started yet.", "Gra jeszcze się nie zaczęła.")
NOT_SEATED = Text("You are not playing at this table.", "Nie grasz przy tym stole.")
_REMARKS_KEPT = 3


class Refusal(Exception):
    """Something that a person may not do. They are told why in private, and nothing changes."""

    def __init__(self, why: Text) -> None:
        super().__init__(why)
        self.why = why


@dataclass(frozen=True, slots=True)
class Notice:
    """A message of its own in the channel, because edits notify nobody."""

    text: Text
    pings: tuple[int, ...] = ()


@dataclass(slots=True)
class Sitting:
    """Once saved it is never changed again: the next change works on a `twin`."""

    table: Table
    match: Match | None = None
    version: int = 0
    now: float = 0.0
    notices: list[Notice] = field(default_factory=list)
    successor: Sitting | None = None
    """A table that takes over the channel in the same save."""

    def twin(self, now: float) -> Sitting:
        return Sitting(self.table.twin(), self.match and self.match.copy(), self.version, now)

    @property
    def info(self) -> GameInfo:
        return catalog.get(self.table.game)

    @property
    def step(self) -> int:
        return len(self.match.inputs) if self.match else 0

    @property
    def people(self) -> list[int]:
        """The seats that people are still playing."""
        gone = self.match.gone if self.match else ()
        return [seat for seat, player in enumerate(self.table.players) if player.present and seat not in gone]

    @property
    def contested(self) -> bool:
        return self.table.phase == "playing" and self.running().game.tempo(self.running().state).contested

    def running(self) -> Match:
        if self.table.phase == "over":
            raise Refusal(OVER)
        if self.match is None:
            raise Refusal(NOT_STARTED)
        return self.match

    def seat(self, user_id: int) -> int:
        seat = self.table.seat_of(user_id)
        if seat is None or (self.match and seat in self.match.gone):
            raise Refusal(NOT_SEATED)
        return seat

    def wall_time(self, match_time: float) -> float:
        return self.table.at + match_time - (self.match.now if self.match else 0.0)

    def remark(self, text: Text) -> None:
        self.table.remarks = [*self.table.remarks, (self.step, text)][-_REMARKS_KEPT:]

    def close(self, why: Text | None) -> None:
        """End the table and free its channel. With no reason, the game's own result stands."""
        table = self.table
        table.phase, table.closed, table.ended_at = "over", why, self.now
        table.vote = table.paused_until = None
