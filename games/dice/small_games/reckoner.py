"""Reckoner: join five throws with the four operations, each used once, for the highest result."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import ClassVar, NamedTuple

from games.dice.holding import ROLL_FIRST
from games.dice.odds import FACES, Dice
from games.dice.table import chalk, lane, seat_lines
from games.engine import Button, Buttons, Mind, OpenGame, Outcome, Screen, Seat, Step, Text, Tone
from games.engine.notation import trimmed
from games.engine.scene import Colour, Die, Disc, Label, Scene, Shape
from games.kit.dice import ROLL, ROLLS, faces
from games.kit.turns import Turns, put

WHY = Text(
    "Over all the throws to come, that gives the best chance of the top result.",
    "Licząc wszystkie dalsze rzuty, to daje największą szansę na najlepszy wynik.",
)


class Operation(NamedTuple):
    sign: str
    work: Callable[[Fraction, int], Fraction]
    typed: tuple[str, ...]


OPERATIONS = {
    "add": Operation("+", operator.add, ("+", "plus", "dodaj", "dodawanie")),
    "subtract": Operation("−", operator.sub, ("-", "−", "–", "minus", "odejmij", "odejmowanie")),
    "multiply": Operation("×", operator.mul, ("*", "×", "x", "times", "razy", "pomnoz", "mnozenie")),
    "divide": Operation("÷", operator.truediv, ("/", ":", "÷", "przez", "podziel", "dzielenie")),
}
TYPICAL_RESULT = 20
"""About the middle of a good player's results."""

WORKS_OUT = Text("{who} works out {sum}", "{who} liczy: {sum}")
CHOOSE = Text(
    "You have **{value}** and have rolled {die}. Choose an operation.",
    "Masz **{value}**, a na kości {die}. Wybierz działanie.",
)
TASK = Text(
    "Make the most of five throws: + − × ÷ once each, from left to right.",
    "Ułóż z pięciu rzutów jak najwięcej: + − × ÷ po jednym razie, od lewej do prawej.",
)
TO_BEAT = Text("To beat: **{value}**.", "Do pobicia: **{value}**.")
USED = Text("You have already used that operation.", "To działanie masz już wykorzystane.")
HIGHEST = Text("The highest result is {value}.", "Najwyższy wynik to {value}.")
ALT = Text("Each player's sum: {sums}.", "Działania kolejnych graczy: {sums}.")

_LANE = 128


@dataclass(frozen=True, slots=True)
class Sum:
    """Worked from left to right. While it is unfinished, its last die still waits for an operation."""

    dice: Dice = ()
    used: tuple[str, ...] = ()

    @property
    def unused(self) -> tuple[str, ...]:
        return tuple(name for name in OPERATIONS if name not in self.used)

    @property
    def value(self) -> Fraction:
        value = Fraction(self.dice[0] if self.dice else 0)
        for name, die in zip(self.used, self.dice[1:], strict=False):
            value = OPERATIONS[name].work(value, die)
        return value

    def after(self, name: str) -> Fraction:
        return OPERATIONS[name].work(self.value, self.dice[-1])


@dataclass(frozen=True, slots=True)
class State:
    turns: Turns
    sums: tuple[Sum, ...]

    @property
    def best(self) -> Fraction | None:
        return max((self.sums[seat].value for seat in self.turns.seats if not self.sums[seat].unused), default=None)


class Reckoner(OpenGame[State]):
    high_score_wins = False
    synonyms: ClassVar[Mapping[str, str]] = {word: name for name, op in OPERATIONS.items() for word in op.typed}

    def setup(self, step: Step) -> State:
        return State(Turns.of(self.players), (Sum(),) * self.players)

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return state.sums[seat].unused if state.sums[seat].dice else ("roll",)

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        mine = state.sums[seat]
        if move != "roll":
            step.tell(WORKS_OUT(who=Seat(seat), sum=f"{written(mine.value)} {_worked(mine, move)}"))
            mine = replace(mine, used=(*mine.used, move))
        if not mine.unused:
            return State(state.turns.next(), put(state.sums, seat, mine))
        dice = step.chance.dice(1 if mine.dice else 2)
        step.tell(ROLLS(who=Seat(seat), dice=faces(dice)))
        return State(state.turns, put(state.sums, seat, replace(mine, dice=mine.dice + dice)))

    def leave(self, state: State, seat: int, step: Step) -> State:
        return replace(state, turns=state.turns.without(seat))

    def scores(self, state: State) -> Sequence[float]:
        return [float(each.value) for each in state.sums]

    def outcome(self, state: State) -> Outcome | None:
        if state.sums[state.turns.current].unused or state.best is None:
            return None
        return Outcome.ranked([each.value for each in state.sums], HIGHEST(value=written(state.best)))

    def parse(self, state: State, seat: int, typed: str) -> str:
        """The die may be named after its operation: "+4", "razy 4"."""
        die = "".join(map(str, state.sums[seat].dice[-1:]))
        return super().parse(state, seat, trimmed(typed).removesuffix(die))

    def read(self, typed: str) -> tuple[str, ...]:
        # Elsewhere a lone dash, slash or colon only separates the parts of a move.
        return super().read(self.synonyms.get(trimmed(typed), typed))

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        mine = view.sums[seat]
        if not mine.dice:
            return ROLL_FIRST
        return USED if "".join(words) in mine.used else None

    def board(self, view: State, draft: str) -> Screen:
        notes = tuple(written(each.value) if each.dice else "" for each in view.sums)
        if self.outcome(view):
            return Screen(_scene(view.sums, None), notes=notes)
        mine, scene = view.sums[view.turns.current], _scene(view.sums, view.turns.current)
        status = () if view.best is None else (TO_BEAT(value=written(view.best)),)
        if not mine.dice:
            return Screen(scene, (TASK, *status), (Buttons((ROLL,)),), notes)
        buttons = tuple(
            Button(_worked(mine, name), name, tone=Tone.MAIN) if name in mine.unused else Button(op.sign)
            for name, op in OPERATIONS.items()
        )
        choose = CHOOSE(value=written(mine.value), die=faces(mine.dice[-1:]))
        return Screen(scene, (choose, *status), (Buttons(buttons, 2),), notes)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        mind.reason = WHY
        mine, best = view.sums[seat], view.best
        if mind.level == "easy":
            return max(mine.unused, key=mine.after)
        to_come = sum(not view.sums[other].dice for other in view.turns.seats)

        def merit(result: Fraction) -> float:
            if mind.level == "normal":
                return float(result)
            holds = 1 / (1 + (TYPICAL_RESULT / max(float(result), 0.1)) ** 2.5)
            leads = 1 if best is None else (result > best) + (result == best) / 2
            return float(leads * holds**to_come + holds / 1000)

        @cache
        def prospect(value: Fraction, unused: frozenset[str]) -> float:
            if not unused:
                return merit(value)
            choices = (
                [prospect(OPERATIONS[name].work(value, die), unused - {name}) for name in unused] for die in FACES
            )
            return sum(map(max, choices)) / len(FACES)

        return max(mine.unused, key=lambda name: prospect(mine.after(name), frozenset(mine.unused) - {name}))


def written(value: Fraction) -> str:
    """As at school: "−3 1/2"."""
    whole, part = divmod(abs(value), 1)
    return "−" * (value < 0) + (" ".join(str(number) for number in (whole, part) if number) or "0")


def _worked(mine: Sum, name: str) -> str:
    return f"{OPERATIONS[name].sign} {mine.dice[-1]} = {written(mine.after(name))}"


def _in_words(each: Sum) -> str:
    if not each.dice:
        return "…"
    signs = [*(OPERATIONS[name].sign for name in each.used), "?"]
    line = " ".join((str(each.dice[0]), *(f"{sign} {die}" for sign, die in zip(signs, each.dice[1:], strict=False))))
    return line if each.unused else f"{line} → {written(each.value)}"


def _scene(sums: Sequence[Sum], turn: int | None) -> Scene:
    shapes: list[Shape] = []
    for seat, each in enumerate(sums):
        y = 10 + (seat + 0.5) * _LANE
        shapes += lane(seat, y, _LANE, Colour.CHOICE if seat == turn else None)
        for place in range(len(OPERATIONS) + 1):
            x = 140 + place * 112
            thrown = place < len(each.dice)
            shapes.append(
                Die((x, y - 2), each.dice[place] if thrown else 0, 70, Colour.WHITE if thrown else Colour.FELT)
            )
            if place < len(each.used):
                shapes.append(Label((x + 56, y), OPERATIONS[each.used[place]].sign, 56, Colour.TRAIL))
            elif place == len(each.dice) - 2:
                shapes += (Disc((x + 56, y), 18, Colour.CHOICE), Label((x + 56, y), "?", 32))
        if each.dice:
            shapes.append(chalk((768, y), written(each.value), 56, 1, 132))
    lines = tuple(map(_in_words, sums))
    return Scene((), tuple(shapes), ALT(sums=lines), seat_lines(lines), len(sums) * _LANE + 20, Colour.FELT)
