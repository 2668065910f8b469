"""Black Peter: three players race for two dice, and one is left without."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from games.dice.holding import spaced, throw_others
from games.dice.odds import Dice, rest
from games.dice.table import MIDDLE, chalk, counter, seat_lines, tray
from games.engine import Buttons, Language, Mind, Offer, OpenGame, Options, Outcome, Screen, Seat, Step, Text, Words
from games.engine.scene import SEAT_COLOURS, Box, Colour, Die, Disc, Line, Piece, Scene, Shape
from games.kit.dice import ROLL, dice_row, faces
from games.kit.race import TIME_IS_UP, Race, RaceGame, Racing
from games.kit.turns import put

PRIZES = 2

TAKES = Text("{who} takes the {die} and is safe", "{who} zabiera {die} i ma spokój")
LEFT_WITHOUT = Text("{who} is left without a die.", "{who} zostaje bez kości.")
SMUDGED = Text("{who} is left without a die: smudge {n} of {of}", "{who} zostaje bez kości: plama {n} z {of}")
SMUDGES = Text("smudges: {n}/{of}", "plamy: {n}/{of}")
TASK = Text("Roll a number from the middle: {dice}.", "Wyrzuć liczbę ze środka stołu: {dice}.")
SAFE = Text("safe", "ma kość")
PETER = Text("Black Peter", "Czarny Piotruś")
ALT = Text("In the middle: {middle}. Latest throws: {dice}.", "Na środku: {middle}. Ostatnie rzuty: {dice}.")

_BACKDROP = (
    *tray(12, 232),
    *(Box((140 + seat * 260, 400), (248, 288), Colour.DEEP_FELT, rounding=26) for seat in range(3)),
)


class PeterOptions(Options):
    smudges: Annotated[Literal[1, 2, 3], Offer(Text("Smudges to lose", "Plamy do przegranej"), (1, 2, 3))] = 1

    @classmethod
    def defaults_at_table(cls, language: Language, turn_seconds: float) -> dict[str, Any]:
        """A single round is over in seconds, before a phone has shown much of it."""
        return super().defaults_at_table(language, turn_seconds) | {"smudges": 3}


@dataclass(frozen=True, slots=True)
class State(Racing):
    middle: Dice
    dice: Dice
    """Each seat's latest throw."""
    safe: tuple[int, ...] = ()
    smudged: tuple[int, ...] = ()
    """Who was left without a die in each earlier round."""


class BlackPeter(RaceGame[State], OpenGame[State]):
    options: PeterOptions

    def setup(self, step: Step) -> State:
        return State(Race.begin(self.players, step), tuple(sorted(step.chance.dice(PRIZES))), (0,) * self.players)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return ("roll",)

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        (die,) = throw_others(seat, (), 1, step)
        dice = put(state.dice, seat, die)
        if die not in state.middle:
            return replace(state, race=state.race.cooling(seat, step), dice=dice)
        step.tell(TAKES(who=Seat(seat), die=faces([die])))
        state = State(state.race.without(seat), rest(state.middle, [die]), dice, (*state.safe, seat), state.smudged)
        # Once somebody has left, a die stays in the middle, and this round is the last.
        if state.middle or state.smudged.count(loser := state.race.seats[0]) + 1 >= self.options.smudges:
            return state
        step.tell(SMUDGED(who=Seat(loser), n=state.smudged.count(loser) + 1, of=self.options.smudges))
        return replace(self.setup(step), smudged=(*state.smudged, loser))

    def pieces(self, state: State) -> Counter[str]:
        return Counter(die=len(state.middle) + len(state.safe))

    def outcome(self, state: State) -> Outcome | None:
        safe = [seat in state.safe for seat in range(self.players)]
        if len(state.race.seats) == 1:
            return Outcome.ranked(safe, LEFT_WITHOUT(who=Seat(state.race.seats[0])))
        return Outcome.ranked(safe, TIME_IS_UP) if state.race.expired else None

    def board(self, view: State, draft: str) -> Screen:
        status = () if self.outcome(view) else view.race.status(TASK(dice=faces(view.middle)))
        notes: tuple[Words, ...] = tuple(SAFE if seat in view.safe else "" for seat in range(self.players))
        if (most := self.options.smudges) > 1:
            notes = tuple(SMUDGES(n=_smudges(view, seat), of=most) for seat in range(self.players))
        return Screen(_scene(view), status, (Buttons((ROLL,)),), notes)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return "roll"


def _smudges(state: State, seat: int) -> int:
    return state.smudged.count(seat) + (state.race.seats == (seat,))


def _scene(state: State) -> Scene:
    shapes: list[Shape] = [*dice_row(state.middle, (MIDDLE, 124), 140, range(PRIZES))]
    if len(state.race.seats) == 1 and not state.middle:
        shapes += _peter(state.race.seats[0])
    lines = []
    for seat, die in enumerate(state.dice):
        x, safe = 140 + seat * 260, seat in state.safe
        shapes += (counter(seat, (x, 302), 32), Die((x, 414), die, 130, Colour.TRAIL if safe else Colour.WHITE))
        shapes += [Disc((x + 92, 290 + 42 * n), 17, Colour.INK, Colour.SILVER) for n in range(_smudges(state, seat))]
        if safe or state.race.seats == (seat,):
            shapes.append(chalk((x, 512), SAFE if safe else PETER, 36, room=230))
        lines.append(f"{faces([die]) if die else '🎲'}{' ✅' * safe}")
    alt = ALT(middle=spaced(state.middle) or "—", dice=tuple(die or "—" for die in state.dice))
    text = Text.joined("\n", Text.same(f"🎯 {faces(state.middle)}"), seat_lines(lines))
    return Scene(_BACKDROP, tuple(shapes), alt, text, 558, Colour.FELT)


def _peter(seat: int) -> tuple[Shape, ...]:
    """The loser's face, in a chimney sweep's hat and with soot on its nose."""
    return (
        Piece((MIDDLE, 150), 64, SEAT_COLOURS[seat], " "),
        Box((MIDDLE, 66), (84, 62), Colour.INK, Colour.SILVER, rounding=8),
        Box((MIDDLE, 98), (140, 18), Colour.INK, Colour.SILVER, rounding=8),
        *(Disc((MIDDLE + side, 134), 7, Colour.INK) for side in (-24, 24)),
        Disc((MIDDLE, 157), 13, Colour.INK),
        Line(((MIDDLE - 22, 190), (MIDDLE - 8, 183), (MIDDLE + 8, 183), (MIDDLE + 22, 190)), Colour.WHITE, 6),
    )
