"""Game night: one group, a vote before each game, and points that lead to a podium."""

from collections import Counter

from bot.tables.model import Night, Person, Score, Table
from bot.tables.rules import lobby, results
from bot.tables.snapshot import Refusal, Snapshot
from games import catalog
from games.engine import Text

NIGHT_OVER = Text("The game night is over.", "Wieczór gier dobiegł końca.")
TOO_FEW = Text(
    "A game night needs two players. Wait for others, or add a computer.",
    "Do wieczoru gier potrzeba dwóch graczy. Poczekaj na innych albo dodaj komputer.",
)
OFFERED = 3
VOTING_SECONDS = 45


def vote(snapshot: Snapshot, person: Person, game: str) -> None:
    """The first game waits for the host, since people are still arriving. Later ones start when the votes are in."""
    table = lobby.open_lobby(snapshot)
    night = table.night
    snapshot.seat(person.id)
    if night is None or game not in night.offers:
        raise Refusal(lobby.NO_SUCH_CHOICE)
    night.votes[person.id] = game
    if night.played and len(table.players) > 1:
        night.closes_at = night.closes_at or snapshot.now + VOTING_SECONDS
        if len(night.votes) == len(snapshot.people):
            begin(snapshot)


def start(snapshot: Snapshot, by: Person) -> None:
    if len(lobby.hosted_by(snapshot, by).players) < 2:
        raise Refusal(TOO_FEW)
    begin(snapshot)


def begin(snapshot: Snapshot) -> None:
    night = snapshot.table.night
    assert night
    votes = Counter(night.votes.values())
    most = max(votes.values(), default=0)
    snapshot.table.game = snapshot.random.choice([game for game in night.offers if votes[game] == most])
    night.offers, night.votes, night.closes_at = [], {}, None
    night.rated = snapshot.table.rated
    lobby.begin(snapshot)


def refresh_offers(snapshot: Snapshot, night: Night) -> None:
    """Keep three games on offer that fit the group as it now is, from different families where possible."""
    table = snapshot.table
    size = max(2, len(table.players))
    fitting = [info for info in catalog.all() if size in info.players and (night.betting or not info.betting)]
    kept = [info for info in fitting if info.id in night.offers]
    snapshot.random.shuffle(fitting)
    while len(kept) < min(OFFERED, len(fitting)):
        families = {info.family for info in kept}
        kept.append(
            min(
                (info for info in fitting if info not in kept),
                key=lambda info: (
                    max(0, info.minutes_for(size) - night.minutes),
                    info.id in night.played,
                    info.family in families,
                ),
            )
        )
    night.offers = [info.id for info in catalog.all() if any(info is one for one in kept)]
    seated = {player.user_id for player in table.players}
    night.votes = {user: game for user, game in night.votes.items() if user in seated and game in night.offers}
    if not night.votes or len(table.players) < 2:
        night.closes_at = None


def next_table(finished: Snapshot) -> Snapshot:
    """The night's next table: another vote, or the podium. A player scores a point, and one for each they beat."""
    old, now = finished.table, finished.now
    assert old.night
    assert finished.match
    night = old.night.model_copy(deep=True)
    if outcome := results.result(finished):
        night.played.append(old.game)
        beaten = 0
        for tied in reversed(outcome.ranking):
            for seat in tied:
                quit_early = seat in finished.match.gone or old.players[seat].forfeited
                _score_of(night, finished, seat).points += 0 if quit_early else 1 + beaten
            beaten += len(tied)
        night.scores.sort(key=lambda score: -score.points)

    staying = [player.fresh() for seat, player in enumerate(old.players) if _stays(finished, seat)]
    people = [player.user_id for player in staying if player.user_id is not None]
    kept = old.model_dump(include={"guild_id", "channel_id", "language", "pace", "pictures", "blocklist"})
    kept["rated"] = old.rated if night.rated is None else night.rated
    host = old.host if old.host in people or not people else people[0]
    table = Table(**kept, host=host, players=staying, night=night, at=now, touched_at=now)
    following = Snapshot(table, now=now, random=finished.random)
    if len(night.played) >= night.games or not people:
        following.close(NIGHT_OVER)
    return following


def _stays(finished: Snapshot, seat: int) -> bool:
    """Computers stay, and people unless they have left or a computer still has their seat."""
    player = finished.table.players[seat]
    if player.user_id is None:
        return player.level is not None
    return player.resigned or (seat in finished.people and player.leaves_at is None)


def _score_of(night: Night, finished: Snapshot, seat: int) -> Score:
    player = finished.table.players[seat].fresh()
    for score in night.scores:
        if lobby.key_of(score.player) == lobby.key_of(player):
            return score
    night.scores.append(Score(player=player))
    return night.scores[-1]
