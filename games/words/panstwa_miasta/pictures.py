"""The sheet of Państwa-miasta: its columns, one player's words, and everybody's."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from games.engine.scene import WIDTH, Box, Colour, Label, Point, Shape
from games.words.categories import Category
from games.words.panstwa_miasta import wording
from games.words.panstwa_miasta.scoring import ONLY_WORD
from games.words.pictograms import pictogram
from games.words.pictures import TOP, counter, drawable, drawable_name
from games.words.state import Entry, Verdict
from games.words.texts import short

Scored: TypeAlias = Sequence[tuple[Verdict, int]]

_ROW, _TITLE, _WORD_ROW = 84, 56, 62
_WORD_WIDTH = 372
_MOST_COUNTERS = 2
_TALLEST = 940
"""Below the heading. A column of thirty different words just fits."""


class Drawing(NamedTuple):
    shapes: list[Shape]
    bottom: int


def most_words(sections: int) -> int:
    """How many words each of so many titled sections can show."""
    return 2 * ((_TALLEST - _TITLE * sections) // _WORD_ROW // sections)


def fits(sections: Mapping[str, Scored]) -> bool:
    return sum(_TITLE + _height(words) for words in sections.values()) <= _TALLEST


def columns(categories: Mapping[str, Category]) -> Drawing:
    """The columns' names, two in a row."""
    shapes: list[Shape] = []
    for place, (key, category) in enumerate(categories.items()):
        x, y = _in_two_columns(place, TOP, _ROW)
        shapes.append(Box((x, y), (_WORD_WIDTH, _ROW - 10), Colour.PAPER, rounding=16))
        shapes += pictogram(key, (x - 142, y), 25)
        shapes.append(Label((x - 102, y), drawable_name(key, category), 40, Colour.INK, 0, 276))
    return Drawing(shapes, TOP + _ROW * -(-len(categories) // 2))


def own_sheet(categories: Mapping[str, Category], entries: Mapping[str, Entry]) -> Drawing:
    shapes: list[Shape] = []
    for place, (key, entry) in enumerate(entries.items()):
        y = TOP + _ROW * (place + 0.5)
        shapes.append(
            Box((WIDTH / 2, y), (752, _ROW - 10), Colour.PALE_RED if entry.fault else Colour.PAPER, rounding=16)
        )
        shapes += pictogram(key, (68, y), 25)
        shapes.append(Label((108, y), drawable_name(key, categories[key]), 32, Colour.WALNUT, 0, 210))
        shapes.append(Box((548, y + 26), (420, 3), Colour.OAK))
        if entry.word:
            shapes.append(Label((340, y - 3), drawable(short(entry.word)), 42, Colour.NAVY, 0, 416))
    return Drawing(shapes, TOP + _ROW * len(entries))


def one_column(words: Scored, at_stake: Verdict | None) -> Drawing:
    return Drawing(list(_words(words, TOP, at_stake)), TOP + _height(words))


def overview(categories: Mapping[str, Category], shown: Mapping[str, Scored], counts: Mapping[str, int]) -> Drawing:
    """Every column under its name, with the words that are `shown` of it."""
    shapes: list[Shape] = []
    top = TOP
    for key, words in shown.items():
        y = top + _TITLE / 2 + 2
        shapes.append(Box((50, y), (48, 48), Colour.PAPER, rounding=12))
        shapes += pictogram(key, (50, y), 18)
        shapes.append(Label((88, y), drawable_name(key, categories[key]), 36, Colour.WHITE, 0, 480))
        shapes.append(Label((772, y), wording.WORD_COUNT(n=counts[key]), 30, Colour.PALE_GREEN, 1))
        shapes += _words(words, top + _TITLE, None)
        top += _TITLE + _height(words)
    return Drawing(shapes, top)


def _height(words: Scored) -> int:
    return _WORD_ROW * -(-len(words) // 2)


def _in_two_columns(place: int, top: float, row: float) -> Point:
    return 210 + 380 * (place % 2), top + row * (place // 2 + 0.5)


def _words(words: Scored, top: float, at_stake: Verdict | None) -> Iterator[Shape]:
    """Each on a slip: its points, the word, and who wrote it."""
    for place, (verdict, points) in enumerate(words):
        x, y = _in_two_columns(place, top, _WORD_ROW)
        doubt = bool(verdict.flag) and not verdict.challenge
        fill = Colour.PALE_RED if not points else Colour.PALE_YELLOW if doubt else Colour.PAPER
        edge = Colour.TRAIL if verdict == at_stake else None
        yield Box((x, y), (_WORD_WIDTH, _WORD_ROW - 6), fill, edge, 6, rounding=12)
        yield Label((x - 156, y), str(points), 32, Colour.RED if points == ONLY_WORD else Colour.WALNUT)
        seats = verdict.authors
        if len(seats) > _MOST_COUNTERS:
            yield Label((x + 178, y), f"×{len(seats)}", 32, Colour.WALNUT, 1)
        else:
            yield from (counter((x + 158 - 48 * at, y - 1), seat, 23) for at, seat in enumerate(reversed(seats)))
        room = 254 if len(seats) == 1 else 206
        word = "? " * doubt + drawable(short(verdict.word, 20))
        yield Label((x - 126, y), word, 34, Colour.INK, 0, room)
        if not points:
            yield Box((x - 126 + room / 2, y + 2), (room, 3), Colour.RED)
