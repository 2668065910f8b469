"""Fitting a screen's controls into rows of five buttons and menus of 25 choices."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from games.engine.screen import Button, Buttons, Control, Pick, PickSeveral
from games.engine.text import Text, Words

T = TypeVar("T")
ROW_LENGTH = 5
SMALL_TABLE = 10
"""With more seats than this, the chat lists players several to a line, and cuts names in its text to `SHORT_NAME`."""
SHORT_NAME = 14
MENU_LENGTH = 25
ROOM = 30
"""How many of a message's 40 components a game's controls may take. A row or a menu's holder is one too."""
PHONE_WIDTH = 310
"""The width of a row of buttons on a phone, roughly, in pixels. A wider row wraps, leaving one button on its own."""


@dataclass(frozen=True, slots=True)
class Menu:
    prompt: Words
    buttons: tuple[Button, ...]


Row: TypeAlias = tuple[Button, ...] | Menu | PickSeveral


def lay_out(controls: Sequence[Control]) -> list[Row]:
    """Picks are buttons while there is room; the longest become menus until all fits."""
    picks = sorted((c for c in controls if isinstance(c, Pick)), key=lambda pick: len(pick.buttons))
    as_buttons = [pick for pick in picks if len(pick.buttons) <= pick.most_buttons]
    while True:
        for width in (PHONE_WIDTH, math.inf):
            rows = [row for control in controls for row in _rows(control, control in as_buttons, width)]
            if components(rows) <= ROOM:
                return rows
        if not as_buttons:
            return rows
        as_buttons.pop()


def components(rows: Sequence[Row]) -> int:
    return sum(1 + len(row) if isinstance(row, tuple) else 2 for row in rows)


def _rows(control: Control, as_buttons: bool, width: float) -> Sequence[Row]:
    match control:
        case Buttons():
            buttons = control.buttons
            return [buttons[start : start + control.columns] for start in range(0, len(buttons), control.columns)]
        case PickSeveral():
            return [control] if control.choices else []
        case Pick() if as_buttons:
            splits = [_evenly(control.buttons, length) for length in range(ROW_LENGTH, 1, -1)]
            return next((rows for rows in splits if all(_width(row) <= width for row in rows)), splits[0])
        case Pick():
            parts = _evenly(tuple(button for button in control.buttons if button.enabled), MENU_LENGTH)
            return [Menu(control.prompt if len(parts) == 1 else _ranged(control.prompt, part), part) for part in parts]


def _width(row: tuple[Button, ...]) -> int:
    return sum(38 + 7 * len(str(button.label)) + 24 * bool(button.emoji) for button in row)


def _ranged(prompt: Text, part: tuple[Button, ...]) -> Text:
    return Text.same("{prompt} ({first} … {last})")(prompt=prompt, first=part[0].label, last=part[-1].label)


def _evenly(items: tuple[T, ...], longest: int) -> list[tuple[T, ...]]:
    if not items:
        return []
    length = math.ceil(len(items) / math.ceil(len(items) / longest))
    return [items[start : start + length] for start in range(0, len(items), length)]
