"""Leaving, and what players decide together: ending, a draw, a pause, putting a player out."""

from bot.tables.model import Motion, Person, Vote
from bot.tables.rules import check_in, lobby, pauses
from bot.tables.snapshot import OVER, Notice, Refusal, Snapshot
from games.engine import Seat, Text

ENDED_BY_VOTE = Text("The players ended the game.", "Gracze zakończyli grę.")
ENDED_BY = Text("{name} ends the game.", "{name} kończy grę.")
ONLY_GAME_ENDED_BY_VOTE = Text(
    "The players ended this game, but not the night.", "Gracze zakończyli tę grę, ale nie cały wieczór."
)
ONLY_GAME_ENDED_BY = Text("{name} ends this game, but not the night.", "{name} kończy tę grę, ale nie cały wieczór.")
NIGHT_ENDED_BY_VOTE = Text("The players ended the game night.", "Gracze zakończyli wieczór gier.")
OTHERS_WAIT = Text(
    "There are no pauses here: other tables would have to wait.", "Tu nie ma przerw: czekałyby inne stoły."
)
LAPSES = Text("The vote lapses", "Głosowanie wygasa")
DECLINES = Text("{who} says no", "{who} nie zgadza się")
VOTED_OUT = Text("{who} is voted out", "{who} odchodzi od stołu po głosowaniu")
NO_VOTE = Text("That vote is over.", "To głosowanie już się skończyło.")
OTHER_VOTE = Text("Another vote is open. Answer it first.", "Trwa inne głosowanie. Najpierw odpowiedz na nie.")
ALREADY_VOTED = Text("You have voted. It is up to the others.", "Twój głos już jest. Teraz kolej na innych.")
AWAY = Text(
    "A computer has your seat. Take it back under More.", "Twoje miejsce zajmuje komputer. Wróć do gry przez Więcej."
)
ELIMINATED = Text("You are out of this game, so you have no vote.", "Kto odpadł z gry, ten nie głosuje.")
NO_DRAW = Text("A draw can be agreed only between two people.", "Remis mogą uzgodnić tylko dwie osoby.")
ALREADY_PAUSED = Text("The game is already paused.", "Gra już jest wstrzymana.")


def leave(snapshot: Snapshot, user_id: int) -> None:
    """Leave at once: the game, and with it any game night."""
    table = snapshot.table
    if table.phase == "lobby":
        (check_in.leave if table.event else lobby.leave)(snapshot, user_id)
        return
    match, seat = snapshot.running(), table.seat_of(user_id)
    if table.at_night and seat is not None and table.players[seat].resigned:
        table.players[seat].resigned = False
        return
    seat = snapshot.seat(user_id)
    match.leave(seat)
    table.players[seat].leaves_at = None
    if match.outcome is None:
        lapse(snapshot)


def lapse(snapshot: Snapshot) -> None:
    """Close the open vote, if there is one, with nothing decided."""
    if vote := snapshot.table.vote:
        if vote.seat is not None:
            snapshot.table.players[vote.ayes[0]].called_vote_out = False
        snapshot.table.vote = None
        snapshot.remark(LAPSES)


def end(snapshot: Snapshot, person: Person, moderator: bool) -> None:
    """A moderator, or a lobby's host, ends the table at once. Any other player calls a vote."""
    table = snapshot.table
    if table.phase == "over":
        raise Refusal(OVER)
    # A group chat has no moderators, and must not be held by players who have lost interest.
    moderator = moderator or (table.place == "user_install" and snapshot.now - table.touched_at > table.turn_seconds)
    if table.phase == "playing" and not moderator:
        propose(snapshot, person, "end")
        return
    if not moderator:
        lobby.hosted_by(snapshot, person)
    seat = table.seat_of(person.id)
    if table.phase == "playing" and table.competitive and seat is not None:
        table.players[seat].forfeited = True
    why = ONLY_GAME_ENDED_BY if table.at_night else ENDED_BY
    snapshot.close(why(name=person.name))


def can_offer_draw(snapshot: Snapshot) -> bool:
    return len(snapshot.table.players) == len(snapshot.people) == 2


def can_pause(snapshot: Snapshot) -> bool:
    return _holds_nobody_up(snapshot) and pauses.may_begin(snapshot.table)


def _holds_nobody_up(snapshot: Snapshot) -> bool:
    return snapshot.table.event is None or snapshot.table.event.only_table


def needed(snapshot: Snapshot) -> int:
    """A majority, but everyone in a competitive game, so that the losing side cannot vote a result away."""
    return len(snapshot.voters) if snapshot.table.competitive else len(snapshot.voters) // 2 + 1


def ayes_counted(snapshot: Snapshot) -> int:
    """Someone whose seat a computer has taken is no longer needed, so their aye must not stand in for another's."""
    return len(set(snapshot.table.vote.ayes) & set(snapshot.voters)) if snapshot.table.vote else 0


def propose(snapshot: Snapshot, person: Person, motion: Motion) -> None:
    table = snapshot.table
    snapshot.running()
    if motion == "draw" and not can_offer_draw(snapshot):
        raise Refusal(NO_DRAW)
    if motion == "end-night" and not (table.event and table.event.only_table):
        raise Refusal(lobby.NO_SUCH_CHOICE)
    if motion == "pause" and not _holds_nobody_up(snapshot):
        raise Refusal(OTHERS_WAIT)
    if motion == "pause" and not pauses.may_begin(table):
        raise Refusal(ALREADY_PAUSED if table.paused_until else pauses.USED_UP)
    if table.vote and table.vote.motion != motion:
        raise Refusal(OTHER_VOTE)
    table.vote = table.vote or Vote(motion=motion, ayes=[], until=snapshot.now + table.turn_seconds)
    answer(snapshot, person, motion, agrees=True)


def answer(snapshot: Snapshot, person: Person, motion: str, agrees: bool) -> None:
    table, match, seat = snapshot.table, snapshot.running(), snapshot.seat(person.id)
    vote = table.vote
    if vote is None or vote.question != motion:
        raise Refusal(NO_VOTE)
    if agrees and seat in vote.ayes:
        raise Refusal(ALREADY_VOTED)
    if seat not in snapshot.voters:
        raise Refusal(ELIMINATED if seat in snapshot.people else AWAY)
    table.touched_at = snapshot.now
    if not agrees:
        vote.ayes = [aye for aye in vote.ayes if aye != seat]
        vote.noes = [*{*vote.noes, seat}]
        may_agree = {*snapshot.voters} - {*vote.noes, vote.seat}
        if not vote.ayes or len(may_agree) < needed(snapshot):
            table.vote = None
            snapshot.remark(DECLINES(who=Seat(seat)))
        return
    vote.ayes, vote.noes = [*vote.ayes, seat], [no for no in vote.noes if no != seat]
    if ayes_counted(snapshot) < needed(snapshot):
        return
    table.vote = None
    if vote.seat is not None:
        _put_out(snapshot, vote.seat, proposer=vote.ayes[0])
    elif motion == "end":
        snapshot.close(ONLY_GAME_ENDED_BY_VOTE if table.at_night else ENDED_BY_VOTE)
    elif motion == "end-night":
        snapshot.close(NIGHT_ENDED_BY_VOTE)
    elif motion == "draw":
        match.agree_draw()
    else:
        pauses.begin(snapshot)


def _put_out(snapshot: Snapshot, seat: int, proposer: int) -> None:
    table = snapshot.table
    table.uncounted, table.players[proposer].called_vote_out = True, False
    leave(snapshot, table.players[seat].user_id or 0)
    snapshot.remark(VOTED_OUT(who=Seat(seat)))
    snapshot.notices.append(Notice(VOTED_OUT(who=Seat(seat)), (seat,)))


def resume(snapshot: Snapshot, person: Person | None) -> None:
    pauses.end(snapshot, person)
    lapse(snapshot)
