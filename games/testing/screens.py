"""Checks that screens and forms fit Discord's limits and can be drawn."""

import re
from collections.abc import Callable
from typing import TypeAlias

from msgspec import MsgspecError, msgpack, structs

from games.engine import Form, PickSeveral, Screen, Words
from games.engine.layout import MENU_LENGTH, ROOM, ROW_LENGTH, SHORT_NAME, SMALL_TABLE, Menu, Row, components, lay_out
from games.engine.scene import Colour, Label, Scene, Shape
from games.engine.text import LANGUAGES, Formatter
from games.testing.errors import ConformanceError, require
from games.testing.wording import check_wording

LONGEST_TAP = 64
"""What a move or a draft may take of a control's 100-character id, which also names the table and the turn."""
TEXT_ROOM = 2600
"""What a game may take of a message's 4,000 characters. The chat adds the players and the log."""
ROOM_FOR_A_SEAT = 15
"""What each seat beyond the tenth takes of that, for its place in the list of players."""
PICTURE_LETTERS = re.compile(r"[\x20-\u017f–—…„”“’−≤≥→←↑↓·•]*")

_Format: TypeAlias = Callable[[Words], str]
_DRAWING = msgpack.Decoder(tuple[int, Colour, tuple[tuple[Shape, ...], ...]])
_BACKDROP = msgpack.Decoder(tuple[Shape, ...])


class _LongNames(Formatter):
    """Gives every player the longest name that Discord allows."""

    def name(self, seat: int) -> str:
        return "W" * 32


class _ShortNames(Formatter):
    """Gives every player the longest name that the chat writes in a large table's text."""

    def name(self, seat: int) -> str:
        return "W" * SHORT_NAME


def check_fits(screen: Screen, players: int) -> None:
    check_wording(screen)
    scene, rows = screen.scene, lay_out(screen.controls)
    require(components(rows) <= ROOM, f"the controls take {components(rows)} components, and there is room for {ROOM}")
    require(len(screen.notes) in (0, players), "`notes` must be empty or have one entry for each seat")
    require(150 <= scene.height <= 1300, f"the scene is {scene.height} high, and must be from 150 to 1300")
    _check_shapes(scene)
    extra_seats = max(0, players - SMALL_TABLE)
    labels = [shape.words for shape in scene.shapes if isinstance(shape, Label)]
    for language in LANGUAGES:
        write = _LongNames(language).format
        _check_length("the scene's `alt`", write(scene.alt), 1, 1024)
        require(write(scene.text).strip(), "the scene's `text` is blank")
        in_text = _ShortNames(language).format if extra_seats else write
        all_text = "".join(map(in_text, (scene.text, *screen.status, *screen.notes)))
        _check_length("the text with the status and notes", all_text, 0, TEXT_ROOM - ROOM_FOR_A_SEAT * extra_seats)
        for label in map(write, labels):
            if not PICTURE_LETTERS.fullmatch(label):
                raise ConformanceError(f"the font cannot draw {label!r}")
        for row in rows:
            _check_row(row, write)


def check_form(form: Form) -> None:
    check_wording(form)
    most = 4 if form.note else 5
    require(1 <= len(form.fields) <= most, f"a form has {len(form.fields)} fields, and must have from 1 to {most}")
    for language in LANGUAGES:
        write = _LongNames(language).format
        _check_length("a form's title", write(form.title), 1, 45)
        for field in form.fields:
            _check_length("a field's label", write(field.label), 1, 45)
            _check_length("a field's hint", write(field.hint), 0, 100)


def _check_shapes(scene: Scene) -> None:
    """Shapes go to the drawing process as MessagePack, which refuses or changes a field of the wrong type."""
    drawing = (scene.height, scene.ground, tuple(map(_with_plain_labels, (scene.shapes, *scene.frames))))
    try:
        _BACKDROP.decode(msgpack.encode(_with_plain_labels(scene.backdrop)))
        received = _DRAWING.decode(msgpack.encode(drawing))
    except (MsgspecError, TypeError) as fault:
        raise ConformanceError(f"a shape has a field of the wrong type: {fault}") from fault
    require(received == drawing, "a shape has a field of the wrong type, such as a list for a tuple")


def _with_plain_labels(shapes: tuple[Shape, ...]) -> tuple[Shape, ...]:
    write = Formatter("pl").format
    return tuple([structs.replace(one, words=write(one.words)) if type(one) is Label else one for one in shapes])


def _check_row(row: Row, write: _Format) -> None:
    if isinstance(row, PickSeveral):
        require(0 <= row.least <= min(row.most, len(row.choices)), "a menu's `least` is more than can be chosen")
        require(len(row.choices) <= MENU_LENGTH, f"a menu has more than {MENU_LENGTH} choices")
        for label, value in row.choices:
            _check_length("a choice's label", write(label), 1, 100)
            _check_length("a choice's value", value, 1, LONGEST_TAP)
        return
    require(isinstance(row, Menu) or len(row) <= ROW_LENGTH, f"a row has more than {ROW_LENGTH} buttons")
    for button in row.buttons if isinstance(row, Menu) else row:
        # An emoji alone is enough on a button, but not in a menu.
        shortest = 0 if button.emoji and not isinstance(row, Menu) else 1
        _check_length("a button's label", write(button.label), shortest, 80)
        _check_length("a button's move or draft", button.move or button.draft or "", 0, LONGEST_TAP)
        _check_length("a button's role", button.role or "", 0, LONGEST_TAP)


def _check_length(what: str, text: str, least: int, most: int) -> None:
    if not least <= len(text) <= most:
        raise ConformanceError(f"{what} has {len(text)} characters, and must have {least} to {most}: {text[:80]!r}")
