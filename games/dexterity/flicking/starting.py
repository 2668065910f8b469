"""Caps in a race. All begin on one spot, where they are in nobody's way until they are flicked."""

from collections.abc import Callable, Iterator, Sequence

from games.dexterity.flicking import art
from games.dexterity.flicking.game import Flicking, State
from games.dexterity.rota import Rota
from games.engine import Position
from games.engine.scene import SEAT_EMOJI, WIDTH, Shape
from games.kit.physics import Puck, Spot, ahead, free_spot
from games.kit.turns import put


class Race(Flicking[State]):
    """The leader flicks first, and the others follow by standing."""

    edition = 2
    """Edition 1 went by seats. Good players need the same number of flicks, so the first seat nearly always won."""

    def next_turn(self, rota: Rota, standing: Callable[[int], float]) -> Rota:
        return rota.next_by(standing) if self.edition > 1 else rota.next()

    def without(self, rota: Rota, seat: int, standing: Callable[[int], float]) -> Rota:
        return rota.without_by(seat, standing) if self.edition > 1 else rota.without(seat)


def in_play(caps: Sequence[Spot], start: Spot, rota: Rota) -> list[Puck | None]:
    """Caps in `rota.done` are in nobody's way either: whoever follows the leader would only push it further ahead."""
    in_the_way = [seat for seat in rota.seats if caps[seat] != start and seat not in rota.done]
    return [Puck(spot, art.CAP) if seat in (rota.seat, *in_the_way) else None for seat, spot in enumerate(caps)]


def apart(
    caps: tuple[Spot, ...], before: Sequence[Spot], rota: Rota, start: Spot, allowed: Callable[[Spot], bool]
) -> tuple[Spot, ...]:
    """A cap that has slid onto one that was in nobody's way is laid beside it."""
    for seat in rota.seats if rota.done else ():
        if caps[seat] != before[seat]:
            others = [caps[other] for other in rota.seats if other != seat and caps[other] != start]
            caps = put(caps, seat, free_spot(caps[seat], others, 2 * art.CAP, allowed))
    return caps


def drawn(caps: Sequence[Spot], start: Spot, rota: Rota) -> Iterator[Shape]:
    """Those that still wait are small, and stand behind the start."""
    waiting = [seat for seat in rota.seats if caps[seat] == start and seat != rota.seat]
    for place, seat in enumerate(waiting):
        yield from art.seat_cap(ahead(start, 185 + 42 * place, 52), seat, 16)
    for seat in rota.seats:
        if seat not in waiting:
            yield from art.seat_cap(caps[seat], seat)


def marks(caps: Sequence[Spot], rota: Rota) -> list[tuple[Spot, str]]:
    """For an emoji map, where the cap to be flicked must not be hidden by another."""
    return [(caps[seat], SEAT_EMOJI[seat]) for seat in (*rota.seats, rota.seat)]


def spots_in(position: Position, key: str, count: int) -> tuple[Spot, ...]:
    """Read `[[x, y], ...]` from a position."""
    try:
        spots = tuple((int(x), int(y)) for x, y in position[key])
    except (TypeError, OverflowError) as error:
        raise ValueError(f"{key} is a list of [x, y]") from error
    if len(spots) != count or not all(0 <= part <= WIDTH for spot in spots for part in spot):
        raise ValueError(f"{key} needs {count} places on the field")
    return spots
