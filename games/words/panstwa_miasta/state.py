"""A game of Państwa-miasta at one moment."""

from dataclasses import dataclass

from games.words.state import BaseSheet, BaseState, Entry, Flag


@dataclass(frozen=True, slots=True)
class Cell(Entry):
    flag: Flag = ""
    """Looked up as the word comes in, so that thirty sheets leave little to do at the bell. Nobody is shown it yet."""


EMPTY = Cell("")


@dataclass(frozen=True, slots=True)
class Sheet(BaseSheet):
    entries: tuple[Cell, ...]
    """One for each column."""


@dataclass(frozen=True, slots=True)
class State(BaseState):
    sheets: tuple[Sheet, ...]
    columns: tuple[str, ...] = ()
    stopped_by: int | None = None

    def blank_sheet(self) -> Sheet:
        return Sheet((EMPTY,) * len(self.columns))

    def entries_of(self, seat: int) -> dict[str, Cell]:
        return dict(zip(self.columns, self.sheets[seat].entries, strict=True))

    def unfilled(self, seat: int) -> list[str]:
        """The columns in which the seat has no word that counts."""
        return [column for column, entry in self.entries_of(seat).items() if entry.fault or not entry.word]
