"""The board as bitboards: bit 0 is a1, bit 7 is h1 and bit 63 is h8."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.kit.grid import square_name

SIZE = 8
BITS = {square_name(file, rank): 1 << SIZE * rank + file for file in range(SIZE) for rank in range(SIZE)}
NAMES = {bit: name for name, bit in BITS.items()}
BOARD = (1 << 64) - 1
INNER_FILES = 0x7E7E7E7E7E7E7E7E
_DIRECTIONS = ((1, INNER_FILES), (7, INNER_FILES), (8, BOARD), (9, INNER_FILES))
"""Each is a shift either way, with the squares that it can trap. Leaving out the side files stops a line wrapping."""


@dataclass(frozen=True, slots=True)
class State:
    discs: tuple[int, int] = (BITS["d5"] | BITS["e4"], BITS["d4"] | BITS["e5"])
    """By seat: Black's and White's."""
    turn: int = 0
    last: int = 0
    """The disc that was placed last."""
    turned: int = 0
    """The discs that it turned over."""

    @property
    def sides(self) -> tuple[int, int]:
        """The discs of the side to move, and the other's."""
        return self.discs[self.turn], self.discs[1 - self.turn]


def each(bits: int) -> Iterator[int]:
    while bits:
        yield bits & -bits
        bits &= bits - 1


def names(bits: int) -> list[str]:
    return sorted(NAMES[bit] for bit in each(bits))


def playable(mine: int, theirs: int) -> int:
    squares = 0
    for step, trappable in _DIRECTIONS:
        enemy = theirs & trappable
        up, down = mine << step & enemy, mine >> step & enemy
        while up or down:
            up, down = up << step, down >> step
            squares |= up | down
            up, down = up & enemy, down & enemy
    return squares & (BOARD ^ mine ^ theirs)


def trapped(mine: int, theirs: int, disc: int) -> int:
    """What placing this disc turns over."""
    turned = 0
    for step, trappable in _DIRECTIONS:
        enemy = theirs & trappable
        line, square = 0, disc << step
        while square & enemy:
            line, square = line | square, square << step
        if square & mine:
            turned |= line
        line, square = 0, disc >> step
        while square & enemy:
            line, square = line | square, square >> step
        if square & mine:
            turned |= line
    return turned
