"""An oval with a lane for each horse, and the key to its fields on the grass inside."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import product

from games.board.races.courses import BLACK, LAST_HURDLE, ORANGE, PAST_THE_POST, SPUR, THROWN_BY_HURDLE
from games.board.races.drawing import FOOTER, Ribbon, footer, pawn, standings
from games.board.races.state import State
from games.engine import Text
from games.engine.scene import SEAT_EMOJI, Box, Colour, Disc, Label, Line, Point, Polygon, Scene, Shape

ALT = Text("A racecourse of 34 fields: {pawns}.", "Tor wyścigowy, 34 pola: {pawns}.")
FINISH = Text("finish", "meta")
KEY = (
    ("", Colour.INK, Text("lose a turn", "tracisz kolejkę")),
    ("", Colour.ORANGE, Text("roll again", "rzucasz znowu")),
    ("7", Colour.WHITE, Text("back 3", "3 pola w tył")),
    ("14", Colour.WHITE, Text("forward 4", "4 pola w przód")),
    ("21", Colour.WHITE, Text("forward next", "potem w przód")),
    ("28", Colour.WHITE, Text("first here waits", "pierwszy czeka")),
)
EVEN_AND_ODD = (Text("even: forwards", "parzyste: w przód"), Text("odd: back", "nieparzyste: w tył"))

_HEIGHT = 960
_BEND, _STRAIGHT, _HALF_WIDTH = 250, 80, 80
_HURDLES = (*THROWN_BY_HURDLE, SPUR, LAST_HURDLE)
_LANES = (Colour.PALE_RED, Colour.PALE_BLUE, Colour.PALE_GREEN, Colour.PALE_YELLOW)
_HORSE = (
    *((-30, 44), (-24, 24), (-8, 6), (-10, -2), (-24, 4), (-36, 14), (-46, 10), (-49, 1), (-34, -18), (-22, -32)),
    *((-21, -48), (-10, -37), (-2, -47), (2, -35), (20, -28), (34, -10), (41, 16), (42, 44)),
)


def _oval() -> Iterator[Point]:
    yield 400 - _BEND, _HEIGHT / 2
    for half, middle in enumerate((_HEIGHT / 2 - _STRAIGHT, _HEIGHT / 2 + _STRAIGHT), start=1):
        angles = (math.pi * (half + part / 180) for part in range(181))
        yield from ((400 + _BEND * math.cos(angle), middle + _BEND * math.sin(angle)) for angle in angles)
    yield 400 - _BEND, _HEIGHT / 2


_TRACK = Ribbon(_oval(), -0.5, PAST_THE_POST + 0.5)


def scene(state: State) -> Scene:
    lanes = len(state.places)
    shapes: list[Shape] = []
    if len(state.stops) > 1:
        aside = _lane(state.thrower, lanes)
        shapes.append(Line(_TRACK.along(min(state.stops), max(state.stops), aside), Colour.WALNUT, 15))
        shapes.append(Line(_TRACK.along(min(state.stops), max(state.stops), aside), Colour.TRAIL, 10))
        shapes.append(Disc(_TRACK.at(state.stops[0], aside), 14, Colour.TRAIL, Colour.WALNUT))
    for seat in state.turns.seats:
        shapes += pawn(state, seat, _TRACK.at(state.places[seat], _lane(seat, lanes)), 22 if lanes == 4 else 27)
    shapes += footer(state, _HEIGHT, 2, FINISH if state.here == PAST_THE_POST else None)
    alt = ALT(pawns=standings(state))
    return Scene(_backdrop(lanes), tuple(shapes), alt, _emoji(state), _HEIGHT + FOOTER, Colour.WALNUT)


def _lane(seat: float, lanes: int) -> float:
    return _HALF_WIDTH * ((2 * seat + 1) / lanes - 1)


@cache
def _backdrop(lanes: int) -> tuple[Shape, ...]:
    lap, edge = (-0.5, PAST_THE_POST + 0.5), _HALF_WIDTH
    shapes: list[Shape] = [Box((400, _HEIGHT / 2), (776, _HEIGHT - 24), Colour.FELT, rounding=30)]
    shapes += [_TRACK.patch(*lap, _lane(n - 0.5, lanes), _lane(n + 0.5, lanes), _LANES[n]) for n in range(lanes)]
    for fields, colour in ((BLACK, Colour.INK), (ORANGE, Colour.ORANGE), (_HURDLES, Colour.WHITE)):
        shapes += [_TRACK.patch(place - 0.5, place + 0.5, -edge, edge, colour) for place in fields]
    shapes += [Line(_TRACK.along(*lap, _lane(n + 0.5, lanes)), Colour.WHITE, 2) for n in range(lanes - 1)]
    for place in range(PAST_THE_POST):
        shapes.append(Line((_TRACK.at(place + 0.5, -edge), _TRACK.at(place + 0.5, edge)), Colour.OAK, 3))
    for place, stripe in product(_HURDLES, range(7)):
        ends = (_TRACK.at(place, 20 * (stripe + end) - 70) for end in (0, 1))
        shapes.append(Line(tuple(ends), Colour.SILVER if stripe % 2 else Colour.RED, 14))
    for row, column in product(range(3), range(10)):
        start, left = PAST_THE_POST - 0.5 + row / 3, 16 * column - edge
        shapes.append(
            _TRACK.patch(start, start + 1 / 3, left, left + 16, (Colour.INK, Colour.WHITE)[(row + column) % 2])
        )
    shapes += [Disc(_TRACK.at(0, _lane(n, lanes)), 17, Colour.WHITE, Colour.OAK) for n in range(lanes)]
    shapes += [Line(_TRACK.along(*lap, side), Colour.WHITE, 7) for side in (-edge, edge)]
    shapes += [Label(_TRACK.at(n, -edge - 29), str(n), 34, Colour.PAPER) for n in range(1, PAST_THE_POST)]
    shapes.append(Line((_TRACK.at(-0.6, -edge - 29), _TRACK.at(0.4, -edge - 29)), Colour.PAPER, 8, arrow=True))
    return (*shapes, *_infield())


def _infield() -> Iterator[Shape]:
    yield Polygon(tuple((404 + x, 298 + y) for x, y in _HORSE), Colour.SAND)
    yield Disc((384, 280), 4, Colour.FELT)
    for row, line in enumerate(EVEN_AND_ODD):
        yield Label((400, 370 + row * 36), line, 31, Colour.PALE_YELLOW)
    for row, (number, colour, meaning) in enumerate(KEY):
        y = 456 + row * 40
        yield Box((298, y), (42, 34), colour, rounding=8)
        yield Label((298, y), number, 28, Colour.RED)
        yield Label((328, y), meaning, 29, Colour.PAPER, align=0, max_width=200)


def _emoji(state: State) -> str:
    signs = {**dict.fromkeys(BLACK, "🔳"), **dict.fromkeys(ORANGE, "🟧"), **dict.fromkeys(_HURDLES, "🚧")}
    signs |= {0: "🏇", PAST_THE_POST: "🏁"}
    lines = []
    for first in range(0, PAST_THE_POST, 12):
        places = range(first, first + 12)
        lines.append(f"`{first:2}` " + "".join(signs.get(place, "🟩") for place in places))
        for seat in state.turns.seats:
            if state.places[seat] in places:
                lane = (SEAT_EMOJI[seat] if place == state.places[seat] else "▫️" for place in places)
                lines.append(f"`{state.places[seat]:2}` " + "".join(lane))
    return "\n".join(lines)
