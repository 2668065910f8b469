"""Taking a player from a table against their will: by the others' vote, or by a moderator.

A majority can already end a casual game with no result. Voting someone out gives it no more than that, since the
game then counts for nobody. Where a majority cannot end the game, it cannot vote anyone out either.
"""

from contextlib import suppress

from bot.tables.model import Person, Vote
from bot.tables.rules import lobby, votes
from bot.tables.snapshot import Notice, Refusal, Snapshot
from games.engine import Seat, Text

TOO_MUCH_AT_STAKE = Text(
    "Ratings or other tables' places depend on this game, so nobody can be voted out. Ask a moderator.",
    "Od tej gry zależy ranking albo miejsca przy innych stołach, więc nikogo nie można wykluczyć. Poproś moderatora.",
)
TOO_FEW = Text(
    "It takes two other people to vote someone out. Ask a moderator, or leave with /leave.",
    "Do wykluczenia trzeba głosów dwóch innych osób. Poproś moderatora albo odejdź przez /wyjdź.",
)
ONE_TRY = Text(
    "Your last vote to put someone out was turned down, so someone else has to call the next.",
    "Twój poprzedni wniosek o wykluczenie nie przeszedł, więc następny musi złożyć ktoś inny.",
)
REMOVED = Text("A moderator removes {who} from the table", "{who} odchodzi od stołu decyzją moderatora")


def why_no_vote(snapshot: Snapshot) -> Text | None:
    table = snapshot.table
    if table.competitive or (table.event and not table.event.only_table):
        return TOO_MUCH_AT_STAKE
    return TOO_FEW if len(snapshot.voters) < 2 or len(_people_seated(snapshot)) < 3 else None


def candidates(snapshot: Snapshot, person: Person) -> list[int]:
    """The seats that this person may propose to vote out. Raises Refusal if they may not call such a vote."""
    snapshot.running()
    own = snapshot.seat(person.id)
    if why := why_no_vote(snapshot):
        raise Refusal(why)
    if snapshot.table.players[own].called_vote_out:
        raise Refusal(ONE_TRY)
    return [seat for seat in _people_seated(snapshot) if seat != own and len({*snapshot.voters} - {seat}) > 1]


def propose(snapshot: Snapshot, person: Person, seat: int) -> None:
    table, vote = snapshot.table, snapshot.table.vote
    if not (vote and vote.seat == seat):
        if seat not in candidates(snapshot, person):
            raise Refusal(lobby.NO_SUCH_CHOICE)
        # Otherwise someone could stay for ever by always having a vote of their own open.
        if vote and vote.ayes[0] != seat:
            raise Refusal(votes.OTHER_VOTE)
        table.players[snapshot.seat(person.id)].called_vote_out = True
        table.vote = vote = Vote(motion="out", seat=seat, ayes=[], until=snapshot.now + table.turn_seconds)
    votes.answer(snapshot, person, vote.question, agrees=True)


def by_moderator(snapshot: Snapshot, user_id: int, moderator_id: int) -> None:
    """It counts as leaving. A moderator who is a rival at the table gains nothing by it: the game no longer counts."""
    table, seat = snapshot.table, snapshot.table.seat_of(user_id)
    was_playing = table.phase == "playing" and seat in _people_seated(snapshot)
    votes.leave(snapshot, user_id)
    if was_playing and seat is not None:
        snapshot.remark(REMOVED(who=Seat(seat)))
        snapshot.notices.append(Notice(REMOVED(who=Seat(seat)), (seat,)))
        with suppress(Refusal):
            snapshot.seat(moderator_id)
            table.uncounted = True


def by_rival(snapshot: Snapshot, user_id: int) -> None:
    """Someone else at the table has taken this person out of its night or tournament, and gains no win by it."""
    votes.leave(snapshot, user_id)
    snapshot.table.uncounted = snapshot.match is not None


def _people_seated(snapshot: Snapshot) -> list[int]:
    """Unlike `Snapshot.people`, with those whose seat a computer is keeping for them."""
    gone = snapshot.running().gone
    return [seat for seat, player in enumerate(snapshot.table.players) if player.user_id and seat not in gone]
