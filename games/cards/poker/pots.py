"""Who gets the chips at the end of a deal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.cards.poker.ranking import Strength


@dataclass(frozen=True, slots=True)
class Pot:
    chips: int
    rivals: tuple[int, ...]
    """The seats that can win it."""

    def shares(self, strengths: Mapping[int, Strength]) -> dict[int, int]:
        """Equal hands split it, and odd chips go to the earlier of them."""
        best = max(strengths[seat] for seat in self.rivals)
        winners = [seat for seat in self.rivals if strengths[seat] == best]
        each, odd = divmod(self.chips, len(winners))
        return {seat: each + (place < odd) for place, seat in enumerate(winners)}


def pots(staked: Sequence[int], live: Sequence[int]) -> list[Pot]:
    """The main pot, then the side pots. Nobody can win more from a player than they staked themselves."""
    levels = sorted({staked[seat] for seat in live})
    # Someone who left the table may have staked more than anyone still in, and that goes into the last pot.
    tops = [*levels[:-1], max(staked)]
    return [
        Pot(sum(max(0, min(stake, top) - floor) for stake in staked), tuple(s for s in live if staked[s] >= level))
        for floor, level, top in zip([0, *levels[:-1]], levels, tops, strict=True)
    ]
