"""A die in the air, and the hand that works under it.

The hand needs time for every reach. Taps queue up behind it, so a good route counts for more than a quick thumb.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.engine import Chance, Text
from games.kit.physics import Spot

LETTERS = "abcdefghij"
HAND: Spot = (400, 700)
HAND_SPEED = 150
GRASP = 0.25
SNATCH = 1.0
"""With fewer seconds than this to spare, a catch is riskier."""
SNATCH_RISK = 0.25


@dataclass(frozen=True, slots=True)
class Height:
    name: Text
    seconds: int
    risk: float


HEIGHTS = {
    "low": Height(Text("low", "nisko"), 6, 0.03),
    "medium": Height(Text("medium", "średnio"), 9, 0.10),
    "high": Height(Text("high", "wysoko"), 13, 0.22),
}


@dataclass(frozen=True, slots=True)
class Flight:
    height: str
    lands: float
    busy_until: float
    taken: tuple[int, ...] = ()

    @staticmethod
    def begin(height: str, now: float) -> Flight:
        return Flight(height, round(now + HEIGHTS[height].seconds, 3), now)

    def hand(self, spots: Sequence[Spot]) -> Spot:
        return spots[self.taken[-1]] if self.taken else HAND

    def taking(self, thing: int, spots: Sequence[Spot], now: float) -> Flight:
        done = max(self.busy_until, now) + reach_time(self.hand(spots), spots[thing])
        return replace(self, busy_until=round(done, 3), taken=(*self.taken, thing))

    def spare(self, now: float = 0.0) -> float:
        return self.lands - max(self.busy_until, now)


def reach_time(start: Spot, end: Spot) -> float:
    return GRASP + math.dist(start, end) / HAND_SPEED


def drop_risk(height: str, spare: float) -> float:
    return 1.0 if spare < 0 else HEIGHTS[height].risk + SNATCH_RISK * max(0.0, 1 - spare / SNATCH)


def scatter(count: int, gap: int, half_width: int, chance: Chance) -> tuple[Spot, ...]:
    """Things thrown on the table, lettered from left to right."""
    spots: list[Spot] = []
    while len(spots) < count:
        spot = HAND[0] - half_width + chance.below(2 * half_width + 1), 190 + chance.below(400)
        if all(math.dist(spot, other) >= gap for other in spots):
            spots.append(spot)
    return tuple(sorted(spots))
