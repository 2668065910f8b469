"""Tower: the dice take a tower down, piece by piece, and then build it again."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.dice.holding import spaced, throw_others
from games.dice.odds import Dice
from games.dice.table import MIDDLE, chalk, counter, seat_lines, tray
from games.engine import Buttons, Mind, OpenGame, Outcome, Screen, Seat, Step, Text
from games.engine.scene import Box, Colour, Die, Scene, Shape
from games.kit.dice import ROLL, ROLL_ON, ROLL_ON_WORDS, ROLL_ONCE, dice_row, faces
from games.kit.turns import Turns, put

DICE = 3
PIECES_EACH, FEWEST_PIECES = 5, 15
MOST_THROWS = 5
"""In one move of rolling on."""
_CLOSE = 2

GETS_NUMBER = Text("{who} gets the number {die}", "{who} dostaje liczbę {die}")
ALL_ALIKE = Text(
    "{who} also rolls {die} and throws again, or it would be a certain draw",
    "{who} też wyrzuca {die} i rzuca jeszcze raz, bo remis byłby pewny",
)
TAKES = Text("{who} takes {n:a piece|# pieces}", "{who} bierze {n:pionek|# pionki|# pionków}")
PUTS_BACK = Text("{who} puts back {n:a piece|# pieces}", "{who} odkłada {n:pionek|# pionki|# pionków}")
ROLLS_ON = Text("{who} rolls {n:once|# times}", "{who} rzuca {n:raz|# razy|# razy}")
TOWER_IS_DOWN = Text("The tower is down. Now to build it again!", "Wieża rozebrana. Czas ją odbudować!")
ROLL_FOR_NUMBER = Text("Roll one die for your number.", "Rzuć jedną kością, by wylosować swoją liczbę.")
TAKING_DOWN = Text("Each die with your number gives you a piece.", "Każda kość z twoją liczbą daje ci pionek z wieży.")
BUILDING = Text(
    "Each die with your number puts a piece back.", "Każda kość z twoją liczbą odkłada twój pionek na wieżę."
)
NO_PIECES = Text("The first with no pieces left wins.", "Wygrywa ten, kto pierwszy zostaje bez pionków.")
HOLDS = Text("{n:# piece|# pieces}", "{n:# pionek|# pionki|# pionków}")
GOING_UP, COMING_DOWN = Text("↑ building", "↑ budowa"), Text("↓ taking", "↓ rozbiórka")
TOWER = Text("Tower: {n}", "Wieża: {n}")
ALT = Text(
    "The tower is {n} high. Pieces held: {held}. Dice: {dice}.",
    "Wysokość wieży: {n}. Pionki graczy: {held}. Kości: {dice}.",
)
WHY = Text("The odds are the same, and it saves taps.", "Szanse są te same, a klikania mniej.")


@dataclass(frozen=True, slots=True)
class State:
    turns: Turns
    numbers: tuple[int, ...]
    """Each seat's number, or 0 until it has thrown for one."""
    held: tuple[int, ...]
    tower: int
    spare: int
    """In the box, to pay the throw that takes more than the tower has left."""
    building: bool = False
    dice: Dice = ()


class Tower(OpenGame[State]):
    synonyms = ROLL_ON_WORDS

    def setup(self, step: Step) -> State:
        nothing = (0,) * self.players
        height = max(FEWEST_PIECES, PIECES_EACH * self.players)
        return State(Turns.of(self.players), nothing, nothing, height, DICE * self.players)

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return ("roll", "roll on") if _may_roll_on(state) else ("roll",)

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if not state.numbers[seat]:
            return _throw_for_number(state, seat, step)
        if move == "roll":
            after = _paid(state, throw_others(seat, (), DICE, step))
        else:
            after, throws = state, 0
            while throws < MOST_THROWS and after.building == state.building and _may_roll_on(after):
                after, throws = _paid(after, tuple(sorted(step.chance.dice(DICE)))), throws + 1
            step.tell(ROLLS_ON(who=Seat(seat), n=throws))
        for owner in state.turns.seats:
            if count := abs(after.held[owner] - state.held[owner]):
                step.tell((PUTS_BACK if state.building else TAKES)(who=Seat(owner), n=count))
        if after.building and not state.building:
            step.tell(TOWER_IS_DOWN)
        return replace(after, turns=state.turns.next())

    def leave(self, state: State, seat: int, step: Step) -> State:
        return replace(state, turns=state.turns.without(seat))

    def pieces(self, state: State) -> Counter[str]:
        return Counter(piece=state.tower + state.spare + sum(state.held))

    def outcome(self, state: State) -> Outcome | None:
        if state.building and not all(state.held[seat] for seat in state.turns.seats):
            return Outcome.ranked([-count for count in state.held], NO_PIECES)
        return None

    def board(self, view: State, draft: str) -> Screen:
        notes = tuple(HOLDS(n=count) for count in view.held)
        if self.outcome(view):
            return Screen(_scene(view, None), notes=notes)
        task = BUILDING if view.building else TAKING_DOWN
        status = task if view.numbers[view.turns.current] else ROLL_FOR_NUMBER
        return Screen(
            _scene(view, view.turns.current),
            (status,),
            (Buttons((ROLL_ON, ROLL_ONCE) if _may_roll_on(view) else (ROLL,)),),
            notes,
        )

    def think(self, view: State, seat: int, mind: Mind) -> str:
        mind.reason = WHY
        return self.moves(view, seat)[-1]


def _may_roll_on(state: State) -> bool:
    """The last few pieces are thrown for one throw at a time, since that is the exciting part."""
    seats = state.turns.seats
    near_the_end = state.building and min(state.held[seat] for seat in seats) <= _CLOSE
    return all(state.numbers[seat] for seat in seats) and not near_the_end


def _paid(state: State, dice: Dice) -> State:
    held = list(state.held)
    for owner in state.turns.seats:
        hits = dice.count(state.numbers[owner])
        held[owner] += -min(hits, held[owner]) if state.building else hits
    tower = state.tower + sum(state.held) - sum(held)
    state = replace(state, held=tuple(held), tower=max(0, tower), spare=state.spare + min(0, tower), dice=dice)
    return replace(state, building=state.building or tower <= 0)


def _throw_for_number(state: State, seat: int, step: Step) -> State:
    die = step.chance.die()
    numbers = put(state.numbers, seat, die)
    if all(numbers[other] == die for other in state.turns.seats):
        step.tell(ALL_ALIKE(who=Seat(seat), die=faces([die])))
        return replace(state, dice=(die,))
    step.tell(GETS_NUMBER(who=Seat(seat), die=faces([die])))
    return replace(state, turns=state.turns.next(), numbers=numbers, dice=(die,))


_TRAY = tray(12, 168)
_TOP = 192


def _scene(state: State, turn: int | None) -> Scene:
    players = len(state.held)
    lane = max(66, 420 // players)
    bottom = _TOP + max(420, players * lane)
    shapes = [*dice_row(state.dice or (0,), (MIDDLE, 93), 108), *_tower(state, bottom)]
    if turn is not None and all(state.numbers):
        shapes.append(chalk((124, _TOP + 34), GOING_UP if state.building else COMING_DOWN, 34, room=170))
    for seat, (number, count) in enumerate(zip(state.numbers, state.held, strict=True)):
        y, size = _TOP + (seat + 0.5) * lane, min(76, lane - 20)
        hit = len(state.dice) == DICE and number in state.dice and seat in state.turns.seats
        shapes.append(Box((512, y), (544, lane - 8), Colour.DEEP_FELT, Colour.CHOICE if seat == turn else None, 5, 20))
        shapes += (
            counter(seat, (282, y), size * 0.42),
            Die((362, y - 1), number, size, Colour.TRAIL if hit else Colour.WHITE),
        )
        step = min(22, 270 / max(1, *state.held))
        shapes += [Box((426 + n * step, y), (step, size * 0.8), _wood(n), Colour.WALNUT, 2, 6) for n in range(count)]
        shapes.append(chalk((768, y), str(count), 46, 1))
    lines = [
        Text.joined(" ", faces([number]) if number else "🎲", HOLDS(n=count))
        for number, count in zip(state.numbers, state.held, strict=True)
    ]
    text = Text.joined(
        "\n", Text.joined(" · ", TOWER(n=state.tower), faces(state.dice) if state.dice else "🎲"), seat_lines(lines)
    )
    alt = ALT(n=state.tower, held=state.held, dice=spaced(state.dice) or "—")
    return Scene(_TRAY, tuple(shapes), alt, text, bottom + 12, Colour.FELT)


def _tower(state: State, bottom: float) -> list[Shape]:
    floor = bottom - 66
    step = min(26, (floor - _TOP - 62) / (state.tower + sum(state.held)))
    shapes: list[Shape] = [
        Box((124, (_TOP + floor) / 2 + 12), (180, floor - _TOP + 16), Colour.DEEP_FELT, rounding=20),
        Box((124, floor + 30), (212, 60), Colour.WALNUT, Colour.OAK, 4, 14),
    ]
    for level in range(state.tower):
        at = (124 + 4 * math.sin(level * 2.1), floor - (level + 0.5) * step)
        shapes.append(Box(at, (132, step), _wood(level), Colour.WALNUT, 2, step * 0.3))
    return [*shapes, chalk((124, floor + 30), TOWER(n=state.tower), 38, room=190)]


def _wood(piece: int) -> Colour:
    return Colour.OAK if piece % 2 else Colour.SAND
