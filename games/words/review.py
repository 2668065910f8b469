"""After the writing: reading out, challenges and votes."""

from collections.abc import Collection
from dataclasses import replace

from games.engine import Seat, Step, Text
from games.kit.turns import put
from games.words.state import State, Verdict, Vote
from games.words.texts import short, told

MOST_CHALLENGES = 3
READING_SECONDS = 3
REVIEW_SECONDS = 10
REVIEW_SECONDS_IN_DOUBT = 15
VOTE_SECONDS = 20

READS = Text("{who} reads out: {words}", "{who} czyta: {words}")
HAS_NO_WORDS = Text("{who} has no words", "{who} nie ma żadnego słowa")
CHALLENGES_WORD = Text("{who} challenges “{word}”", "{who} kwestionuje słowo „{word}”")
CHALLENGES_STRIKE = Text("{who} challenges the strike on “{word}”", "{who} kwestionuje skreślenie słowa „{word}”")
STANDS = Text("“{word}” stands", "Słowo „{word}” zostaje")
THROWN_OUT = Text("“{word}” is thrown out", "Słowo „{word}” odpada")
STAYS_STRUCK = Text("“{word}” stays struck", "Słowo „{word}” pozostaje skreślone")
COMES_BACK = Text("“{word}” counts after all", "Słowo „{word}” jednak się liczy")
BY_VOTES = Text("{result} (challenge: {yes} for, {no} against)", "{result} (sprzeciw: {yes} za, {no} przeciw)")
ON_HONOUR = Text("{result}, on a word of honour", "{result}, na słowo honoru")
BY_THE_LISTS = Text(
    "{result}: with nobody to vote, the word lists decide", "{result}: nie ma kto głosować, więc decyduje słownik"
)


def read_next(state: State, step: Step) -> State:
    seat = state.unread[0]
    words = tuple(map(told, state.verdicts_of(seat)))
    step.tell(READS(who=Seat(seat), words=words) if words else HAS_NO_WORDS(who=Seat(seat)))
    return with_fresh_clock(replace(state, unread=state.unread[1:]), step)


def read_all(state: State, step: Step) -> State:
    while state.unread:
        state = read_next(state, step)
    return state


def with_fresh_clock(state: State, step: Step) -> State:
    in_doubt = any(_open(verdict) and (verdict.flag or verdict.strike) for verdict in state.verdicts)
    review = REVIEW_SECONDS_IN_DOUBT if in_doubt else REVIEW_SECONDS
    return replace(
        state, deadline=step.now + (VOTE_SECONDS if state.vote else READING_SECONDS if state.unread else review)
    )


def _open(verdict: Verdict) -> bool:
    return not verdict.challenge and (verdict.strike is None or verdict.strike.doubtful)


def open_verdicts(state: State) -> list[Verdict]:
    """Those that somebody may still challenge."""
    return [verdict for verdict in state.verdicts if verdict.seat in state.seats and _open(verdict)]


def open_to(state: State, seat: int) -> list[Verdict]:
    if state.vote or state.sheets[seat].challenges >= MOST_CHALLENGES:
        return []
    return [verdict for verdict in open_verdicts(state) if verdict.seat != seat or verdict.strike]


def challenge_move(verdict: Verdict) -> str:
    return f"challenge {verdict.seat} {verdict.word}"


def challenge(state: State, seat: int, verdict: Verdict, computers: Collection[int], step: Step) -> State:
    state = read_all(state, step)
    step.tell((CHALLENGES_STRIKE if verdict.strike else CHALLENGES_WORD)(who=Seat(seat), word=short(verdict.word)))
    sheet = state.sheets[seat]
    state = state.with_sheet(seat, replace(sheet, challenges=sheet.challenges + 1))
    people = tuple(other for other in state.seats if other not in computers)
    voters = tuple(person for person in people if person not in (seat, verdict.seat))
    vote = Vote(state.verdicts.index(verdict), seat, voters)
    if people == (verdict.seat,):
        vote = replace(vote, voters=people, on_honour=True, yes=people if seat == verdict.seat else ())
    return count(with_fresh_clock(replace(state, vote=vote), step), step)


def cast(state: State, seat: int, yes: bool, step: Step) -> State:
    assert state.vote
    vote = replace(state.vote, yes=(*state.vote.yes, seat)) if yes else replace(state.vote, no=(*state.vote.no, seat))
    return count(replace(state, vote=vote), step)


def without(state: State, seat: int, step: Step) -> State:
    """Go on without a seat that has left. A vote on its word lapses."""
    vote = state.vote
    if seat in state.unread:
        state = replace(state, unread=tuple(other for other in state.unread if other != seat))
        return with_fresh_clock(state, step)
    if not vote:
        return state
    if state.verdicts[vote.verdict].seat == seat:
        return with_fresh_clock(replace(state, vote=None), step)
    voters, yes, no = (tuple(other for other in group if other != seat) for group in (vote.voters, vote.yes, vote.no))
    return count(replace(state, vote=replace(vote, voters=voters, yes=yes, no=no)), step)


def count(state: State, step: Step, time_is_up: bool = False) -> State:
    """Close the vote if the missing votes can no longer change it."""
    vote = state.vote
    assert vote
    verdict = state.verdicts[vote.verdict]
    yes, no, missing = len(vote.yes), len(vote.no), 0 if time_is_up else len(vote.pending)
    if yes <= no + missing and yes + missing > no:
        return state
    if not vote.voters or (vote.on_honour and not yes + no):
        won, how = bool(verdict.flag) and not verdict.strike, BY_THE_LISTS
    else:
        won, how = yes > no, ON_HONOUR if vote.on_honour else BY_VOTES(yes=yes, no=no)
    result = (STAYS_STRUCK, COMES_BACK)[won] if verdict.strike else (STANDS, THROWN_OUT)[won]
    step.tell(how(result=result(word=short(verdict.word))))
    verdicts = put(state.verdicts, vote.verdict, replace(verdict, challenge="won" if won else "failed"))
    return with_fresh_clock(replace(state, verdicts=verdicts, vote=None), step)
