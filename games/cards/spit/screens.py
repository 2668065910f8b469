"""The two rows facing each other across the piles."""

import math

from games.cards.spit.state import PLACES, State
from games.engine import Button, Buttons, Screen, Text, Tone
from games.engine.scene import SEAT_EMOJI, WIDTH, Box, Card, Colour, Disc, Label, Scene, Shape
from games.kit.card_games.table import counter, glow
from games.kit.cards import CARD_COUNT, FACE_DOWN, rank, shown

TASK = Text(
    "Tap the letter of your card that is one higher (▲) or one lower (▼) than a pile.",
    "Kliknij literę swojej karty o jeden wyższej (▲) lub niższej (▼) od stosu.",
)
STUCK = Text("Nothing fits, so more piles are coming.", "Nic nie pasuje, zaraz dojdą nowe stosy.")
ALT = Text("Piles: {piles}. Rows: {first} and {second}.", "Stosy: {piles}. Rzędy: {first} oraz {second}.")
BUTTONS = Buttons(
    (
        *(Button(f"{place.upper()} ▲", f"{place} up", tone=Tone.MAIN) for place in PLACES),
        *(Button(f"{place.upper()} ▼", f"{place} down") for place in PLACES),
    ),
    columns=len(PLACES),
)

HEIGHT = 860
_BAND, _CARD_WIDTH = 256, 132
_PILES_IN_A_ROW = 7
_BACKDROP = tuple(Box((WIDTH / 2, y), (WIDTH, _BAND), Colour.DEEP_FELT) for y in (_BAND / 2, HEIGHT - _BAND / 2))


def board(view: State) -> Screen:
    tops = _tops(view)
    piles = shown(*tops.values()) or shown(FACE_DOWN, FACE_DOWN)
    rows = [
        " ".join(f"{place.upper()}:{shown(card)}" for place, card in zip(PLACES, row, strict=True) if card) or "—"
        for row in view.rows
    ]
    text = f"{SEAT_EMOJI[0]} {rows[0]}\n\n▶️ {piles}\n\n{SEAT_EMOJI[1]} {rows[1]}"
    shapes = (*_row(view, 0), *_piles(view, tops), *_row(view, 1))
    scene = Scene(_BACKDROP, shapes, ALT(piles=piles, first=rows[0], second=rows[1]), text, HEIGHT, Colour.FELT)
    notes = tuple(CARD_COUNT(n=view.cards_left(seat)) for seat in (0, 1))
    return Screen(scene, view.race.status(STUCK if view.piles and view.stuck else TASK), (BUTTONS,), notes)


def _tops(view: State) -> dict[int, str]:
    """Each pile's top card. When there are too many to draw, one pile stands for all of its rank."""
    tops = {index: pile[-1] for index, pile in enumerate(view.piles)}
    if len(tops) <= 2 * _PILES_IN_A_ROW:
        return tops
    return {index: tops[index] for index in sorted({rank(card): index for index, card in tops.items()}.values())}


def _row(view: State, seat: int) -> list[Shape]:
    y, tag_y = (110, 222) if seat == 0 else (HEIGHT - 110, HEIGHT - 222)
    shapes: list[Shape] = [
        counter((76, y - 40), seat, 38),
        Label((76, y + 46), str(view.cards_left(seat)), 60, Colour.WHITE),
    ]
    for place, card in enumerate(view.rows[seat]):
        x = 232 + 156 * place
        if card:
            shapes += [Card((x, y), card, _CARD_WIDTH), Disc((x, tag_y), 28, Colour.CHOICE)]
            shapes.append(Label((x, tag_y), PLACES[place].upper(), 38))
    return shapes


def _piles(view: State, tops: dict[int, str]) -> list[Shape]:
    tops = tops or {0: FACE_DOWN, 1: FACE_DOWN}
    rows = math.ceil(len(tops) / _PILES_IN_A_ROW)
    per_row = math.ceil(len(tops) / rows)
    room = min(210, (WIDTH - 16) / per_row)
    width = min(room - 16, 180 if rows == 1 else 104)
    shapes: list[Shape] = []
    for order, (index, card) in enumerate(tops.items()):
        row, column = divmod(order, per_row)
        at = (WIDTH / 2 + (column - (per_row - 1) / 2) * room, HEIGHT / 2 + (row - (rows - 1) / 2) * 166)
        if view.last and view.last[1] == index:
            shapes.append(glow(at, width))
        shapes.append(Card(at, card, width))
    return shapes
