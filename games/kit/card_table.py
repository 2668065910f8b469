"""Pictures of a card table and of a hand."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from games.engine import Button, Seat, Text, Tone, Words
from games.engine.scene import SEAT_COLOURS, WIDTH, Box, Card, Colour, Label, Piece, Point, Scene, Shape
from games.kit.cards import FACE_DOWN, Cards, shown

YOUR_CARDS = Text("Your cards: {cards}", "Twoje karty: {cards}")
TABLE = Text("The table. {piles}", "Stół. {piles}")
STOCK = Text("Stock: {n}", "Talia: {n}")

SEAT_ROW = 96
_CARDS_IN_A_ROW = 10


@dataclass(frozen=True, slots=True)
class Pile:
    """Cards on the table, fanned so that the last lies on top. A pile with an owner shows that seat's counter."""

    cards: Cards
    caption: Words = ""
    owner: int | None = None


def stock_pile(stock: Cards) -> Pile:
    return Pile((FACE_DOWN,) * min(len(stock), 1), STOCK(n=len(stock)))


def table_scene(piles: Sequence[Pile], counts: Sequence[int | str | None], acting: Collection[int] = ()) -> Scene:
    """Each seat's count of cards (None once it is out) above the piles."""
    seats, top = seat_rows(counts, acting)
    spread, height = pile_rows(piles, top)
    return Scene((), (*seats, *spread), TABLE(piles=_in_words(piles)), _in_words(piles), height, Colour.FELT)


def hand_scene(
    hand: Cards, playable: Collection[str] | None = None, piles: Sequence[Pile] = (), chosen: Collection[int] = ()
) -> Scene:
    """A hand under the piles that it is played on. Given `playable`, those cards are raised and the rest dimmed."""
    spread, top = pile_rows(piles, 0, card_width=104)
    rows = max(1, math.ceil(len(hand) / _CARDS_IN_A_ROW))
    per_row = max(1, math.ceil(len(hand) / rows))
    width, row_step = 140, 136
    height = top + 256 + (rows - 1) * row_step
    shapes: list[Shape] = [Box((WIDTH / 2, (top + height) / 2), (WIDTH, height - top), Colour.DEEP_FELT), *spread]
    for index, card in enumerate(hand):
        row, column = divmod(index, per_row)
        x = fan_offsets(min(per_row, len(hand) - row * per_row), width, WIDTH - 30)[column] + WIDTH / 2
        raised = index in chosen or (playable is not None and card in playable)
        at = (x, top + 142 + row * row_step - 22 * raised)
        if raised:
            glow = Colour.TRAIL if index in chosen else Colour.CHOICE
            shapes.append(Box(at, (width + 12, width * 1.4 + 12), glow, rounding=18))
        shapes.append(Card(at, card, width, dimmed=playable is not None and not raised))
    held = YOUR_CARDS(cards=shown(*hand) or "—")
    text = Text.joined("\n", _in_words(piles), held) if piles else held
    return Scene((), tuple(shapes), held, text, height, Colour.FELT)


def card_button(card: str, move: str | None = None, draft: str | None = None, playable: bool = True) -> Button:
    return Button(shown(card), move, draft, tone=Tone.MAIN if playable else Tone.PLAIN)


def seat_rows(counts: Sequence[int | str | None], acting: Collection[int] = ()) -> tuple[tuple[Shape, ...], int]:
    """A strip across the top with each seat's counter and count, and the strip's height."""
    rows = math.ceil(len(counts) / 5)
    per_row = math.ceil(len(counts) / rows)
    height = rows * SEAT_ROW + 8
    shapes: list[Shape] = [Box((WIDTH / 2, height / 2), (WIDTH, height), Colour.DEEP_FELT)]
    for seat, count in enumerate(counts):
        row, column = divmod(seat, per_row)
        x, y = (column + 0.5) * WIDTH / per_row, (row + 0.5) * SEAT_ROW + 4
        if seat in acting:
            shapes.append(Box((x, y), (152, 80), Colour.FELT, Colour.CHOICE, 5, rounding=40))
        shapes.append(Piece((x - 36, y), 28, SEAT_COLOURS[seat], str(seat + 1)))
        shapes.append(Label((x + 30, y), "—" if count is None else str(count), 44, Colour.WHITE, max_width=66))
    return tuple(shapes), height


def pile_rows(piles: Sequence[Pile], top: int, card_width: float = 150) -> tuple[tuple[Shape, ...], int]:
    """The piles in rows of up to five below `top`, and where those rows end."""
    if not piles:
        return (), top
    rows = math.ceil(len(piles) / 5)
    per_row = math.ceil(len(piles) / rows)
    room = WIDTH / per_row
    width = min(card_width, room - 30)
    row_height = round(width * 1.4) + 84
    shapes: list[Shape] = []
    for index, pile in enumerate(piles):
        row, column = divmod(index, per_row)
        at = ((column + 0.5) * room, top + row * row_height + 24 + width * 0.7)
        shapes += _pile(pile, at, width, room - 16)
    return tuple(shapes), top + rows * row_height


def fan_offsets(count: int, width: float, room: float) -> list[float]:
    """Where cards lie either side of the middle, overlapping no more than the room demands."""
    step = min(width + 10, (room - width) / max(1, count - 1))
    return [(index - (count - 1) / 2) * step for index in range(count)]


def _pile(pile: Pile, at: Point, width: float, room: float) -> list[Shape]:
    x, y = at
    offsets = fan_offsets(len(pile.cards), width, min(room, width * (0.55 + 0.45 * len(pile.cards))))
    shapes: list[Shape] = [Card((x + dx, y), card, width) for dx, card in zip(offsets, pile.cards, strict=True)]
    if not pile.cards:
        shapes.append(Box(at, (width, width * 1.4), None, Colour.DEEP_FELT, 5, rounding=width * 0.09))
    below = y + width * 0.7 + 30
    if pile.owner is None:
        return [*shapes, Label((x, below), pile.caption, 32, Colour.WHITE, max_width=room)]
    counter = Piece((x - (40 if pile.caption else 0), below), 22, SEAT_COLOURS[pile.owner], str(pile.owner + 1))
    return [*shapes, counter, Label((x - 10, below), pile.caption, 32, Colour.WHITE, 0, room / 2)]


def _in_words(piles: Sequence[Pile]) -> Text:
    return Text.joined(" · ", *map(_pile_in_words, piles))


def _pile_in_words(pile: Pile) -> Text:
    owner = () if pile.owner is None else (Seat(pile.owner),)
    faces = shown(*(card for card in pile.cards if card != FACE_DOWN))
    return Text.joined(" ", *owner, *filter(None, (pile.caption, faces and Text.same("**{cards}**")(cards=faces))))
