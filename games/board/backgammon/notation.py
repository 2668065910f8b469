"""Reading plays as people write them: "24/18", but also "24/13", "24/18/13", "8/5 6/5" and "13/9(2)"."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from games.board.backgammon import texts
from games.board.backgammon.board import BAR, HOME, OFF, Board, Dice, Stride, legal_strides, less, place_name, rearmost
from games.engine import AmbiguousMove, Code, IllegalMove, Text
from games.kit.dice import faces

PLACES = {name: place for place in range(BAR + 1) for name in (str(place), place_name(place))}
_CHAIN = re.compile(r"(\b\w+(?:[\s*]*[/→>–-]+\s*\w+)+)[\s*]*(?:\(([1-6])\))?")
"""Places linked by signs, and how many checkers go that way."""


def legs(typed: str, read: Callable[[str], tuple[str, ...]]) -> list[tuple[int, int]]:
    """The start and end of each checker's way, or nothing if the text does not name places."""
    if read(_CHAIN.sub(" ", typed)):
        places = _places(read(typed))
        return list(pairwise(places) if len(places) % 2 else zip(places[::2], places[1::2], strict=True))
    chains = [_places(read(chain)) for chain, times in _CHAIN.findall(typed) for _ in range(int(times or 1))]
    return [leg for chain in chains for leg in pairwise(chain)] if all(chains) else []


def _places(words: tuple[str, ...]) -> list[int]:
    names = [word for word in words if word != "*"]
    return [PLACES[name] for name in names] if all(name in PLACES for name in names) else []


def spelled_out(board: Board, dice: Dice, wanted: list[tuple[int, int]]) -> str:
    """The strides that go these ways, one die each, or IllegalMove."""
    moves: list[str] = []
    for start, end in wanted:
        ways = sorted(_ways(board, dice, start, end), key=lambda way: len(way[0]))
        if not ways:
            raise IllegalMove(_obstacle(board, dice, start, end))
        shortest = {after: (way, left) for way, after, left in ways if len(way) == len(ways[0][0])}
        if len(shortest) > 1:
            raise AmbiguousMove([" ".join((*moves, *(s.move for s in way))) for way, _ in shortest.values()])
        board, (way, dice) = shortest.popitem()
        moves += [stride.move for stride in way]
    return " ".join(moves)


def _ways(board: Board, dice: Dice, start: int, end: int) -> Iterator[tuple[tuple[Stride, ...], Board, Dice]]:
    for stride in legal_strides(board, dice):
        if stride.start == start and stride.end >= end:
            after, left = board.after(stride), less(dice, stride.die)
            rests = [((), after, left)] if stride.end == end else _ways(after, left, stride.end, end)
            yield from (((stride, *rest), final, spare) for rest, final, spare in rests)


def _obstacle(board: Board, dice: Dice, start: int, end: int) -> Text:
    if board.mine[BAR] and start != BAR:
        return texts.BAR_FIRST
    if end >= start:
        return texts.BACKWARDS
    if not board.mine[start]:
        return texts.NO_CHECKER(place=Code(place_name(start)))
    if end == OFF and rearmost(board.mine) > HOME:
        return texts.NOT_ALL_HOME
    if end != OFF and board.theirs[board.theirs_for(end)] > 1:
        return texts.CLOSED(n=end)
    if any(stride[:2] == (start, end) for die in dice for stride in board.strides(die)):
        return texts.WASTES_A_DIE
    if end == OFF and dice and start < dice[0]:
        return texts.HIGHER_FIRST
    return texts.NO_SUCH_DIE(dice=faces(dice) if dice else "—")
