"""Chips, which exist only within one game."""

import math

from games.engine import Text
from games.engine.scene import Box, Colour, Point, Shape

CHIPS = Text("{n:# chip|# chips}", "{n:# żeton|# żetony|# żetonów}")
MOST_CHIPS = Text("The most chips win.", "Wygrywa ten, kto ma najwięcej żetonów.")

_COLOURS = (Colour.RED, Colour.BLUE, Colour.YELLOW)
_TALLEST = 8


def chip_stacks(at: Point, chips: int) -> list[Shape]:
    """Up to three stacks that stand on this point, and grow ever more slowly with the amount."""
    drawn = min(len(_COLOURS) * _TALLEST, chips, round(2.2 * math.sqrt(chips)))
    stacks = min(len(_COLOURS), math.ceil(drawn / 4))
    shapes: list[Shape] = []
    for index in range(drawn):
        level, stack = divmod(index, stacks)
        x, y = at[0] + (stack - (stacks - 1) / 2) * 84 + (level % 2) * 4, at[1] - level * 19
        shapes.append(Box((x, y), (76, 20), _COLOURS[stack], Colour.INK, 2, rounding=8))
        shapes += (Box((x + dx, y), (10, 15), Colour.WHITE) for dx in (-20, 0, 20))
    return shapes
