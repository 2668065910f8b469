"""A tournament's standings or bracket as a picture, in which 64 names can still be read on a phone."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.render.charts import ALT, MEDALS
from games.engine import Words
from games.engine.scene import WIDTH, Box, Colour, Disc, Icon, Label, Line, Point, Scene, Shape, Symbol

_NOT_IN_THE_FONT = re.compile(r"[^ -~¡-žȘ-țΆ-ώЀ-џҐґẠ-ỹ—…•·]")
_MARGIN = 14
_ONE_COLUMN = 12
_LETTER_WIDTH = 0.47
"""Of an average letter, as a part of the font's size."""


class Standing(NamedTuple):
    place: int
    name: str
    figure: Words
    still_in: bool


def ranking(rows: Sequence[Standing], medals: bool) -> Scene:
    """In one column, or for a large field in two."""
    columns = 1 if len(rows) <= _ONE_COLUMN else 2
    depth, width = -(-len(rows) // columns), WIDTH / columns
    height, size = (62, 40) if columns == 1 else (38, 30)
    shapes: list[Shape] = []
    for index, row in enumerate(rows):
        left, y = index // depth * width, _MARGIN + (index % depth + 0.5) * height
        medal = MEDALS.get(row.place) if medals else None
        ink = Colour.INK if medal else Colour.WHITE if row.still_in else Colour.SILVER
        if medal or index % depth % 2 == 0:
            shapes.append(Box((left + width / 2, y), (width - 12, height - 2), medal or Colour.DEEP_FELT, rounding=8))
        room = width - 4.6 * size - 14
        shapes += [
            Label((left + 1.6 * size, y), str(row.place), size, ink, align=1),
            Label((left + 2 * size, y), _legible(row.name, room, size), size, ink, align=0, max_width=room),
            Label((left + width - 16, y), row.figure, size, Colour.INK if medal else Colour.YELLOW, 1, 2.4 * size),
        ]
    return Scene((), tuple(shapes), ALT, "", 2 * _MARGIN + depth * height, Colour.FELT)


def bracket(columns: Sequence[Sequence[int | None]], names: Sequence[str], still_in: Collection[int]) -> Scene:
    """Two halves that meet in the middle. Names are on the outside, and only their numbers travel inwards.

    `columns` are the first round's slots, and then the winners of each round so far. None is empty or undecided.
    """
    depth = len(columns[0]) // 2
    rounds = depth.bit_length()
    height, size = (38, 28) if depth > 16 else (46, 28) if depth > 4 else (84, 32)
    top, radius = _MARGIN + (0 if depth > 4 else 20 if depth > 2 else 60), 0.62 * size + 1
    edge = 205 if depth > 16 else 240
    step = (WIDTH / 2 - edge - radius - (14 if depth > 4 else 40)) / (rounds - 1)
    middle = top + depth * height / 2
    lines: list[Shape] = []
    marks: list[Shape] = []

    def spot(column: int, slot: int) -> Point:
        if column == rounds:
            return WIDTH / 2, middle - 2.2 * size
        side, row = divmod(slot, depth >> column)
        x = edge + column * step
        return WIDTH - x if side else x, top + (row + 0.5) * height * 2**column

    def holder(column: int, slot: int) -> int | None:
        return columns[column][slot] if column < len(columns) else None

    for column in range(rounds + 1):
        for slot in range(2 * depth >> column):
            (x, y), who = spot(column, slot), holder(column, slot)
            if column == 0 and who is None:
                continue
            if column < rounds:
                onward, won = spot(column + 1, slot // 2), who is not None and holder(column + 1, slot // 2) == who
                stroke = Line(((x, y), (onward[0], y), onward), Colour.YELLOW if won else Colour.DEEP_FELT, 5)
                lines.insert(len(lines) if won else 0, stroke)
            if who is None:
                marks.append(Disc((x, y), radius / 2, Colour.DEEP_FELT))
                continue
            ink = Colour.WHITE if who in still_in else Colour.GREY
            marks.append(Disc((x, y), radius, Colour.YELLOW if column == rounds else ink))
            marks.append(Label((x, y), str(who + 1), size, max_width=1.8 * radius))
            if column == 0:
                room, on_left = edge - radius - 12, slot < depth
                at = x + (-1 if on_left else 1) * (radius + 6), y
                colour = Colour.WHITE if who in still_in else Colour.SILVER
                marks.append(Label(at, _legible(names[who], room, size), size, colour, int(on_left), room))
    crown = Icon((WIDTH / 2, middle - 3.7 * size), Symbol.CROWN, 0.8 * size, Colour.YELLOW)
    return Scene((), (*lines, *marks, crown), ALT, "", round(2 * middle), Colour.FELT)


def _legible(name: str, room: float, size: int) -> str:
    """Without the signs that the font lacks, and cut short where it would otherwise shrink too far."""
    letters = " ".join(_NOT_IN_THE_FONT.sub("", unicodedata.normalize("NFKC", name)).split()) or "?"
    most = int(room / (_LETTER_WIDTH * size))
    return letters if len(letters) <= most else f"{letters[: most - 1].partition('…')[0]}…"
