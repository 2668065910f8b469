"""Giving each pairing its one result: from its table, or without one."""

from random import Random

from bot.events.model import STAND_IN, Event, NightPlan, Pairing, Result
from bot.events.rules import sign_up
from bot.tables.rules import results as table_results
from bot.tables.rules.votes import NIGHT_ENDED_BY_VOTE
from bot.tables.snapshot import Snapshot

ABSENCES_ALLOWED = 2
"""Missing this many games in a row takes an entrant out of a tournament. At a night one does, until they rejoin."""


def record(event: Event, table_id: int, finished: Snapshot | None, now: float, random: Random) -> None:
    """Does nothing unless that table's result is still awaited. `finished` is None for a table that is lost."""
    pairing = next((pairing for pairing in event.waiting if pairing.table_id == table_id), None)
    if pairing is None or event.phase == "over":
        return
    event.touched_at = now
    if finished is None:
        pairing.result = _unplayed(event, pairing, pairing.entrants, random)
        return
    players = finished.table.players
    if finished.match:
        pairing.result = _played(pairing, finished)
    else:
        pairing.result = _unplayed(event, pairing, [one.entrant for one in players if one.entrant is not None], random)
    if isinstance(event.plan, NightPlan):
        staying = {player.entrant for seat, player in enumerate(players) if _stays(finished, seat)}
        gone = [entrant for entrant in pairing.entrants if entrant not in {*staying, *pairing.rejoined}]
    else:
        gone = [entrant for entrant in pairing.result.absent if _keeps_missing(event, entrant)]
    for entrant in gone:
        sign_up.take_out(event, entrant)
    if finished.table.closed == NIGHT_ENDED_BY_VOTE:
        event.close(NIGHT_ENDED_BY_VOTE, now)


def settle_without_a_table(event: Event, pairing: Pairing, random: Random) -> None:
    """Give a new pairing its result at once if there is nothing to play: a bye, a walkover, or computers alone."""
    present = [one for one in pairing.entrants if not event.entrants[one].out]
    has_a_person = any(event.entrants[one].player.user_id for one in present)
    if not has_a_person or (len(present) < 2 and not isinstance(event.plan, NightPlan)):
        pairing.result = _unplayed(event, pairing, present, random)


def _unplayed(event: Event, pairing: Pairing, present: list[int], random: Random) -> Result:
    absent = [one for one in pairing.entrants if one not in present]
    result = Result(
        how="cut-short", ranking=[group for group in (present, absent) if group], forfeits=absent, absent=absent
    )
    if len(present) < 2:
        result.how = "bye" if len(pairing.entrants) == len(present) == 1 else "walkover"
    elif not any(event.entrants[one].player.user_id for one in present):
        result.how, result.ranking[:1] = "lot", [[one] for one in random.sample(present, len(present))]
    return result


def _played(pairing: Pairing, finished: Snapshot) -> Result:
    """If the game was cut short, those who stayed tie."""
    players, match, outcome = finished.table.players, finished.match, table_results.result(finished)
    assert match
    if finished.table.uncounted:
        outcome = None
    quitters = [seat for seat, player in enumerate(players) if player.forfeited or seat in match.gone]
    stayed = [seat for seat in range(len(players)) if seat not in quitters]
    # The seat of someone who has been forgotten no longer says whose it was, so they count as absent.
    entrant_at = {
        seat: STAND_IN if player.entrant is None else player.entrant
        for seat, player in enumerate(players)
        if not player.forgotten
    }
    missing = [one for one in pairing.entrants if one not in entrant_at.values()]
    by_seat = outcome.ranking if outcome else (stayed, quitters)
    ranking = [[entrant_at[seat] for seat in tied if seat in entrant_at] for tied in by_seat]
    return Result(
        how="played" if outcome else "cut-short",
        ranking=[tied for tied in (*ranking, missing) if tied],
        forfeits=[entrant_at[seat] for seat in quitters if seat in entrant_at] + missing,
        absent=[one for seat, one in entrant_at.items() if players[seat].user_id and players[seat].level] + missing,
    )


def _stays(finished: Snapshot, seat: int) -> bool:
    """Computers stay at a night, and people unless they have left or a computer still has their seat."""
    player = finished.table.players[seat]
    return player.user_id is None or player.resigned or (seat in finished.people and player.leaves_at is None)


def _keeps_missing(event: Event, entrant: int) -> bool:
    pairings = (pairing for one in event.rounds for pairing in one.pairings if entrant in pairing.entrants)
    games = [pairing.result for pairing in pairings if pairing.result and pairing.table_id][-ABSENCES_ALLOWED:]
    return sum(entrant in result.absent for result in games) == ABSENCES_ALLOWED
