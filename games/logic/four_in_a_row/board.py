"""The frame as bitboards. A column takes seven bits from the bottom up, and its spare one stops a line wrapping."""

from dataclasses import dataclass

COLUMNS, ROWS = 7, 6
STRIDE = ROWS + 1
BOTTOM = sum(1 << STRIDE * column for column in range(COLUMNS))
FRAME = BOTTOM * ((1 << ROWS) - 1)
COLUMN_BITS = tuple(((1 << ROWS) - 1) << STRIDE * column for column in range(COLUMNS))
DIRECTIONS = (1, STRIDE - 1, STRIDE, STRIDE + 1)


@dataclass(frozen=True, slots=True)
class State:
    discs: tuple[int, int] = (0, 0)
    """By seat."""
    last: int = 0
    """The disc that was dropped last."""

    @property
    def taken(self) -> int:
        return self.discs[0] | self.discs[1]

    @property
    def turn(self) -> int:
        return self.taken.bit_count() % 2

    def landing(self, column: int) -> int:
        """Where a disc would come to rest, or 0 if the column is full."""
        return (self.taken + BOTTOM) & COLUMN_BITS[column]


def bit(column: int, row: int) -> int:
    return 1 << STRIDE * column + row


def in_fours(discs: int) -> int:
    """The discs that stand in a line of four."""
    lined = 0
    for step in DIRECTIONS:
        first = discs & discs >> step & discs >> 2 * step & discs >> 3 * step
        lined |= first | first << step | first << 2 * step | first << 3 * step
    return lined


def threats(discs: int, taken: int) -> int:
    """The free places that would complete a four, whether or not a disc can rest there yet."""
    places = discs << 1 & discs << 2 & discs << 3
    for step in DIRECTIONS[1:]:
        before, after = discs << step, discs >> step
        places |= before & before << step & (discs << 3 * step | after)
        places |= after & after >> step & (discs >> 3 * step | before)
    return places & (FRAME ^ taken)
