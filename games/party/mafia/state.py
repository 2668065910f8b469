"""Who is who, who is left, and whom each may choose."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, TypeAlias

Role: TypeAlias = Literal["mafia", "detective", "doctor", "citizen", "?"]
Phase: TypeAlias = Literal["night", "day", "runoff", "over"]
Picks: TypeAlias = tuple[int | None, ...]
"""By seat, whom it has chosen."""

NOBODY = -1
"""A vote to put no one out."""


@dataclass(frozen=True, slots=True)
class State:
    roles: tuple[Role, ...]
    """By seat. A view has "?" for those that it may not know."""
    picks: Picks
    """Secret choices at night, and open votes by day."""
    hunches: tuple[int, ...]
    """By seat, on how many nights a townsperson has suspected one of the mafia. Secret until the end."""
    phase: Phase = "night"
    number: int = 0
    """Of this night or day, from 1."""
    ends: float = 0.0
    dead: tuple[int, ...] = ()
    revealed: tuple[int, ...] = ()
    """The seats whose roles everyone knows."""
    victim: int | None = None
    """Who was put out by the last night or vote, or NOBODY. None before the first."""
    tied: tuple[int, ...] = ()
    """The candidates of a runoff."""
    ballots: tuple[Picks, ...] = ()
    """Each finished vote."""
    findings: tuple[tuple[int, bool], ...] = ()
    """The detective's: a seat, and whether it is in the mafia."""
    last_saved: int | None = None
    """Whom the doctor chose last night."""

    @property
    def living(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.roles)) if seat not in self.dead)

    @property
    def is_voting(self) -> bool:
        return self.phase in ("day", "runoff")

    def seats_of(self, role: Role) -> tuple[int, ...]:
        return tuple(seat for seat, held in enumerate(self.roles) if held == role)

    def living_of(self, role: Role) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats_of(role) if seat not in self.dead)

    def votes(self) -> Counter[int]:
        return Counter(pick for pick in self.picks if pick is not None and self.is_voting)

    def candidates(self) -> tuple[int, ...]:
        return (*(seat for seat in self.living if self.phase == "day" or seat in self.tied), NOBODY)

    def targets(self, seat: int) -> tuple[int, ...]:
        """Whom a living seat may choose now. At night everyone has a choice, so having one gives no role away."""
        if self.is_voting:
            return tuple(other for other in self.candidates() if other != seat)
        barred: tuple[int | None, ...] = (seat,)
        if self.roles[seat] == "mafia":
            barred = self.seats_of("mafia")
        elif self.roles[seat] == "doctor":
            barred = (self.last_saved,)
        # So many may leave during a night that only barred seats remain.
        return tuple(other for other in self.living if other not in barred) or (seat,)


def mafia_size(players: int) -> int:
    return (players + 1) // 4


def cast(players: int) -> tuple[Role, ...]:
    """The roles that are dealt at a table of this size."""
    counts: dict[Role, int] = {"mafia": mafia_size(players), "detective": 1, "doctor": 1}
    counts["citizen"] = players - sum(counts.values())
    return tuple(Counter(counts).elements())


def leaders(counts: Counter[int]) -> tuple[int, ...]:
    most = max(counts.values(), default=0)
    return tuple(sorted(seat for seat, count in counts.items() if count == most))
