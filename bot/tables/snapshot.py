"""A table together with its match: what one change works on, and what is shown afterwards."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random, SystemRandom

from bot.tables.model import Occasion, Table, Topic
from games import GameInfo, Match, catalog
from games.engine import Text

GONE = Text("That table is gone.", "Tego stołu już nie ma.")
OVER = Text("This game is over.", "Ta gra już się skończyła.")
NOT_STARTED = Text("The game has not started yet.", "Gra jeszcze się nie zaczęła.")
NOT_SEATED = Text("You are not playing at this table.", "Nie grasz przy tym stole.")
_REMARKS_KEPT = 3
_SYSTEM_RANDOM = SystemRandom()


class Refusal(Exception):
    """Something that a person may not do. They are told why in private, and nothing changes."""

    def __init__(self, why: Text) -> None:
        super().__init__(why)
        self.why = why


@dataclass(frozen=True, slots=True)
class Notice:
    """A separate message in the channel, since editing the board notifies nobody. `pings` are seats."""

    text: Text
    pings: tuple[int, ...] = ()
    about: Occasion | None = None
    """With none, the message is never deleted. With one, the text's `who` must be those whom it pings."""
    unseated: tuple[int, ...] = ()
    """The ids of people with no seat, whom it pings in place of any seats."""


@dataclass(slots=True)
class Snapshot:
    """Once saved, a snapshot is never altered, so it can be shown while the next change works on a `copy`."""

    table: Table
    match: Match | None = None
    version: int = 0
    now: float = 0.0
    """The wall time of the change that is being made."""
    notices: list[Notice] = field(default_factory=list)
    suspended: bool = False
    """The table was left waiting while its game was not installed, and that time is not yet off its clocks."""
    secret: bool = False
    """This change was a secret move, which the board must not betray even by being sent again."""
    random: Random = _SYSTEM_RANDOM
    """For the table's own draws, such as the seating. A match has its own seed."""
    archived: int = 0
    """How many of the match's first inputs the database keeps outside the table's row. The repository sets it."""

    def copy(self, now: float) -> Snapshot:
        table, match = self.table.working_copy(), self.match and self.match.copy()
        return Snapshot(table, match, self.version, now, random=self.random)

    @property
    def info(self) -> GameInfo:
        return catalog.get(self.table.game)

    @property
    def step(self) -> int:
        """How many inputs the match has had: moves, waits and departures."""
        return len(self.match.inputs) if self.match else 0

    @property
    def people(self) -> list[int]:
        """The seats that people are still playing."""
        gone = self.match.gone if self.match else ()
        return [seat for seat, player in enumerate(self.table.players) if player.present and seat not in gone]

    @property
    def voters(self) -> list[int]:
        """The people whom the game has not eliminated. Once there are none, the others may still end it."""
        people, match = self.people, self.match
        out = match.game.eliminated(match.seen_by(None)) if match else ()
        return [seat for seat in people if seat not in out] or people

    @property
    def contested(self) -> bool:
        """Players are racing each other, so the order of their taps matters."""
        return self.table.phase == "playing" and self.running().game.tempo(self.running().state).contested

    def running(self) -> Match:
        """The match. Raises Refusal unless it is being played."""
        if self.table.phase == "over":
            raise Refusal(OVER)
        if self.match is None:
            raise Refusal(NOT_STARTED)
        return self.match

    def seat(self, user_id: int) -> int:
        """Raises Refusal if the person has no seat, or has left it."""
        seat = self.table.seat_of(user_id)
        if seat is None or (self.match and seat in self.match.gone):
            raise Refusal(NOT_SEATED)
        return seat

    def wall_time(self, match_time: float) -> float:
        return self.table.at + match_time - (self.match.now if self.match else 0.0)

    def occasion(self, topic: Topic, until: float | None = None) -> Occasion:
        return Occasion(topic, self.step, until)

    def remark(self, text: Text) -> None:
        self.table.remarks = [*self.table.remarks, (self.step, text)][-_REMARKS_KEPT:]

    def close(self, why: Text | None) -> None:
        """End the table and free its channel. With no reason, the game's own result stands."""
        table = self.table
        table.phase, table.closed, table.ended_at = "over", why, self.now
        table.vote = table.paused_until = None
