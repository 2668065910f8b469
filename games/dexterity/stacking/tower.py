"""A stack of equally heavy pieces, seen from the side. It stands while every joint carries its load."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from games.dexterity.amounts import Span, numbers
from games.engine import Code, Text
from games.engine.notation import fold

BAD_SHIFT = Text(
    "The shift must be a number from {low} to {high}, such as {example}. Minus is left.",
    "Przesunięcie musi być liczbą od {low} do {high}, na przykład {example}. Minus to w lewo.",
)(example=Code("-15"))

SUPPORT = 50
"""Half the width of the top of a piece."""
SHIFT = Span(-80, 80, BAD_SHIFT)
_VERBS = ("place", "poloz", "postaw")
_SIDE = re.compile(r"(?P<left>←|\b(?:left|(?:w )?lewo)\b)|→|\b(?:right|(?:w )?prawo)\b")


@dataclass(frozen=True, slots=True)
class Block:
    x: int
    bias: int = 0
    """How far to the right of its middle its weight is."""
    seat: int = 0


@dataclass(frozen=True, slots=True)
class Joint:
    level: int
    """The lowest block that rests on it."""
    middle: int
    load: float
    """Where the centre of mass of all above it is."""

    @property
    def margin(self) -> float:
        return SUPPORT - abs(self.load - self.middle)


def weakest(blocks: Sequence[Block]) -> Joint | None:
    """The joint that is nearest to giving way, or has. The table carries a lone block anywhere."""
    joints = (
        Joint(level, blocks[level - 1].x, fmean(block.x + block.bias for block in blocks[level:]))
        for level in range(1, len(blocks))
    )
    return min(joints, key=lambda joint: joint.margin, default=None)


def stands(blocks: Sequence[Block], jolt: float = 0) -> bool:
    joint = weakest(blocks)
    return joint is None or joint.margin >= abs(jolt)


def room_on(blocks: Sequence[Block]) -> tuple[float, float]:
    """Between which two places the weight of one more block may come."""
    low, high = blocks[-1].x - float(SUPPORT), blocks[-1].x + float(SUPPORT)
    for level in range(1, len(blocks)):
        count, moment = len(blocks) - level + 1, sum(block.x + block.bias for block in blocks[level:])
        low = max(low, count * (blocks[level - 1].x - SUPPORT) - moment)
        high = min(high, count * (blocks[level - 1].x + SUPPORT) - moment)
    return low, high


def read_shift(typed: str) -> int:
    """A signed number, or a side and a distance as on the buttons: "← 40", "40 w lewo"."""
    text = fold(typed)
    given = numbers(_SIDE.sub(" ", text, count=1), _VERBS)
    if side := _SIDE.search(text):
        given = [-shift if side["left"] else shift for shift in given] if min(given, default=0) >= 0 else []
    return round(SHIFT.checked(given[0] if len(given) == 1 else float("nan")))


def placing(shift: float) -> str:
    return f"place {round(SHIFT.clamped(shift))}"


def shift_label(shift: int) -> str:
    return f"← {-shift}" if shift < 0 else f"{shift} →" if shift else "↓ 0"
