"""Caps in a race. All begin on one spot, where they are in nobody's way until they are flicked."""

from collections.abc import Iterator, Sequence

from games.dexterity.flicking import art
from games.dexterity.rota import Rota
from games.engine import Position
from games.engine.scene import SEAT_EMOJI, WIDTH, Shape
from games.kit.physics import Puck, Spot, ahead


def in_play(caps: Sequence[Spot], start: Spot, rota: Rota) -> list[Puck | None]:
    return [
        Puck(spot, art.CAP) if seat == rota.seat or (seat in rota.seats and spot != start) else None
        for seat, spot in enumerate(caps)
    ]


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
