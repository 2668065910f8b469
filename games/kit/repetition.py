"""The draws that make every board game without dice end."""

from __future__ import annotations

from dataclasses import dataclass

from games.engine import Outcome, Text

REPEATED = Text("The same position came up three times.", "Ta sama pozycja powtórzyła się trzy razy.")
NO_PROGRESS = Text("Forty moves each brought no progress.", "Po czterdzieści ruchów bez postępu.")
QUIET_MOVES_EACH = 40


@dataclass(frozen=True, slots=True)
class History:
    """The positions since the last progress, each as a string that includes whose turn it is."""

    positions: tuple[str, ...] = ()

    def then(self, position: str, progress: bool = False) -> History:
        return History((position,) if progress else (*self.positions, position))

    def draw(self, players: int = 2) -> Outcome | None:
        if len(self.positions) > 4 and self.positions.count(self.positions[-1]) >= 3:
            return Outcome.drawn(players, REPEATED)
        if len(self.positions) > QUIET_MOVES_EACH * players:
            return Outcome.drawn(players, NO_PROGRESS)
        return None
