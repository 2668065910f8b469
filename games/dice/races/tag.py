"""Tag: two dice chase each other round the table, and whoever is caught with both is out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from games.dice.table import MIDDLE, chalk, counter, seat_lines
from games.engine import Buttons, Mind, OpenGame, Outcome, Screen, Seat, Step, Text, Words
from games.engine.scene import Colour, Die, Disc, Icon, Line, Piece, Point, Scene, Shape, Symbol
from games.kit.dice import ROLL, ROLLS, faces
from games.kit.race import TIME_IS_UP, Race, RaceGame, Racing
from games.kit.turns import Turns

PASSING_FACE = 6
CAP_FOR_A_PLAYER = 120

PASSES = Text("{who} rolls {dice}, and {next} gets the die", "{who} wyrzuca {dice}, kość przejmuje {next}")
CAUGHT = Text("{who} is caught with both dice and is out", "{who} ma dwie kości naraz i odpada")
HAVE_THE_DICE = Text("{first} and {second} take the dice", "Kości biorą {first} i {second}")
WINS_THE_DUEL = Text("{who} rolls a 6 first in the final duel.", "{who} wygrywa finałowy pojedynek szóstką.")
LAST_ONE_IN = Text("{who} is the last one in.", "W grze zostaje tylko {who}.")
CHASE = Text(
    "{first} and {second} have the dice. A 6 passes yours on.",
    "Kości mają {first} i {second}. Szóstka podaje kość dalej.",
)
DUEL = Text(
    "The final duel: {first} and {second}. The first 6 wins.", "Finał: {first} i {second}. Wygrywa pierwsza szóstka."
)
NO_DIE = Text("You have no die just now.", "Nie masz teraz kości.")
OUT = Text("out", "poza grą")
PASS_ON, WINS = Text("pass it on", "podaj dalej"), Text("wins", "wygrywa")
ALT = Text("{n} are still in. {first} and {second} have the dice.", "W grze: {n}. Kości mają {first} i {second}.")

_CENTRE = (MIDDLE, 360)


@dataclass(frozen=True, slots=True)
class Held:
    seat: int
    face: int = 0


@dataclass(frozen=True, slots=True)
class State(Racing):
    dice: tuple[Held, ...]
    out: tuple[int, ...] = ()
    """In the order of their going."""
    winner: int | None = None

    @property
    def holders(self) -> tuple[int, ...]:
        return tuple(die.seat for die in self.dice)

    @property
    def in_the_duel(self) -> bool:
        return len(self.race.seats) == 2

    def left_of(self, seat: int) -> int:
        return Turns(self.race.seats).after(seat)


class Tag(RaceGame[State], OpenGame[State]):
    def setup(self, step: Step) -> State:
        race = Race.begin(self.players, step, CAP_FOR_A_PLAYER * self.players)
        return State(race, _hand_out(race.seats, 0, step))

    def waiting_for(self, state: State) -> Sequence[int]:
        return [seat for seat in state.race.ready if seat in state.holders]

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return ("roll",)

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        face, neighbour = step.chance.die(), state.left_of(seat)
        passes = face == PASSING_FACE and not state.in_the_duel
        step.tell((PASSES(next=Seat(neighbour)) if passes else ROLLS)(who=Seat(seat), dice=faces([face])))
        if passes and neighbour in state.holders:
            step.tell(CAUGHT(who=Seat(neighbour)))
            return _start_again(state, neighbour, step)
        thrown = Held(neighbour) if passes else Held(seat, face)
        dice = tuple(thrown if die.seat == seat else die for die in state.dice)
        winner = seat if face == PASSING_FACE and state.in_the_duel else None
        return State(state.race.cooling(seat, step), dice, state.out, winner)

    def leave(self, state: State, seat: int, step: Step) -> State:
        if seat not in state.race.seats:
            return state
        if state.in_the_duel:
            return replace(state, winner=state.left_of(seat), race=state.race.without(seat))
        return _start_again(state, seat, step)

    def outcome(self, state: State) -> Outcome | None:
        if state.winner is None and not state.race.expired:
            return None
        lasted = [
            state.out.index(seat) if seat in state.out else self.players + (seat == state.winner)
            for seat in range(self.players)
        ]
        if state.winner is None:
            return Outcome.ranked(lasted, TIME_IS_UP)
        return Outcome.ranked(lasted, (WINS_THE_DUEL if state.in_the_duel else LAST_ONE_IN)(who=Seat(state.winner)))

    def why_not_now(self, view: State, seat: int) -> Text:
        return NO_DIE if seat in view.race.seats and seat not in view.holders else super().why_not_now(view, seat)

    def board(self, view: State, draft: str) -> Screen:
        first, second = map(Seat, view.holders)
        task = (DUEL if view.in_the_duel else CHASE)(first=first, second=second)
        notes = tuple(_note(view, seat) for seat in range(self.players))
        alt = ALT(n=len(view.race.seats), first=first, second=second)
        text = seat_lines([note or "·" for note in notes])
        scene = Scene(_table(), _shapes(view, self.players), alt, text, 720, Colour.DEEP_FELT)
        return Screen(scene, () if self.outcome(view) else view.race.status(task), (Buttons((ROLL,)),), notes)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return "roll"


def _hand_out(seats: tuple[int, ...], first: int, step: Step) -> tuple[Held, ...]:
    opposite = seats[(seats.index(first) + len(seats) // 2) % len(seats)]
    step.tell(HAVE_THE_DICE(first=Seat(first), second=Seat(opposite)))
    return Held(first), Held(opposite)


def _start_again(state: State, without: int, step: Step) -> State:
    race = state.race.without(without).paused(step)
    return State(race, _hand_out(race.seats, state.left_of(without), step), (*state.out, without))


def _note(state: State, seat: int) -> Words:
    if seat not in state.race.seats:
        return OUT
    return "".join(f"🎲 {faces([die.face]) if die.face else ''}".strip() for die in state.dice if die.seat == seat)


def _around(turns: float, radius: float) -> Point:
    """Clockwise from the foot of the table, which is to each sitter's left."""
    return _CENTRE[0] - radius * math.sin(math.tau * turns), _CENTRE[1] + radius * math.cos(math.tau * turns)


@cache
def _table() -> tuple[Shape, ...]:
    arrows = (
        Line(tuple(_around(quarter / 4 + 0.035 + n / 60, 108) for n in range(12)), Colour.SAND, 7, arrow=True)
        for quarter in range(4)
    )
    return Disc(_CENTRE, 306, Colour.OAK, Colour.WALNUT, 8), Disc(_CENTRE, 276, Colour.FELT, Colour.WALNUT, 4), *arrows


def _shapes(state: State, players: int) -> tuple[Shape, ...]:
    shapes: list[Shape] = [Die((MIDDLE, 334), PASSING_FACE, 68, Colour.PALE_YELLOW)]
    shapes.append(chalk((MIDDLE, 396), WINS if state.in_the_duel else PASS_ON, 30, room=160))
    for seat in range(players):
        at = _around(seat / players, 302)
        if seat not in state.race.seats:
            shapes += (Piece(at, 32, Colour.SLATE), Icon(at, Symbol.CROSS, 18, Colour.SILVER))
            continue
        shapes += [Disc(at, 54, Colour.CHOICE)] if seat in state.holders else []
        shapes.append(counter(seat, at, 44))
    return (*shapes, *(Die(_around(die.seat / players, 188), die.face, 96) for die in state.dice))
