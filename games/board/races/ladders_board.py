"""Seven rows of seven fields, with four snakes and four ladders."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from games.board.races.courses import LADDERS, SIDE, SNAKES, TOP
from games.board.races.drawing import FOOTER, Ribbon, emoji_at, footer, pawns, standings
from games.board.races.state import State
from games.engine import Text
from games.engine.scene import WIDTH, Box, Colour, Disc, Icon, Label, Line, Point, Polygon, Scene, Shape, Symbol

ALT = Text("Snakes and ladders, 49 fields: {pawns}.", "Węże i drabiny, 49 pól: {pawns}.")

_CELL = 108
_SKINS = (
    (Colour.ORANGE, Colour.PALE_YELLOW),
    (Colour.FELT, Colour.PALE_GREEN),
    (Colour.PURPLE, Colour.PALE_PURPLE),
    (Colour.NAVY, Colour.PALE_BLUE),
)


def scene(state: State) -> Scene:
    shapes = (*_trail(state), *pawns(state, _stand, 33), *footer(state, WIDTH, 1))
    return Scene(_backdrop(), shapes, ALT(pawns=standings(state)), _emoji(state), WIDTH + FOOTER, Colour.WALNUT)


def _centre(place: int) -> Point:
    row, column = divmod(place - 1, SIDE)
    return WIDTH / 2 + (column - 3) * (-_CELL if row % 2 else _CELL), WIDTH / 2 + (3 - row) * _CELL


def _stand(place: int) -> Point:
    """Clear of the field's number."""
    x, y = _centre(place)
    return x + 10, y + 14


def _trail(state: State) -> Iterator[Shape]:
    if len(state.stops) > 1:
        walked = tuple(map(_stand, range(state.stops[0], state.stops[1] + 1)))
        carried = tuple(_stand(end) for start, end in pairwise(state.stops) if (LADDERS | SNAKES).get(start) == end)
        yield Line(walked + carried, Colour.TRAIL, 10)
        yield Disc(walked[0], 14, Colour.TRAIL)


@cache
def _backdrop() -> tuple[Shape, ...]:
    places = range(1, TOP + 1)
    shapes: list[Shape] = [Line(tuple(map(_centre, places)), Colour.OAK, 60)]
    shapes += [Box(_centre(place), (_CELL - 6, _CELL - 6), _tint(place), rounding=14) for place in places]
    shapes.append(Icon(_stand(TOP), Symbol.CROWN, 32, Colour.WALNUT))
    x, y = _stand(1)
    shapes.append(Line(((x - 30, y), (x + 30, y)), Colour.OAK, 12, arrow=True))
    for foot, top in LADDERS.items():
        shapes += _ladder(_stand(foot), _stand(top))
    for (head, tail), skin in zip(SNAKES.items(), _SKINS, strict=True):
        shapes += _snake(_stand(head), _stand(tail), *skin)
    for place in places:
        x, y = _centre(place)
        shapes.append(Box((x - 27, y - 33), (42, 32), _tint(place), rounding=12))
        shapes.append(Label((x - 27, y - 32), str(place), 33, Colour.WALNUT))
    return tuple(shapes)


def _tint(place: int) -> Colour:
    if place in LADDERS or place in SNAKES:
        return Colour.PALE_GREEN if place in LADDERS else Colour.PALE_RED
    return Colour.YELLOW if place == TOP else Colour.PAPER if place % 2 else Colour.SAND


def _ladder(foot: Point, top: Point) -> Iterator[Shape]:
    rungs = round(math.dist(foot, top) / 32)
    ladder = Ribbon((foot, top), 0, rungs)
    for colour, width in ((Colour.WALNUT, 12), (Colour.OAK, 6)):
        yield from (Line((ladder.at(n, -19), ladder.at(n, 19)), colour, width - 1) for n in range(rungs + 1))
        yield from (Line((ladder.at(-0.4, side), ladder.at(rungs + 0.4, side)), colour, width) for side in (-19, 19))


def _snake(head: Point, tail: Point, skin: Colour, spots: Colour) -> Iterator[Shape]:
    length = round(math.dist(head, tail))
    straight, waves = Ribbon((head, tail), 0, length), round(length / 95)
    body = Ribbon((straight.at(n, 22 * math.sin(math.pi * waves * n / length)) for n in range(length + 1)), 0, 100)

    def girth(place: float) -> float:
        return min(11 + place / 5, 15, 1 + (100 - place) / 3)

    for colour, rim in ((Colour.INK, 2.5), (skin, 0)):
        left, right = ([body.at(n, side * (girth(n) + rim)) for n in range(101)] for side in (-1, 1))
        yield Polygon((*left, *reversed(right)), colour)
    yield from (Disc(body.at(n), girth(n) * 0.45, spots) for n in range(12, 92, round(2300 / length)))
    face = Ribbon((head, body.at(3)), 0, math.dist(head, body.at(3)))
    yield from (Line((face.at(-20), face.at(-35), face.at(-43, side)), Colour.RED, 4) for side in (-6, 6))
    for colour, rim in ((Colour.INK, 2.5), (skin, 0)):
        yield from (Disc(face.at(4), 21 + rim, colour), Disc(face.at(-10), 15 + rim, colour))
    for side in (-10, 10):
        yield from (Disc(face.at(0, side), 8, Colour.WHITE), Disc(face.at(-2, side), 4, Colour.INK))


def _emoji(state: State) -> str:
    signs = {**dict.fromkeys(LADDERS, "🪜"), **dict.fromkeys(SNAKES, "🐍"), TOP: "🏁"}
    lines = []
    for row in reversed(range(SIDE)):
        places = range(row * SIDE + 1, (row + 1) * SIDE + 1)[:: -1 if row % 2 else 1]
        cells = "".join(emoji_at(state, place, signs.get(place, "⬜")) for place in places)
        lines.append(f"`{places[0]:2}` {cells} `{places[-1]:2}`")
    for sign, ways in (("🪜", LADDERS), ("🐍", SNAKES)):
        lines.append(" ".join((sign, *(f"{start}→{end}" for start, end in ways.items()))))
    return "\n".join(lines)
