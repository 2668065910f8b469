"""The lobby of a rematch."""

from bot.tables.model import Person, Table
from bot.tables.rules import lobby
from bot.tables.snapshot import Refusal, Snapshot
from games.engine import Text

ONLY_PLAYERS_REMATCH = Text("A rematch is for those who played.", "Rewanż jest dla osób z tej gry.")


def rematch(finished: Snapshot, person: Person, now: float) -> Snapshot:
    """A lobby for the same game, which keeps their seats and starts when everyone is back. Sides move round by one.

    It does not wait for those who left the last game, but they get their side if they come.
    """
    old = finished.table
    if old.seat_of(person.id) is None:
        raise Refusal(ONLY_PLAYERS_REMATCH)
    kept = {"guild_id", "channel_id", "game", "language", "pace", "pictures", "options", "rated", "verifiable"}
    table = Table(
        **old.model_dump(include=kept),
        place=old.place,
        link_guild_id=old.link_guild_id,
        host=person.id,
        at=now,
        touched_at=now,
    )
    table.server_defaults, table.awaited, table.kept_since = old.server_defaults, {}, now
    snapshot = Snapshot(table, now=now, random=finished.random)
    for seat, player in enumerate(old.players):
        side = (seat - 1) % len(old.players)
        if player.user_id is not None:
            snapshot.table.expected[player.user_id] = side
            if _stayed_to_the_end(finished, seat):
                table.awaited[player.user_id] = player.name
        elif player.level:
            snapshot.table.players.append(player.fresh().model_copy(update={"side": side}))
    lobby.join(snapshot, person)
    return snapshot


def _stayed_to_the_end(finished: Snapshot, seat: int) -> bool:
    player, match = finished.table.players[seat], finished.match
    if player.resigned and match:
        return any(given.kind == "leave" and given.seat == seat for given in match.inputs[-1:])
    return seat in finished.people and player.leaves_at is None
