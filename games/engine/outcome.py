"""How a match ended."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from games.engine.text import Text


@dataclass(frozen=True, slots=True)
class Outcome:
    ranking: tuple[tuple[int, ...], ...]
    """Tuples of tied seats or team-mates, best first."""
    why: Text

    @property
    def winners(self) -> tuple[int, ...]:
        return self.ranking[0] if len(self.ranking) > 1 else ()

    @property
    def reason(self) -> str:
        return str(self.why)

    @staticmethod
    def ranked(merits: Sequence[Any] | Mapping[int, Any], why: Text) -> Outcome:
        """Rank seats by anything that compares, highest first. Equal merits tie."""
        by_seat = merits if isinstance(merits, Mapping) else dict(enumerate(merits))
        places = sorted(set(by_seat.values()), reverse=True)
        return Outcome(tuple(tuple(seat for seat in sorted(by_seat) if by_seat[seat] == at) for at in places), why)

    @staticmethod
    def won(winner: int, players: int, why: Text) -> Outcome:
        return Outcome.ranked([seat == winner for seat in range(players)], why)

    @staticmethod
    def lost(loser: int, players: int, why: Text) -> Outcome:
        return Outcome.ranked([seat != loser for seat in range(players)], why)

    @staticmethod
    def drawn(players: int, why: Text) -> Outcome:
        return Outcome((tuple(range(players)),), why)

    def with_last(self, leavers: Iterable[int]) -> Outcome:
        """Put those who left at the foot, the first to go lowest."""
        gone = tuple(leavers)
        stayed = (tuple(seat for seat in place if seat not in gone) for place in self.ranking)
        return Outcome((*filter(None, stayed), *((seat,) for seat in reversed(gone))), self.why)

    def share(self, seat: int) -> float:
        """The part of the other seats that this one beat, ties counting half: 0 to 1."""
        below = 0
        for place in reversed(self.ranking):
            if seat in place:
                return (below + (len(place) - 1) / 2) / max(1, sum(map(len, self.ranking)) - 1)
            below += len(place)
        return 0.0
