"""Both sides weigh a move by what it gains now, and by what each side's next throw would then bring on average."""

from array import array
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from games.board.spider.web import FACES, INNER, NAMES, SAFE, State, Way, mask, walks
from games.engine import Mind, Text

_SETTLED = 6.0
"""A fly on the inner ring, in flies eaten."""
_NEXT_LANDING = 3.5
_NEXT_MEAL = 0.8
_FLOOR = (0, 4, 100)
"""In moves weighed, each against every throw that could follow."""

WHY = Text(
    "Over all the next throws, it gives your side the best balance of landings and meals.",
    "Licząc wszystkie następne rzuty, daje twojej stronie najlepszy bilans lądowań i zjedzonych much.",
)


def fly(state: State, ways: Mapping[str, Way], mind: Mind) -> str:
    swarm = state.swarm

    def prospects(way: Way) -> float:
        return _for_flies(swarm ^ mask((way[0], way[-1])), state.spider)

    return _choose(ways, lambda way: _SETTLED * (way[-1] in INNER), prospects, mind)


def hunt(state: State, ways: Mapping[str, Way], mind: Mind) -> str:
    swarm = state.swarm

    def prospects(way: Way) -> float:
        return -_for_flies(swarm & ~mask(way), way[-1])

    return _choose(ways, lambda way: (swarm & mask(way)).bit_count(), prospects, mind)


def _choose(
    ways: Mapping[str, Way], gain: Callable[[Way], float], prospects: Callable[[Way], float], mind: Mind
) -> str:
    moves = sorted(mind.chance.shuffled(ways), key=lambda move: -gain(ways[move]))
    if mind.level == "easy":
        return mind.chance.pick(moves) if mind.chance.uniform() < 0.3 else moves[0]
    mind.set_floor(*_FLOOR)
    worth: dict[str, float] = {}
    for move in moves[: mind.by_level(1, 4, len(moves))]:
        worth[move] = gain(ways[move]) + prospects(ways[move])
        if mind.tired():
            break
    return mind.because(WHY, max(worth, key=worth.__getitem__))


def _for_flies(swarm: int, spider: int) -> float:
    blocked, settled = swarm | 1 << spider, swarm & SAFE
    flying = [field for field in range(len(NAMES)) if (swarm ^ settled) >> field & 1]
    landings = meals = 0.0
    for face in FACES:
        able = sum(any(not entered & blocked for entered in _inwards(field, face)) for field in flying)
        # A second fly that could land matters, since the first may be eaten.
        landings += 1 - 0.4**able
        open_ways = (entered for entered in _anywhere(spider, face) if not entered & settled)
        meals += max(((entered & swarm).bit_count() for entered in open_ways), default=0)
    return (_NEXT_LANDING * landings - _NEXT_MEAL * meals) / len(FACES)


@cache
def _anywhere(start: int, length: int) -> Sequence[int]:
    """An array, since the 22,000 masks of the whole web would take five times the room as a tuple."""
    return array("Q", {entered for entered, _ in walks(start, length)})


@cache
def _inwards(start: int, length: int) -> tuple[int, ...]:
    return tuple(entered for entered, way in walks(start, length) if way[-1] in INNER)
