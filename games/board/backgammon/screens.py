"""A button for every step that a die allows, and a menu of whole plays while they are few."""

from collections.abc import Sequence

from games.board.backgammon import picture, texts
from games.board.backgammon.board import BAR, OFF, Side, Stride, few_plays, legal_strides, pips, place_name
from games.board.backgammon.state import State
from games.engine import Button, Buttons, Control, Pick, PickSeveral, Screen, Text, Tone
from games.engine.scene import Colour, Scene, monospace
from games.kit.dice import ROLL, faces

UNDO = Button(texts.UNDO, "undo", emoji="↩️")
PLAY = "play"
"""A menu's choice has to follow a verb. It adds nothing to the move."""
_MENU_LENGTH = 25
_QUARTERS = (range(12, 6, -1), range(6, 0, -1)), (range(13, 19), range(19, 25))


def board(state: State, dice_count: int, offers_undo: bool) -> Screen:
    choices = legal_strides(state.board, state.unplayed)
    alt = texts.ALT(white=_listed(state.sides[0]), black=_listed(state.sides[1]))
    shapes = picture.shapes(state, choices, dice_count)
    scene = Scene(picture.backdrop(state.same_way), shapes, alt, _diagram(state), picture.HEIGHT, Colour.WALNUT)
    notes = tuple(texts.NOTE(pips=pips(side), off=side[OFF]) for side in state.sides)
    undo = (UNDO,) if offers_undo else ()
    if not choices:
        return Screen(scene, controls=(Buttons((ROLL, *undo)),) if state.winner is None else (), notes=notes)
    controls = (*_controls(state, choices), *([Buttons(undo)] if undo else []))
    return Screen(scene, (texts.TO_PLAY(dice=faces(state.unplayed)), texts.DIRECTION), controls, notes)


def _controls(state: State, choices: Sequence[Stride]) -> tuple[Control, ...]:
    plays = few_plays(state.board, state.unplayed, _MENU_LENGTH)
    picks = tuple(
        Pick(texts.WHICH_MOVE(n=die), tuple(_button(stride) for stride in choices if stride.die == die))
        for die in dict.fromkeys(stride.die for stride in choices)
    )
    return (*picks, *_at_once(plays))


def _at_once(plays: Sequence[Sequence[Stride]]) -> tuple[Control, ...]:
    """With one ending, the step buttons are as quick: the table plays what is forced."""
    if len(plays) < 2 or all(len(play) == 1 for play in plays):
        return ()
    choices = tuple((_play_label(play), " ".join(stride.move for stride in play)) for play in plays)
    return (PickSeveral(texts.WHOLE_THROW, PLAY, choices, most=1),)


def _play_label(play: Sequence[Stride]) -> Text:
    parts: list[Text | str] = []
    for before, stride in zip((None, *play), play, strict=False):
        if not before or before.end != stride.start:
            parts += [", " if before else "", _place(stride.start)]
        parts += [" → ", _place(stride.end), " 💥" * stride.hits]
    return Text.joined("", *parts)


def _place(place: int) -> Text | str:
    return texts.BAR if place == BAR else texts.OFF if place == OFF else str(place)


def _button(stride: Stride) -> Button:
    label = Text.joined(" → ", _place(stride.start), _place(stride.end))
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

    def numbers(point: int) -> str:
        return f"{point:2}" if state.same_way else f"{point:2} {BAR - point:2}"

    outer, inner = (
        [
            f"{numbers(top)} {stack(top):<6} {stack(bottom):>6} {numbers(bottom)}"
            for top, bottom in zip(*rows, strict=True)
        ]
        for rows in zip(*_QUARTERS, strict=True)
    )
    white, black = state.sides
    whose = [] if state.same_way else [f" O  X{'':15} O  X"]
    points = Text.same(monospace(*whose, *outer, "=" * len(outer[0]), *inner))
    return texts.DIAGRAM(
        points=points, white_bar=white[BAR], white_off=white[OFF], black_bar=black[BAR], black_off=black[OFF]
    )
