"""A picture as data. Phones show it at under half its size, so keep labels at size 28 or more."""

from dataclasses import dataclass, replace

from msgspec import structs

from games.engine.text import Text, Words
from games.shapes import (
    SEAT_COLOURS,
    WIDTH,
    Box,
    Card,
    Colour,
    Die,
    Disc,
    Icon,
    Label,
    Line,
    Piece,
    Point,
    Polygon,
    Shape,
    Symbol,
)

# Games import the shapes from here.
__all__ = [
    "SEAT_COLOURS",
    "SEAT_EMOJI",
    "WIDTH",
    "Box",
    "Card",
    "Colour",
    "Die",
    "Disc",
    "Icon",
    "Label",
    "Line",
    "Piece",
    "Point",
    "Polygon",
    "Scene",
    "Shape",
    "Symbol",
    "monospace",
    "without_choices",
]

SEAT_EMOJI: tuple[str, ...] = (*"🔴🔵🟢🟡🟣🟠🟤⚫⚪🌸", *"🍎🐳🍀🌻🍇🦊🐻🐼🐑🐷", *"🍒🦋🐸🍋🔮🥕🥔🦓🥚🌷")
"""One for each seat of the largest table, in about the seat's colour."""


@dataclass(frozen=True, slots=True)
class Scene:
    backdrop: tuple[Shape, ...]
    """What never changes. It is drawn once and kept, so it may be rich, but it must come in few versions."""
    shapes: tuple[Shape, ...]
    alt: Text
    """The picture in a sentence, for those who cannot see it."""
    text: Words
    """The same scene in emoji or `monospace`, for tables without pictures."""
    height: int = WIDTH
    ground: Colour = Colour.PAPER
    frames: tuple[tuple[Shape, ...], ...] = ()
    """An animation over the backdrop, played once before it rests on `shapes`."""
    on_buttons: bool = False
    """The buttons are the board, so the chat shows no picture while they are live."""


def without_choices(scene: Scene) -> Scene:
    """For a finished game: nothing in the colour that invites a tap, and no die that waits to be thrown."""
    return replace(scene, shapes=_at_rest(scene.shapes), frames=tuple(map(_at_rest, scene.frames)))


def _at_rest(shapes: tuple[Shape, ...]) -> tuple[Shape, ...]:
    spots = {one.at for one in shapes if isinstance(one, Box | Disc) and one.fill is Colour.CHOICE}
    kept: list[Shape] = []
    for shape in shapes:
        match shape:
            case Box(fill=Colour.CHOICE) | Disc(fill=Colour.CHOICE) | Polygon(fill=Colour.CHOICE) | Die(face=0):
                pass
            case Line(colour=Colour.CHOICE) | Icon(colour=Colour.CHOICE) | Piece(colour=Colour.CHOICE):
                pass
            case Label() if shape.at in spots:
                pass
            case Label(colour=Colour.CHOICE):
                kept.append(structs.replace(shape, colour=Colour.GREY))
            case Box(edge=Colour.CHOICE) | Disc(edge=Colour.CHOICE):
                kept.append(structs.replace(shape, edge=None))
            case _:
                kept.append(shape)
    return tuple(kept)


def monospace(*lines: str) -> str:
    return "```\n" + "\n".join(lines) + "\n```"
