"""The goose's spiral of 63 fields, which winds in to a pond."""

import math
from collections.abc import Iterator
from functools import cache

from games.board.races import emblems
from games.board.races.courses import BRIDGE, DEATH, GEESE, INN, MAZE, POND, PRISON, SENDS_TO, WELL
from games.board.races.drawing import FOOTER, Ribbon, emoji_at, footer, pawns, standings
from games.board.races.emblems import Sketch
from games.board.races.state import State
from games.engine import Text
from games.engine.scene import Box, Colour, Disc, Label, Line, Point, Scene, Shape

ALT = Text("The goose's spiral of 63 fields: {pawns}.", "Spirala gry w gęś, 63 pola: {pawns}.")

_HEIGHT = 900
_HALF_WIDTH = 47
_TURNS = 2.6
_MIDDLE = (422, 472)
_SPECIAL = {
    **dict.fromkeys(GEESE, (emblems.goose, Colour.BLUE, "🦢")),
    BRIDGE: (emblems.bridge, Colour.PALE_GREEN, "🌉"),
    INN: (emblems.inn, Colour.PALE_ORANGE, "🍺"),
    WELL: (emblems.well, Colour.PALE_PURPLE, "🪣"),
    MAZE: (emblems.maze, Colour.PALE_RED, "🌀"),
    PRISON: (emblems.prison, Colour.PALE_PURPLE, "🔒"),
    DEATH: (emblems.skull, Colour.INK, "💀"),
}


def _coil() -> Iterator[Point]:
    """Squarer on the outside, to fill the picture's corners."""
    for part in range(1201):
        turn = _TURNS * part / 1200
        angle, power, reach = math.tau * (turn + 0.375), 2.9 - 0.3 * turn, 360 - 96 * turn
        across, down = math.cos(angle), math.sin(angle)
        stretch = (abs(across) ** power + abs(down) ** power) ** (-1 / power)
        yield _MIDDLE[0] + across * stretch * reach, _MIDDLE[1] + down * stretch * (reach + 58)


_PATH = Ribbon(_coil(), -0.7, POND - 0.5)


def scene(state: State) -> Scene:
    shapes = (*_trail(state), *pawns(state, _stand, 29), *footer(state, _HEIGHT, 2))
    return Scene(_backdrop(), shapes, ALT(pawns=standings(state)), _emoji(state), _HEIGHT + FOOTER, Colour.WALNUT)


def _stand(place: int) -> Point:
    return _MIDDLE if place == POND else _PATH.at(place, 14 if place else 0)


def _trail(state: State) -> Iterator[Shape]:
    if state.stops:
        walked = state.stops[:-1] if state.stops[-2] == DEATH else state.stops
        yield Line(_PATH.along(min(walked), min(max(walked), POND - 0.5), _HALF_WIDTH - 3), Colour.TRAIL, 11)
        yield Disc(_PATH.at(walked[0], _HALF_WIDTH - 3), 13, Colour.TRAIL)


@cache
def _backdrop() -> tuple[Shape, ...]:
    edge = _HALF_WIDTH
    shapes: list[Shape] = [Box((400, _HEIGHT / 2), (776, _HEIGHT - 24), Colour.FELT, rounding=30)]
    shapes.append(Box(_MIDDLE, (340, 380), Colour.WATER, rounding=150))
    shapes.append(Disc(_PATH.at(-0.5), edge + 3, Colour.YELLOW, Colour.WALNUT, 6))
    for place in range(POND):
        tint = _SPECIAL[place][1] if place in _SPECIAL else Colour.PAPER if place % 2 else Colour.SAND
        shapes.append(_PATH.patch(place - 0.52, place + 0.52, -edge, edge, tint if place else Colour.YELLOW))
    shapes += [Line((_PATH.at(n + 0.5, -edge), _PATH.at(n + 0.5, edge)), Colour.OAK, 3) for n in range(POND - 1)]
    shapes += [Line(_PATH.along(-0.5, POND - 0.5, side), Colour.WALNUT, 7) for side in (-edge, edge)]
    shapes += emblems.goose(Sketch(_PATH.at(-0.25), 1.4))
    for place in range(1, POND):
        shapes += _field(place)
    shapes.append(Disc(_MIDDLE, 70, Colour.BLUE, Colour.YELLOW, 6))
    shapes += emblems.goose(Sketch((_MIDDLE[0], _MIDDLE[1] - 16), 1.7))
    shapes.append(Label((_MIDDLE[0], _MIDDLE[1] + 42), str(POND), 36, Colour.WHITE))
    return tuple(shapes)


def _field(place: int) -> Iterator[Shape]:
    if place not in _SPECIAL:
        yield Label(_PATH.at(place, -20), str(place), 34, Colour.FELT if place in SENDS_TO.values() else Colour.WALNUT)
        return
    emblem, tint, _ = _SPECIAL[place]
    yield from emblem(Sketch(_PATH.at(place, 17)))
    yield Label(_PATH.at(place, -25), str(place), 30, Colour.WHITE if tint in (Colour.BLUE, Colour.INK) else Colour.INK)


def _emoji(state: State) -> str:
    signs = {0: "🥚", POND: "🏁", **{place: sign for place, (_, _, sign) in _SPECIAL.items()}}
    rows = (range(first, first + 8) for first in range(0, POND, 8))
    return "\n".join(f"`{row[0]:2}` " + "".join(emoji_at(state, n, signs.get(n, "⬜")) for n in row) for row in rows)
