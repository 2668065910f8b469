"""A board of squares or points named a1, b1, ..., with a1 at the bottom left unless it is reversed."""

from dataclasses import dataclass
from string import ascii_lowercase

from games.engine.scene import WIDTH, Box, Colour, Label, Point, Shape


@dataclass(frozen=True, slots=True)
class Grid:
    files: int
    ranks: int
    margin: float = 48
    files_reversed: bool = False
    ranks_reversed: bool = False

    @property
    def cell(self) -> float:
        return (WIDTH - 2 * self.margin) / max(self.files, self.ranks)

    def centre(self, file: float, rank: float) -> Point:
        across = self.files - file - 0.5 if self.files_reversed else file + 0.5
        down = rank + 0.5 if self.ranks_reversed else self.ranks - rank - 0.5
        return self.margin + across * self.cell, self.margin + down * self.cell

    def place(self, name: str) -> Point:
        return self.centre(*coordinates(name))

    def frame(self, inside: Colour = Colour.SAND) -> tuple[Shape, ...]:
        """The wooden surround with its coordinates, for a scene whose ground is walnut."""
        width, height, edge = self.files * self.cell, self.ranks * self.cell, self.margin / 2
        shapes: list[Shape] = [Box((self.margin + width / 2, self.margin + height / 2), (width, height), inside)]
        for file in range(self.files):
            x, _ = self.centre(file, 0)
            shapes += [Label((x, y), ascii_lowercase[file], 30, Colour.SAND) for y in (edge, height + 3 * edge)]
        for rank in range(self.ranks):
            _, y = self.centre(0, rank)
            shapes += [Label((x, y), str(rank + 1), 30, Colour.SAND) for x in (edge, width + 3 * edge)]
        return tuple(shapes)

    def chequers(self, dark: Colour = Colour.OAK) -> tuple[Shape, ...]:
        """The dark squares, a1 among them."""
        return tuple(
            Box(self.centre(file, rank), (self.cell, self.cell), dark)
            for file in range(self.files)
            for rank in range(self.ranks)
            if (file + rank) % 2 == 0
        )


def square_name(file: int, rank: int) -> str:
    return f"{ascii_lowercase[file]}{rank + 1}"


def coordinates(name: str) -> tuple[int, int]:
    return ascii_lowercase.index(name[0]), int(name[1:]) - 1
