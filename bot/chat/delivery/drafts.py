"""A move that is being chosen in several taps, which may reach the bot in any order."""

from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from bot.chat.pages.page import DraftChecksum
from games.engine import Button, Screen

ScreenFor: TypeAlias = Callable[[str], Screen | None]
"""Gives the board, or one seat's panel, for a draft."""

_REORDERED_WITHIN = 5000 << 22
"""Five seconds, as a difference between two of Discord's ids."""


@dataclass(slots=True)
class DraftTap:
    id: int
    """The interaction's id, which tells when the tap was made."""
    role: str | None = None
    button: Button | None = None
    """With a role: the button that has it once every earlier tap is applied. It may change if one arrives late."""
    results: list[str] = field(default_factory=list)
    """The draft after this tap comes last. Those before it held until an earlier tap arrived."""


class Draft:
    """Keeps the last few taps, so that one which arrives late can be put in its place."""

    __slots__ = ("_start", "_taps", "basis")

    def __init__(self) -> None:
        self.basis, self._start = 0, ""
        self._taps: list[DraftTap] = []

    @property
    def value(self) -> str:
        return self._before(len(self._taps))

    def keep_only_for(self, basis: int) -> None:
        """Start afresh if `basis`, a number that stands for the position, is not the last one given."""
        if basis != self.basis:
            self.basis, self._start, self._taps = basis, "", []

    def has_been(self, shown: DraftChecksum) -> bool:
        """Whether a message that carries this checksum shows this draft, as it is or as it was a moment ago."""
        values = (self._start, *(result for tap in self._taps for result in tap.results))
        return shown in map(DraftChecksum.of, values)

    def set(self, tap_id: int, value: str, screen_for: ScreenFor) -> None:
        self._insert(DraftTap(tap_id, results=[value]), screen_for)

    def tap_role(self, tap_id: int, role: str, screen_for: ScreenFor) -> DraftTap:
        self._insert(tap := DraftTap(tap_id, role), screen_for)
        return tap

    def _insert(self, new: DraftTap, screen_for: ScreenFor) -> None:
        while self._taps and self._taps[0].id < new.id - _REORDERED_WITHIN:
            self._start = self._taps.pop(0).results[-1]
        first = bisect(self._taps, new.id, key=lambda tap: tap.id)
        self._taps.insert(first, new)
        for place, tap in enumerate(self._taps[first:], first):
            if tap.role is not None:
                screen = screen_for(before := self._before(place))
                button = tap.button = screen.button(tap.role) if screen else None
                tap.results.append(before if button is None or button.draft is None else button.draft)

    def _before(self, place: int) -> str:
        return self._taps[place - 1].results[-1] if place else self._start
