"""A word game at one moment: what all of them have, and what Słówka adds."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, Self, TypeAlias, TypeVar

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


@dataclass(frozen=True, slots=True, kw_only=True)
class BaseSheet:
    """How far one player is with the round."""

    done: bool = False
    """Has finished writing or, later, has accepted the round."""
    challenges: int = 0
    deadline: float | None = None
    """At a slow table, the end of the player's own writing time, once they have started it."""
    closed: bool = False
    """May write no more, though others still do."""


@dataclass(frozen=True, slots=True)
class Sheet(BaseSheet):
    category: str = ""
    own: tuple[Entry, ...] = ()
    block: tuple[Entry, ...] = ()
    active: Column = "own"
    """The list that a plain message adds to."""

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
    category: str = ""
    """Empty in Słówka's first edition."""
    also: tuple[int, ...] = ()
    """Where a category is everyone's: the later seats that wrote this very word in it."""
    group: int = 0
    """Where a category is everyone's: a number that the forms and spellings of one word share."""
    ambiguous: bool = False
    """The word was written in another category too, so a challenge must say which it means."""

    @property
    def authors(self) -> tuple[int, ...]:
        return (self.seat, *self.also)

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
    """The word's author decides, since nobody else can vote."""
    yes: tuple[int, ...] = ()
    no: tuple[int, ...] = ()

    @property
    def pending(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.voters if seat not in self.yes + self.no)


@dataclass(frozen=True, slots=True)
class Timing:
    """Seconds for the parts of one round's review."""

    reading: float
    review: float
    vote: float


@dataclass(frozen=True, slots=True)
class PastRound:
    round: int
    letter: str
    verdicts: tuple[Verdict, ...]


@dataclass(frozen=True, slots=True)
class BaseState:
    seats: tuple[int, ...]
    """Those still playing. In Słówka, from this round's first picker on."""
    points: tuple[int, ...]
    tiles: str
    """The face-down letters, top first."""
    sheets: tuple[BaseSheet, ...]
    phase: Phase = "picking"
    round: int = 1
    writings: int = 0
    """How often the clock has been started. A round that an outage cuts short starts it twice."""
    letter: str = ""
    deadline: float | None = None
    verdicts: tuple[Verdict, ...] = ()
    unread: tuple[int, ...] = ()
    """The parts that are still to be read out: seats in Słówka, and columns in Państwa-miasta."""
    vote: Vote | None = None
    timing: Timing | None = None
    """Set while judging, except in Słówka's first edition, which has fixed times and its own rules for votes."""
    past: tuple[PastRound, ...] = ()

    def with_sheet(self, seat: int, sheet: BaseSheet) -> Self:
        return replace(self, sheets=put(self.sheets, seat, sheet))

    def rivals(self, seat: int) -> list[int]:
        return [other for other in self.seats if other != seat]

    def deadline_of(self, seat: int) -> float:
        """When the seat's writing ends."""
        return self.sheets[seat].deadline or self.deadline or 0


AnyState = TypeVar("AnyState", bound=BaseState)


@dataclass(frozen=True, slots=True)
class State(BaseState):
    sheets: tuple[Sheet, ...]
    first: int = 0
    """The seat that picks first this round. It may have left since."""
    dice: tuple[str, ...] = ()
    most_blocks: int = 0

    def limit(self, column: Column) -> int:
        return MOST_OWN if column == "own" else self.most_blocks

    def holder(self, category: str) -> int | None:
        return next((seat for seat in self.seats if self.sheets[seat].category == category), None)

    def free_dice(self) -> list[str]:
        return [category for category in self.dice if self.holder(category) is None]

    def aimed_at(self, seat: int, column: Column) -> list[str]:
        """The categories that the words on one of the seat's lists are meant for."""
        return [self.sheets[other].category for other in ([seat] if column == "own" else self.rivals(seat))]

    def verdicts_of(self, seat: int) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.seat == seat]

    def gain(self, seat: int) -> int:
        """What this round would give the seat if it closed now."""
        return sum(verdict.scores for verdict in self.verdicts_of(seat))
