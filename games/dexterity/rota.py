"""Turns that are counted in rounds."""

from __future__ import annotations

from dataclasses import dataclass

from games.engine import Text
from games.kit.turns import Turns

POINTS = Text("{n} pts", "{n} pkt")
ROUND = Text("Round {n} of {of}.", "Runda {n} z {of}.")


@dataclass(frozen=True, slots=True)
class Rota:
    turns: Turns
    round: int = 1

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

    def told(self, rounds: int) -> Text:
        return ROUND(n=min(self.round, rounds), of=rounds)

    def _moved(self, turns: Turns) -> Rota:
        return Rota(turns, self.round + (turns.current < self.seat))
