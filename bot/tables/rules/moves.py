"""A person's move: is it theirs to make, is it fresh, and is it new?"""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.tables.model import COMPUTER, Person
from bot.tables.rules import clocks
from bot.tables.snapshot import Refusal, Snapshot
from games import IllegalMove, Match
from games.engine import Seat, Text
from games.engine.text import LANGUAGES, Formatter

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


def stamp_for(match: Match, public_view: Any, move: str, step: int | None = None) -> str:
    """What a control carries so that a tap on it can be recognised as stale.

    That is a step of the match, by default the latest, or else a hash of the decision that the move answers.
    Everyone can read a control's id, so only the public view goes into it.
    """
    decision = match.game.decision(public_view, move)
    if decision is None:
        return str(len(match.inputs) if step is None else step)
    return f"d{zlib.crc32(decision.encode()):x}"


def names_a_decision(stamp: str | None) -> bool:
    """Such a stamp is on the controls that several people may tap at once."""
    return bool(stamp and not stamp.isdecimal())


def step_for_controls(snapshot: Snapshot, seat: int | None) -> int:
    """The step to stamp on a seat's private controls, or with no seat on the board's.

    It is kept for as long as it is fresh, because a tap on an id that has just left the message fails in the client.
    """
    if seat is not None:
        return _oldest_fresh_step(snapshot, seat)
    return snapshot.step if snapshot.table.board_step is None else snapshot.table.board_step


def update_board_step(snapshot: Snapshot) -> None:
    """Move the stamp of the board's controls on, if it has gone stale for anyone who could use it."""
    match, kept = snapshot.running(), snapshot.table.board_step

    def needs_newer(seat: int) -> bool:
        if kept is not None and kept >= _oldest_fresh_step(snapshot, seat):
            return False
        public = match.seen_by(None)
        return any(match.game.decision(public, move) is None for move in match.moves(seat))

    if kept is None or kept > snapshot.step or any(map(needs_newer, match.to_act())):
        snapshot.table.board_step = snapshot.step


def play(snapshot: Snapshot, tap: Tap, typed: Sequence[str]) -> list[str]:
    """Play the moves, all or none, and return them as the game spells them."""
    table, match = snapshot.table, snapshot.running()
    seat = snapshot.seat(tap.person.id)
    if tap.id in table.recent_taps:
        raise Refusal(REPEATED)
    if table.paused_until:
        raise Refusal(PAUSED)
    clocks.advance(snapshot, min(tap.at, snapshot.now))
    if tap.stamp is not None and seat in match.to_act() and not is_fresh(snapshot, seat, tap.stamp, typed[0]):
        raise Refusal(STALE)
    if tap.stamp is None:
        typed = [resolve_names(snapshot, seat, move) for move in typed]
    try:
        played = [clocks.play(snapshot, seat, move) for move in typed]
    except IllegalMove as illegal:
        raise Refusal(illegal.why) from None
    table.recent_taps = [*table.recent_taps, tap.id][-_TAPS_REMEMBERED:]
    take_seat_back(snapshot, tap.person)
    return played


def is_secret_move(before: Snapshot, after: Snapshot) -> bool:
    """Whether a change ended with a move at a time of secrecy, and left all that is public as it was."""
    was, match = before.match, after.match
    if not (was and match and match.game.tempo(match.state).secret and after.table.phase == "playing"):
        return False
    moved = after.step > before.step and match.mover_at(after.step) is not None
    return moved and match.seen_by(None) == was.seen_by(None)


def resolve_names(snapshot: Snapshot, seat: int, typed: str) -> str:
    match = snapshot.running()
    return match.game.resolve_names(match.seen_by(seat), typed, _names(snapshot))


def _names(snapshot: Snapshot) -> dict[str, int]:
    """The seat of each name and mention by which people may mean a player. A name that two share means neither."""
    seats: dict[str, set[int]] = defaultdict(set)
    for seat, player in enumerate(snapshot.table.players):
        if player.user_id is None:
            names = [Formatter(language).format(COMPUTER(n=player.name)) for language in LANGUAGES]
        else:
            names = [player.name, f"<@{player.user_id}>", f"<@!{player.user_id}>"]
        for name in names:
            seats[name].add(seat)
    return {name: min(found) for name, found in seats.items() if len(found) == 1}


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


def is_fresh(snapshot: Snapshot, seat: int, stamp: str, move: str) -> bool:
    match = snapshot.running()
    if not stamp.isdecimal():
        return stamp == stamp_for(match, match.seen_by(None), move)
    return int(stamp) >= _oldest_fresh_step(snapshot, seat)


def _oldest_fresh_step(snapshot: Snapshot, seat: int) -> int:
    # A hand shown before its owner's turn has their own cards on it, so it may be tapped. A public board shown
    # before their turn had another player's moves on it.
    player = snapshot.table.players[seat]
    return player.moved_at if snapshot.running().game.hidden else max(player.moved_at, player.turn_began or 0)
