"""A picture of players sitting clockwise round a card table."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from games.engine import Text, Words
from games.engine.scene import WIDTH, Box, Colour, Label, Point, Scene, Shape
from games.kit.card_games.table import Pile, counter, pile_rows, table_scene
from games.kit.cards import Cards

HEIGHT = 620
MIDDLE = (WIDTH / 2, HEIGHT / 2)
TABLE = (
    Box(MIDDLE, (WIDTH - 12, HEIGHT - 96), Colour.WALNUT, rounding=110),
    Box(MIDDLE, (WIDTH - 48, HEIGHT - 132), Colour.FELT, Colour.OAK, 3, rounding=92),
)
_PLATE_LINE = 52


@dataclass(frozen=True, slots=True)
class Place:
    """A seat's plate, with a number on it (None once the seat is out) and a word or two on the felt before it."""

    number: int | None
    tag: Words = ""
    stressed: bool = False
    """Highlight the tag, because it tells what has just happened."""


def round_table(
    places: Sequence[Place],
    acting: Collection[int],
    piles: Sequence[Pile] = (),
    centre: Sequence[Shape] = (),
    words: Text | None = None,
) -> Scene:
    """One row of piles, or any `centre` shapes about MIDDLE. With shapes, `words` says what they show."""
    seats = [
        shape
        for seat, place in enumerate(places)
        for shape in _plate(seat, place, _seat_point(seat, len(places)), seat in acting)
    ]
    scene = replace(
        table_scene(piles, [place.number for place in places]),
        backdrop=TABLE,
        shapes=(*seats, *pile_rows(piles, 146)[0], *centre),
        height=HEIGHT,
        ground=Colour.DEEP_FELT,
    )
    return scene if words is None else replace(scene, alt=words, text=words)


def holding(hands: Sequence[Cards]) -> list[Place]:
    """Places that show how many cards each seat holds."""
    return [Place(len(hand) or None) for hand in hands]


def _seat_point(seat: int, players: int) -> Point:
    far = math.ceil(players / 2)
    if seat < far:
        return (seat + 0.5) * WIDTH / far, _PLATE_LINE
    return WIDTH - (seat - far + 0.5) * WIDTH / (players - far), HEIGHT - _PLATE_LINE


def _plate(seat: int, place: Place, at: Point, acting: bool) -> list[Shape]:
    x, y = at
    ink = Colour.GREY if place.number is None else Colour.WHITE
    tag_at = (min(max(x, 112), WIDTH - 112), y + (66 if y < MIDDLE[1] else -66))
    return [
        Box(at, (152, 80), Colour.INK, Colour.OAK, 2, rounding=40),
        *([Box(at, (158, 86), None, Colour.CHOICE, 9, rounding=43)] if acting else []),
        counter((x - 36, y), seat),
        Label((x + 30, y), "—" if place.number is None else str(place.number), 44, ink, max_width=66),
        Label(tag_at, place.tag, 32, Colour.TRAIL if place.stressed else Colour.PAPER, max_width=136),
    ]
