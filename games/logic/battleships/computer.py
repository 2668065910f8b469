"""Where to fire. `hard` counts every way in which the ships afloat could lie."""

from collections import Counter

from games.engine import Mind, Text
from games.logic.battleships import texts
from games.logic.battleships.sea import (
    HIT,
    NAMES,
    SUNK,
    UNKNOWN,
    berth,
    beside,
    fields,
    fits,
    marked,
    missing,
    names,
    open_water,
    placements,
)

_CLEARING = 0.06
"""What each unknown neighbour adds to a shot, since a wreck there would rule that neighbour out for nothing."""
_NEARLY = 0.7


def aim(chart: str, mind: Mind) -> str:
    unknown, hits = marked(chart, UNKNOWN), marked(chart, HIT)
    if mind.level != "hard":
        finishing = beside(hits) & unknown if mind.chance.uniform() < mind.by_level(0.6, 1.0, 1.0) else 0
        return mind.chance.pick(names(finishing or unknown))
    odds = _odds(chart, hits)
    worth = {
        # A little noise varies the opening shots, so that people cannot learn them and place ships elsewhere.
        field: odds[field] * (1 + _CLEARING * (berth(1 << field) & unknown).bit_count()) * mind.chance.uniform(1, 1.08)
        for field in fields(unknown)
    }
    return NAMES[max(worth, key=worth.__getitem__)]


def why(chart: str, shot: str) -> Text | None:
    field, hits = NAMES.index(shot), marked(chart, HIT)
    if beside(hits) & 1 << field:
        return texts.BESIDE_A_HIT
    odds = _odds(chart, hits)
    return texts.ROOM_FOR_SHIPS if odds[field] >= _NEARLY * max(odds) else None


def _odds(chart: str, hits: int) -> list[float]:
    """How likely each field is to hold a mast: of a wounded ship if there is one, else of any."""
    room, odds = open_water(chart), [0.0] * len(NAMES)
    for size, count in Counter(missing(marked(chart, SUNK))).items():
        possible = [ship for ship in placements(size) if fits(ship, room, hits)]
        for ship in possible:
            if ship & hits or not hits:
                for field in fields(ship):
                    odds[field] += count / len(possible)
    return odds
