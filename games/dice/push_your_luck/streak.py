"""A run of throws of one die, as Risk and Black Jack show it."""

from dataclasses import dataclass

from games.dice.odds import Dice
from games.dice.table import chalk, counter, tray
from games.engine import Text
from games.engine.scene import Colour, Die, Label, Line, Shape
from games.kit.dice import faces

ADDS = Text("{who} rolls {die}, which makes {n}", "{who} wyrzuca {die}, razem {n}")
ROLL_FIRST = Text("Roll at least once first.", "Najpierw rzuć choć raz.")

STREAK_TRAY = tray(12, 268)
BELOW_TRAY = 290
_MOST_SHOWN = 10


@dataclass(frozen=True, slots=True)
class Streak:
    """It stays on the table after its turn has ended, until the next player throws."""

    seat: int = 0
    dice: Dice = ()
    lost: bool = False

    def of(self, seat: int) -> Dice:
        """The throws of the turn that this seat is taking."""
        return self.dice if seat == self.seat else ()

    def shapes(self) -> tuple[Shape, ...]:
        """The latest die, large, with the earlier ones to its left and their sum to its right."""
        *earlier, latest = self.dice or (0,)
        shapes: list[Shape] = [counter(self.seat, (78, 74)), Die((470, 142), latest, 176)]
        for index, face in enumerate(earlier[-_MOST_SHOWN:]):
            row, column = divmod(index, 5)
            shapes.append(Die((76 + column * 63, 150 + row * 66), face, 55))
        if len(earlier) > _MOST_SHOWN:
            shapes.append(chalk((130, 84), "…", 56, 0))
        total = Label((664, 142), str(sum(self.dice)), 124, Colour.GREY if self.lost else Colour.TRAIL, max_width=170)
        struck = (Line(((596, 182), (732, 106)), Colour.RED, 12),) if self.lost else ()
        return (*shapes, total, *struck)

    def in_words(self) -> Text:
        if not self.dice:
            return Text.same("🎲")
        return Text.same("{dice} 💥" if self.lost else "{dice} = **{n}**")(dice=faces(self.dice), n=sum(self.dice))
