"""Reading plays as people write them: "24/18", but also "24/13", "24/18/13", "8/5 6/5" and "13/9(2)"."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise

from games.board.backgammon import texts
from games.board.backgammon.board import BAR, HOME, OFF, Board, Dice, Stride, legal_strides, less, place_name, rearmost
from games.engine import AmbiguousMove, Code, IllegalMove, Text
from games.kit.dice import faces

PLACES = {name: place for place in range(BAR + 1) for name in (str(place), place_name(place))}
_CHAIN = re.compile(r"(\b\w+(?:[\s*]*[/→>–-]+\s*\w+)+)[\s*]*(?:\(([1-6])\)\*?)?")
"""Places linked by signs, and how many checkers go that way."""
_TIMES = re.compile(r"\(?[x×] ?([1-6])\b\)?", re.IGNORECASE)
_THROW = re.compile(r"\s*([1-6](?:-?[1-6]){1,2}):\s")


def without_throw(typed: str, dice: Dice) -> str:
    """Match files put the throw before the play: "31: 8/5 6/5". Another throw than the one made is left in."""
    found = _THROW.match(typed)
    return typed[found.end() :] if found and sorted(map(int, found[1].replace("-", ""))) == sorted(dice) else typed


def legs(typed: str, read: Callable[[str], tuple[str, ...]]) -> list[tuple[int, int]]:
    """The start and end of each checker's way, or nothing if the text does not name places."""
    typed = _TIMES.sub(r"(\1)", typed)
    if read(_CHAIN.sub(" ", typed)):
        places = _places(read(typed))
        return list(pairwise(places) if len(places) % 2 else zip(places[::2], places[1::2], strict=True))
    chains = [_places(read(chain)) for chain, times in _CHAIN.findall(typed) for _ in range(int(times or 1))]
    return [leg for chain in chains for leg in pairwise(chain)] if all(chains) else []


def _places(words: tuple[str, ...]) -> list[int]:
    names = [word for word in words if word != "*"]
    return [PLACES[name] for name in names] if all(name in PLACES for name in names) else []


def spelled_out(board: Board, dice: Dice, wanted: list[tuple[int, int]], stars: int) -> str:
    """The strides that go these ways, one die each, or IllegalMove.

    People write a play by where its checkers end, so its steps may have to be made in another order than written.
    They mark hits with `stars`, so a checker goes round a blot on its way unless one of those is left unexplained.
    """
    try:
        return _as_written(board, dice, wanted)
    except IllegalMove:
        found = _in_any_order(board, dice, wanted)
        if not found:
            raise
    hits = {way: end.theirs[BAR] - board.theirs[BAR] for end, way in found.items()}
    fewest = min(hits.values())
    ways = [way for way in hits if hits[way] == fewest or stars > fewest]
    if len(ways) > 1:
        raise AmbiguousMove(ways)
    return ways[0]


def _in_any_order(board: Board, dice: Dice, wanted: list[tuple[int, int]]) -> dict[Board, str]:
    """One way to each position that has the mover's checkers where the play puts them, and hits where it stops."""
    if any(end >= start or _rivals(board, end) > 1 for start, end in wanted):
        return {}
    mine = list(board.mine)
    for start, end in wanted:
        mine[start] -= 1
        mine[end] += 1
    stops = frozenset(end for _, end in wanted)
    found: dict[Board, str] = {}
    by_every_stop: dict[Board, str] = {}
    reached: dict[tuple[Board, Dice, frozenset[int]], tuple[str, ...]] = {(board, dice, stops): ()}
    while reached:
        reached = {
            (after, less(left, stride.die), missed - {stride.end}): (*way, stride.move)
            for (now, left, missed), way in reached.items()
            for stride in legal_strides(now, left)
            if _can_become((after := now.after(stride)).mine, mine)
        }
        for (now, _, missed), way in reached.items():
            if list(now.mine) == mine and not any(_rivals(now, stop) for stop in stops):
                (found if missed else by_every_stop)[now] = " ".join(way)
    return by_every_stop or found


def _can_become(checkers: Sequence[int], goal: Sequence[int]) -> bool:
    """Checkers never go back, so no more of them may have passed any point than the goal has past it."""
    return all(have <= need for have, need in zip(accumulate(checkers), accumulate(goal), strict=True))


def _rivals(board: Board, place: int) -> int:
    return 0 if place == OFF else board.theirs[board.theirs_for(place)]


def _as_written(board: Board, dice: Dice, wanted: list[tuple[int, int]]) -> str:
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
    if _rivals(board, end) > 1:
        return texts.CLOSED(n=end)
    if any(stride[:2] == (start, end) for die in dice for stride in board.strides(die)):
        return texts.WASTES_A_DIE
    if end == OFF and dice and start < dice[0]:
        return texts.HIGHER_FIRST
    return texts.NO_SUCH_DIE(dice=faces(dice) if dice else "—")
