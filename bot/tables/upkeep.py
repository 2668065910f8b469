"""What happens to a table by itself: before a change, after one, and when its time comes."""

from collections.abc import Collection, Iterable

from bot.tables import clocks, night, votes
from bot.tables.lobby import EVERYONE_LEFT
from bot.tables.sitting import Sitting
from games.engine import Text
from storage import Outage

EXPIRED = Text("Nobody started the game, so the table has closed.", "Nikt nie zaczął gry, więc stół został zamknięty.")
ABANDONED = Text("Nobody is playing, so the table has closed.", "Nikt nie gra, więc stół został zamknięty.")

LOBBY_SECONDS = 15 * 60
IDLE_SECONDS = 15 * 60
LONG_OUTAGE = 10.0
"""After this long, a live round or race starts again. A shorter break only stops its clock."""


def forgive(sitting: Sitting, outages: Iterable[Outage]) -> None:
    """Take outages off the table's clocks. This is done on waking, so that a restart need not touch idle tables."""
    table = sitting.table
    for _, began, ended in outages:
        if ended <= table.at or table.phase == "over" or table.paused_until:
            continue
        began = max(began, table.at)
        if sitting.match:
            clocks.advance(sitting, began)
        clocks.shift(sitting, ended - began)
        table.at = max(table.at, ended)
        if table.night and table.night.closes_at:
            table.night.closes_at += ended - began
        if sitting.match and ended - began >= LONG_OUTAGE:
            sitting.match.interrupt()


def wake(sitting: Sitting) -> None:
    table, now = sitting.table, sitting.now
    if table.phase == "over":
        return
    if table.vote and table.vote.until <= now:
        table.vote = None
    if table.paused_until:
        if table.paused_until <= now:
            votes.resume(sitting, None)
    elif _expires_at(sitting) <= now:
        sitting.close(ABANDONED if sitting.match else EXPIRED)
    elif sitting.match:
        clocks.ring(sitting)
    elif table.night and table.night.closes_at and table.night.closes_at <= now:
        night.begin(sitting)


def settle(sitting: Sitting, pacing: float, was_over: bool) -> None:
    """After any change: wind the clocks, or finish the game."""
    table, match = sitting.table, sitting.match
    if table.phase == "lobby":
        table.at = sitting.now
        if table.night:
            night.refresh_offers(table, table.night)
    if match and table.phase == "playing":
        if not (match.outcome or table.paused_until):
            clocks.wind(sitting, pacing)
        if match.outcome:
            sitting.close(None)
        elif not sitting.people:
            sitting.close(ABANDONED if any(player.forfeited for player in table.players) else EVERYONE_LEFT)
    if match and table.night and table.phase == "over" and not was_over:
        sitting.successor = night.carry_on(sitting)
        settle(sitting.successor, pacing, was_over=False)


def due_at(sitting: Sitting, thinking: Collection[int] = ()) -> float | None:
    """When to wake the table next, leaving out the seats whose computers are already thinking."""
    table = sitting.table
    if table.phase == "over":
        return None
    times = [
        table.paused_until or _expires_at(sitting),
        table.vote.until if table.vote else None,
        table.night.closes_at if table.night else None,
    ]
    if sitting.match and not table.paused_until:
        times += clocks.due_times(sitting)
        times += [player.act_at for seat, player in enumerate(table.players) if seat not in thinking]
    return min(time for time in times if time is not None)


def _expires_at(sitting: Sitting) -> float:
    table = sitting.table
    if sitting.match is None:
        return table.touched_at + max(LOBBY_SECONDS, table.turn_seconds)
    # Turn clocks end most abandoned games sooner. This catches those that run on their own clock, such as races.
    watched = table.at if any(player.autoplay for player in table.players) else table.touched_at
    return watched + max(IDLE_SECONDS, (clocks.MISSES_ALLOWED * len(sitting.people) + 1) * table.turn_seconds)
