"""After the writing: the review's clock, challenges and votes."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from games.engine import Seat, Step, Text
from games.kit.turns import put
from games.words.categories import is_closed
from games.words.state import AnyState, BaseState, Timing, Verdict, Vote
from games.words.texts import short

MOST_CHALLENGES = 3
READING_SECONDS = 3
VOTE_SECONDS = 20
LONGEST_REVIEW = 180
LONGEST_MOVE = 64
"""What fits in a button."""

CHALLENGES_WORD = Text("{who} challenges “{word}”", "{who} kwestionuje słowo „{word}”")
CHALLENGES_STRIKE = Text("{who} challenges the strike on “{word}”", "{who} kwestionuje skreślenie słowa „{word}”")
STANDS = Text("“{word}” stands", "Słowo „{word}” zostaje")
THROWN_OUT = Text("“{word}” is thrown out", "Słowo „{word}” odpada")
STAYS_STRUCK = Text("“{word}” stays struck", "Słowo „{word}” pozostaje skreślone")
COMES_BACK = Text("“{word}” counts after all", "Słowo „{word}” jednak się liczy")
BY_VOTES = Text("{result} (challenge: {yes} for, {no} against)", "{result} (sprzeciw: {yes} za, {no} przeciw)")
ON_HONOUR = Text("{result}, on a word of honour", "{result}, na słowo honoru")
BY_THE_LISTS = Text("{result}: with no votes, the dictionary decides", "{result}: bez głosów decyduje słownik")


def timing(verdicts: Sequence[Verdict], other_words: int, reading: float) -> Timing:
    """The review lasts as long as it takes to read its words on a phone, and to think about the doubtful ones."""
    review = 20 + 1.5 * (len(verdicts) + other_words) + 4 * sum(map(_in_doubt, verdicts))
    return Timing(reading, min(review, LONGEST_REVIEW), VOTE_SECONDS)


def with_fresh_clock(state: AnyState, step: Step) -> AnyState:
    times = state.timing or _timing_of_first_edition(state)
    seconds = times.vote if state.vote else times.reading if state.unread else times.review
    return replace(state, deadline=step.now + seconds)


def _timing_of_first_edition(state: BaseState) -> Timing:
    return Timing(3, 15 if any(map(_in_doubt, state.verdicts)) else 10, 20)


def _open(verdict: Verdict) -> bool:
    return not verdict.challenge and (verdict.strike is None or verdict.strike.doubtful)


def _in_doubt(verdict: Verdict) -> bool:
    return _open(verdict) and bool(verdict.flag or verdict.strike)


def _has_author(state: BaseState, verdict: Verdict) -> bool:
    return verdict.seat in state.seats or any(seat in state.seats for seat in verdict.also)


def open_verdicts(state: BaseState) -> list[Verdict]:
    """Those that somebody may still challenge."""
    return [verdict for verdict in state.verdicts if _open(verdict) and _has_author(state, verdict)]


def _open_to(state: BaseState, seat: int) -> Iterator[Verdict]:
    if not state.vote and state.sheets[seat].challenges < MOST_CHALLENGES:
        for verdict in state.verdicts:
            if _open(verdict) and _has_author(state, verdict) and (verdict.strike or seat not in verdict.authors):
                yield verdict


def open_to(state: BaseState, seat: int) -> list[Verdict]:
    return list(_open_to(state, seat))


def may_challenge(state: BaseState, seat: int) -> bool:
    return any(_open_to(state, seat))


def moves(state: BaseState, seat: int) -> list[str]:
    if state.vote:
        return ["vote yes", "vote no"] if seat in state.vote.pending else []
    return ["accept"] * (not state.sheets[seat].done) + list(map(challenge_move, open_to(state, seat)))


def challenge_move(verdict: Verdict) -> str:
    column = f"{verdict.category}: " if verdict.ambiguous else ""
    return f"challenge {verdict.seat} {column}{verdict.word}"[:LONGEST_MOVE].rstrip()


def computer_move(state: BaseState, seat: int) -> str | None:
    """A computer challenges only what no dictionary knows, the leader's first. It votes only for an absent person."""
    if state.vote:
        verdict = state.verdicts[state.vote.verdict]
        return "vote yes" if falls_unaided(verdict) and seat not in verdict.authors else "vote no"
    if state.sheets[seat].done:
        return None
    unknown = filter(falls_unaided, open_to(state, seat))
    target = max(unknown, key=lambda verdict: state.points[verdict.seat], default=None)
    return challenge_move(target) if target else "accept"


def falls_unaided(verdict: Verdict) -> bool:
    """Whether a challenge succeeds when no vote is cast."""
    return verdict.flag == "unknown" and not verdict.strike


def challenge(state: AnyState, seat: int, verdict: Verdict, computers: Collection[int], step: Step) -> AnyState:
    step.tell((CHALLENGES_STRIKE if verdict.strike else CHALLENGES_WORD)(who=Seat(seat), word=short(verdict.word)))
    sheet = state.sheets[seat]
    state = state.with_sheet(seat, replace(sheet, challenges=sheet.challenges + 1))
    if state.timing and not state.unread:
        # After the vote, the review goes on with the time that it had left, and at least with as long as a vote.
        left = max(state.timing.vote, (state.deadline or 0) - step.now)
        state = replace(state, timing=replace(state.timing, review=left))
    people = tuple(other for other in state.seats if other not in computers)
    authors = tuple(person for person in people if person in verdict.authors)
    voters = tuple(person for person in people if person not in (seat, *authors))
    vote = Vote(state.verdicts.index(verdict), seat, voters)
    alone = len(people) == 1
    if authors and not voters and (alone or (state.timing and _may_insist(verdict))):
        vote = replace(vote, voters=authors, on_honour=True, yes=(seat,) if seat in authors else ())
    return count(with_fresh_clock(replace(state, vote=vote), step), step)


def _may_insist(verdict: Verdict) -> bool:
    """A word on its category's list needs no defence, and one that no dictionary knows has none."""
    on_the_list = not verdict.flag and is_closed(verdict.category)
    return not (verdict.strike or on_the_list or verdict.flag == "unknown")


def cast(state: AnyState, seat: int, yes: bool, step: Step) -> AnyState:
    assert state.vote
    vote = replace(state.vote, yes=(*state.vote.yes, seat)) if yes else replace(state.vote, no=(*state.vote.no, seat))
    return count(replace(state, vote=vote), step)


def without(state: AnyState, seat: int, step: Step) -> AnyState:
    """Go on without a seat that has left. A vote on a word that was only theirs lapses."""
    vote = state.vote
    if not vote:
        return state
    if not _has_author(state, state.verdicts[vote.verdict]):
        return with_fresh_clock(replace(state, vote=None), step)
    voters, yes, no = (tuple(other for other in group if other != seat) for group in (vote.voters, vote.yes, vote.no))
    return count(replace(state, vote=replace(vote, voters=voters, yes=yes, no=no)), step)


def count(state: AnyState, step: Step, time_is_up: bool = False) -> AnyState:
    """Close the vote if the missing votes can no longer change it."""
    vote = state.vote
    assert vote
    verdict = state.verdicts[vote.verdict]
    yes, no, missing = len(vote.yes), len(vote.no), 0 if time_is_up else len(vote.pending)
    if yes <= no + missing and yes + missing > no:
        return state
    if yes + no:
        won, how = yes > no, ON_HONOUR if vote.on_honour else BY_VOTES(yes=yes, no=no)
    else:
        won, how = falls_unaided(verdict) if state.timing else _fell_in_first_edition(verdict, vote), BY_THE_LISTS
    result = (STAYS_STRUCK, COMES_BACK)[won] if verdict.strike else (STANDS, THROWN_OUT)[won]
    step.tell(how(result=result(word=short(verdict.word))))
    verdicts = put(state.verdicts, vote.verdict, replace(verdict, challenge="won" if won else "failed"))
    return with_fresh_clock(replace(state, verdicts=verdicts, vote=None), step)


def _fell_in_first_edition(verdict: Verdict, vote: Vote) -> bool:
    return bool(verdict.flag) and not verdict.strike and (vote.on_honour or not vote.voters)
