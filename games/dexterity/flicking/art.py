"""What the flicking games draw alike: caps, trails, the aiming line and the gauge under the field."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from games.dexterity.amounts import nearest
from games.dexterity.flicking.aim import Aim
from games.engine import Text
from games.engine.scene import SEAT_COLOURS, WIDTH, Box, Colour, Disc, Label, Line, Piece, Point, Polygon, Scene, Shape
from games.kit.physics import Spot, Trail, ahead, frames

POWER = Text("power", "siła")
ROUGHLY = Text("🎯 About {direction}°, power about {strength}", "🎯 Około {direction}°, siła około {strength}")

CAP = 23
"""A cap's radius."""
EDGE = 24
"""The width of the frame around a field."""
GAUGE_HEIGHT = 90
_TEETH = 14
_BAR_START, _BAR_LENGTH = 330, 350
Band = tuple[float, float, Colour]
"""A stretch of strengths that the gauge marks."""


@lru_cache(maxsize=256)
def cap(at: Point, colour: Colour, mark: str, radius: float = CAP) -> tuple[Shape, ...]:
    crown = (ahead(at, 180 * corner / _TEETH, radius + (3, -1)[corner % 2]) for corner in range(2 * _TEETH))
    return Polygon(tuple(crown), Colour.SLATE), Piece(at, radius - 2, colour, mark)


def seat_cap(at: Point, seat: int, radius: float = CAP) -> tuple[Shape, ...]:
    return cap(at, SEAT_COLOURS[seat], str(seat + 1), radius)


def surface(colour: Colour) -> Box:
    return Box((WIDTH / 2, WIDTH / 2), (WIDTH - 2 * EDGE, WIDTH - 2 * EDGE), colour, rounding=14)


def streak(trails: Sequence[Trail]) -> tuple[Shape, ...]:
    """The way that the flicked cap went."""
    return tuple(
        shape for t in trails[:1] for shape in (Line(t.spots, Colour.TRAIL, 6), Disc(t.spots[0], 9, Colour.TRAIL))
    )


def film(
    spots: Sequence[Spot], trails: Sequence[Trail], draw: Callable[[Sequence[Spot]], Iterable[Shape]]
) -> tuple[tuple[Shape, ...], ...]:
    return tuple(tuple(draw(frame)) for frame in frames(spots, trails))


def aiming_line(start: Point, aim: Aim | None) -> tuple[Shape, ...]:
    """Dots show the direction. The arrow is half of the slide: the rest is for the eye to judge."""
    if aim is None:
        return ()
    dots = (ahead(start, aim.direction, away) for away in range(52, 560, 26))
    tip = ahead(start, aim.direction, max(aim.reach / 2, CAP + 20))
    return (
        *(Disc(dot, 6, Colour.CHOICE, Colour.INK, 1.5) for dot in dots if EDGE < min(dot) <= max(dot) < WIDTH - EDGE),
        Disc(start, CAP + 11, Colour.CHOICE, Colour.INK, 2),
        Line((start, ahead(tip, aim.direction, 4)), Colour.INK, 13, arrow=True),
        Line((start, tip), Colour.CHOICE, 9, arrow=True),
        *_half_way(tip, aim),
    )


def _half_way(tip: Point, aim: Aim) -> tuple[Shape, ...]:
    """A tag beside the arrow's tip, on the side that has more room."""
    sides = (ahead(tip, aim.direction + turn, 50) for turn in (90, -90))
    at = min(sides, key=lambda side: math.dist(side, (WIDTH / 2, WIDTH / 2)))
    return Disc(at, 25, Colour.CHOICE, Colour.INK, 2), Label(at, "½", 40)


def with_gauge(scene: Scene, aim: Aim, needle: float, bands: Iterable[Band] = ()) -> Scene:
    """The scene with a strip below it, which shows the aim in numbers."""

    y = scene.height + GAUGE_HEIGHT / 2 - EDGE / 2

    def along(strength: float) -> float:
        return _BAR_START + _BAR_LENGTH * strength / 100

    gauge: tuple[Shape, ...] = (
        Disc((66, y), 40, Colour.PAPER),
        *(Line((ahead((66, y), d, 31), ahead((66, y), d, 37)), Colour.GREY, 3) for d in range(0, 360, 45)),
        Line(((66, y), ahead((66, y), needle, 36)), Colour.INK, 6, arrow=True),
        Label((118, y), Text.same("{n}°")(n=aim.direction), 42, Colour.PAPER, align=0, max_width=105),
        Label((_BAR_START - 14, y), POWER, 30, Colour.SAND, align=1),
        Box((along(50), y), (_BAR_LENGTH, 40), Colour.PAPER),
        *(Box((along((low + high) / 2), y), (along(high) - along(low), 40), colour) for low, high, colour in bands),
        Box((along(aim.strength / 2), y), (along(aim.strength) - _BAR_START, 14), Colour.CHOICE),
        Box((along(aim.strength), y), (14, 58), Colour.CHOICE, Colour.INK, 2, rounding=6),
        Label((WIDTH - EDGE, y), Text.same("{n}")(n=aim.strength), 42, Colour.PAPER, align=1, max_width=80),
    )
    return replace(scene, height=scene.height + GAUGE_HEIGHT, shapes=(*scene.shapes, *gauge))


def with_hint(scene: Scene, hunch: Aim) -> Scene:
    """Emoji are too coarse to aim by, so a text board also says roughly where the target is."""
    hint = ROUGHLY(direction=round(nearest(hunch.direction, 5)), strength=math.ceil(nearest(hunch.strength, 5)) or 5)
    board = Text.same(scene.text) if isinstance(scene.text, str) else scene.text
    return replace(scene, text=Text.joined("\n", board, hint))
