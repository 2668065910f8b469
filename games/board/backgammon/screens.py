"""A button for every step that a die allows, under the board."""

from collections.abc import Sequence

from games.board.backgammon import picture, texts
from games.board.backgammon.board import BAR, OFF, Side, Stride, legal_strides, pips, place_name
from games.board.backgammon.state import State
from games.engine import Button, Buttons, Control, Pick, Screen, Text, Tone
from games.engine.scene import Colour, Scene, monospace
from games.kit.dice import ROLL, faces

UNDO = Button(texts.UNDO, "undo", emoji="↩️")
_QUARTERS = (range(12, 6, -1), range(6, 0, -1)), (range(13, 19), range(19, 25))


def board(state: State, dice_count: int) -> Screen:
    choices = legal_strides(state.board, state.unplayed)
    alt = texts.ALT(white=_listed(state.sides[0]), black=_listed(state.sides[1]))
    shapes = picture.shapes(state, choices, dice_count)
    scene = Scene(picture.backdrop(), shapes, alt, _diagram(state), picture.HEIGHT, Colour.WALNUT)
    notes = tuple(texts.NOTE(pips=pips(side), off=side[OFF]) for side in state.sides)
    if not choices:
        return Screen(scene, controls=(Buttons((ROLL,)),) if state.winner is None else (), notes=notes)
    return Screen(scene, (texts.TO_PLAY(dice=faces(state.unplayed)),), _controls(state, choices), notes)


def _controls(state: State, choices: Sequence[Stride]) -> tuple[Control, ...]:
    picks = tuple(
        Pick(texts.WHICH_MOVE(n=die), tuple(_button(stride) for stride in choices if stride.die == die))
        for die in dict.fromkeys(stride.die for stride in choices)
    )
    return (*picks, Buttons((UNDO,))) if state.may_undo else picks


def _button(stride: Stride) -> Button:
    start, end = texts.BAR if stride.start == BAR else stride.start, texts.OFF if stride.end == OFF else stride.end
    label = Text.same("{start} → {end}")(start=start, end=end)
    if stride.hits:
        return Button(label, stride.move, tone=Tone.RISKY, emoji="💥")
    return Button(label, stride.move, tone=Tone.GOOD if stride.end == OFF else Tone.MAIN)


def _listed(side: Side) -> tuple[str, ...]:
    return tuple(f"{place_name(place)}×{side[place]}" for place in range(BAR, -1, -1) if side[place])


def _diagram(state: State) -> Text:
    """The board on its side, which fits a phone: the top row on the left and the bottom row on the right."""

    def stack(point: int) -> str:
        for seat, sign in enumerate("OX"):
            if count := state.sides[seat][picture.white_number(state, seat, point)]:
                return sign * count if count <= 5 else f"{sign}×{count}"
        return "·"

    def number(point: int) -> int:
        return picture.white_number(state, state.turn, point)

    outer, inner = (
        [
            f"{number(top):2} {stack(top):<6} {stack(bottom):>6} {number(bottom):2}"
            for top, bottom in zip(*rows, strict=True)
        ]
        for rows in zip(*_QUARTERS, strict=True)
    )
    white, black = state.sides
    points = Text.same(monospace(*outer, "=" * 19, *inner))
    return texts.DIAGRAM(
        points=points, white_bar=white[BAR], white_off=white[OFF], black_bar=black[BAR], black_off=black[OFF]
    )
