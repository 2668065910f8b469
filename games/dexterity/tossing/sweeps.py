"""A whole task of five stones in one move: the player chooses the die to toss, and the end at which the hand begins."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from games.dexterity.tossing import screens
from games.dexterity.tossing.flight import HAND, HEIGHTS, LETTERS, SNATCH, Flight
from games.engine import Button, Buttons, Text, Tone
from games.engine.scene import Colour, Icon, Line, Point, Shape, Symbol
from games.kit.physics import Spot, between

BY_HAND = "by hand"
"""The draft that offers the dice for play toss by toss."""
TOSS_BY_TOSS = Button(Text("Toss by toss", "Rzut po rzucie"), draft=BY_HAND, emoji="✋")

_ARROWS = {"left": "{}→", "right": "←{}"}
"""In the label, since five buttons with emoji are wider than a phone."""
_FRAMES_A_REACH, _FRAMES_AT_THE_END = 4, 10
_BUTTONS = tuple(
    Button(label.format(letter.upper()), f"sweep {letter} {side}", tone=Tone.MAIN)
    for side, label in _ARROWS.items()
    for letter in LETTERS[:5]
)
MOVES = tuple(button.move for button in _BUTTONS if button.move)
CONTROLS = (Buttons(_BUTTONS), Buttons((TOSS_BY_TOSS,)))


@dataclass(frozen=True, slots=True)
class Sweep:
    """What the latest sweep did, kept to be shown, since the dice are thrown again at once."""

    seat: int
    spots: tuple[Spot, ...]
    tossed: int
    reaches: tuple[tuple[int, ...], ...]
    """The dice reached for under each toss."""
    failed: bool


def tosses(move: str, task: Sequence[int], spots: Sequence[Spot]) -> Iterator[Flight]:
    """Each toss of the task with its dice gathered, as low as leaves time for a calm catch."""
    _, tossed, side = move.split()
    order = [die for die in range(len(spots)) if LETTERS[die] != tossed][:: 1 if side == "left" else -1]
    for count in task:
        group, order = order[:count], order[count:]
        for height in HEIGHTS:
            flight = Flight.begin(height, 0)
            for die in group:
                flight = flight.taking(die, spots, 0)
            if flight.spare() >= SNATCH:
                break
        yield flight


def film(sweep: Sweep, draw: Callable[[int, Point], Iterator[Shape]]) -> tuple[tuple[Shape, ...], ...]:
    """The hand on its way from die to die, and a cross where it went wrong."""
    lying, frames = [die for die in range(len(sweep.spots)) if die != sweep.tossed], []
    for group in sweep.reaches:
        route = (HAND, *(sweep.spots[die] for die in group))
        for done, (start, end) in enumerate(pairwise(route)):
            dice = tuple(shape for die in lying for shape in draw(die, sweep.spots[die]))
            for frame in range(1, _FRAMES_A_REACH + 1):
                at = between(start, end, frame / _FRAMES_A_REACH)
                frames.append((*dice, Line((*route[: done + 1], at), Colour.TRAIL, 7), *screens.hand(at, sweep.seat)))
            lying.remove(group[done])
    verdict = Icon((400, 62), *((Symbol.CROSS, 40, Colour.RED) if sweep.failed else (Symbol.STAR, 44, Colour.YELLOW)))
    return (*frames, *[(*frames[-1], verdict)] * _FRAMES_AT_THE_END)
