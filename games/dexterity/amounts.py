"""Numbers as people type them: "35,5° 80%"."""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass

from games.engine import IllegalMove, Text
from games.engine.notation import fold, trimmed

_NUMBER = re.compile(r"[+-]?[0-9]+(?:[.,][0-9]+)?")
_BETWEEN = re.compile(r"\s*,\s+|\s+,?|[;:/]")
_SIGNS = str.maketrans("−–°º˚%", "--    ")


@dataclass(frozen=True, slots=True)
class Span:
    low: int
    high: int
    complaint: Text
    """Tells the player the range, from `low` and `high`."""

    def checked(self, value: float) -> float:
        if not self.low <= value <= self.high:
            raise IllegalMove(self.complaint(low=self.low, high=self.high))
        return value

    def clamped(self, value: float) -> float:
        return min(max(value, self.low), self.high)


def numbers(typed: str, verbs: Collection[str] = ()) -> list[float]:
    """The numbers after an optional verb. Any other word reads as NaN, which no span holds."""
    words = [word for word in _BETWEEN.split(fold(trimmed(typed).translate(_SIGNS))) if word]
    if words and words[0] in verbs:
        del words[0]
    return [float(word.replace(",", ".")) if _NUMBER.fullmatch(word) else math.nan for word in words]


def nearest(value: float, grain: float) -> float:
    return round(value / grain) * grain
