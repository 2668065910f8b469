"""The shared stack from the side, with the next pawn held above it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from games.dexterity.stacking.tower import SHIFT, SUPPORT, Block, placing, shift_label, weakest
from games.engine import Button, Buttons, Screen, Text, Tone
from games.engine.scene import SEAT_COLOURS, Box, Colour, Disc, Label, Line, Point, Polygon, Scene, Shape, monospace
from games.kit.physics import ahead, between

PLACE = Text("Place", "Połóż")
FIRST = Text("Place the first pawn of a new stack.", "Postaw pierwszy pionek nowego stosu.")
HOW = Text(
    "Shift **{shift}**. The dot is a pawn's weight: keep it over the heads below. Your hand shakes by about {n}.",
    "Przesunięcie **{shift}**. Kropka to ciężar pionka: trzymaj go nad główkami poniżej. Ręka drży o około {n}.",
)
ALT = Text("A stack of {n:# pawn|# pawns}.", "Stos: {n:# pionek|# pionki|# pionków}.")

_FLOOR, _SCALE, _FALL_FRAMES = 700, 1.4, 10
_BACKDROP = (
    Box((400, 400), (752, 752), Colour.PAPER, rounding=14),
    *(Box((400 + x, 362), (2, 676), Colour.SAND) for x in range(-350, 351, 70)),
    Box((400, _FLOOR + 38), (752, 76), Colour.OAK),
    Box((400, _FLOOR + 5), (752, 10), Colour.BROWN),
)
_OUTLINE = (
    *((64, 0), (69, 0.04), (69, 0.12), (62, 0.19), (49, 0.29), (39, 0.41), (34, 0.53), (35, 0.6)),
    *((45, 0.65), (53, 0.73), (56, 0.83), (55, 0.93), (SUPPORT, 1)),
)
"""A pawn's right side: half-widths, and heights as a share of its own."""


def board(
    stack: Sequence[Block], fallen: Sequence[Block], finished: Sequence[Block], in_hand: Block | None, tremor: int
) -> Screen:
    """The `x` of the pawn in hand counts from the middle of the top of the stack."""
    held = None if in_hand is None else replace(in_hand, x=in_hand.x + (stack[-1].x if stack else 0))
    rows = [_row(block, "=") for block in reversed(stack)]
    scene = Scene(
        _BACKDROP,
        (*_falling(fallen, 1), *_set_aside(finished), *_standing(stack, held, tremor)),
        ALT(n=len(stack)),
        monospace(*([_row(held, "-"), ""] if held else []), *rows, "#" * 29),
        ground=Colour.WALNUT,
        frames=tuple(tuple(_falling(fallen, (frame / _FALL_FRAMES) ** 2)) for frame in range(_FALL_FRAMES) if fallen),
    )
    if in_hand is None:
        return Screen(scene)
    place = Buttons((Button(PLACE, placing(in_hand.x), tone=Tone.MAIN, emoji="👇", role="place"),))
    if not stack:
        return Screen(scene, (FIRST,), (place,))
    shifts = tuple(
        Button(
            shift_label(by),
            draft=placing(in_hand.x + by) if SHIFT.clamped(in_hand.x + by) != in_hand.x else None,
            role=f"shift {by}",
        )
        for by in (-15, -5, 5, 15)
    )
    return Screen(scene, (HOW(shift=shift_label(in_hand.x), n=tremor),), (Buttons(shifts), place))


def _tall(count: int) -> float:
    return min(110, 570 / (count + 1))


def _foot(block: Block, level: float, tall: float) -> Point:
    return 400 + _SCALE * block.x, _FLOOR - level * tall


def _pawn(block: Block, foot: Point, tall: float, tilt: float = 0, scale: float = _SCALE) -> Iterator[Shape]:
    def point(aside: float, up: float) -> Point:
        return ahead(ahead(foot, tilt + 90, scale * aside), tilt, up * tall)

    outline = (*(point(x, y) for x, y in _OUTLINE), *(point(-x, y) for x, y in reversed(_OUTLINE)))
    yield Polygon(outline, SEAT_COLOURS[block.seat])
    yield Line((*outline, outline[0]), Colour.INK, 3)
    if not tilt:
        yield Disc(point(block.bias, 0.28), min(12, tall / 4.5), Colour.WHITE, Colour.INK, 3)
        if tall > 60:
            ink = Colour.INK if SEAT_COLOURS[block.seat] is Colour.YELLOW else Colour.WHITE
            yield Label(point(0, 0.82), str(block.seat + 1), round(tall / 3.4), ink)


def _standing(stack: Sequence[Block], held: Block | None, tremor: int) -> Iterator[Shape]:
    tall = _tall(len(stack))
    for level, block in enumerate(stack):
        yield from _pawn(block, _foot(block, level, tall), tall)
    if joint := weakest(stack):
        x, y = 400 + _SCALE * joint.load, _FLOOR - joint.level * tall
        yield Box((400 + _SCALE * joint.middle, y), (2 * _SCALE * SUPPORT, 10), Colour.TRAIL, Colour.INK, 2)
        yield Polygon(((x - 15, y - 22), (x + 15, y - 22), (x, y + 2)), Colour.INK)
        yield Polygon(((x - 9, y - 19), (x + 9, y - 19), (x, y - 4)), Colour.TRAIL)
    if held:
        x, y = _foot(held, len(stack) + 70 / tall, tall)
        yield from _pawn(held, (x, y), tall)
        weight = x + _SCALE * held.bias
        yield Line(((weight, y - 0.28 * tall + 14), (weight, y + 64)), Colour.CHOICE, 8, arrow=True)
        if stack:
            yield Box((weight, y + 20), (2 * _SCALE * tremor, 9), Colour.CHOICE, rounding=4)


def _set_aside(blocks: Sequence[Block]) -> Iterator[Shape]:
    """The stack that ended the last leg, small and out of the way."""
    tall = min(58, _tall(len(blocks)))
    for level, block in enumerate(blocks):
        yield from _pawn(block, (150 + _SCALE / 2 * block.x, _FLOOR - level * tall), tall, scale=_SCALE / 2)


def _falling(blocks: Sequence[Block], share: float) -> Iterator[Shape]:
    """The stack on its way down, from upright at 0 to a heap at 1."""
    joint, tall = weakest(blocks), _tall(max(0, len(blocks) - 1))
    side = 1 if joint and joint.load > joint.middle else -1
    for level, block in enumerate(blocks):
        heap = 400 + side * (125 + 74 * (level % 3) + 18 * (level // 3 % 2)), _FLOOR - 34 - 56 * (level // 3)
        tilt = side * (90 + 14 * (2 * level % 5 - 2) * (level > 2))
        foot = between(_foot(block, level, tall), heap, share)
        yield from _pawn(block, foot, tall + (62 - tall) * share, tilt * share, _SCALE + (0.48 - _SCALE) * share)


def _row(block: Block, fill: str) -> str:
    cells = [fill] * 9
    cells[4 + round(block.bias / 11)] = "o"
    return " " * min(max(0, 10 + round(block.x / 11)), 19) + "".join(cells) + str(block.seat + 1)
