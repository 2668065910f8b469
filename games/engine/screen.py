"""What a game shows, as data. The chat lays it out within Discord's limits.

A choice that takes several taps goes through a *draft*: a short string that a button sets, and that the game gets
back when it is next asked for the screen. A draft changes no state, and may be stale or nonsense.

People tap faster than a message is redrawn. A button whose move or draft depends on the draft so far therefore has a
*role*, and a tap on it does what the button with that role does once every earlier tap has been applied.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from games.engine.scene import Scene
from games.engine.text import Text, Words

ENDED = "the match is over"
"""The draft of a final board, even if the match was cut short and its state still asks for a move."""


class Tone(Enum):
    PLAIN = auto()
    MAIN = auto()
    GOOD = auto()
    RISKY = auto()

    # Buttons are hashed on every redraw, and `Enum.__hash__` is written in Python, so use the faster one in C.
    __hash__ = object.__hash__


@dataclass(frozen=True, slots=True)
class Button:
    """Plays `move`, or sets `draft`, or opens the game's form. With none of these it is shown greyed out."""

    label: Words
    move: str | None = None
    draft: str | None = None
    opens_form: bool = False
    tone: Tone = Tone.PLAIN
    emoji: str | None = None
    role: str | None = None
    """A name that the button keeps while the draft changes, such as "die 3" or "roll". No two on a screen share one."""

    @property
    def enabled(self) -> bool:
        return self.move is not None or self.draft is not None or self.opens_form


@dataclass(frozen=True, slots=True)
class Buttons:
    """Buttons in rows of up to five, exactly as given."""

    buttons: tuple[Button, ...]
    columns: int = 5


@dataclass(frozen=True, slots=True)
class Pick:
    """One of any number of choices: buttons while they fit, and menus under `prompt` when they do not."""

    prompt: Text
    buttons: tuple[Button, ...]
    most_buttons: int = 20
    """More choices than this go in a menu."""


@dataclass(frozen=True, slots=True)
class PickSeveral:
    """Up to 25 (label, value) choices in one menu. Plays `verb` followed by the chosen values."""

    prompt: Text
    verb: str
    choices: tuple[tuple[Words, str], ...]
    least: int = 1
    most: int = 25


Control: TypeAlias = Buttons | Pick | PickSeveral


@dataclass(frozen=True, slots=True)
class FormField:
    """Plays `verb` followed by whatever is typed. The label holds 45 characters and the hint 100."""

    verb: str
    label: Words
    value: str = ""
    hint: Words = ""
    one_line: bool = False
    """A low box, so that more of the form fits on a phone."""


@dataclass(frozen=True, slots=True)
class Form:
    """A private form of up to four fields under a note, or five with no note. The title holds 45 characters."""

    title: Words
    note: Words
    fields: tuple[FormField, ...]


@dataclass(frozen=True, slots=True)
class Screen:
    """The chat adds the game's name, the players, whose turn it is, the log and the result."""

    scene: Scene
    status: tuple[Words, ...] = ()
    """Lines that say what is asked for now."""
    controls: tuple[Control, ...] = ()
    notes: tuple[Words, ...] = ()
    """A few words beside each player's name, by seat: a score, a count of cards."""

    @property
    def buttons(self) -> list[Button]:
        return [button for one in self.controls if not isinstance(one, PickSeveral) for button in one.buttons]

    def button(self, role: str) -> Button | None:
        return next((button for button in self.buttons if button.role == role), None)
