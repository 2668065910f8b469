"""What happens to an event by itself: the reminder, the start, the next round and the end."""

from collections.abc import Iterable
from random import Random

from bot.events.model import Announcement, Event, NightPlan, Pairing, Round, TournamentPlan, new_id
from bot.events.rules import knockout, night, results, sign_up, tournament
from bot.events.rules.standings import counts_at_night
from bot.tables.model import TURN_SECONDS
from games import catalog
from games.engine import Moment, Text
from storage import Outage

REMINDER = Text("It starts {when}.", "Zaczynamy {when}.")
NEXT_GAME = Text(
    "All tables have finished. Come back for the next game.", "Wszystkie stoły skończyły. Wróćcie na następną grę."
)
FINISHED = Text("It is over, and the results are here.", "To już koniec, a wyniki są tutaj.")
CALLED_OFF = Text("It will not go on. {why}", "Nie gramy dalej. {why}")
SHORT_AT_THE_DATE = Text(
    "It is time, but it takes {n} players. It starts as soon as enough people or computers have joined.",
    "Już czas, ale potrzeba {n} graczy. Zaczniemy, gdy tylko dołączy dość osób albo komputerów.",
)
STUCK = Text(
    "A table cannot be opened. {why} The bot will keep trying.", "Nie da się otworzyć stołu. {why} Bot próbuje dalej."
)
GAVE_UP = Text("A table could not be opened. {why}", "Nie udało się otworzyć stołu. {why}")
EXPIRED = Text("Nobody started it in time.", "Nikt nie zaczął na czas.")
TOO_FEW_CAME = Text("Too few people signed up.", "Zapisało się za mało osób.")
EVERYONE_LEFT = Text("Everyone has left.", "Wszyscy odeszli.")
GAME_GONE = Text("The game is no longer installed.", "Ta gra nie jest już zainstalowana.")

REMINDER_SECONDS = 15 * 60
IDLE_SECONDS = 15 * 60
TOURNAMENT_SIGN_UP_SECONDS = 86_400
TROUBLE_SECONDS = 30 * 60


def set_date(event: Event, starts_at: float, now: float) -> None:
    event.dated, event.starts_at = True, starts_at
    event.remind_at = starts_at - min(REMINDER_SECONDS, (starts_at - now) / 2)


def discount_outages(event: Event, outages: Iterable[Outage]) -> None:
    """Give back the time in which nobody could tap. A date stays where it is."""
    for _, began, ended in outages:
        if (lost := ended - max(began, event.at)) > 0:
            event.at, event.touched_at = ended, event.touched_at + lost
            event.trouble_since = event.trouble_since and event.trouble_since + lost
            if event.phase == "break" and event.starts_at:
                event.starts_at += lost


def note_opened(event: Event, table_id: int, channel_id: int) -> None:
    for pairing in (pairing for pairing in event.waiting if pairing.table_id == table_id):
        pairing.channel_id, event.trouble, event.trouble_since = channel_id, None, None
        if channel_id not in (event.channel_id, event.threads.get(pairing.number)):
            # Discord announces each new thread in the channel, which buries the event's message.
            event.threads[pairing.number], event.repost = channel_id, True


def note_trouble(event: Event, now: float, why: Text) -> None:
    if event.phase == "playing":
        if event.trouble_since is None:
            event.announcements.append(Announcement(text=STUCK(why=why), to="host"))
        event.trouble, event.trouble_since = why, event.trouble_since or now


def advance(event: Event, now: float, random: Random) -> None:
    """Do all that follows from the event as it is, at this time."""
    if event.phase == "playing" and not catalog.has(event.rounds[-1].game):
        _call_off(event, GAME_GONE, now)
    if event.trouble and _expires_at(event) <= now:
        _call_off(event, GAVE_UP(why=event.trouble), now)
    while event.phase != "over":
        if event.phase == "playing":
            _add_replays(event, random)
            if event.waiting:
                return
            _end_round(event, now, random)
        elif not _start_if_due(event, now, random):
            return


def due_at(event: Event) -> float | None:
    if event.phase == "over" or (event.phase == "playing" and not event.trouble):
        return None
    return event.remind_at or event.starts_at or _expires_at(event)


def _expires_at(event: Event) -> float:
    if event.trouble_since:
        return event.trouble_since + max(TROUBLE_SECONDS, TURN_SECONDS[event.pace])
    patient = isinstance(event.plan, TournamentPlan) and not event.dated
    return event.touched_at + max(TOURNAMENT_SIGN_UP_SECONDS if patient else IDLE_SECONDS, TURN_SECONDS[event.pace])


def _start_if_due(event: Event, now: float, random: Random) -> bool:
    plan = event.plan
    if isinstance(plan, TournamentPlan) and not catalog.has(plan.game):
        _call_off(event, GAME_GONE, now)
        return False
    if isinstance(plan, NightPlan):
        if not event.people:
            event.close(EVERYONE_LEFT, now)
            return False
        night.refresh(event, plan, now, random)
    if event.remind_at and event.starts_at and event.remind_at <= now:
        event.remind_at = None
        if now < event.starts_at:
            event.announcements.append(Announcement(text=REMINDER(when=Moment(event.starts_at))))
            event.repost = True
    is_late = event.dated and event.phase == "sign-up" and event.starts_at is None
    is_due = event.starts_at is not None and event.starts_at <= now
    if (is_due or is_late) and sign_up.can_start(event):
        if isinstance(plan, TournamentPlan):
            random.shuffle(event.entrants)
        _begin_round(event, random)
        return True
    if is_due:
        event.starts_at, event.touched_at = None, now
        event.announcements.append(Announcement(text=SHORT_AT_THE_DATE(n=sign_up.fewest(event)), to="host"))
    elif event.starts_at is None and _expires_at(event) <= now:
        if is_late:
            _call_off(event, TOO_FEW_CAME, now)
        else:
            event.close(EXPIRED, now)
    return False


def _begin_round(event: Event, random: Random) -> None:
    plan = event.plan
    if isinstance(plan, NightPlan):
        following = night.next_round(event, plan, random)
    else:
        following = Round(game=plan.game, pairings=tournament.next_pairings(event, plan))
        event.repost = bool(event.rounds)
    event.rounds.append(following)
    event.phase, event.starts_at = "playing", None
    for pairing in following.pairings:
        _prepare(event, pairing, random)


def _prepare(event: Event, pairing: Pairing, random: Random) -> None:
    results.settle_without_a_table(event, pairing, random)
    if pairing.result is None:
        pairing.table_id = new_id()


def _add_replays(event: Event, random: Random) -> None:
    # A replay that is appended here is itself reached by this loop, in case it needs no table.
    for pairing in (pairings := event.rounds[-1].pairings):
        if pairing.places and pairing.result and pairing.through is None and (replay := knockout.settle(pairing)):
            _prepare(event, replay, random)
            pairings.append(replay)


def _end_round(event: Event, now: float, random: Random) -> None:
    plan, last = event.plan, event.rounds[-1]
    # People who played in the event's own channel see what comes next without being called.
    scattered = any(pairing.channel_id != event.channel_id for pairing in last.pairings)
    if isinstance(plan, NightPlan):
        plan.played += [last.game] * counts_at_night(last)
        complete = len(plan.played) >= plan.games
    else:
        complete = tournament.is_complete(event, plan)
    if complete or not event.people:
        event.close(None if complete else EVERYONE_LEFT, now)
    elif isinstance(plan, NightPlan):
        event.phase, event.touched_at, event.repost = "break", now, True
    else:
        _begin_round(event, random)
    if scattered and event.people and event.phase != "playing":
        event.announcements.append(Announcement(text=FINISHED if complete else NEXT_GAME))


def _call_off(event: Event, why: Text, now: float) -> None:
    event.close(why, now)
    event.announcements.append(Announcement(text=CALLED_OFF(why=why)))
