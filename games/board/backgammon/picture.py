"""The open board. White runs clockwise to the top right, and each point bears both sides' numbers for it."""

import math
from collections.abc import Iterator, Sequence
from functools import cache

from games.board.backgammon.board import BAR, OFF, POINTS, Stride
from games.board.backgammon.state import State
from games.engine.scene import Box, Colour, Die, Disc, Icon, Label, Line, Piece, Point, Polygon, Shape, Symbol

HEIGHT = 856
_COLOURS = (Colour.WHITE, Colour.INK)
_PITCH, _RADIUS, _TALLEST = 54, 26, 5
_HALVES, _BAR_X, _TRAY_X = (178.0, 556.0), 367.0, 759.0
_MIDDLE, _DEPTH = HEIGHT / 2, 338
"""`_DEPTH` is the distance from the middle to either edge."""


def white_number(state: State, seat: int, point: int) -> int:
    return state.board.theirs_for(point) if seat else point


def _column(point: int) -> tuple[float, int]:
    """By White's number: where a point lies, and -1 for the top row or 1 for the bottom."""
    column = 12 - point if point <= 12 else point - 13
    return _HALVES[column // 6] + (column % 6 - 2.5) * _PITCH, -1 if point <= 12 else 1


def _spot(state: State, seat: int, place: int, height: int) -> Point:
    """Where the checker at this height of a stack lies, counting from 1."""
    home_row = 1 if seat else -1
    if place == BAR:
        return _BAR_X, _MIDDLE + (1 if state.same_way else -1) * home_row * 150
    if place == OFF:
        return _TRAY_X, _MIDDLE + home_row * (_DEPTH + 4 - 18 * max(1, height))
    x, row = _column(white_number(state, seat, place))
    return x, _MIDDLE + row * (_DEPTH + _RADIUS - 1 - 2 * _RADIUS * max(1, min(height, _TALLEST)))


@cache
def backdrop(same_way: bool) -> tuple[Shape, ...]:
    shapes: list[Shape] = [*_numbers(same_way)]
    for x in _HALVES:
        shapes.append(Box((x, _MIDDLE), (6 * _PITCH + 8, 2 * _DEPTH + 8), Colour.SAND, Colour.OAK, 4))
        shapes.append(Icon((x, _MIDDLE), Symbol.DIAMOND, 26, Colour.PAPER))
    for point in POINTS:
        x, row = _column(point)
        base, tip = _MIDDLE + row * _DEPTH, _MIDDLE + row * 58
        shapes.append(Polygon(((x - 26, base), (x + 26, base), (x, tip)), Colour.FELT if point % 2 else Colour.OAK))
    for row in (-1, 1):
        shapes.append(Box((_TRAY_X, _MIDDLE + row * (_DEPTH - 142)), (58, 292), Colour.BROWN, Colour.OAK, 3, 8))
        shapes.append(Box((_BAR_X, _MIDDLE + row * 270), (24, 60), Colour.OAK, rounding=5))
        shapes.append(Line(((_BAR_X, _MIDDLE + row * 242), (_BAR_X, _MIDDLE + row * 298)), Colour.WALNUT, 2))
    return tuple(shapes)


def shapes(state: State, choices: Sequence[Stride], dice_count: int) -> tuple[Shape, ...]:
    checkers = (*_checkers(state), *_trail(state), *_counts(state))
    return (*_starts(state, choices), *checkers, *_choices(state, choices), *_dice(state, dice_count))


def _number_at(same_way: bool, seat: int, point: int) -> Point:
    """White's numbers lie next to the points, and Black's beyond them. Sides that count alike share one row."""
    x, row = _column(BAR - point if seat and not same_way else point)
    return x, _MIDDLE + row * (_DEPTH + (46 if same_way else 26 + 40 * seat))


def _numbers(same_way: bool) -> Iterator[Shape]:
    """Each side's numbers on a strip of its own colour, so that a move in the log can be found whoever is to play."""
    for seat in range(1 if same_way else 2):
        for x in () if same_way else _HALVES:
            for point in (1, 24):
                yield Box((x, _number_at(same_way, seat, point)[1]), (6 * _PITCH + 8, 38), _COLOURS[seat], rounding=8)
        for point in POINTS:
            yield Label(
                _number_at(same_way, seat, point), str(point), 32, Colour.SAND if same_way else _COLOURS[1 - seat]
            )


def _starts(state: State, choices: Sequence[Stride]) -> Iterator[Shape]:
    for point in sorted({stride.start for stride in choices} - {BAR}):
        at = _number_at(state.same_way, state.turn, point)
        yield Box(at, (48, 38), Colour.CHOICE, rounding=12)
        yield Label(at, str(point), 32, Colour.INK)


def _checkers(state: State) -> Iterator[Shape]:
    for seat, side in enumerate(state.sides):
        for height in range(1, side[OFF] + 1):
            yield Box(_spot(state, seat, OFF, height), (48, 16), _COLOURS[seat], Colour.GREY, 1.5, 6)
        if side[BAR]:
            yield Disc(_spot(state, seat, BAR, 1), _RADIUS + 3, Colour.SAND)
        for place in range(1, BAR + 1):
            for height in range(1, min(side[place], _room(place)) + 1):
                yield Piece(_spot(state, seat, place, height), _RADIUS, _COLOURS[seat])


def _room(place: int) -> int:
    return 1 if place == BAR else _TALLEST


def _counts(state: State) -> Iterator[Shape]:
    """A stack too tall to show carries its number, above any arrow."""
    for seat, side in enumerate(state.sides):
        for place in range(1, BAR + 1):
            if side[place] > _room(place):
                yield Piece(_spot(state, seat, place, side[place]), _RADIUS, _COLOURS[seat], str(side[place]))


def _choices(state: State, choices: Sequence[Stride]) -> Iterator[Shape]:
    mine = state.board.mine
    for start in dict.fromkeys(stride.start for stride in choices):
        yield Disc(_spot(state, state.turn, start, mine[start]), _RADIUS + 4, None, Colour.CHOICE, 7)
    for end in dict.fromkeys(stride.end for stride in choices):
        if mine[end] < _TALLEST or end == OFF:
            yield Disc(_spot(state, state.turn, end, mine[end] + 1), 13, Colour.CHOICE, Colour.WHITE)


def _trail(state: State) -> Iterator[Shape]:
    """An arrow for each stride of the latest play, from where the checker lay to where it lies."""
    seat, strides = (state.thrower, state.played) if state.played else (1 - state.thrower, state.previous)
    heights = list(state.sides[seat])
    for stride in reversed(strides):
        heights[stride.start] += 1
        start, end = (_spot(state, seat, place, heights[place]) for place in (stride.start, stride.end))
        heights[stride.end] -= 1
        yield Line(_bow(start, end), Colour.TRAIL, 7, arrow=True)
        yield Disc(start, 9, Colour.TRAIL)
        if stride.hits and state.sides[1 - seat][BAR]:
            yield Disc(_spot(state, 1 - seat, BAR, 1), _RADIUS + 10, None, Colour.RED, 6)


def _bow(start: Point, end: Point) -> tuple[Point, ...]:
    """A curve that leans towards the middle of the board."""
    lean = math.copysign(abs(end[0] - start[0]) / 2, 2 * _MIDDLE - start[1] - end[1])
    parts = max(2, round(math.dist(start, end) / 24))
    shares = (part / parts for part in range(parts + 1))
    return tuple(
        (start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t + lean * t * (1 - t)) for t in shares
    )


def _dice(state: State, dice_count: int) -> Iterator[Shape]:
    """Each side throws in its own half. While it moves, a die is shown for every step that is left."""
    throws = {state.thrower: state.unplayed or state.dice}
    if not state.unplayed and state.winner is None:
        throws[state.turn] = (0,) * dice_count
    for seat, dice in throws.items():
        pitch = min(90, 316 / max(1, len(dice)))
        for index, face in enumerate(dice):
            at = _HALVES[1 - seat] + (index - (len(dice) - 1) / 2) * pitch, _MIDDLE
            yield Die(at, face, pitch * 0.86, _COLOURS[seat] if face else Colour.PAPER)
