"""The neighbour's hand, held out face down with a number on each card."""

import math

from games.cards.old_maid.state import OLD_MAID, State
from games.engine import Button, Pick, Screen, Seat, Text
from games.engine.scene import Card, Colour, Disc, Label, Shape
from games.kit.card_games.hands import card_counts, rivals_line
from games.kit.card_games.round_table import MIDDLE, Place, holding, round_table
from games.kit.card_games.table import Pile, fan_offsets, hand_scene
from games.kit.cards import FACE_DOWN, shown

DRAW_ONE = Text("{who} holds out the cards, shuffled. Draw one.", "{who} podsuwa potasowane karty. Wyciągnij jedną.")
WHICH_CARD = Text("Which card?", "Którą kartę?")
HOLDS_OUT = Text("holds out", "podsuwa")
HELD_OUT = Text("{cards}\nLast pair: {pair}", "{cards}\nOstatnia para: {pair}")
THE_OLD_MAID = Text("The old maid", "Stara panna")

_CARDS_IN_A_ROW = 9


def board(view: State) -> Screen:
    places, notes = holding(view.hands), card_counts(view.hands)
    if not view.draws:
        return Screen(round_table(places, view.turns.seats, [Pile((OLD_MAID,), THE_OLD_MAID)]), notes=notes)
    count = len(view.draws)
    places[view.neighbour] = Place(count, HOLDS_OUT, stressed=True)
    words = HELD_OUT(cards=shown(*(FACE_DOWN,) * count), pair=shown(*view.pile[-2:]) or "—")
    scene = round_table(places, (view.turns.current,), centre=_held_out(count), words=words)
    return Screen(scene, (DRAW_ONE(who=Seat(view.neighbour)),), (_places(view),), notes)


def panel(view: State, seat: int) -> Screen:
    scene = hand_scene(view.hands[seat])
    rivals = rivals_line(seat, view.turns.seats, card_counts(view.hands))
    if seat != view.turns.current or not view.draws:
        return Screen(scene, (rivals,))
    return Screen(
        scene,
        (
            rivals,
            DRAW_ONE(who=Seat(view.neighbour)),
        ),
        (_places(view),),
    )


def _places(view: State) -> Pick:
    return Pick(WHICH_CARD, tuple(Button(str(place), move) for place, move in enumerate(view.draws, start=1)))


def _held_out(count: int) -> list[Shape]:
    rows = math.ceil(count / _CARDS_IN_A_ROW)
    per_row, width = math.ceil(count / rows), 140 if rows == 1 else 104
    shapes: list[Shape] = []
    for index in range(count):
        row, column = divmod(index, per_row)
        x = MIDDLE[0] + fan_offsets(min(per_row, count - row * per_row), width, 680)[column]
        y = MIDDLE[1] + (row - (rows - 1) / 2) * 160 / max(1, rows - 1)
        corner = (x - width / 2 + 34, y - width * 0.7 + 36)
        shapes += [Card((x, y), FACE_DOWN, width), Disc(corner, 26, Colour.CHOICE), Label(corner, str(index + 1), 34)]
    return shapes
