"""Sea charts. The water, its grid and its letters are in the backdrop, so a shot redraws only a few small marks."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from games.engine import Words
from games.engine.scene import Box, Colour, Disc, Icon, Label, Point, Shape, Symbol
from games.logic.battleships.sea import CLEARED, COLUMNS, FLEET, HIT, INDEX, MISS, SIZE, SUNK, fields


@dataclass(frozen=True, slots=True)
class Chart:
    left: int
    top: int
    cell: int

    @property
    def side(self) -> int:
        return SIZE * self.cell

    @property
    def middle(self) -> Point:
        return self.left + self.side / 2, self.top + self.side / 2

    def place(self, field: int) -> Point:
        return self.left + (field % SIZE + 0.5) * self.cell, self.top + (field // SIZE + 0.5) * self.cell

    def water(self) -> Iterator[Shape]:
        (x, y), side = self.middle, self.side
        yield Box((x, y), (side, side), Colour.WATER)
        for line in range(1, SIZE):
            offset, width = line * self.cell - side / 2, 4 if line == SIZE // 2 else 2
            yield Box((x + offset, y), (width, side), Colour.WHITE)
            yield Box((x, y + offset), (side, width), Colour.WHITE)
        for column, letter in enumerate(COLUMNS):
            yield Label((self.place(column)[0], self.top - 24), letter, 30, Colour.WHITE)

    def row_numbers(self, x: float) -> Iterator[Shape]:
        return (Label((x, self.place(row * SIZE)[1]), str(row + 1), 28, Colour.WHITE) for row in range(SIZE))

    def outline(self, colour: Colour) -> Shape:
        return Box(self.middle, (self.side + 12, self.side + 12), None, colour, 6)

    def tiles(self, area: int, colour: Colour) -> Iterator[Shape]:
        return (Box(self.place(field), (self.cell - 2, self.cell - 2), colour) for field in fields(area))

    def choices(self, area: int, by_row: bool = False) -> Iterator[Shape]:
        """Fields that can be tapped, each with its name or only its row."""
        yield from self.tiles(area, Colour.CHOICE)
        for field in fields(area):
            words = ("" if by_row else COLUMNS[field % SIZE]) + str(field // SIZE + 1)
            yield Label(self.place(field), words, round(self.cell * 0.8), max_width=self.cell - 3)

    def hulls(self, masts: int, colour: Colour) -> Iterator[Shape]:
        """A rounded plank for each mast and for each pair of neighbours, which merge into ships of any shape."""
        beam = round(self.cell * 0.42) * 2
        for field in fields(masts):
            x, y = self.place(field)
            yield Box((x, y), (beam, beam), colour, rounding=beam * 0.42)
            if field % SIZE < SIZE - 1 and masts >> field + 1 & 1:
                yield Box((x + self.cell / 2, y), (self.cell, beam), colour)
            if masts >> field + SIZE & 1:
                yield Box((x, y + self.cell / 2), (beam, self.cell), colour)

    def ships(self, masts: int, colour: Colour) -> Iterator[Shape]:
        yield from self.hulls(masts, colour)
        for field in fields(masts):
            x, y = self.place(field)
            yield Icon((x, y - self.cell * 0.03), Symbol.TRIANGLE, self.cell * 0.25, Colour.WHITE)
            yield Box((x, y + self.cell * 0.21), (self.cell * 0.36, self.cell * 0.07), Colour.WHITE)

    def shots(self, chart: str, last: str) -> Iterator[Shape]:
        for field, sign in enumerate(chart):
            at = self.place(field)
            if sign == MISS:
                yield Disc(at, 7, Colour.NAVY)
            elif sign == CLEARED:
                yield Disc(at, 5, Colour.GREY)
            elif sign == HIT:
                yield Disc(at, 16, Colour.ORANGE)
                yield Icon(at, Symbol.CROSS, 10, Colour.INK)
            elif sign == SUNK:
                yield Icon(at, Symbol.CROSS, 9, Colour.PALE_RED)
        if last:
            yield Box(self.place(INDEX[last]), (self.cell + 8, self.cell + 8), None, Colour.TRAIL, 5, rounding=8)

    def title(self, words: Words, colour: Colour) -> Iterator[Shape]:
        at = self.middle[0], self.top - 76
        yield Box(at, (self.side, 46), colour, rounding=12)
        yield Label(at, words, 32, Colour.WHITE, max_width=self.side - 20)

    def roster(self, lit: list[int], colour: Colour) -> Iterator[Shape]:
        """The ten ships in two lines under the chart. Those of the sizes given are lit."""
        left = Counter(lit)
        for line, sizes in enumerate((FLEET[:3], FLEET[3:])):
            mast, gap = 26, 12
            x = self.middle[0] - (sum(sizes) * mast + (len(sizes) - 1) * gap) / 2
            y = self.top + self.side + 34 + 36 * line
            for size in sizes:
                left[size] -= 1
                yield Box(
                    (x + size * mast / 2, y),
                    (size * mast, 24),
                    colour if left[size] >= 0 else Colour.SLATE,
                    rounding=11,
                )
                yield from (Box((x + (i + 0.5) * mast, y), (6, 6), Colour.NAVY) for i in range(size))
                x += size * mast + gap
