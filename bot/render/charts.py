"""Standings as pictures. Places are numbered as in the message, which holds the names."""

from collections.abc import Sequence

from games.engine import Text, Words
from games.engine.scene import WIDTH, Box, Colour, Icon, Label, Piece, Scene, Shape, Symbol

ALT = Text("A chart of the standings listed here.", "Wykres wyników podanych w tej wiadomości.")
MEDALS = {1: Colour.YELLOW, 2: Colour.SILVER, 3: Colour.OAK}
_ROW = 76


def places(values: Sequence[float]) -> list[int]:
    """For values in falling order: 1, 2, 2, 4."""
    return [values.index(value) + 1 for value in values]


def bars(rows: Sequence[tuple[int | Words, float, Words]]) -> Scene:
    """Each row is a place or a caption, a length, and a figure to print."""
    longest = max((length for _, length, _ in rows), default=0) or 1
    shapes: list[Shape] = []
    for index, (head, length, figure) in enumerate(rows):
        y, left, colour = 24 + (index + 0.5) * _ROW, 110, Colour.WATER
        if isinstance(head, int):
            colour = MEDALS.get(head, Colour.WATER)
            shapes.append(Piece((58, y), 30, colour, str(head)))
        else:
            left = 320
            shapes.append(Label((24, y), head, 34, Colour.WHITE, align=0, max_width=280))
        width = 24 + round((WIDTH - left - 170) * max(0, length) / longest)
        shapes.append(Box((left + width / 2, y), (width, 44), colour, rounding=12))
        shapes.append(Label((left + width + 14, y), figure, 38, Colour.WHITE, align=0, max_width=124))
    return Scene((), tuple(shapes), ALT, "", 48 + _ROW * len(rows), Colour.FELT)


def podium(points: Sequence[float]) -> Scene:
    """The first three of some points in falling order."""
    shapes: list[Shape] = [Box((WIDTH / 2, 470), (WIDTH, 60), Colour.DEEP_FELT)]
    for x, place, score in zip((400, 175, 625), places(points), points, strict=False):
        height = 330 - 70 * place
        top = 440 - height
        shapes.append(Box((x, top + height / 2), (215, height), MEDALS[place], rounding=12))
        shapes.append(Label((x, top + height / 2), str(place), 96))
        shapes.append(Label((x, top - 36), Text("{n} pts", "{n} pkt")(n=score), 46, Colour.WHITE))
        if place == 1:
            shapes.append(Icon((x, top - 112), Symbol.CROWN, 48, Colour.YELLOW))
    return Scene((), tuple(shapes), ALT, "", 500, Colour.FELT)
