"""Ranges of fields, as people type them: "j1-j4", "j1-4", "od j1 do j4"."""

import re

from games.engine import Code, IllegalMove, Text
from games.engine.notation import fold
from games.logic.battleships.sea import INDEX, NAMES, SIZE

NOT_A_LINE = Text(
    "{range} is not along a row or a column. Name a bent ship's masts one by one.",
    "{range} nie biegnie wzdłuż wiersza ani kolumny. Maszty łamanego statku podaj po kolei.",
)

# The end is only looked at, because it may begin the next range: "a1-a3-b3".
_RANGE = re.compile(
    r"(?:\b(?:od|from)\s+)?(?<![a-z])([a-j]) ?(10|[1-9])\s*(?:[-–—:→>]+|\.{2,}|\b(?:to|do)\b)\s*"
    r"(?=([a-j]?) ?(10|[1-9])(?![0-9]))"
)


def without_ranges(typed: str) -> str:
    """The text with every field of each range named. Raises IllegalMove for a range that is not straight."""
    return _RANGE.sub(_up_to_the_end, fold(typed))


def _up_to_the_end(found: re.Match[str]) -> str:
    column, row, end_column, end_row = found.groups()
    first, last = column + row, (end_column or column) + end_row
    if row != end_row and column != last[0]:
        raise IllegalMove(NOT_A_LINE(range=Code(f"{first}-{last}")))
    stride = (1 if row == end_row else SIZE) * (1 if INDEX[first] < INDEX[last] else -1)
    before_the_end = " ".join(NAMES[field] for field in range(INDEX[first], INDEX[last], stride))
    return f" {before_the_end} {'' if end_column else column}"
