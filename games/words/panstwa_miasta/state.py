"""A game of Państwa-miasta at one moment."""

from dataclasses import dataclass

from games.words.state import BaseSheet, BaseState, Entry

EMPTY = Entry("")


@dataclass(frozen=True, slots=True)
class Sheet(BaseSheet):
    entries: tuple[Entry, ...]
    """One for each column."""


@dataclass(frozen=True, slots=True)
class State(BaseState):
    sheets: tuple[Sheet, ...]
    columns: tuple[str, ...] = ()
    stopped_by: int | None = None

    def blank_sheet(self) -> Sheet:
        return Sheet((EMPTY,) * len(self.columns))

    def entries_of(self, seat: int) -> dict[str, Entry]:
        return dict(zip(self.columns, self.sheets[seat].entries, strict=True))

    def unfilled(self, seat: int) -> list[str]:
        """The columns in which the seat has no word that counts."""
        return [column for column, entry in self.entries_of(seat).items() if entry.fault or not entry.word]
