"""The town, with a house for each seat, and the card of each role."""

from collections.abc import Iterator
from functools import cache

from games.engine import Text
from games.engine.scene import (
    SEAT_COLOURS,
    WIDTH,
    Box,
    Colour,
    Disc,
    Icon,
    Label,
    Line,
    Point,
    Polygon,
    Shape,
    Symbol,
)
from games.party.mafia.state import Role, State

SKY, STREET, LONGEST_STREET = 130, 150, 7
CARD_HEIGHT = 200
_ROLE_COLOURS: dict[Role, Colour] = {
    "mafia": Colour.RED,
    "detective": Colour.BLUE,
    "doctor": Colour.GREEN,
    "citizen": Colour.OAK,
}
_STARS = ((40, 30), (150, 22), (400, 28), (455, 72), (530, 34), (600, 66), (765, 28))


def streets(players: int) -> int:
    return -(-players // LONGEST_STREET)


def town_height(players: int) -> int:
    return SKY + STREET * streets(players) + 10


@cache
def town_backdrop(night: bool, rows: int) -> tuple[Shape, ...]:
    sky, hills, grass, road = (
        (Colour.NAVY, Colour.INK, Colour.DEEP_FELT, Colour.SLATE)
        if night
        else (Colour.WATER, Colour.GREEN, Colour.PALE_GREEN, Colour.SAND)
    )
    shapes: list[Shape] = [Box((WIDTH / 2, SKY / 2), (WIDTH, SKY), sky)]
    if night:
        shapes += [Icon(at, Symbol.STAR, 8, Colour.PALE_YELLOW) for at in _STARS]
        shapes += [Disc((690, 55), 38, Colour.PALE_YELLOW), Disc((708, 44), 33, sky)]
    else:
        shapes += [Disc((695, 55), 48, Colour.PALE_YELLOW), Disc((695, 55), 36, Colour.YELLOW)]
        shapes += [Disc((x, 62 - radius), radius, Colour.WHITE) for x, radius in ((470, 14), (495, 23), (524, 17))]
        shapes.append(Box((497, 54), (84, 16), Colour.WHITE, rounding=8))
    ridge = ((0, 104), (90, 112), (200, 102), (330, 114), (440, 94), (560, 112), (660, 104), (800, 114))
    shapes.append(Polygon((*ridge, (WIDTH, SKY), (0, SKY)), hills))
    shapes.append(Box((WIDTH / 2, SKY + STREET * rows / 2 + 5), (WIDTH, STREET * rows + 10), grass))
    return (*shapes, *(Box((WIDTH / 2, SKY + STREET * (row + 1) - 4), (WIDTH, 16), road) for row in range(rows)))


def town(view: State, title: Text) -> tuple[Shape, ...]:
    players, night, votes = len(view.roles), view.phase == "night", view.votes()
    in_a_row = -(-players // streets(players))
    shapes: list[Shape] = [Label((28, 62), title, 52, Colour.WHITE if night else Colour.INK, 0, 350)]
    for seat in range(players):
        row, column = divmod(seat, in_a_row)
        across = column - (min(in_a_row, players - row * in_a_row) - 1) / 2
        x, y = WIDTH / 2 + across * 784 / in_a_row, SKY + STREET * (row + 1) - 12
        if seat == view.victim:
            shapes.append(Box((x, y - 60), (106, 136), None, Colour.TRAIL, 5, 14))
        shapes += _grave(x, y, seat) if seat in view.dead else _house(x, y, seat, night)
        if view.roles[seat] != "?":
            shapes += emblem(view.roles[seat], (x, y - 88), 31)
        if votes[seat]:
            shapes.append(Disc((x + 30, y - 106), 25, Colour.INK, Colour.WHITE))
            shapes.append(Label((x + 30, y - 106), str(votes[seat]), 32, Colour.WHITE))
    return tuple(shapes)


def _house(x: float, y: float, seat: int, night: bool) -> Iterator[Shape]:
    yield Box((x - 24, y - 100), (13, 30), Colour.BROWN)
    yield Box((x, y - 34), (80, 68), Colour.PALE_YELLOW if night else Colour.WHITE, Colour.WALNUT)
    yield Polygon(((x - 49, y - 68), (x, y - 118), (x + 49, y - 68)), SEAT_COLOURS[seat])
    yield Line(((x - 49, y - 68), (x, y - 118), (x + 49, y - 68), (x - 49, y - 68)), Colour.WALNUT, 4)
    yield Label((x, y - 32), str(seat + 1), 44)


def _grave(x: float, y: float, seat: int) -> Iterator[Shape]:
    yield Box((x, y - 42), (70, 84), Colour.GREY, rounding=30)
    yield Box((x, y - 20), (70, 40), Colour.GREY)
    yield Box((x, y - 3), (88, 10), Colour.SILVER, rounding=4)
    yield Label((x, y - 32), str(seat + 1), 36)


def emblem(role: Role, at: Point, radius: float) -> Iterator[Shape]:
    """A hat and dark glasses, a magnifying glass, a cross or a house, on a disc."""
    unit, white = radius / 10, Colour.WHITE

    def points(*numbers: float) -> tuple[Point, ...]:
        return tuple((at[0] + x * unit, at[1] + y * unit) for x, y in zip(numbers[::2], numbers[1::2], strict=True))

    yield Disc(at, radius, _ROLE_COLOURS[role], white)
    if role == "mafia":
        yield Disc(points(0, 2.2)[0], 4.6 * unit, white)
        yield Polygon(points(-4.6, -1.5, -3.4, -7, 0, -6, 3.4, -7, 4.6, -1.5), Colour.INK)
        yield Line(points(-7, -1.4, 7, -1.4), Colour.INK, 1.6 * unit)
        yield from (
            Box(eye, (3.4 * unit, 2.2 * unit), Colour.INK, rounding=unit) for eye in points(-1.9, 1.6, 1.9, 1.6)
        )
    elif role == "detective":
        yield Line(points(1.5, 1.5, 5, 5), white, 2.2 * unit)
        yield Disc(points(-1.3, -1.3)[0], 4.8 * unit, Colour.PALE_BLUE, white, 1.4 * unit)
    elif role == "doctor":
        yield from (Box(at, size, white) for size in ((12 * unit, 4 * unit), (4 * unit, 12 * unit)))
    else:
        yield Polygon(points(0, -6.8, 6.8, -0.5, 4.4, -0.5, 4.4, 5.5, -4.4, 5.5, -4.4, -0.5, -6.8, -0.5), white)
        yield Box(points(0, 3.3)[0], (2.6 * unit, 4.6 * unit), _ROLE_COLOURS[role])


def card(role: Role, name: Text, goal: Text) -> tuple[Shape, ...]:
    return (
        Box((WIDTH / 2, CARD_HEIGHT / 2), (WIDTH - 20, CARD_HEIGHT - 20), None, _ROLE_COLOURS[role], 4, 18),
        *emblem(role, (115, CARD_HEIGHT / 2), 74),
        Label((220, 76), name, 64, Colour.WHITE, 0, 540),
        Label((220, 140), goal, 34, Colour.SILVER, 0, 540),
    )
