"""Who placed where, and what that does to standings and ratings."""

from collections.abc import Mapping

from openskill.models import PlackettLuce

from bot.tables.snapshot import Snapshot
from games import Outcome
from storage import Standing, Tally
from storage.standings import Details, RatingFormula

_MODEL = PlackettLuce()
NEWCOMER_RATING = 1000
RATING = RatingFormula(NEWCOMER_RATING, per_mu=40, per_sigma=-120)
"""40 points for each of OpenSkill's ordinal, which is mu - 3 sigma."""


def result(snapshot: Snapshot) -> Outcome | None:
    """The game's outcome, with everyone who forfeited last. A table that was closed early usually has none."""
    table, match = snapshot.table, snapshot.match
    if match is None or table.phase != "over":
        return None
    forfeited = [seat for seat, player in enumerate(table.players) if player.forfeited and seat not in match.gone]
    outcome = match.outcome
    if outcome is None:
        # Ending a rated game early must not undo a loss that someone has already taken.
        if not (table.rated and table.closed and (forfeited or match.gone)):
            return None
        outcome = Outcome.drawn(match.players, table.closed)
    quitters = {*match.gone, *forfeited}
    stayed = (tuple(seat for seat in tied if seat not in quitters) for tied in outcome.ranking)
    last = (tuple(forfeited), *((seat,) for seat in reversed(match.gone)))
    return Outcome(tuple(filter(None, (*stayed, *last))), outcome.why)


def tally(snapshot: Snapshot) -> Tally | None:
    table, outcome = snapshot.table, result(snapshot)
    seats = {player.user_id: seat for seat, player in enumerate(table.players) if player.user_id is not None}
    if outcome is None or not seats or table.uncounted or not table.on_server:
        return None
    places = {seat: place for place, tied in enumerate(outcome.ranking) for seat in tied}
    # A newcomer's place says more about when they came than about skill, so it moves nobody's rating.
    newcomers = snapshot.match.newcomers if snapshot.match else ()
    rated = {user: places[seat] for user, seat in seats.items() if table.rated and seat not in newcomers}
    # Someone who has been forgotten still counts as a rival whom the others beat, with a first game's rating.
    forgotten = [places[seat] for seat in places if seat not in (*seats.values(), *newcomers) and table.rated]

    def update(before: Mapping[int, Standing]) -> list[Standing]:
        after = {
            user: before[user]._replace(
                name=table.players[seat].name,
                played=before[user].played + 1,
                won=before[user].won + (seat in outcome.winners and not table.players[seat].forfeited),
            )
            for user, seat in seats.items()
        }
        if len(rated) + len(forgotten) > 1:
            rivals = [after[user] for user in rated] + [Standing(table.game, 0, "")] * len(forgotten)
            after |= zip(rated, _rated(rivals, [*rated.values(), *forgotten]), strict=False)
        return list(after.values())

    by_user = {user: places[seat] for user, seat in seats.items()}
    details = Details(table.id, table.ended_at or snapshot.now, by_user, (_MODEL.mu, _MODEL.sigma))
    return Tally(table.guild_id, table.game, list(seats), update, details)


def rating(standing: Standing) -> int | None:
    """A cautious estimate of skill, which a newcomer starts at 1000."""
    if standing.mu is None or standing.sigma is None:
        return None
    return round(RATING.base + RATING.per_mu * standing.mu + RATING.per_sigma * standing.sigma)


def _rated(standings: list[Standing], places: list[int]) -> list[Standing]:
    teams = [[_MODEL.rating(standing.mu, standing.sigma)] for standing in standings]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [
        standing._replace(rated=standing.rated + 1, mu=skill.mu, sigma=skill.sigma)
        for standing, (skill,) in zip(standings, rated, strict=True)
    ]
