"""Three trays of counters. Tap a heap, and then how many to take."""

import math
from collections.abc import Iterator
from functools import lru_cache

from games.engine import Button, Buttons, Control, Pick, Screen, Text, Tone
from games.engine.scene import Box, Colour, Disc, Icon, Label, Piece, Point, Scene, Shape, Symbol

HEAP = Text("Heap {heap}", "Kupka {heap}")
WHICH_HEAP = Text("Which heap do you take from?", "Z której kupki bierzesz?")
HOW_MANY = Text("How many do you take from heap {heap}?", "Ile pionków bierzesz z kupki {heap}?")
ALT = Text("Three heaps. Pieces in each: {sizes}.", "Trzy kupki. Liczba pionków w kolejnych: {sizes}.")

_COLOURS = (Colour.PURPLE, Colour.GREEN, Colour.ORANGE)
_EMOJI = ("🟣", "🟢", "🟠")
_TRAY = (676, 148)
_TRAY_X = 438
_PITCH = 168
_HEIGHT = 3 * _PITCH + 28
_LONGEST_LINE = 10


def board(left: tuple[int, ...], start: tuple[int, ...], last: tuple[int, int] | None, aim: Text, draft: str) -> Screen:
    """`last` is the heap last taken from, numbered from 1, and how many went."""
    heaps = [heap for heap, size in enumerate(left, 1) if size]
    chosen = next((heap for heap in heaps if str(heap) == draft or len(heaps) == 1), None)
    scene = _scene(left, tuple(map(max, left, start)), last, chosen)
    if not heaps:
        return Screen(scene)
    tabs = tuple(
        Button(
            HEAP(heap=heap),
            draft=str(heap) if heap in heaps else None,
            tone=Tone.MAIN if heap == chosen else Tone.PLAIN,
            emoji=emoji,
        )
        for heap, emoji in enumerate(_EMOJI, 1)
    )
    if chosen is None:
        return Screen(scene, (aim, WHICH_HEAP), (Buttons(tabs),))
    counts = tuple(
        Button(f"−{n}", f"{chosen}:{n}", tone=Tone.GOOD, role=f"take {n}") for n in range(1, left[chosen - 1] + 1)
    )
    controls: tuple[Control, ...] = (Buttons(tabs), Pick(HOW_MANY(heap=chosen), counts))
    return Screen(scene, (aim, HOW_MANY(heap=chosen)), controls)


def _middle(heap: int) -> float:
    return _HEIGHT / 2 + (heap - 2) * _PITCH


def _spacing(room: tuple[int, ...]) -> float:
    return (_TRAY[0] - 28) / max(7, min(_LONGEST_LINE, max(room)))


def _hollows(room: tuple[int, ...], heap: int) -> list[Point]:
    """Where a heap's pieces lie. A large heap takes two lines."""
    size, spacing = room[heap - 1], _spacing(room)
    lines, first = math.ceil(size / _LONGEST_LINE), _TRAY_X - _TRAY[0] / 2 + 14 + spacing / 2
    places = (divmod(index, _LONGEST_LINE) for index in range(size))
    return [(first + column * spacing, _middle(heap) + (line - (lines - 1) / 2) * spacing) for line, column in places]


@lru_cache(maxsize=32)
def _backdrop(room: tuple[int, ...]) -> tuple[Shape, ...]:
    shapes: list[Shape] = []
    for heap in (1, 2, 3):
        y = _middle(heap)
        shapes += [
            Box((_TRAY_X, y), _TRAY, Colour.PAPER, Colour.OAK, 6, rounding=44),
            Label((52, y), str(heap), 64, Colour.SAND),
            *(Disc(at, _spacing(room) * 0.3, Colour.SAND) for at in _hollows(room, heap)),
        ]
    return tuple(shapes)


def _heap(heap: int, size: int, room: tuple[int, ...], just_taken: int, chosen: bool) -> Iterator[Shape]:
    """Pieces leave from the far end, so those of the chosen heap are numbered from there."""
    hollows, radius = _hollows(room, heap), _spacing(room) * 0.44
    if chosen:
        yield Box((_TRAY_X, _middle(heap)), _TRAY, None, Colour.CHOICE, 10, rounding=44)
    for index, at in enumerate(hollows[:size]):
        yield Piece(at, radius, _COLOURS[heap - 1], str(size - index) if chosen else "")
    for at in hollows[size : size + just_taken]:
        yield Disc(at, radius * 0.9, Colour.PALE_YELLOW, Colour.TRAIL, 5)
        yield Icon(at, Symbol.CROSS, radius * 0.36, Colour.TRAIL)


def _scene(left: tuple[int, ...], room: tuple[int, ...], last: tuple[int, int] | None, chosen: int | None) -> Scene:
    shapes: list[Shape] = []
    lines = []
    for heap, size in enumerate(left, 1):
        just_taken = last[1] if last and last[0] == heap else 0
        shapes += _heap(heap, size, room, just_taken, heap == chosen)
        lines.append(f"`{heap}:` {_EMOJI[heap - 1] * size}{'🔸' * just_taken} ({size})")
    return Scene(_backdrop(room), tuple(shapes), ALT(sizes=left), "\n".join(lines), _HEIGHT, Colour.WALNUT)
