"""Computer players for Yatzy. A turn is planned exactly; the turns after it are estimated from a small table.

`python -m tests.benchmarks.yatzy --write` solves the whole game and fits that table to the solution.
"""

import json
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple, TypeAlias

from games.dice.holding import Cup, keep_move
from games.dice.odds import FACES, HANDFUL, Dice, groups, prospects, throws
from games.dice.yatzy.scoring import BONUS_FROM, PAR, ROWS, UPPER, Sheet, entries

Outlook: TypeAlias = Callable[[int, int], float]
"""The points still to come, bonus included, given a bit for each open row and the upper part's shortfall."""

MOST_A_FACE = HANDFUL - PAR
BONUS_LOST = MOST_A_FACE * sum(FACES) - BONUS_FROM + 1
"""From this shortfall on, the bonus is out of reach."""
UPPER_SETS = 1 << len(UPPER)


def collect(cup: Cup, offered: Mapping[str, int]) -> str:
    """Gather the commonest face, then take the most points on offer."""
    count, face = groups(cup.dice)[0]
    if cup.throws_left and count < HANDFUL and max(offered.values()) < sum(cup.dice):
        return keep_move((face,) * count)
    return f"score {max(offered, key=offered.__getitem__)}"


def weigh(cup: Cup, sheet: Sheet, outlook: Outlook, free_strike: bool = False) -> dict[str, float]:
    """The points to expect from each move until the end of the game."""
    open_rows = sheet.open_rows

    @cache
    def writing(row: str, points: int) -> float:
        return points + outlook(*situation(sheet.written(row, points)))

    def choices(dice: Dice) -> dict[str, float]:
        return {row: writing(row, points) for row, points in entries(dice, open_rows, free_strike).items()}

    worth = {f"score {row}": value for row, value in choices(cup.hand).items()}
    if cup.throws_left:
        stop = {dice: max(choices(dice).values()) for dice in throws(HANDFUL)}
        ahead = prospects([stop] * cup.throws_left)
        worth |= {keep_move(kept): ahead[kept] for kept in cup.keeps()}
    return worth


def situation(sheet: Sheet) -> tuple[int, int]:
    """All that the future depends on: the open rows, and how far the upper part falls short of a perfect one."""
    open_bits = sum(1 << ROWS.index(row) for row in sheet.open_rows)
    perfect = sum(MOST_A_FACE * face for face in FACES if sheet.points[face - 1] is not None)
    return open_bits, max(0, min(perfect - sheet.upper, BONUS_LOST))


def no_outlook(open_bits: int, shortfall: int) -> float:
    return 0.0


def estimate(open_bits: int, shortfall: int) -> float:
    """A share for the upper part, one for the lower, and one for how many rows of each leave room for bad throws."""
    lower, upper = divmod(open_bits, UPPER_SETS)
    table, open_upper = _table(), upper.bit_count()
    return (table.upper[upper][shortfall] + table.lower[lower] + table.room[open_upper][lower.bit_count()]) / 10


class Table(NamedTuple):
    """In tenths of a point."""

    upper: list[list[int]]
    lower: list[int]
    room: list[list[int]]


@cache
def _table() -> Table:
    return Table(**json.loads(files(__package__).joinpath("outlook.json").read_bytes()))
