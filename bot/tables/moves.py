"""A person's move: is it theirs to make, is it fresh, and is it new?"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.tables import clocks
from bot.tables.model import Person
from bot.tables.sitting import Refusal, Sitting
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
    """When it was made, by Discord's clock."""
    stamp: str | None = None
    """What `stamp_for` gave when the control was drawn. A typed move has none."""


def stamp_for(match: Match, public_view: Any, move: str) -> str:
    """Names the decision that a control answers. It is made from the public view, so it betrays nothing."""
    decision = match.game.decision(public_view, move)
    return str(len(match.inputs)) if decision is None else f"d{zlib.crc32(decision.encode()):x}"


def play(sitting: Sitting, tap: Tap, typed: Sequence[str]) -> list[str]:
    """Play the moves, all or none, and return them as the game spells them."""
    table, match = sitting.table, sitting.running()
    seat = sitting.seat(tap.person.id)
    if tap.id in table.recent_taps:
        raise Refusal(REPEATED)
    if table.paused_until:
        raise Refusal(PAUSED)
    clocks.advance(sitting, min(tap.at, sitting.now))
    if tap.stamp is not None and seat in match.to_act() and not _fresh(sitting, seat, tap.stamp, typed[0]):
        raise Refusal(STALE)
    try:
        played = [clocks.play(sitting, seat, move) for move in typed]
    except IllegalMove as illegal:
        raise Refusal(illegal.why) from None
    table.recent_taps = [*table.recent_taps, tap.id][-_TAPS_REMEMBERED:]
    take_seat_back(sitting, tap.person)
    return played


def take_seat_back(sitting: Sitting, person: Person) -> None:
    seat = sitting.seat(person.id)
    player = sitting.table.players[seat]
    if player.level:
        sitting.remark(IS_BACK(who=Seat(seat)))
    player.level, player.covered, player.missed, player.act_at = None, False, 0, None
    player.name, player.language = person.name, person.language
    sitting.table.touched_at = sitting.now


def toggle_autoplay(sitting: Sitting, person: Person) -> None:
    sitting.running()
    if not sitting.info.luck:
        raise Refusal(NOT_LUCK)
    take_seat_back(sitting, person)
    player = sitting.table.players[sitting.seat(person.id)]
    player.autoplay = not player.autoplay


def _fresh(sitting: Sitting, seat: int, stamp: str, move: str) -> bool:
    match, player = sitting.running(), sitting.table.players[seat]
    if not stamp.isdecimal():
        return stamp == stamp_for(match, match.seen_by(None), move)
    # A hand drawn before its owner's turn is still good; a board drawn then showed someone else's choices.
    oldest = player.moved_at if match.game.hidden else max(player.moved_at, player.turn_began or 0)
    return int(stamp) >= oldest
