"""Who's Last?: take as many pieces as one of your two dice shows, but not the last one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import ClassVar

from games.dice.holding import ROLL_FIRST, spaced, throw_others
from games.dice.odds import Dice, throws
from games.dice.table import MIDDLE, counter, tray
from games.engine import Button, Buttons, Mind, OpenGame, Outcome, Position, Screen, Seat, Step, Text, Tone
from games.engine.scene import Box, Colour, Disc, Label, Piece, Point, Scene, Shape, Symbol
from games.kit.dice import ROLL, dice_row, faces
from games.kit.turns import Turns

PIECES = 30

TAKES = Text(
    "{who} takes {n:# piece|# pieces}, leaving {left}", "{who} bierze {n:# pion|# piony|# pionów}, zostaje {left}"
)
TOOK_THE_LAST = Text("{who} takes the last piece.", "{who} bierze ostatni pion.")
LEFT = Text(
    "Pieces left: **{n}**. Whoever takes the last one loses.", "Piony na stole: **{n}**. Kto weźmie ostatni, przegrywa."
)
TAKE = Text("Take {n}, leave {left}", "Weź {n}, zostaw {left}")
TAKE_ALL = Text("{n}: take the last", "{n}: weź ostatni")
NOT_THROWN = Text("Take as many as one of your dice shows: {dice}.", "Weź tyle, ile pokazuje jedna z kości: {dice}.")
ALT = Text("Pieces on the table: {n}. Dice: {dice}.", "Piony na stole: {n}. Kości: {dice}.")
TOO_EARLY = Text("With so many pieces left, it hardly matters.", "Przy tylu pionkach to prawie bez znaczenia.")
SAFEST = Text(
    "It leaves you the least chance of taking the last piece.", "Daje najmniejszą szansę, że weźmiesz ostatni pionek."
)

_PER_ROW = 10


@dataclass(frozen=True, slots=True)
class State:
    turns: Turns
    left: int = PIECES
    dice: Dice = ()
    taken: int = 0
    """How many went in the latest move."""


class LastPiece(OpenGame[State]):
    synonyms: ClassVar[Mapping[str, str]] = {"wez": "take", "biore": "take", "zabierz": "take"}

    def setup(self, step: Step) -> State:
        return State(Turns.of(self.players))

    def arrange(self, position: Position, step: Step) -> State:
        """`{"left": 7}`"""
        left = position["left"]
        if type(left) is not int or not 1 <= left <= PIECES:
            raise ValueError(f"from 1 to {PIECES} pieces can be left")
        return State(Turns.of(self.players), left)

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return [f"take {face}" for face in dict.fromkeys(state.dice)] or ["roll"]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == "roll":
            return replace(state, dice=throw_others(seat, (), 2, step))
        taken = min(state.left, int(move.removeprefix("take ")))
        left = state.left - taken
        step.tell(TAKES(who=Seat(seat), n=taken, left=left))
        return State(state.turns.next() if left else state.turns, left, (), taken)

    def leave(self, state: State, seat: int, step: Step) -> State:
        return replace(state, turns=state.turns.without(seat), dice=() if seat == state.turns.current else state.dice)

    def outcome(self, state: State) -> Outcome | None:
        seat = state.turns.current
        return None if state.left else Outcome.lost(seat, self.players, TOOK_THE_LAST(who=Seat(seat)))

    def spellings(self, move: str) -> Iterable[str]:
        counted = (f"{move} {noun}" for noun in ("piece", "pieces", "pionek", "pionki", "pionków") if move != "roll")
        return (move.removeprefix("take "), *counted)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        return NOT_THROWN(dice=faces(view.dice)) if view.dice else ROLL_FIRST

    def board(self, view: State, draft: str) -> Screen:
        if not view.left:
            return Screen(_scene(view))
        buttons = tuple(_take_button(face, view.left) for face in dict.fromkeys(view.dice))
        return Screen(_scene(view), (LEFT(n=view.left),), (Buttons(buttons or (ROLL,)),))

    def think(self, view: State, seat: int, mind: Mind) -> str:
        if view.left > mind.by_level(6, 9, PIECES) or (mind.level == "easy" and view.left > max(view.dice)):
            return mind.because(TOO_EARLY, f"take {mind.chance.pick(view.dice)}")
        mind.reason = SAFEST
        return f"take {min(view.dice, key=lambda face: _after_taking(face, view.left, len(view.turns.seats))[0])}"


def _after_taking(face: int, left: int, players: int) -> tuple[float, ...]:
    """Everyone's chance to lose, from the mover round the table, if all choose well from now on."""
    if face >= left:
        return (1.0, *[0.0] * (players - 1))
    *others, mover = _before_throwing(left - face, players)
    return (mover, *others)


@cache
def _before_throwing(left: int, players: int) -> tuple[float, ...]:
    best = {dice: min(_after_taking(face, left, players) for face in dice) for dice in throws(2)}
    return tuple(sum(chance * best[dice][seat] for dice, chance in throws(2).items()) for seat in range(players))


def _take_button(face: int, left: int) -> Button:
    if face >= left:
        return Button(TAKE_ALL(n=face), f"take {face}", tone=Tone.RISKY)
    return Button(TAKE(n=face, left=left - face), f"take {face}", tone=Tone.MAIN)


def _place(piece: int) -> Point:
    row, column = divmod(piece, _PER_ROW)
    return 73 + column * 71 + 15 * (column >= _PER_ROW / 2), 280 + row * 80


_BACKDROP = (
    *tray(12, 196),
    Box((MIDDLE, 360), (768, 276), Colour.SAND, Colour.WALNUT, 8, rounding=30),
    *(Disc(_place(piece), 9, Colour.OAK) for piece in range(PIECES)),
)


def _scene(state: State) -> Scene:
    shapes: list[Shape] = [
        counter(state.turns.current, (84, 110), 32),
        *dice_row(state.dice or (0, 0), (330, 106), 124),
    ]
    shapes += (Piece((580, 110), 30, Colour.WALNUT), Label((684, 106), str(state.left), 104, Colour.WHITE))
    shapes += [Disc(_place(state.left + piece), 26, None, Colour.TRAIL, 6) for piece in range(state.taken)]
    shapes += [Piece(_place(piece), 30, Colour.WALNUT) for piece in range(1, state.left)]
    shapes += [Piece(_place(0), 30, Colour.RED, Symbol.CROSS)] if state.left else []
    row = ["💀", *"🟤" * (PIECES - 1)][: state.left] + ["▫️"] * (PIECES - state.left)
    lines = ["".join(row[start : start + _PER_ROW]) for start in range(0, PIECES, _PER_ROW)]
    text = "\n".join((*lines, str(faces(state.dice)) or "🎲🎲"))
    return Scene(_BACKDROP, tuple(shapes), ALT(n=state.left, dice=spaced(state.dice) or "—"), text, 514, Colour.FELT)
