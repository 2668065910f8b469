"""A cat in a basket, which sinks towards a lake as its balloons burst, above the word's tiles."""

import math
import textwrap
from collections.abc import Iterator

from games.engine import Text
from games.engine.scene import WIDTH, Box, Colour, Disc, Icon, Label, Line, Point, Polygon, Shape, Symbol
from games.words.hangman.state import BLANK, HangmanOptions, Puzzle
from games.words.pictograms import pictogram

SHORE, LAKE_END, TILE_ROW = 335, 390, 92
BASKET_X, HIGHEST = 600, 262
_BALLOONS = (
    *((0, -140, Colour.RED), (-54, -132, Colour.YELLOW), (54, -132, Colour.BLUE), (-30, -190, Colour.GREEN)),
    *((30, -190, Colour.PURPLE), (-88, -182, Colour.PINK), (88, -182, Colour.ORANGE), (0, -222, Colour.YELLOW)),
    *((-108, -122, Colour.BLUE), (108, -122, Colour.GREEN)),
)
"""From the basket's rim. The last bursts first."""
_CONFETTI = ((-170, 40), (-150, 170), (-120, 250), (150, 30), (170, 130), (130, 230))


def _cloud(x: float, y: float) -> tuple[Shape, ...]:
    puffs = (Disc((x + dx, y - radius), radius, Colour.WHITE) for dx, radius in ((-30, 17), (0, 28), (34, 20)))
    return (*puffs, Box((x + 2, y - 10), (104, 20), Colour.WHITE, rounding=10))


def _hill(x: float, half_width: float, height: float, colour: Colour) -> Shape:
    steps = (step / 10 for step in range(-10, 11))
    return Polygon(tuple((x + half_width * at, SHORE - height * (1 - at * at) ** 2) for at in steps), colour)


BACKDROP: tuple[Shape, ...] = (
    Box((WIDTH / 2, SHORE / 2), (WIDTH, SHORE), Colour.WATER),
    *_cloud(745, 250),
    *_cloud(410, 190),
    _hill(330, 260, 62, Colour.PALE_GREEN),
    _hill(740, 200, 44, Colour.PALE_GREEN),
    _hill(90, 230, 50, Colour.GREEN),
    Box((WIDTH / 2, (SHORE + LAKE_END) / 2), (WIDTH, LAKE_END - SHORE), Colour.BLUE),
    *(Line(((x, y), (x + 44, y)), Colour.PALE_BLUE, 4) for x, y in ((50, 356), (190, 374), (330, 353), (720, 370))),
)


def rows_of(word: str) -> list[str]:
    return textwrap.wrap(word, 14, break_long_words=False, break_on_hyphens=False) or [""]


def height(word: str) -> int:
    return LAKE_END + 28 + TILE_ROW * len(rows_of(word))


def shapes(puzzle: Puzzle, options: HangmanOptions, heading: Text, counter: Text) -> tuple[Shape, ...]:
    drawn: list[Shape] = [Disc((62, 62), 44, Colour.SAND), *pictogram(puzzle.category, (62, 62), 30)]
    drawn += [Label((120, 44), heading, 40, align=0, max_width=330), Label((120, 88), counter, 30, Colour.SLATE, 0)]
    # In the alphabet's order, so that nobody can spell a word with wrong guesses.
    for place, letter in enumerate(sorted(puzzle.misses, key=options.alphabet.index)):
        at = (48 + 64 * (place % 5), 160 + 64 * (place // 5))
        drawn.append(Disc(at, 28, Colour.PALE_RED, Colour.TRAIL if letter == puzzle.last_guess else None, 5))
        drawn.append(Label(at, letter, 36))
    return (*drawn, *_flight(puzzle, options.balloons), *_tiles(puzzle, options))


def _flight(puzzle: Puzzle, balloons: int) -> Iterator[Shape]:
    left = balloons - puzzle.mistakes
    x, y = BASKET_X, HIGHEST + (40 * puzzle.mistakes // balloons if left else 72)
    for dx, dy, _ in _BALLOONS[:left]:
        yield Line(((x + (42 if dx > 0 else -42), y), (x + dx, y + dy + 34)), Colour.SLATE, 2)
    for dx, dy, colour in reversed(_BALLOONS[:left]):
        yield from _balloon((x + dx, y + dy), colour)
    if puzzle.last_guess and puzzle.last_guess in (*puzzle.misses, *puzzle.wrong_words):
        dx, dy, colour = _BALLOONS[left]
        yield from _burst((x + dx, y + dy), colour)
    if puzzle.solved:
        for (dx, at_y), (*_, colour) in zip(_CONFETTI, _BALLOONS, strict=False):
            yield Icon((x + dx, at_y), Symbol.STAR, 16, colour)
    yield from _cat(x, y - 24, worried=left <= 2 and not puzzle.solved)
    yield Polygon(((x - 44, y), (x + 44, y), (x + 36, y + 44), (x - 36, y + 44)), Colour.OAK)
    yield from (Line(((x - 36, y + dy), (x + 36, y + dy)), Colour.BROWN, 3) for dy in (17, 31))
    yield Box((x, y + 2), (98, 12), Colour.WALNUT, rounding=6)
    yield from (Disc((x + dx, y + 1), 9, Colour.PALE_ORANGE) for dx in (-20, 20))
    if not left:
        yield Box((x, y + 40), (120, 22), Colour.BLUE)
        yield Line(tuple((x - 72 + 12 * step, y + 29 + 3 * (-1) ** step) for step in range(13)), Colour.WHITE, 4)


def _balloon(at: Point, colour: Colour) -> Iterator[Shape]:
    x, y = at
    yield Polygon(
        ((x - 22, y + 18), (x + 22, y + 18), (x + 3, y + 35), (x + 7, y + 41), (x - 7, y + 41), (x - 3, y + 35)), colour
    )
    yield Disc(at, 29, colour)
    yield Line(((x - 18, y - 4), (x - 15, y - 12), (x - 8, y - 18)), Colour.WHITE, 5)


def _burst(at: Point, colour: Colour) -> Iterator[Shape]:
    for ray in range(8):
        dx, dy = math.cos(ray * math.pi / 4), math.sin(ray * math.pi / 4)
        yield Line(tuple((at[0] + dx * reach, at[1] + dy * reach) for reach in (12, 27)), colour, 5)


def _cat(x: float, y: float, worried: bool) -> Iterator[Shape]:
    for side in (-1, 1):
        yield Polygon(((x + side * 30, y - 8), (x + side * 29, y - 44), (x + side * 5, y - 27)), Colour.ORANGE)
    yield Disc((x, y), 32, Colour.ORANGE)
    for side in (-1, 1):
        yield Disc((x + side * 13, y - 7), 8 if worried else 5, Colour.WHITE if worried else Colour.INK)
        yield Disc((x + side * 13, y - 7), 4, Colour.INK)
    yield Polygon(((x - 4, y + 1), (x + 4, y + 1), (x, y + 6)), Colour.WALNUT)
    bend = -4 if worried else 4
    yield Line(((x - 8, y + 12 - bend / 2), (x, y + 12 + bend / 2), (x + 8, y + 12 - bend / 2)), Colour.WALNUT, 3)


def _tiles(puzzle: Puzzle, options: HangmanOptions) -> Iterator[Shape]:
    rows = rows_of(puzzle.word)
    pitch = min(76, 770 // max(1, *map(len, rows)))
    size = (pitch - 6, min(80, pitch * 1.4))
    for row, letters in enumerate(rows):
        for column, (letter, key) in enumerate(zip(letters, options.keys(letters), strict=True)):
            at = (WIDTH / 2 + pitch * (column - (len(letters) - 1) / 2), LAKE_END + 14 + TILE_ROW * (row + 0.5))
            if letter == BLANK:
                yield Box(at, size, Colour.NAVY, rounding=8)
            elif letter.isalpha():
                fill = Colour.PALE_GREEN if puzzle.solved else Colour.WHITE if key in puzzle.hits else Colour.PALE_RED
                latest = key == puzzle.last_guess
                yield Box(at, size, fill, Colour.TRAIL if latest else Colour.SLATE, 5 if latest else 2, 8)
            if letter not in (BLANK, " "):
                yield Label(at, letter, max(28, int(pitch * 0.72)))
