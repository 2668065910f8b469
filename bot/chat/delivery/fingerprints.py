"""Hashes that tell whether a private panel needs redrawing, without building its page."""

from dataclasses import fields, is_dataclass
from typing import Any

from bot.tables.snapshot import Snapshot


def is_playing(snapshot: Snapshot, seat: int) -> bool:
    return snapshot.table.phase == "playing" and seat not in snapshot.running().gone


def hand_hash(snapshot: Snapshot, seat: int) -> int:
    """Changes whenever the seat's secrets do: what its view holds and the public one does not."""
    if not is_playing(snapshot, seat):
        return 0
    match = snapshot.running()
    return hash((_difference(match.seen_by(seat), match.seen_by(None)), "playing"))


def panel_hash(snapshot: Snapshot, seat: int) -> int:
    """Changes with the seat's secrets, and also with the moves that it can make."""
    if not is_playing(snapshot, seat):
        return 0
    match = snapshot.running()
    may = seat in match.to_act() if match.game.free_input else tuple(match.moves(seat))
    return hash((hand_hash(snapshot, seat), snapshot.table.players[seat].turn_began, may))


def _difference(mine: Any, public: Any) -> Any:
    if mine == public:
        return None
    if is_dataclass(mine) and type(mine) is type(public):
        return tuple(_difference(getattr(mine, f.name), getattr(public, f.name)) for f in fields(mine))
    if isinstance(mine, tuple) and isinstance(public, tuple) and len(mine) == len(public):
        return tuple(map(_difference, mine, public))
    return mine
