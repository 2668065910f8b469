"""Turns that are counted in rounds."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from games.engine import Text
from games.kit.turns import Turns

POINTS = Text("{n} pts", "{n} pkt")
ROUND = Text("Round {n} of {of}.", "Runda {n} z {of}.")


@dataclass(frozen=True, slots=True)
class Rota:
    turns: Turns
    round: int = 1
    done: tuple[int, ...] = ()
    """Who has had a turn in this round, where the order goes by standing."""

    @staticmethod
    def of(players: int) -> Rota:
        return Rota(Turns.of(players))

    @property
    def seat(self) -> int:
        return self.turns.current

    @property
    def seats(self) -> tuple[int, ...]:
        return self.turns.seats

    def next(self) -> Rota:
        return self._moved(self.turns.next())

    def without(self, seat: int) -> Rota:
        return self._moved(self.turns.without(seat))

    def next_by(self, standing: Callable[[int], float]) -> Rota:
        """The turn goes to the best placed of those who have not had one in this round."""
        done = (*self.done, self.seat)
        if left := [seat for seat in self.seats if seat not in done]:
            return Rota(self.turns.to(max(left, key=standing)), self.round, done)
        return Rota(self.turns.to(max(self.seats, key=standing)), self.round + 1)

    def without_by(self, seat: int, standing: Callable[[int], float]) -> Rota:
        rest = Rota(self.turns.without(seat).to(self.seat), self.round, self.done)
        return rest.next_by(standing) if seat == self.seat else rest

    def told(self, rounds: int) -> Text:
        return ROUND(n=min(self.round, rounds), of=rounds)

    def _moved(self, turns: Turns) -> Rota:
        return Rota(turns, self.round + (turns.current < self.seat))
