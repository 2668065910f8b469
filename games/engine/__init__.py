"""All that a game's rules need from the engine. Shapes for pictures are in `games.engine.scene`."""

from games.engine.chance import Chance
from games.engine.errors import AmbiguousMove, BadRecord, IllegalMove, UnknownGame
from games.engine.game import Game, OpenGame, Position, Tempo
from games.engine.legs import LegsOptions
from games.engine.mind import Level, Mind
from games.engine.options import Offer, Options
from games.engine.outcome import Outcome
from games.engine.screen import ENDED, Button, Buttons, Control, Form, FormField, Pick, PickSeveral, Screen, Tone
from games.engine.step import Step
from games.engine.text import Code, Language, Moment, Seat, Text, Words
from games.engine.transcript import Transcript

__all__ = [
    "ENDED",
    "AmbiguousMove",
    "BadRecord",
    "Button",
    "Buttons",
    "Chance",
    "Code",
    "Control",
    "Form",
    "FormField",
    "Game",
    "IllegalMove",
    "Language",
    "LegsOptions",
    "Level",
    "Mind",
    "Moment",
    "Offer",
    "OpenGame",
    "Options",
    "Outcome",
    "Pick",
    "PickSeveral",
    "Position",
    "Screen",
    "Seat",
    "Step",
    "Tempo",
    "Text",
    "Tone",
    "Transcript",
    "UnknownGame",
    "Words",
]
