"""A person's move: is it theirs to make, is it fresh, and is it new?"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.tables.model import Person
from bot.tables.rules import clocks
from bot.tables.snapshot import Refusal, Snapshot
from games import IllegalMove, Match
from games.engine import Seat, Text

STALE = Text("The game has moved on since that was shown.", "Gra poszła już dalej, ten przycisk jest nieaktualny.")
REPEATED = Text("That tap has already been played.", "Ten ruch już został wykonany.")
PAUSED = Text("The game is paused. Any player can resume it.", "Gra jest wstrzymana. Każdy z graczy może ją wznowić.")
IS_BACK = Text("{who} is back", "{who} wraca do gry")
NOT_LUCK = Text("Only games of pure luck can play themselves.", "Samo grać może się tylko w grach czysto losowych.")

_TAPS_REMEMBERED = 24


@dataclass(frozen=True, slots=True)
class Tap:
    id: int
    person: Person
    at: float
    """When it was made. The table service takes it by Discord's clock, and gives it to `play` by the bot's."""
    stamp: str | None = None
    """What `stamp_for` gave when the control was drawn. A typed move has none."""


def stamp_for(match: Match, public_view: Any, move: str) -> str:
    """What a control carries so that a tap on it can be recognised as stale.

    That is the match's step, or a hash of the decision that the move answers if the game names one. Everyone can
    read a control's id, so only the public view goes into it.
    """
    decision = match.game.decision(public_view, move)
    return str(len(match.inputs)) if decision is None else f"d{zlib.crc32(decision.encode()):x}"


def play(snapshot: Snapshot, tap: Tap, typed: Sequence[str]) -> list[str]:
    """Play the moves, all or none, and return them as the game spells them."""
    table, match = snapshot.table, snapshot.running()
    seat = snapshot.seat(tap.person.id)
    if tap.id in table.recent_taps:
        raise Refusal(REPEATED)
    if table.paused_until:
        raise Refusal(PAUSED)
    clocks.advance(snapshot, min(tap.at, snapshot.now))
    if tap.stamp is not None and seat in match.to_act() and not _fresh(snapshot, seat, tap.stamp, typed[0]):
        raise Refusal(STALE)
    try:
        played = [clocks.play(snapshot, seat, move) for move in typed]
    except IllegalMove as illegal:
        raise Refusal(illegal.why) from None
    table.recent_taps = [*table.recent_taps, tap.id][-_TAPS_REMEMBERED:]
    take_seat_back(snapshot, tap.person)
    return played


def take_seat_back(snapshot: Snapshot, person: Person) -> None:
    seat = snapshot.seat(person.id)
    player = snapshot.table.players[seat]
    if player.level:
        snapshot.remark(IS_BACK(who=Seat(seat)))
    player.level, player.covered, player.missed, player.act_at = None, False, 0, None
    player.name, player.language = person.name, person.language
    snapshot.table.touched_at = snapshot.now


def toggle_autoplay(snapshot: Snapshot, person: Person) -> None:
    snapshot.running()
    if not snapshot.info.luck:
        raise Refusal(NOT_LUCK)
    take_seat_back(snapshot, person)
    player = snapshot.table.players[snapshot.seat(person.id)]
    player.autoplay = not player.autoplay


def _fresh(snapshot: Snapshot, seat: int, stamp: str, move: str) -> bool:
    match, player = snapshot.running(), snapshot.table.players[seat]
    if not stamp.isdecimal():
        return stamp == stamp_for(match, match.seen_by(None), move)
    # A hand shown before its owner's turn has their own cards on it, so it may be tapped. A public board shown
    # before their turn had another player's moves on it.
    oldest = player.moved_at if match.game.hidden else max(player.moved_at, player.turn_began or 0)
    return int(stamp) >= oldest
