"""What people are told of a slow table that they are not watching, and when a ping has served its purpose."""

from bot.tables.model import Occasion, SentPing, Table, UnsentNotice
from bot.tables.rules import clocks
from bot.tables.snapshot import Notice, Snapshot
from games.engine import Moment, Seat, Text

CAN_START = Text(
    "{who}, somebody has joined your table. Tap **Start** when everyone is there.",
    "{who}, ktoś dosiadł się do twojego stołu. Naciśnij **Start**, gdy będą wszyscy.",
)
CLOSES = Text(
    "{who}, the game has not started, so your table closes {when}.",
    "{who}, gra jeszcze się nie zaczęła, więc twój stół zamknie się {when}.",
)
GAME_OVER = Text("{who}, the game is over.", "{who}, gra się skończyła.")
NO_GAME = Text("{who}, this game will not be played.", "{who}, ta gra się nie odbędzie.")


def after_change(before: Snapshot | None, after: Snapshot) -> None:
    """At a slow table, add the news of this change, and keep its notices in the table until they have been sent."""
    table = after.table
    if table.place == "user_install":
        # The bot cannot post there, and its players have asked for no DMs.
        after.notices = []
        return
    if not table.is_slow:
        return
    if table.phase == "lobby":
        # Seats still change, so a saved notice could come to name the wrong person.
        if before and _became_ready(before, after):
            _tell_host(after, CAN_START, after.occasion("joined"))
        return
    if table.phase == "over" and not (before and before.table.phase == "over"):
        _tell_of_the_end(after)
    table.unsent += tuple(
        UnsentNotice(id=f"{after.version:x}.{index:x}", text=notice.text, seats=notice.pings, about=notice.about)
        for index, notice in enumerate(after.notices)
        if not notice.unseated
    )
    # These are sent unsaved, since /forget-me would not find a person in a table at which they have no place.
    after.notices = [notice for notice in after.notices if notice.unseated]


def lobby_warning_at(table: Table, closes_at: float) -> float | None:
    """A challenge has its own deadline, and its host can do nothing about it."""
    if not (table.is_slow and table.on_server) or table.challenged or (table.lobby_warned_at or 0) > table.touched_at:
        return None
    return closes_at - table.turn_seconds * clocks.REMIND_WITH


def warn_lobby(snapshot: Snapshot, closes_at: float) -> None:
    warning_at = lobby_warning_at(snapshot.table, closes_at)
    if warning_at is not None and warning_at <= snapshot.now:
        snapshot.table.lobby_warned_at = snapshot.now
        _tell_host(snapshot, CLOSES(when=Moment(closes_at - snapshot.now)), snapshot.occasion("closing"))


def still_holds(snapshot: Snapshot, about: Occasion | None, seats: tuple[int, ...]) -> bool:
    """Whether a ping still has something true to say to any of these seats."""
    table, match = snapshot.table, snapshot.match
    if about is None or about.topic == "end":
        return True
    if about.topic == "turn":
        if match is None or table.phase == "over" or table.paused_until:
            return False
        on_time = about.until is None or match.now < about.until
        awaited = (table.players[seat] for seat in clocks.people_awaited(snapshot) if seat in seats)
        return on_time and any((one.turn_began or 0) <= about.step and not one.covered for one in awaited)
    touched_since = table.touched_at >= (table.lobby_warned_at or 0)
    return table.phase == "lobby" and bool(seats) and not (about.topic == "closing" and touched_since)


def outdated(snapshot: Snapshot) -> list[SentPing]:
    table = snapshot.table
    return [
        ping
        for ping in table.pings
        if not still_holds(snapshot, ping.about, ping.seats) or (ping.dm_to and table.seat_of(ping.dm_to) is None)
    ]


def note_sent(table: Table, sent: list[SentPing]) -> None:
    """A new ping takes its people over from earlier ones on its topic, and one with nobody left is outdated."""
    for new in sent:
        table.pings = tuple(_taken_over(old, new) for old in table.pings)
    table.pings += tuple(sent)


def _taken_over(old: SentPing, new: SentPing) -> SentPing:
    if old.about.topic != new.about.topic:
        return old
    kept = (seat for seat in old.seats if seat not in new.seats) if new.about.topic == "turn" else ()
    return old.model_copy(update={"seats": tuple(kept)})


def _became_ready(before: Snapshot, after: Snapshot) -> bool:
    """Somebody has sat down, the host could start, and has not been told so yet."""
    table = after.table
    if table.event or table.expected or after.notices or any(ping.about.topic == "joined" for ping in table.pings):
        return False
    return len(after.people) > len(before.people) and len(table.players) in after.info.players


def _tell_host(snapshot: Snapshot, text: Text, about: Occasion) -> None:
    if (seat := snapshot.table.seat_of(snapshot.table.host)) is not None:
        snapshot.notices.append(Notice(text(who=Seat(seat)), (seat,), about))


def _tell_of_the_end(snapshot: Snapshot) -> None:
    """Everyone hears of it, whoever a computer has replaced too, but not those who left and the game went on."""
    table, match = snapshot.table, snapshot.match
    left = set(match.gone) - {given.seat for given in match.inputs[-1:]} if match else set()
    seats = tuple(seat for seat, player in enumerate(table.players) if player.user_id and seat not in left)
    # A host who is alone in a lobby may have closed it themselves, or be about to hear that a challenge has failed.
    is_lone_host = match is None and len(seats) == 1 and not table.event
    if seats and not (is_lone_host and (table.touched_at == snapshot.now or snapshot.notices)):
        text = (GAME_OVER if match else NO_GAME)(who=tuple(map(Seat, seats)))
        snapshot.notices.append(Notice(text, seats, snapshot.occasion("end")))
