"""Suits and other symbols as outlines between -1 and 1, so that they need no font."""

import math

from games.shapes import Point, Symbol

Outline = list[Point]


def _circle(x: float, y: float, radius: float) -> Outline:
    return [(x + radius * math.cos(math.tau * i / 40), y + radius * math.sin(math.tau * i / 40)) for i in range(41)]


def _heart() -> Outline:
    angles = (math.tau * i / 60 for i in range(60))
    return [
        (
            0.95 * math.sin(t) ** 3,
            -0.16 - (13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)) / 15,
        )
        for t in angles
    ]


def _bar(slope: int) -> Outline:
    return [(-0.9, -0.6 * slope), (-0.6, -0.9 * slope), (0.9, 0.6 * slope), (0.6, 0.9 * slope)]


def _star() -> Outline:
    corners = ((0.45 if i % 2 else 1, math.tau * i / 10) for i in range(10))
    return [(reach * math.sin(angle), -reach * math.cos(angle)) for reach, angle in corners]


_STEM = [(0.0, 0.0), (0.12, 0.65), (0.38, 1.0), (-0.38, 1.0), (-0.12, 0.65)]

OUTLINES: dict[Symbol, list[Outline]] = {
    Symbol.HEART: [_heart()],
    Symbol.SPADE: [[(x * 0.95, -y * 0.84 - 0.18) for x, y in _heart()], _STEM],
    Symbol.DIAMOND: [[(0, -1), (0.76, 0), (0, 1), (-0.76, 0)]],
    Symbol.CLUB: [
        *(_circle(0, -0.54, 0.44), _circle(-0.52, 0.2, 0.44), _circle(0.52, 0.2, 0.44)),
        *(_circle(0, 0, 0.25), _STEM),
    ],
    Symbol.CROWN: [[(-0.75, 0.65), (-1, -0.55), (-0.42, -0.05), (0, -0.85), (0.42, -0.05), (1, -0.55), (0.75, 0.65)]],
    Symbol.STAR: [_star()],
    Symbol.CROSS: [_bar(1), _bar(-1)],
    Symbol.RING: [_circle(0, 0, 0.95) + _circle(0, 0, 0.58)[::-1]],
    Symbol.TRIANGLE: [[(0, -0.95), (0.9, 0.65), (-0.9, 0.65)]],
    Symbol.SQUARE: [[(-0.7, -0.7), (0.7, -0.7), (0.7, 0.7), (-0.7, 0.7)]],
}
