"""Ten fields by ten, and the ships that fit on them. A set of fields is a bit mask, from a1 at the top left."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from games.engine import Chance

SIZE = 10
COLUMNS = "abcdefghij"
NAMES = tuple(f"{column}{row + 1}" for row in range(SIZE) for column in COLUMNS)
INDEX = {name: field for field, name in enumerate(NAMES)}
FLEET = (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)
UNKNOWN, MISS, CLEARED, HIT, SUNK = ".", "o", "~", "x", "#"
UNCHARTED = UNKNOWN * len(NAMES)

EVERYWHERE = (1 << len(NAMES)) - 1
_LEFT_EDGE = sum(1 << row * SIZE for row in range(SIZE))
_RIGHT_EDGE = _LEFT_EDGE << SIZE - 1


@dataclass(frozen=True, slots=True)
class State:
    fleets: tuple[tuple[str, ...], ...]
    """The fields of each seat's masts. A view has only its own."""
    ready: tuple[bool, ...] = (False, False)
    charts: tuple[str, ...] = (UNCHARTED, UNCHARTED)
    """What the shots have shown of each seat's waters: a sign for every field."""
    turn: int = 0
    last: tuple[str, ...] = ("", "")
    """The latest shot at each seat's waters."""

    @property
    def loser(self) -> int | None:
        return next((seat for seat, chart in enumerate(self.charts) if chart.count(SUNK) == sum(FLEET)), None)


def mask(names: Iterable[str]) -> int:
    return sum({1 << INDEX[name] for name in names})


def fields(area: int) -> Iterator[int]:
    while area:
        lowest = area & -area
        yield lowest.bit_length() - 1
        area ^= lowest


def names(area: int) -> tuple[str, ...]:
    return tuple(NAMES[field] for field in fields(area))


def marked(chart: str, signs: str) -> int:
    return sum(1 << field for field, sign in enumerate(chart) if sign in signs)


def _widened(area: int) -> int:
    return area | (area & ~_LEFT_EDGE) >> 1 | (area & ~_RIGHT_EDGE) << 1


def _heightened(area: int) -> int:
    return (area | area >> SIZE | area << SIZE) & EVERYWHERE


def beside(area: int) -> int:
    """The fields that share a side with the area."""
    return (_widened(area) | _heightened(area)) & ~area


def berth(ship: int) -> int:
    """The ship and all that touches it, corners included."""
    return _heightened(_widened(ship))


def ships(masts: int) -> list[int]:
    """The masts in groups joined by their sides, largest first."""
    found = []
    while masts:
        ship = masts & -masts
        while more := beside(ship) & masts:
            ship |= more
        found.append(ship)
        masts ^= ship
    return sorted(found, key=lambda ship: -ship.bit_count())


def missing(masts: int) -> list[int]:
    """The sizes of the fleet's other ships, largest first."""
    return list((Counter(FLEET) - Counter(ship.bit_count() for ship in ships(masts))).elements())


@cache
def placements(size: int) -> tuple[int, ...]:
    """Every ship of this size: all shapes, in all places."""
    if size == 1:
        return tuple(1 << field for field in range(len(NAMES)))
    return tuple(sorted({ship | 1 << field for ship in placements(size - 1) for field in fields(beside(ship))}))


def open_water(chart: str) -> int:
    """Where ships still afloat may lie."""
    return marked(chart, UNKNOWN + HIT)


def fits(ship: int, room: int, hits: int) -> bool:
    """Whether a ship may lie here, be still afloat, and touch no hit that is not its own."""
    return ship & room == ship and bool(ship & ~hits) and not (hits and berth(ship) & ~ship & hits)


def random_fleet(chance: Chance, chart: str = UNCHARTED) -> tuple[str, ...]:
    """A whole fleet that agrees with all that the chart shows."""
    wrecks = marked(chart, SUNK)
    afloat = _launch(missing(wrecks), open_water(chart), marked(chart, HIT), chance)
    if afloat is None:
        raise ValueError("no fleet fits this chart")
    return names(wrecks | afloat)


def _launch(sizes: Sequence[int], room: int, hits: int, chance: Chance) -> int | None:
    """Place the ships one by one, those that explain a hit first, and step back from a dead end."""
    if not sizes:
        return None if hits else 0
    wound = hits & -hits
    options = [
        ship
        for size in (sorted(set(sizes)) if wound else sizes[:1])
        for ship in placements(size)
        if ship & wound == wound and fits(ship, room, hits)
    ]
    while options:
        ship, others = options.pop(chance.below(len(options))), list(sizes)
        others.remove(ship.bit_count())
        if (rest := _launch(others, room & ~berth(ship), hits & ~ship, chance)) is not None:
            return ship | rest
    return None
