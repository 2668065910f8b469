"""Placing a fleet in private. A ship is built mast by mast in the draft, and only legal masts are ever offered."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_

from games.engine import Button, Buttons, Control, Form, FormField, Pick, Screen, Text, Tone
from games.engine.scene import SEAT_COLOURS, Colour, Scene, Shape
from games.kit.choosing import BACK
from games.logic.battleships import texts
from games.logic.battleships.art import Chart
from games.logic.battleships.screens import READY, column, column_buttons, text_chart
from games.logic.battleships.sea import (
    INDEX,
    UNCHARTED,
    State,
    berth,
    beside,
    mask,
    missing,
    names,
    placements,
    ships,
)

_CHART = Chart(70, 56, 66)
_BACKDROP = (*_CHART.water(), *_CHART.row_numbers(38), *_CHART.row_numbers(762))
_HEIGHT = 816
_MOVING = "move"
_SHUFFLE = Button(texts.SHUFFLE, "shuffle", emoji="🔀")
_MOVE = Button(texts.MOVE_A_SHIP, draft=_MOVING)
_TYPE = Button(texts.TYPE, opens_form=True, emoji="⌨️")


def panel(view: State, seat: int, draft: str) -> Screen:
    masts = mask(view.fleets[seat])
    if view.ready[seat]:
        return Screen(_scene(masts, seat), (texts.WAIT,))
    if draft == _MOVING and masts:
        buttons = tuple(Button(" ".join(names(ship)), f"remove {names(ship)[0]}") for ship in ships(masts))
        return Screen(_scene(masts, seat), (texts.WHICH_SHIP,), (Pick(texts.WHICH_SHIP, buttons), Buttons((BACK,))))
    if lacking := missing(masts):
        return _building(masts, seat, lacking[0], draft)
    controls = Buttons((READY, _SHUFFLE)), Buttons((_MOVE, Button(texts.CLEAR, "clear"), _TYPE))
    return Screen(_scene(masts, seat), (texts.KEEP_OR_CHANGE,), controls)


def form(fleet: Sequence[str]) -> Form:
    field = FormField("fleet", texts.FORM_LABEL, _written(mask(fleet)), "a1 a2 b2 c2, e1 e2 e3, …")
    return Form(texts.MY_FLEET, texts.FORM_NOTE, (field,))


def _written(masts: int) -> str:
    return ", ".join(" ".join(names(ship)) for ship in ships(masts))


def _building(masts: int, seat: int, size: int, draft: str) -> Screen:
    """The draft is a column, or the masts of the new ship so far."""
    closed = berth(masts)
    possible = [ship for ship in placements(size) if not ship & closed]
    begun = mask(draft.split()) if all(name in INDEX for name in draft.split()) else 0
    if onward := beside(begun) & _covered(ship for ship in possible if ship & begun == begun):
        status = texts.NEXT_MAST(n=size - begun.bit_count())
    else:
        begun, onward = 0, _covered(possible) & column(draft)
        status = texts.FIRST_MAST if possible else texts.NO_ROOM

    controls: tuple[Control, ...]
    if onward:
        buttons = tuple(_mast_button(name, begun | mask([name]), size) for name in names(onward))
        controls = Pick(texts.WHICH_FIELD, buttons), Buttons((BACK,))
    else:
        undoing = (_MOVE, Button(texts.START_AGAIN, "clear")) if masts else ()
        controls = column_buttons(_covered(possible)), Buttons((_SHUFFLE, *undoing, _TYPE))
    marks = (*_CHART.tiles(closed, Colour.SILVER), *_CHART.choices(onward), *_CHART.ships(begun, Colour.TRAIL))
    return Screen(_scene(masts, seat, marks), (status(ship=texts.SHIPS[size]),), controls)


def _covered(possible: Iterable[int]) -> int:
    return reduce(or_, possible, 0)


def _mast_button(name: str, ship: int, size: int) -> Button:
    built = " ".join(names(ship))
    return Button(name, f"place {built}", tone=Tone.MAIN) if ship.bit_count() == size else Button(name, draft=built)


def _scene(masts: int, seat: int, marks: tuple[Shape, ...] = ()) -> Scene:
    placed = [ship.bit_count() for ship in ships(masts)]
    shapes = (*marks, *_CHART.ships(masts, SEAT_COLOURS[seat]), *_CHART.roster(placed, Colour.WHITE))
    alt: Text = texts.ALT_FLEET(ships=_written(masts) or "—")
    return Scene(_BACKDROP, shapes, alt, text_chart(UNCHARTED, masts), _HEIGHT, Colour.NAVY)
