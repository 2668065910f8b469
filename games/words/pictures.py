"""The felt with its letter tile, the dice, and the players' slips of paper."""

import re
from collections.abc import Iterator, Mapping

from games.engine import Text, Words
from games.engine.notation import fold
from games.engine.scene import SEAT_COLOURS, WIDTH, Box, Colour, Disc, Label, Line, Piece, Point, Scene, Shape
from games.words.categories import ALL_CATEGORIES, DICE, Category
from games.words.options import SlowkaOptions
from games.words.pictograms import pictogram
from games.words.state import COLUMNS, MOST_OWN, State, Verdict
from games.words.texts import COLUMN_NAMES, short

ROUND = Text("Round {n} · first to {target}", "Runda {n} · gra do {target}")
HEADINGS = {
    "rolling": Text("Dice in the air", "Kostki w powietrzu"),
    "picking": Text("Pick a category", "Wybierz kategorię"),
    "countdown": Text("Get ready", "Przygotuj się"),
    "writing": Text("Write!", "Piszemy!"),
    "judging": Text("Reading out", "Czytamy słowa"),
    "over": Text("Game over", "Koniec gry"),
}
PAST_ROUND = Text("A past round", "Poprzednia runda")
VOTING = Text("Vote", "Głosujemy")
DOUBTS = {"unlisted": Text("does it fit?", "czy pasuje?"), "unknown": Text("unknown word", "nieznane słowo")}
THROWN_OUT = Text("thrown out", "odrzucone")

_UNDRAWABLE = re.compile(r"[^\x20-\u017f…]")
TOP = 190
_DIE_COLOURS = (
    *(Colour.PALE_BLUE, Colour.PALE_RED, Colour.PALE_GREEN),
    *(Colour.PALE_PURPLE, Colour.PALE_ORANGE, Colour.PALE_YELLOW),
)
_COLOUR_OF = {category: colour for die, colour in zip(DICE, _DIE_COLOURS, strict=True) for category in die}
TILE = (
    Box((100, 102), (144, 144), Colour.DEEP_FELT, rounding=22),
    Box((96, 96), (144, 144), Colour.SAND, Colour.OAK, 6, rounding=22),
)


class Pictures:
    def __init__(self, options: SlowkaOptions, categories: Mapping[str, Category]) -> None:
        self._options = options
        self._categories = categories

    def table(self, view: State, alt: Text, text: Words) -> Scene:
        if view.phase in ("rolling", "picking"):
            shapes, height = list(self._dice(view)), 510
        else:
            row = 176 if view.phase in ("judging", "over") else 104
            shapes = [s for at, seat in enumerate(view.seats) for s in self._slip(view, seat, TOP + at * row, row - 12)]
            height = row * len(view.seats) + 12
        shapes += self._head(view, VOTING if view.vote else HEADINGS[view.phase])
        return Scene(TILE, tuple(shapes), alt, text, TOP + height, Colour.FELT)

    def past_round(self, view: State, alt: Text, text: Words) -> Scene:
        """`view` holds that round's letter and verdicts, and the seats that wrote anything."""
        shapes = list(self._head(view, PAST_ROUND))
        for at, seat in enumerate(view.seats):
            shapes += self._slip(view, seat, TOP + at * 176, 164, with_total=False)
        return Scene(TILE, tuple(shapes), alt, text, TOP + 176 * len(view.seats) + 12, Colour.FELT)

    def notepad(self, view: State, seat: int, alt: Text, text: Words) -> Scene:
        """A player's own two columns, with a ruled line for each word allowed."""
        sheet = view.sheets[seat]
        lines = max(MOST_OWN, view.most_blocks)
        height = 96 + 60 * lines
        shapes = list(self._head(view, self._name(sheet.category)))
        for x, column in zip((208, 592), COLUMNS, strict=True):
            edge = Colour.CHOICE if column == sheet.active else None
            shapes.append(Box((x, TOP + height / 2), (368, height), Colour.PAPER, edge, 8, rounding=18))
            shapes.append(Label((x, TOP + 42), COLUMN_NAMES[column], 36, Colour.WALNUT))
            for line in range(view.limit(column)):
                shapes.append(Box((x, TOP + 130 + 60 * line), (320, 3), Colour.OAK))
            for line, word in enumerate(sheet.counted(column)):
                shapes.append(Label((x - 158, TOP + 104 + 60 * line), drawable(word), 40, Colour.NAVY, 0, 316))
        return Scene(TILE, tuple(shapes), alt, text, TOP + height + 24, Colour.FELT)

    def _name(self, category: str) -> Words:
        return drawable_name(category, self._categories[category])

    def _head(self, view: State, heading: Words) -> Iterator[Shape]:
        line = ROUND(n=view.round, target=self._options.target)
        return head(self._options.initials(view.letter), heading, line)

    def _dice(self, view: State) -> Iterator[Shape]:
        for index in range(len(DICE)):
            x, y = 144 + 256 * (index % 3), TOP + 118 + 252 * (index // 3)
            yield Box((x + 4, y + 7), (232, 228), Colour.DEEP_FELT, rounding=44)
            if index >= len(view.dice):
                yield Box((x, y), (232, 228), _DIE_COLOURS[index], rounding=44)
                yield Label((x, y), "?", 110, Colour.SLATE)
                continue
            category = view.dice[index]
            holder = view.holder(category)
            edge = Colour.CHOICE if holder is None else SEAT_COLOURS[holder]
            yield Box((x, y), (232, 228), _COLOUR_OF.get(category, Colour.WHITE), edge, 7, rounding=44)
            yield from pictogram(category, (x, y - 30), 58)
            yield Label((x, y + 66), self._name(category), 38, max_width=204)
            if holder is not None:
                yield counter((x + 88, y - 86), holder, 34)

    def _slip(self, view: State, seat: int, top: float, height: float, with_total: bool = True) -> Iterator[Shape]:
        sheet, y = view.sheets[seat], top + (46 if height < 100 else 36)
        read = view.phase in ("judging", "over") and seat not in view.unread
        yield Box((WIDTH / 2, top + height / 2), (752, height), Colour.PAPER, rounding=18)
        yield counter((66, y), seat, 26)
        yield from pictogram(sheet.category, (134, y), 25)
        yield Label((174, y), self._name(sheet.category), 40, Colour.INK, 0, 350)
        points = view.points[seat] + (view.gain(seat) if read and view.phase == "judging" else 0)
        if with_total:
            yield Label((752, y), str(points), 46, Colour.WALNUT, 1)
        if read:
            yield Label((680, y), f"+{view.gain(seat)}", 36, Colour.GREEN if view.gain(seat) else Colour.GREY, 1)
        if sheet.done and view.phase != "over":
            yield Disc((580, y), 24, Colour.GREEN)
            yield Line(((568, y + 1), (577, y + 10), (593, y - 10)), Colour.WHITE, 6)
        if height > 100:
            verdicts = view.verdicts_of(seat) if read else []
            for place in range(MOST_OWN):
                at = (156 + 244 * place, top + 112)
                if place < len(verdicts):
                    at_stake = view.vote is not None and view.verdicts[view.vote.verdict] == verdicts[place]
                    yield from _word(verdicts[place], at, at_stake)
                else:
                    yield Box(at, (236, 84), None if read else Colour.SAND, Colour.SAND, rounding=12)


def head(initials: str, heading: Words, line: Words) -> Iterator[Shape]:
    """The letter on its tile, and two lines beside it."""
    letter, twins = initials[:1], initials[1:]
    yield Label((96, 84 if twins else 94), letter or "?", 116, Colour.INK if letter else Colour.OAK)
    if twins:
        yield Label((96, 144), " ".join(twins), 30, Colour.WALNUT)
    yield Label((200, 70), heading, 58, Colour.WHITE, 0, 570)
    yield Label((200, 132), line, 34, Colour.PALE_GREEN, 0, 570)


def _word(verdict: Verdict, at: Point, at_stake: bool) -> Iterator[Shape]:
    x, y = at
    word = drawable(short(verdict.word, 20))
    doubt = DOUBTS.get(verdict.flag) if not verdict.challenge else None
    fill = Colour.PALE_RED if not verdict.scores else Colour.PALE_YELLOW if doubt else Colour.PALE_GREEN
    yield Box(at, (236, 84), fill, Colour.TRAIL if at_stake else None, 7, rounding=12)
    if verdict.scores and not doubt:
        yield Label(at, word, 38, max_width=220)
        return
    yield Label((x, y - 18), word, 36, max_width=220)
    if not verdict.scores:
        yield Box((x, y - 15), (min(220, 18 * len(word) + 20), 3), Colour.RED)
    if verdict.strike and not verdict.scores:
        cause = "~ " * verdict.strike.doubtful + drawable(short(verdict.strike.word, 16))
        yield counter((x - 96, y + 21), verdict.strike.seat, 17)
        yield Label((x - 72, y + 21), cause, 28, Colour.INK, 0, 182)
    else:
        yield Label((x, y + 21), doubt or THROWN_OUT, 28, Colour.WALNUT, max_width=220)


def counter(at: Point, seat: int, radius: float) -> Piece:
    return Piece(at, radius, SEAT_COLOURS[seat], str(seat + 1))


def drawable_name(key: str, category: Category) -> Words:
    """A table's own category is named by a player, in any script."""
    return category.name if key in ALL_CATEGORIES else drawable(str(category.name))


def drawable(text: str) -> str:
    """The font has Latin letters only."""
    return _UNDRAWABLE.sub(lambda found: _UNDRAWABLE.sub("?", fold(found[0])), text)
