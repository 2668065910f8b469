"""Dice in words, on buttons and in pictures."""

from collections.abc import Collection, Sequence

from games.engine import Button, Text, Tone
from games.engine.scene import WIDTH, Box, Colour, Die, Point, Shape

ROLL = Button(Text("Roll", "Rzuć"), "roll", tone=Tone.MAIN, emoji="🎲")
ROLL_ON = Button(Text("Roll on", "Rzucaj dalej"), "roll on", tone=Tone.MAIN, emoji="⏩")
ROLL_ONCE = Button(Text("One throw", "Jeden rzut"), "roll", emoji="🎲")
ROLL_ON_WORDS = {"rzucaj": "roll", "dalej": "on"}
ROLLS = Text("{who} rolls {dice}", "{who} wyrzuca {dice}")


def faces(dice: Sequence[int]) -> Text:
    """Dice in a sentence, as keycaps: the pips of ⚀-⚅ are too small to read on a phone."""
    return Text.same("".join(f"{face}\ufe0f\u20e3" for face in dice))


def dice_row(
    dice: Sequence[int], at: Point = (WIDTH / 2, 100), size: float = 110, held: Collection[int] = ()
) -> tuple[Shape, ...]:
    """Dice side by side around a point, with a glow behind those whose index is held."""
    shapes: list[Shape] = []
    for index, face in enumerate(dice):
        centre = (at[0] + (index - (len(dice) - 1) / 2) * size * 1.28, at[1])
        if index in held:
            shapes.append(Box(centre, (size * 1.2, size * 1.2), Colour.CHOICE, rounding=size * 0.26))
        shapes.append(Die(centre, face, size))
    return tuple(shapes)
