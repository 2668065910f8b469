"""A plain direct message as a move, and an edit of one."""

import zlib
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bot.tables.model import HeardMessage
from bot.tables.rules import moves
from bot.tables.snapshot import Refusal, Snapshot
from games import IllegalMove
from games.engine import Text

EDIT_NOT_COUNTED = Text(
    "That edit was not counted. It works only on words sent in this round, so send a new message.",
    "Ta poprawka się nie liczy. Edycja działa tylko na słowach wysłanych w tej rundzie, więc wyślij nową wiadomość.",
)
_MESSAGES_KEPT = 20


class Message(NamedTuple):
    id: int
    author: int
    text: str
    at: float
    """When it was sent or last edited, by Discord's clock."""

    @property
    def checksum(self) -> int:
        return zlib.crc32(self.text.encode(errors="replace"))


def as_writing(snapshot: Snapshot, message: Message) -> str | None:
    """The move that the game makes of the message, if it is listening to its author."""
    match, seat = snapshot.running(), snapshot.seat(message.author)
    return match.game.hear(match.seen_by(seat), seat, message.text)


def as_move(snapshot: Snapshot, message: Message) -> str | None:
    """What would be legal now: the message as writing, or else as a typed move."""
    match, seat = snapshot.running(), snapshot.seat(message.author)
    for typed in filter(None, (as_writing(snapshot, message), message.text)):
        with suppress(IllegalMove):
            match.understand(seat, moves.resolve_names(snapshot, seat, typed))
            return typed
    return None


def earlier_version(snapshot: Snapshot, message: Message) -> HeardMessage | None:
    heard = snapshot.table.players[snapshot.seat(message.author)].heard
    return next((one for one in heard if one.id == message.id), None)


def play(snapshot: Snapshot, tap: moves.Tap, message: Message) -> list[str]:
    """Play a new message. If it is not legal, the game's reason is the refusal."""
    writing = as_writing(snapshot, message)
    typed = as_move(snapshot, message) or writing or message.text
    if typed != writing:
        return moves.play(snapshot, tap, [typed])
    return _write(snapshot, tap, message, [typed], replaced=())


def play_edit(snapshot: Snapshot, tap: moves.Tap, message: Message) -> list[str]:
    """Put what a message says now in place of what it said before."""
    match, seat = snapshot.running(), snapshot.seat(message.author)
    before = earlier_version(snapshot, message)
    if before is None:
        raise Refusal(EDIT_NOT_COUNTED)
    try:
        typed = match.game.amend(match.seen_by(seat), seat, before.added, message.text)
    except IllegalMove as illegal:
        raise Refusal(illegal.why) from None
    if not typed or not moves.is_fresh(snapshot, seat, before.stamp, typed[0]):
        raise Refusal(EDIT_NOT_COUNTED)
    return _write(snapshot, replace(tap, stamp=before.stamp), message, list(typed), before.added)


def _write(
    snapshot: Snapshot, tap: moves.Tap, message: Message, typed: list[str], replaced: tuple[str, ...]
) -> list[str]:
    match, seat = snapshot.running(), snapshot.seat(message.author)
    public = match.seen_by(None)
    others = set(match.game.written(match.seen_by(seat), seat)) - set(replaced)
    played = moves.play(snapshot, tap, typed)
    stamp = moves.stamp_for(match, public, played[0])
    added = tuple(name for name in match.game.written(match.seen_by(seat), seat) if name not in others)
    player = snapshot.table.players[seat]
    kept = (one for one in player.heard if one.stamp == stamp and one.id != message.id)
    player.heard = (*kept, HeardMessage(message.id, message.at, message.checksum, stamp, added))[-_MESSAGES_KEPT:]
    return played
