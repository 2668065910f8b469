"""Pictures of a card table and of a hand, and the parts that they are made of."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from games.engine import Button, Seat, Text, Tone, Words
from games.engine.scene import (
    SEAT_COLOURS,
    WIDTH,
    Box,
    Card,
    Colour,
    Disc,
    Icon,
    Label,
    Piece,
    Point,
    Scene,
    Shape,
    Symbol,
)
from games.kit.cards import FACE_DOWN, SUIT_SIGNS, Cards, rank, shown, suit

YOUR_CARDS = Text("Your cards: {cards}", "Twoje karty: {cards}")
NO_CARDS = Text("No cards", "Brak kart")
TABLE = Text("The table. {piles}", "Stół. {piles}")
STOCK = Text("Stock: {n}", "Talia: {n}")

SUIT_SYMBOLS = {"S": Symbol.SPADE, "H": Symbol.HEART, "C": Symbol.CLUB, "D": Symbol.DIAMOND}
SEAT_ROW = 96
_HAND_LAYOUTS = ((30, 10, 140), (65, 13, 112), (108, 16, 92))
"""Up to so many cards: how many go in a row, and how wide each is."""


@dataclass(frozen=True, slots=True)
class Pile:
    """Cards on the table, fanned so that the last lies on top. A pile with an owner shows that seat's counter."""

    cards: Cards
    caption: Words = ""
    owner: int | None = None
    sign: str = ""
    """Shown on a round token in place of cards: a suit's letter, or a few characters such as "+5"."""
    dimmed: bool = False


@dataclass(frozen=True, slots=True)
class Layout:
    """Cards that lie in a pattern of the game's own, below any piles."""

    draw: Callable[[int], tuple[tuple[Shape, ...], int]]
    """Takes the y at which the layout starts, and returns its shapes and the y at which it ends."""
    words: Words


def stock_pile(stock: Cards) -> Pile:
    return Pile((FACE_DOWN,) * min(len(stock), 1), STOCK(n=len(stock)))


def table_scene(
    piles: Sequence[Pile],
    counts: Sequence[int | str | None],
    acting: Collection[int] = (),
    layout: Layout | None = None,
    signs: Sequence[str] = (),
) -> Scene:
    """Each seat's count of cards (None once it is out) above the piles. `signs` gives each seat a token."""
    seats, top = seat_rows(counts, acting, signs)
    spread, height = _middle(piles, layout, top, card_width=150)
    words = _in_words(piles, layout)
    return Scene((), (*seats, *spread), TABLE(piles=_in_words(piles) if piles else words), words, height, Colour.FELT)


def hand_scene(
    hand: Cards,
    playable: Collection[str] | None = None,
    piles: Sequence[Pile] = (),
    chosen: Collection[int] = (),
    layout: Layout | None = None,
) -> Scene:
    """A hand under the piles that it is played on. Given `playable`, those cards are raised and the rest dimmed."""
    spread, top = _middle(piles, layout, 0, card_width=104)
    _, in_a_row, width = next((layout for layout in _HAND_LAYOUTS if len(hand) <= layout[0]), _HAND_LAYOUTS[-1])
    rows = max(1, math.ceil(len(hand) / in_a_row))
    per_row = max(1, math.ceil(len(hand) / rows))
    row_step, lift = round(width * 1.08), width * 0.14
    height = top + round(width * 1.4) + 60 + (rows - 1) * row_step
    shapes: list[Shape] = [Box((WIDTH / 2, (top + height) / 2), (WIDTH, height - top), Colour.DEEP_FELT), *spread]
    for index, card in enumerate(hand):
        row, column = divmod(index, per_row)
        x = fan_offsets(min(per_row, len(hand) - row * per_row), width, WIDTH - 30)[column] + WIDTH / 2
        raised = index in chosen or (playable is not None and card in playable)
        at = (x, top + 44 + width * 0.7 + row * row_step - lift * raised)
        if raised:
            shapes.append(glow(at, width, Colour.TRAIL if index in chosen else Colour.CHOICE))
        shapes.append(Card(at, card, width, dimmed=playable is not None and not raised))
    if not hand:
        shapes.append(Label((WIDTH / 2, (top + height) / 2), NO_CARDS, 48, Colour.PALE_GREEN))
    held = YOUR_CARDS(cards=shown(*hand) or "—")
    text = Text.joined("\n", _in_words(piles, layout), held) if piles or layout else held
    return Scene((), tuple(shapes), held, text, height, Colour.FELT)


def card_button(card: str, move: str | None = None, draft: str | None = None, playable: bool = True) -> Button:
    return Button(shown(card), move, draft, tone=Tone.MAIN if playable else Tone.PLAIN)


def seat_rows(
    counts: Sequence[int | str | None], acting: Collection[int] = (), signs: Sequence[str] = ()
) -> tuple[tuple[Shape, ...], int]:
    """A strip across the top with each seat's counter and count, and the strip's height."""
    rows = math.ceil(len(counts) / 5)
    per_row = math.ceil(len(counts) / rows)
    height = rows * SEAT_ROW + 8
    shapes: list[Shape] = [Box((WIDTH / 2, height / 2), (WIDTH, height), Colour.DEEP_FELT)]
    for seat, count in enumerate(counts):
        row, column = divmod(seat, per_row)
        x, y = (column + 0.5) * WIDTH / per_row, (row + 0.5) * SEAT_ROW + 4
        if seat in acting:
            shapes.append(Box((x, y), (152, 80), None, Colour.CHOICE, 7, rounding=40))
        shapes.append(counter((x - 36, y), seat))
        shapes.append(Label((x + 30, y), "—" if count is None else str(count), 44, Colour.WHITE, max_width=66))
        if signs:
            shapes += token((x + 74, y - 24), signs[seat], 22)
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
    for row in range(rows):
        in_row = piles[row * per_row : (row + 1) * per_row]
        left = 0.0
        for pile, share in zip(in_row, _shares(in_row, width), strict=True):
            shapes += _pile(pile, (left + share / 2, top + row * row_height + 24 + width * 0.7), width, share - 16)
            left += share
    return tuple(shapes), top + rows * row_height


def fan_offsets(count: int, width: float, room: float) -> list[float]:
    """Where cards lie either side of the middle, overlapping no more than the room demands."""
    step = min(width + 10, (room - width) / max(1, count - 1))
    return [(index - (count - 1) / 2) * step for index in range(count)]


def _shares(piles: Sequence[Pile], width: float) -> list[float]:
    """Equal parts of a row, unless a fan needs more and its neighbours can spare it."""
    equal = WIDTH / len(piles)
    least = min(equal, width + 60)
    wanted = [max(0.0, _fan_width(pile, width) + 16 - equal) for pile in piles]
    givers = wanted.count(0.0)
    moved = min(sum(wanted), givers * (equal - least))
    return [equal + moved * want / sum(wanted) if want else equal - moved / givers for want in wanted]


def _fan_width(pile: Pile, width: float) -> float:
    return width * (0.55 + 0.45 * len(pile.cards))


def heap(at: Point, count: int, width: float, top: str = FACE_DOWN) -> list[Shape]:
    """A squared-up stack that grows thicker with its cards, or the empty place for one."""
    if not count:
        return [Box(at, (width, width * 1.4), None, Colour.DEEP_FELT, 5, rounding=width * 0.09)]
    layers = range(min(5, math.ceil((count - 1) / 6)), 0, -1)
    below = [Card((at[0] + 4 * layer, at[1] + 3 * layer), FACE_DOWN, width) for layer in layers]
    return [*below, Card(at, top, width)]


def glow(at: Point, width: float, colour: Colour = Colour.TRAIL) -> Box:
    """Draw this under a card of that width."""
    return Box(at, (width + 14, width * 1.4 + 14), colour, rounding=width * 0.09 + 6)


def counter(at: Point, seat: int, radius: float = 28) -> Piece:
    return Piece(at, radius, SEAT_COLOURS[seat], str(seat + 1))


def token(at: Point, sign: str, radius: float) -> tuple[Shape, ...]:
    """A white disc that bears a suit, given by its letter, or a few characters."""
    disc = Disc(at, radius, Colour.WHITE, Colour.TRAIL, max(3, radius * 0.1))
    if sign in SUIT_SYMBOLS:
        return disc, Icon(at, SUIT_SYMBOLS[sign], radius * 0.58, Colour.RED if sign in "HD" else Colour.INK)
    return disc, Label(at, sign, round(radius * 1.05), max_width=radius * 1.5)


def tile(at: Point, card: str, width: float, fill: Colour = Colour.WHITE) -> tuple[Shape, ...]:
    """Just the corner of a card, 1.6 times as tall as it is wide, for where many must lie side by side."""
    x, y = at
    ink = Colour.RED if suit(card) in ("H", "D") else Colour.INK
    return (
        Box(at, (width, width * 1.6), fill, rounding=width * 0.16),
        Label((x, y - width * 0.36), rank(card), round(width * 0.78), ink, max_width=width * 0.9),
        Icon((x, y + width * 0.38), SUIT_SYMBOLS[suit(card)], width * 0.3, ink),
    )


def _middle(piles: Sequence[Pile], layout: Layout | None, top: int, card_width: float) -> tuple[tuple[Shape, ...], int]:
    spread, top = pile_rows(piles, top, card_width)
    pattern, top = layout.draw(top) if layout else ((), top)
    return (*spread, *pattern), top


def _pile(pile: Pile, at: Point, width: float, room: float) -> list[Shape]:
    x, y = at
    offsets = fan_offsets(len(pile.cards), width, min(room, _fan_width(pile, width)))
    shapes: list[Shape] = [
        Card((x + dx, y), card, width, pile.dimmed) for dx, card in zip(offsets, pile.cards, strict=True)
    ]
    if pile.sign:
        shapes += token(at, pile.sign, width * 0.48)
    elif not pile.cards:
        shapes += heap(at, 0, width)
    below = y + width * 0.7 + 30
    if pile.owner is None:
        return [*shapes, Label((x, below), pile.caption, 32, Colour.WHITE, max_width=room)]
    owner = counter((x - (40 if pile.caption else 0), below), pile.owner, 22)
    return [*shapes, owner, Label((x - 10, below), pile.caption, 32, Colour.WHITE, 0, room / 2)]


def _in_words(piles: Sequence[Pile], layout: Layout | None = None) -> Text:
    row = Text.joined(" · ", *map(_pile_in_words, piles))
    if layout is None:
        return row
    return Text.joined("\n", *([row] if piles else []), layout.words)


def _pile_in_words(pile: Pile) -> Text:
    owner = () if pile.owner is None else (Seat(pile.owner),)
    faces = SUIT_SIGNS.get(pile.sign, pile.sign) or shown(*(card for card in pile.cards if card != FACE_DOWN))
    return Text.joined(" ", *owner, *filter(None, (pile.caption, faces and Text.same("**{cards}**")(cards=faces))))
