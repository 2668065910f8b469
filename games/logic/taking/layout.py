"""Pieces laid out in lines, from which unbroken runs are taken."""

from collections.abc import Iterator, Sequence
from functools import cache


class Layout:
    """`lines` name the fields that lie side by side, and a move takes up to `longest` neighbours."""

    def __init__(self, lines: Sequence[Sequence[str]], longest: int) -> None:
        self.fields = tuple(dict.fromkeys(field for line in lines for field in line))
        self.runs = {
            run[0] if len(run) == 1 else f"{run[0]}-{run[-1]}": run for line in lines for run in _runs(line, longest)
        }
        """Every move of a full table, with the fields that it empties."""

    def standing(self, left: Sequence[int]) -> tuple[str, ...]:
        return tuple(field for field, there in zip(self.fields, left, strict=True) if there)

    def moves(self, left: Sequence[int]) -> list[str]:
        standing = set(self.standing(left))
        return [move for move, run in self.runs.items() if standing.issuperset(run)]

    def bits(self, fields: Sequence[str]) -> int:
        return sum(1 << self.fields.index(field) for field in fields)


def _runs(line: Sequence[str], longest: int) -> Iterator[tuple[str, ...]]:
    for start in range(len(line)):
        for end in range(start, min(start + longest, len(line))):
            yield tuple(line[start : end + 1])


@cache
def solution(layout: Layout, last_wins: bool) -> bytes:
    """Whether the mover wins, for every set of pieces as `bits` numbers it.

    Smaller sets come first, so a set not yet marked is lost, and whatever leads to it is won.
    """
    runs = [layout.bits(run) for run in layout.runs.values()]
    wins = bytearray(2 ** len(layout.fields))
    wins[0] = not last_wins
    for pieces in range(len(wins)):
        if not wins[pieces]:
            for run in runs:
                if not pieces & run:
                    wins[pieces | run] = True
    return bytes(wins)
