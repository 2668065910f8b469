"""A game of Słówka at one moment."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from games.kit.turns import put

MOST_OWN = 3

Phase: TypeAlias = Literal["rolling", "picking", "countdown", "writing", "judging", "over"]
Column: TypeAlias = Literal["own", "block"]
Fault: TypeAlias = Literal["", "letter", "repeat", "extra"]
Flag: TypeAlias = Literal["", "unlisted", "unknown"]
"""A real word that the category's list lacks is unlisted; one that the dictionary lacks too is unknown."""
COLUMNS: tuple[Column, ...] = ("own", "block")


@dataclass(frozen=True, slots=True)
class Entry:
    """A word on a list. One with a fault stays there to be mended, but does not count."""

    word: str
    fault: Fault = ""


@dataclass(frozen=True, slots=True)
class Sheet:
    category: str = ""
    own: tuple[Entry, ...] = ()
    block: tuple[Entry, ...] = ()
    active: Column = "own"
    """The list that a plain message adds to."""
    done: bool = False
    """Has finished writing or, later, has accepted the round."""
    challenges: int = 0

    def entries(self, column: Column) -> tuple[Entry, ...]:
        return self.own if column == "own" else self.block

    def words(self, column: Column) -> list[str]:
        return [entry.word for entry in self.entries(column)]

    def counted(self, column: Column) -> list[str]:
        return [entry.word for entry in self.entries(column) if not entry.fault]


@dataclass(frozen=True, slots=True)
class Strike:
    seat: int
    word: str
    doubtful: bool


@dataclass(frozen=True, slots=True)
class Verdict:
    seat: int
    word: str
    flag: Flag = ""
    strike: Strike | None = None
    challenge: Literal["", "failed", "won"] = ""

    @property
    def scores(self) -> bool:
        """A challenge that is won throws out a word that stood, or brings back one that was struck."""
        return (self.strike is None) != (self.challenge == "won")


@dataclass(frozen=True, slots=True)
class Vote:
    verdict: int
    challenger: int
    voters: tuple[int, ...]
    on_honour: bool = False
    """The only voter is the word's author, alone among computers."""
    yes: tuple[int, ...] = ()
    no: tuple[int, ...] = ()

    @property
    def pending(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.voters if seat not in self.yes + self.no)


@dataclass(frozen=True, slots=True)
class State:
    seats: tuple[int, ...]
    """Those still playing, from this round's first picker on."""
    points: tuple[int, ...]
    tiles: str
    """The face-down letters, top first."""
    sheets: tuple[Sheet, ...]
    phase: Phase = "picking"
    round: int = 1
    first: int = 0
    """The seat that picks first this round. It may have left since."""
    writings: int = 0
    """How often the clock has been started. A round that an outage cuts short starts it twice."""
    letter: str = ""
    dice: tuple[str, ...] = ()
    most_blocks: int = 0
    deadline: float | None = None
    verdicts: tuple[Verdict, ...] = ()
    unread: tuple[int, ...] = ()
    """The seats whose words are still to be read out."""
    vote: Vote | None = None

    def with_sheet(self, seat: int, sheet: Sheet) -> State:
        return replace(self, sheets=put(self.sheets, seat, sheet))

    def limit(self, column: Column) -> int:
        return MOST_OWN if column == "own" else self.most_blocks

    def holder(self, category: str) -> int | None:
        return next((seat for seat in self.seats if self.sheets[seat].category == category), None)

    def free_dice(self) -> list[str]:
        return [category for category in self.dice if self.holder(category) is None]

    def rivals(self, seat: int) -> list[int]:
        return [other for other in self.seats if other != seat]

    def verdicts_of(self, seat: int) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.seat == seat]

    def gain(self, seat: int) -> int:
        """What this round would give the seat if it closed now."""
        return sum(verdict.scores for verdict in self.verdicts_of(seat))
