"""Release 1.0.0 kept a game night inside its current table. This turns each such night into an event."""

from contextlib import suppress
from functools import partial

from bot.events.model import Entrant, Event, NightPlan, Pairing, Round
from bot.events.opening import link_to
from bot.events.service import EventService
from bot.tables.model import SavedNight, Table
from bot.tables.rules.lobby import key_of
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from games.engine import Text
from storage import Conflict
from storage.tables import Tables

ONE_TABLE = Text(
    "This night was begun as a night for one table.", "Ten wieczór zaczął się jako wieczór przy jednym stole."
)


async def adopt_all(rows: Tables, tables: TableService, events: EventService) -> None:
    """The event takes its table's id, so the old buttons find it, and a second attempt makes no second event."""
    for table_id in await rows.live_or_unshown_containing('"night":{'):
        with suppress(Refusal):
            snapshot = await tables.get(table_id)
            table = snapshot.table
            if table.night is None or (snapshot.match and table.phase == "over"):
                continue
            event = event_of(table, table.night)
            with suppress(Conflict):
                await events.add(event)
            if snapshot.match:
                await tables.change(table_id, partial(_link, event=event))
            else:
                await rows.delete(table_id)


def event_of(table: Table, night: SavedNight) -> Event:
    """The table's players come first, by seat, and then those who have points but have left."""
    points = {key_of(score.player): score.points for score in night.scores}
    entrants = [
        Entrant(player=one.fresh(), out=one.forgotten, carried=points.pop(key_of(one), 0)) for one in table.players
    ]
    entrants += [
        Entrant(player=one.player, out=True, carried=one.points) for one in night.scores if key_of(one.player) in points
    ]
    event = Event(
        **table.model_dump(
            include={
                "id",
                "guild_id",
                "channel_id",
                "host",
                "language",
                "pace",
                "pictures",
                "at",
                "touched_at",
                "ended_at",
            }
        ),
        plan=NightPlan(**night.model_dump(include={"games", "minutes", "betting", "played", "offers", "votes"})),
        entrants=entrants,
        rated=night.rated if table.phase == "playing" and night.rated is not None else table.rated,
        no_threads=ONE_TABLE,
        closed=table.closed,
    )
    if table.phase == "playing":
        pairing = Pairing(
            number=1, entrants=list(range(len(table.players))), table_id=table.id, channel_id=table.channel_id
        )
        event.phase, event.rounds = "playing", [Round(game=table.game, pairings=[pairing])]
    else:
        event.phase = "over" if table.phase == "over" else "break" if night.played else "sign-up"
        event.message_id, event.starts_at = table.board_message, night.closes_at
    return event


def _link(snapshot: Snapshot, event: Event) -> None:
    snapshot.table.night, snapshot.table.event = None, link_to(event)
    for seat, player in enumerate(snapshot.table.players):
        player.entrant = None if player.forgotten else seat
