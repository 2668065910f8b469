"""What pictures are made of: shapes on a canvas 800 pixels wide, with y running down.

They are made by the thousand, so they are msgspec's structs, which are several times quicker than dataclasses to make,
hash and send. They stand outside the engine so that the painting process need not load it.
"""

from enum import Enum, auto
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct

if TYPE_CHECKING:
    from games.engine.text import Words
else:
    Words = str  # A label's `Text` is formatted into a string before it is sent to the drawing process.

WIDTH = 800
Point: TypeAlias = tuple[float, float]


class Colour(Enum):
    """The one palette that gives every board the same look."""

    INK = "#282430"
    SLATE = "#505468"
    GREY = "#9094a0"
    SILVER = "#d0d0d4"
    WHITE = "#fcfcf8"
    PAPER = "#f8f0dc"
    SAND = "#ecd8b0"
    OAK = "#b88454"
    WALNUT = "#5c3c28"
    FELT = "#246c54"
    DEEP_FELT = "#185040"
    WATER = "#c8e4f4"
    NAVY = "#203c6c"
    RED = "#d83c38"
    BLUE = "#2878d4"
    GREEN = "#389c50"
    YELLOW = "#f8c430"
    PURPLE = "#8c54c4"
    ORANGE = "#f08428"
    BROWN = "#906040"
    PINK = "#ec78ac"
    PALE_RED = "#f8c4b8"
    PALE_BLUE = "#b4d0f4"
    PALE_GREEN = "#bce0b0"
    PALE_YELLOW = "#fce8a0"
    PALE_PURPLE = "#d8c4ec"
    PALE_ORANGE = "#fcd0a0"
    CHOICE = "#20d0c0"
    """Kept for what can be tapped now."""
    TRAIL = "#fcb018"
    """Kept for what has just happened."""

    # Shapes are hashed by the thousand, and `Enum.__hash__` is written in Python, so use the faster one in C.
    __hash__ = object.__hash__


SEAT_COLOURS = (
    *(Colour.RED, Colour.BLUE, Colour.GREEN, Colour.YELLOW, Colour.PURPLE),
    *(Colour.ORANGE, Colour.BROWN, Colour.INK, Colour.WHITE, Colour.PINK),
) * 3
"""By seat. No more than ten colours can be told apart, so they repeat, and a counter needs its seat's number too."""


class Symbol(Enum):
    SPADE = auto()
    HEART = auto()
    DIAMOND = auto()
    CLUB = auto()
    CROWN = auto()
    STAR = auto()
    CROSS = auto()
    RING = auto()
    TRIANGLE = auto()
    SQUARE = auto()


class _Plain(Struct, frozen=True, tag=True, array_like=True):
    """A shape goes to the painting process as its class's name and its fields in order."""


class Box(_Plain, frozen=True):
    """A rectangle, by its centre like every other shape."""

    at: Point
    size: Point
    fill: Colour | None
    edge: Colour | None = None
    edge_width: float = 3
    rounding: float = 0


class Disc(_Plain, frozen=True):
    at: Point
    radius: float
    fill: Colour | None
    edge: Colour | None = None
    edge_width: float = 3


class Line(_Plain, frozen=True):
    """A stroke through the points with round ends, or an arrowhead at the last. Many points make a curve."""

    points: tuple[Point, ...]
    colour: Colour
    width: float = 4
    arrow: bool = False


class Polygon(_Plain, frozen=True):
    points: tuple[Point, ...]
    fill: Colour


class Label(_Plain, frozen=True):
    """One line of letters, with no emoji or suits. `align` is 0 to start at the point, 0.5 to centre, 1 to end."""

    at: Point
    words: Words
    size: int = 32
    colour: Colour = Colour.INK
    align: float = 0.5
    max_width: float = WIDTH
    """Longer words shrink to fit."""


class Icon(_Plain, frozen=True):
    at: Point
    symbol: Symbol
    radius: float
    colour: Colour


class Piece(_Plain, frozen=True):
    """A round counter with a shadow. Its mark tells sides apart without colour."""

    at: Point
    radius: float
    colour: Colour
    mark: Symbol | str = ""


class Card(_Plain, frozen=True):
    """A card such as "10H", the joker "JK" or a back "??". It is 1.4 times as tall as it is wide."""

    at: Point
    card: str
    width: float = 130
    dimmed: bool = False


class Die(_Plain, frozen=True):
    """Face 0 is a die not yet thrown."""

    at: Point
    face: int
    size: float = 110
    colour: Colour = Colour.WHITE


Shape: TypeAlias = Box | Disc | Line | Polygon | Label | Icon | Piece | Card | Die
