"""How checkers move. Each side counts the points its own way, from the bar at 25 down to 0, which is off."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

BAR, OFF, HOME, CHECKERS = 25, 0, 6, 15
POINTS = range(1, BAR)

Side: TypeAlias = tuple[int, ...]
"""The number of checkers on each of the 26 places."""
Dice: TypeAlias = tuple[int, ...]
"""Those still to be played, highest first."""


class Stride(NamedTuple):
    """One checker moved by one die."""

    start: int
    end: int
    die: int
    hits: bool

    @property
    def move(self) -> str:
        return f"{place_name(self.start)}/{place_name(self.end)}"


class Board(NamedTuple):
    """The position as the side to move sees it."""

    mine: Side
    theirs: Side
    same_way: bool = False

    def theirs_for(self, point: int) -> int:
        """The rival's number for a point."""
        return point if self.same_way else BAR - point

    def turned(self) -> "Board":
        return Board(self.theirs, self.mine, self.same_way)

    def strides(self, die: int) -> Iterator[Stride]:
        """What one die can do, whatever becomes of the others."""
        mine, rear = self.mine, rearmost(self.mine)
        for start in (BAR,) if rear == BAR else range(rear, OFF, -1):
            if not mine[start]:
                continue
            if start > die:
                if (rivals := self.theirs[self.theirs_for(start - die)]) < 2:
                    yield Stride(start, start - die, die, rivals == 1)
            elif rear <= HOME and start in (die, rear):
                yield Stride(start, OFF, die, False)

    def after(self, stride: Stride) -> "Board":
        theirs = _moved(self.theirs, self.theirs_for(stride.end), BAR) if stride.hits else self.theirs
        return Board(_moved(self.mine, stride.start, stride.end), theirs, self.same_way)

    def before(self, stride: Stride) -> "Board":
        theirs = _moved(self.theirs, BAR, self.theirs_for(stride.end)) if stride.hits else self.theirs
        return Board(_moved(self.mine, stride.end, stride.start), theirs, self.same_way)


def side(checkers: dict[int, int]) -> Side:
    """Those not placed are off."""
    return (CHECKERS - sum(checkers.values()), *(checkers.get(place, 0) for place in range(1, BAR + 1)))


def place_name(place: int) -> str:
    return "bar" if place == BAR else "off" if place == OFF else str(place)


def rearmost(checkers: Side) -> int:
    place = BAR
    while not checkers[place]:
        place -= 1
    return place


def pips(checkers: Side) -> int:
    return sum(place * count for place, count in enumerate(checkers))


def less(dice: Dice, die: int) -> Dice:
    index = dice.index(die)
    return dice[:index] + dice[index + 1 :]


@lru_cache(maxsize=1024)
def legal_strides(board: Board, dice: Dice) -> tuple[Stride, ...]:
    """Those that begin a play of as many dice as possible, and of the highest if only one can be played."""
    lengths = {
        stride: 1 + _longest(board.after(stride), less(dice, die))
        for die in dict.fromkeys(dice)
        for stride in board.strides(die)
    }
    most = max(lengths.values(), default=0)
    strides = [stride for stride, length in lengths.items() if length == most]
    if most == 1:
        strides = [stride for stride in strides if stride.die == strides[0].die]
    # If either die would bear off the same checker, the choice changes nothing later in the turn. One such move is
    # kept, the one that spends the lower die.
    return tuple({(stride.start, stride.end): stride for stride in strides}.values())


def plays(board: Board, dice: Dice) -> dict[Board, Stride]:
    """Every position in which the throw can end, with the first stride of a way there."""
    reached = {(board.after(first), less(dice, first.die)): first for first in legal_strides(board, dice)}
    while further := {
        (now.after(stride), less(left, die)): first
        for (now, left), first in reached.items()
        for die in set(left)
        for stride in now.strides(die)
    }:
        reached = further
    return {end: first for (end, _), first in reached.items()}


def few_plays(board: Board, dice: Dice, most: int) -> list[tuple[Stride, ...]]:
    """One way to each position in which the throw can end, or none if they are too many to list."""
    reached: dict[tuple[Board, Dice], tuple[Stride, ...]] = {(board, dice): ()}
    ends: dict[Board, tuple[Stride, ...]] = {}
    while reached:
        # Different part-played positions can lead to the same ending, so allow twice the limit before giving up.
        if len(reached) > 2 * most:
            return []
        further: dict[tuple[Board, Dice], tuple[Stride, ...]] = {}
        for (now, left), way in reached.items():
            if not (strides := legal_strides(now, left)):
                ends.setdefault(now, way)
            for stride in strides:
                further.setdefault((now.after(stride), less(left, stride.die)), (*way, stride))
        reached = further
    return list(ends.values()) if len(ends) <= most else []


def _longest(board: Board, dice: Dice) -> int:
    longest = 0
    for die in set(dice):
        for stride in board.strides(die):
            longest = max(longest, 1 + _longest(board.after(stride), less(dice, die)))
            if longest == len(dice):
                return longest
    return longest


def _moved(checkers: Side, start: int, end: int) -> Side:
    moved = list(checkers)
    moved[start] -= 1
    moved[end] += 1
    return tuple(moved)
