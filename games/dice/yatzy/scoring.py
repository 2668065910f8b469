"""The fifteen rows of the score sheet, and what five dice are worth in each."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from games.dice.odds import FACES, Dice, groups
from games.engine import Text
from games.kit.turns import put

NAMES = {
    "ones": Text("Ones", "Jedynki"),
    "twos": Text("Twos", "Dwójki"),
    "threes": Text("Threes", "Trójki"),
    "fours": Text("Fours", "Czwórki"),
    "fives": Text("Fives", "Piątki"),
    "sixes": Text("Sixes", "Szóstki"),
    "pair": Text("Pair", "Para"),
    "two-pairs": Text("Two pairs", "Dwie pary"),
    "three": Text("3 alike", "Trójka"),
    "four": Text("4 alike", "Kareta"),
    "full": Text("Full house", "Full"),
    "small-straight": Text("Small str.", "Mały strit"),
    "large-straight": Text("Large str.", "Duży strit"),
    "yatzy": Text("Yatzy", "Yatzy"),
    "chance": Text("Chance", "Szansa"),
}
ROWS = tuple(NAMES)
UPPER, LOWER = ROWS[:6], ROWS[6:]

PAR = 3
"""This many matching dice score nothing in an upper row. Fewer score below zero."""
BONUS, BONUS_FROM = 35, 15
YATZY_EXTRA = 50


@cache
def fits(dice: Dice) -> Mapping[str, int]:
    """The points in each row that these sorted dice fit."""
    points = {row: (dice.count(face) - PAR) * face for face, row in zip(FACES, UPPER, strict=True) if face in dice}
    sets = groups(dice)
    for row, size in (("pair", 2), ("three", 3), ("four", 4)):
        if alike := [face for count, face in sets if count >= size]:
            points[row] = size * max(alike)
    if len(paired := [face for count, face in sets if count >= 2]) == 2:
        points["two-pairs"] = 2 * sum(paired)
    whole_hands = {
        "full": [count for count, _ in sets] == [3, 2],
        "small-straight": dice == (1, 2, 3, 4, 5),
        "large-straight": dice == (2, 3, 4, 5, 6),
        "chance": True,
    }
    points |= {row: sum(dice) for row, made in whole_hands.items() if made}
    if len(sets) == 1:
        points["yatzy"] = sum(dice) + YATZY_EXTRA
    return points


def entries(dice: Dice, open_rows: tuple[str, ...], free_strike: bool = False) -> dict[str, int]:
    """What may be written where. A row is struck out for 0 only when no open row fits."""
    fitting = fits(dice)
    if not any(row in fitting for row in open_rows):
        return dict.fromkeys(open_rows, 0)
    return {row: fitting.get(row, 0) for row in open_rows if row in fitting or (free_strike and row in LOWER)}


@dataclass(frozen=True, slots=True)
class Sheet:
    """One player's column."""

    points: tuple[int | None, ...] = (None,) * len(ROWS)

    @property
    def open_rows(self) -> tuple[str, ...]:
        return tuple(row for row, points in zip(ROWS, self.points, strict=True) if points is None)

    @property
    def upper(self) -> int:
        return sum(filter(None, self.points[: len(UPPER)]))

    @property
    def bonus(self) -> int | None:
        """Unknown until the upper part is full, since its sum can still fall."""
        if None in self.points[: len(UPPER)]:
            return None
        return BONUS if self.upper >= BONUS_FROM else 0

    @property
    def total(self) -> int:
        return sum(filter(None, (*self.points, self.bonus)))

    def written(self, row: str, points: int) -> Sheet:
        return Sheet(put(self.points, ROWS.index(row), points))
